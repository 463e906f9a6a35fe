// The heap, and its mark-and-sweep garbage collector.
//
// List cells and words are small and many, so they come from 32 KB pages, each for one size of
// cell. A page starts with a bitmap that has a mark bit for every 16 bytes (a *granule*).
// Everything else, such as an array or a procedure, is an Object from malloc, with a mark in its
// header.
//
// A collection clears all the marks, then marks whatever can be reached from the roots: the names,
// the machine's stacks and the world. Unmarked Objects are freed. Unmarked cells need no sweeping,
// because the bitmap doubles as the free list. The allocator takes one 64-bit *row* of it at a time
// and hands out the cells whose bits are 0:
//
//   marks       ...0 1 1 0 0 1      three of these six cells survived
//   vacant      ...1 0 0 1 1 0      the lowest 1 is the next cell to be allocated
//
// Invariant: allocating never collects. When the heap has grown enough, allocating sets `trap`, and
// the machine collects at its next call or loop, when every live value is in a root. So C code may
// keep values in its local variables for as long as it does not return to the machine.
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

// A cell takes one, two or four granules.
enum { PAGE_BYTES = 1 << 15, GRANULE_BYTES = 16, PAGE_ROWS = PAGE_BYTES / GRANULE_BYTES / 64 };

typedef struct Page {
  struct Page *next;
  PoolKind kind;
  uint64_t marks[PAGE_ROWS];
  uint64_t watched[PAGE_ROWS]; // cells that have been compiled: changing one makes code stale
} Page;

typedef struct {
  uint64_t vacant; // the free cells in the row of 64 granules at `row`
  char *row;
  Page *page; // the one in use; those before it are full
  size_t next_row;
  Page *pages;
} Pool;

struct Heap {
  Pool pools[POOL_COUNT];
  volatile sig_atomic_t trap; // makes the machine stop, to collect or to be interrupted
  Object *objects;
  size_t bytes;     // alive at the last collection, or allocated since
  size_t permanent; // the part of `bytes` that is never collected
  size_t threshold; // for the next collection
  size_t limit;
  size_t reported_bytes; // `bytes` at the last "Out of memory"; 0 once it is below the limit again
  size_t root_bytes; // the size of the roots outside the heap; more of them makes collections rarer
  bool stressed;     // collect at every chance: ELSIE_COLLECT_ALWAYS, for tests
  ARRAY(Value) grey; // reached, but what they refer to is not yet marked
  Error *error;
};

void heap_init(Heap *heap, Error *error);
void heap_free(Heap *heap);

// Moves the pool on to a row that has free cells.
void heap_refill(Heap *heap, PoolKind kind);

static inline void *heap_cell(Heap *heap, PoolKind kind) {
  Pool *pool = &heap->pools[kind];
  if (!pool->vacant) heap_refill(heap, kind);
  size_t granule = (size_t)__builtin_ctzll(pool->vacant);
  pool->vacant &= pool->vacant - 1;
  return pool->row + granule * GRANULE_BYTES;
}

// A zeroed block that starts with an Object.
void *heap_object(Heap *heap, const ObjectType *type, size_t size);

// Counts memory that an object has come to own, or with NULL, memory that is never given back.
void heap_charge(Heap *heap, Object *owner, size_t bytes);

// Fails now if `count` things of that size could never fit.
void heap_expect(Heap *heap, double count, size_t size);

// Fails if a collection has left more than the limit. It then allows another megabyte before it
// fails again, so that the user can still save her work.
void heap_enforce_limit(Heap *heap);
_Noreturn void heap_fail_limit(Heap *heap);
_Noreturn void heap_fail_exhausted(Heap *heap);

// Pages are aligned to their size, so an address alone finds its mark bit.
static inline Page *page_of(const void *cell) {
  return (Page *)((uintptr_t)cell & ~(uintptr_t)(PAGE_BYTES - 1));
}

static inline size_t row_of(const void *cell) {
  return (uintptr_t)cell % PAGE_BYTES / GRANULE_BYTES / 64;
}

static inline uint64_t bit_of(const void *cell) {
  return (uint64_t)1 << (uintptr_t)cell / GRANULE_BYTES % 64;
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
