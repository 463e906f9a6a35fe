// The collected heap. List cells and words come from pages, where a bitmap of marks doubles as the
// list of free cells, so there is no sweep; everything else is an Object from malloc.
//
// Allocating never collects: it raises `trap`, and the machine collects at its next call or loop.
// So C code may keep values in its locals for as long as it does not return to the machine.
#ifndef ELSIE_DATA_HEAP_H
#define ELSIE_DATA_HEAP_H

#include <signal.h>

#include "base/array.h"
#include "data/error.h"
#include "data/value.h"

typedef struct Heap Heap;

typedef struct {
  void (*trace)(Heap *heap, Object *object); // marks what it refers to; may be NULL
  void (*release)(Object *object);           // frees what it owns; may be NULL
} ObjectType;

struct Object {
  const ObjectType *type;
  Object *next;
  size_t size; // with all that it owns
  bool marked;
};

typedef enum { POOL_PAIRS, POOL_PLACED_PAIRS, POOL_WORDS, POOL_WIDE_WORDS, POOL_COUNT } PoolKind;

// A page is cut into grains, and a cell takes one, two or four.
enum { PAGE_BYTES = 1 << 15, GRAIN_BYTES = 16, PAGE_ROWS = PAGE_BYTES / GRAIN_BYTES / 64 };

typedef struct Page {
  struct Page *next;
  PoolKind kind;
  uint64_t marks[PAGE_ROWS];
  uint64_t watched[PAGE_ROWS]; // cells that compiled code depends on
} Page;

typedef struct {
  uint64_t vacant; // the free cells in the row of 64 grains at `row`
  char *row;
  Page *page; // the one in use; those before it are full
  size_t next_row;
  Page *pages;
} Pool;

struct Heap {
  Pool pools[POOL_COUNT];
  volatile sig_atomic_t trap; // asks for the machine's attention, for any reason
  Object *objects;
  size_t bytes;     // alive at the last collection, or allocated since
  size_t lasting;   // the part of `bytes` that is never collected
  size_t threshold; // for the next collection
  size_t limit;
  size_t forgiven;   // what was alive when it last passed the limit; 0 once it is below again
  size_t root_bytes; // what roots outside the heap cost to mark, so that collections keep in step
  bool stressed;     // a test switch: collect at every chance
  ARRAY(Value) grey;
  Error *error;
};

void heap_init(Heap *heap, Error *error);
void heap_free(Heap *heap);

void heap_refill(Heap *heap, PoolKind kind);

static inline void *heap_cell(Heap *heap, PoolKind kind) {
  Pool *pool = &heap->pools[kind];
  if (!pool->vacant) heap_refill(heap, kind);
  size_t grain = (size_t)__builtin_ctzll(pool->vacant);
  pool->vacant &= pool->vacant - 1;
  return pool->row + grain * GRAIN_BYTES;
}

// A zeroed block that starts with an Object.
void *heap_object(Heap *heap, const ObjectType *type, size_t size);

// Counts memory that an object has come to own, or with NULL, memory that is never given back.
void heap_charge(Heap *heap, Object *owner, size_t bytes);

// Fails now if `count` things of that size could never fit.
void heap_expect(Heap *heap, double count, size_t size);

// After a collection. It does not fail again until more is kept, so the user can still save her
// work.
void heap_enforce_limit(Heap *heap);
_Noreturn void heap_fail_limit(Heap *heap);
_Noreturn void heap_fail_exhausted(Heap *heap);

static inline Page *page_of(const void *cell) {
  return (Page *)((uintptr_t)cell & ~(uintptr_t)(PAGE_BYTES - 1));
}

static inline size_t row_of(const void *cell) {
  return (uintptr_t)cell % PAGE_BYTES / GRAIN_BYTES / 64;
}

static inline uint64_t bit_of(const void *cell) {
  return (uint64_t)1 << (uintptr_t)cell / GRAIN_BYTES % 64;
}

static inline bool cell_is_marked(const void *cell) {
  return page_of(cell)->marks[row_of(cell)] & bit_of(cell);
}

static inline bool cell_is_watched(const void *cell) {
  return page_of(cell)->watched[row_of(cell)] & bit_of(cell);
}

static inline void cell_watch(const void *cell) {
  page_of(cell)->watched[row_of(cell)] |= bit_of(cell);
}

// A collection: clear the marks, mark each root, trace from them, and sweep.
void heap_clear_marks(Heap *heap);
void heap_mark(Heap *heap, Value value);
void heap_mark_object(Heap *heap, const void *object); // NULL is allowed
void heap_trace(Heap *heap);
void heap_sweep(Heap *heap);

#endif
