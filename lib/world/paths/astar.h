// The open and closed sets of an A* search, for any graph whose nodes are numbered. A zeroed one is
// ready for use.
//
// It is kept from one search to the next, and never cleared. Instead each search takes a new stamp.
// If that is 8, a node stamped 8 is open, one stamped 9 is closed, and any other is not yet
// reached.
#ifndef ELSIE_WORLD_PATHS_ASTAR_H
#define ELSIE_WORLD_PATHS_ASTAR_H

#include "base/table.h"

typedef struct {
  double cost;
  uint32_t parent; // NO_INDEX at the start
  uint32_t stamp;
} SearchNode;

typedef struct {
  double total; // the cost so far and the estimate of the rest
  uint32_t node;
} OpenNode;

typedef struct {
  SearchNode *states;
  size_t node_count;
  uint32_t stamp;
  ARRAY(OpenNode) heap; // a binary heap, by total

  // Open nodes whose total is that of the last node closed. Open ground has very many. They are
  // kept on a stack, which is quicker than the heap, and tries first the one that has got furthest.
  ARRAY(OpenNode) ties;
  double total; // of the last node closed
  bool short_of_memory;
} Search;

bool search_start(Search *search, size_t node_count);
void search_free(Search *search);

// Would this be the cheapest way to the node so far?
static inline bool search_improves(const Search *search, uint32_t node, double cost) {
  const SearchNode *state = &search->states[node];
  return state->stamp < search->stamp || (state->stamp == search->stamp && cost < state->cost);
}

void search_open(Search *search, uint32_t node, uint32_t parent, double cost, double estimate);

// Closes the most promising node. NO_INDEX when none is left, or memory is short.
uint32_t search_close(Search *search);

#endif
