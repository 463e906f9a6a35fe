#include "world/paths/astar.h"

bool search_start(Search *search, size_t node_count) {
  if (node_count > search->node_count || search->stamp > UINT32_MAX - 4) {
    search_free(search);
    search->states = calloc(node_count, sizeof *search->states);
    if (!search->states) return false;
    search->node_count = node_count;
  }
  search->stamp += 2;
  search->heap.count = search->ties.count = 0;
  search->total = 0;
  search->short_of_memory = false;
  return true;
}

void search_free(Search *search) {
  free(search->states);
  array_free(&search->heap);
  array_free(&search->ties);
  *search = (Search){0};
}

static void sift_up(OpenNode *heap, size_t at, OpenNode candidate) {
  for (; at > 0 && candidate.total < heap[(at - 1) / 2].total; at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = candidate;
}

// If the node is open already, its old entry stays in the heap. `search_close` will skip it.
void search_open(Search *search, uint32_t node, uint32_t parent, double cost, double estimate) {
  OpenNode candidate = {cost + estimate, node};
  search->states[node] = (SearchNode){cost, parent, search->stamp};
  if (!array_reserve(&search->heap, 1) || !array_reserve(&search->ties, 1))
    search->short_of_memory = true;
  else if (candidate.total == search->total)
    array_push(&search->ties, candidate);
  else
    sift_up(search->heap.items, search->heap.count++, candidate);
}

// Bottom-up deletion: the gap at the top moves down to a leaf, and the last entry is sifted up from
// there. That entry nearly always belongs low down, so this takes half the usual comparisons.
static OpenNode take_from_heap(Search *search) {
  OpenNode *heap = search->heap.items, best = heap[0], last = array_pop(&search->heap);
  size_t gap = 0, count = search->heap.count;
  for (size_t child = 1; child < count; gap = child, child = 2 * gap + 1) {
    child += heap[child + 1].total < heap[child].total;
    if (child == count) break; // the last candidate itself belongs in the gap
    heap[gap] = heap[child];
  }
  sift_up(heap, gap, last);
  return best;
}

static OpenNode take_best(Search *search) {
  bool tie = search->ties.count && (!search->heap.count ||
                                    array_last(&search->ties).total <= search->heap.items[0].total);
  return tie ? array_pop(&search->ties) : take_from_heap(search);
}

uint32_t search_close(Search *search) {
  while ((search->heap.count || search->ties.count) && !search->short_of_memory) {
    OpenNode best = take_best(search);
    if (search->states[best.node].stamp != search->stamp) continue;
    search->states[best.node].stamp++;
    search->total = best.total;
    return best.node;
  }
  return NO_INDEX;
}
