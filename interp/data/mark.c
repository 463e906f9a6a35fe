// The mark phase of the collector (see heap.h). A list may be nested a million deep, so it keeps
// its own stack, `grey`, and never recurses.
#include "data/heap.h"
#include "data/list.h"
#include "data/word.h"

// False if it was marked already.
static bool mark_cell(const void *cell) {
  if (cell_is_marked(cell)) return false;
  page_of(cell)->marks[row_of(cell)] |= bit_of(cell);
  return true;
}

void heap_mark_object(Heap *heap, const void *object) {
  Object *header = (Object *)object;
  if (!header || header->marked) return;
  header->marked = true;
  if (header->type->trace) array_push(&heap->grey, object_value(header));
}

void heap_mark(Heap *heap, Value value) {
  if (is_text(value)) {
    const Word *word = as_text(value);
    if (mark_cell(word) && word->length > WORD_HELD_MOST)
      heap_mark_object(heap, word->shared.owner);
  } else if (is_pair(value)) {
    if (!cell_is_marked(as_pair(value))) array_push(&heap->grey, value);
  } else if (is_array(value) || has_tag(value, TAG_OBJECT)) {
    heap_mark_object(heap, as_pointer(value));
  }
}

// At a member that is a list, it puts off the rest and marks the member first. So the stack grows
// with how deeply the list is nested, not with how long it is.
static void trace_list(Heap *heap, const Pair *cell) {
  while (cell && mark_cell(cell)) {
    if (is_pair(cell->first)) {
      heap_mark(heap, list_value(cell->rest));
      cell = as_pair(cell->first);
    } else {
      if (!is_number(cell->first)) heap_mark(heap, cell->first);
      cell = cell->rest;
    }
  }
}

void heap_trace(Heap *heap) {
  while (heap->grey.count) {
    Value value = array_pop(&heap->grey);
    if (is_list(value)) {
      trace_list(heap, as_pair(value));
    } else {
      Object *object = as_pointer(value);
      object->type->trace(heap, object);
    }
  }
}
