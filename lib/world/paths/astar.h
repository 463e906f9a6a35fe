// The bookkeeping of A*, for any graph whose nodes are numbered. A zeroed one is ready for use, and
// it is kept between searches: a stamp on each node spares it from being cleared.
#ifndef ELSIE_WORLD_PATHS_ASTAR_H
#define ELSIE_WORLD_PATHS_ASTAR_H

#include "base/table.h"

typedef struct {
  double cost;
  uint32_t parent; // NO_INDEX at the start
  uint32_t stamp;  // the search's while open, one more when closed, and less before it is reached
} SearchNode;

typedef struct {
  double total; // the cost so far and the estimate of the rest
  uint32_t node;
} OpenNode;

typedef struct {
  SearchNode *states;
  size_t node_count;
  uint32_t stamp;
  ARRAY(OpenNode) heap;
  ARRAY(OpenNode)
  ties;         // as good as the last node closed; the newest, which is furthest on, is next
  double total; // of that node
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
