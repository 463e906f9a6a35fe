#include "world/search.h"

bool search_start(Search *search, size_t node_count) {
  if (node_count > search->node_count || search->stamp > UINT32_MAX - 4) {
    search_free(search);
    search->visits = calloc(node_count, sizeof *search->visits);
    if (!search->visits) return false;
    search->node_count = node_count;
  }
  search->stamp += 2;
  search->open.count = 0;
  search->short_of_memory = false;
  return true;
}

void search_free(Search *search) {
  free(search->visits);
  array_free(&search->open);
  *search = (Search){0};
}

static bool before(Candidate a, Candidate b) {
  return (a.total < b.total) | ((a.total == b.total) & (a.cost > b.cost));
}

static void rise(Candidate *heap, size_t at, Candidate candidate) {
  for (; at > 0 && before(candidate, heap[(at - 1) / 2]); at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = candidate;
}

// A node that is opened again leaves its old candidate in the heap, to be passed over later.
void search_open(Search *search, uint32_t node, uint32_t parent, double cost, double estimate) {
  if (!array_reserve(&search->open, 1)) {
    search->short_of_memory = true;
    return;
  }
  search->visits[node] = (Visit){cost, parent, search->stamp};
  Candidate candidate = {cost + estimate, (float)(cost < 1e38 ? cost : 1e38), node};
  rise(search->open.items, search->open.count++, candidate);
}

// The gap sinks to the bottom and the last candidate rises from there, which seldom takes a step.
static uint32_t take_best(Search *search) {
  Candidate *heap = search->open.items, last = array_pop(&search->open);
  uint32_t best = heap[0].node;
  size_t gap = 0;
  for (size_t child = 1; child < search->open.count; gap = child, child = 2 * gap + 1) {
    child += before(heap[child + 1], heap[child]);
    if (child == search->open.count) break; // the last candidate itself belongs in the gap
    heap[gap] = heap[child];
  }
  rise(heap, gap, last);
  return best;
}

uint32_t search_close(Search *search) {
  while (search->open.count && !search->short_of_memory) {
    uint32_t node = take_best(search);
    if (search->visits[node].stamp != search->stamp) continue;
    search->visits[node].stamp++;
    return node;
  }
  return NO_INDEX;
}
