// Allocating and sweeping. Marking is in mark.c.
#include "data/heap.h"

#include "base/memory.h"

enum {
  LEAST_GROWTH = 1 << 20, // between collections: small enough to stay in the processor's cache
  HEADER_GRANULES = (sizeof(Page) + GRANULE_BYTES - 1) / GRANULE_BYTES,
  TAIL_GRANULES = 4, // left for malloc's own header, so that pages lie side by side
};

_Static_assert(HEADER_GRANULES < 64, "the header fits in the first row");

static const struct {
  size_t bytes;
  uint64_t starts; // the granules of a row at which a cell may start
} CELLS[POOL_COUNT] = {
    [POOL_PAIRS] = {16, UINT64_MAX},
    [POOL_PLACED_PAIRS] = {32, 0x5555555555555555U},
    [POOL_WORDS] = {32, 0x5555555555555555U},
    [POOL_WIDE_WORDS] = {64, 0x1111111111111111U},
};

void heap_init(Heap *heap, Error *error) {
  *heap = (Heap){.error = error, .threshold = LEAST_GROWTH, .limit = (size_t)1 << 30};
}

void heap_fail_limit(Heap *heap) {
  error_set(heap->error, ERROR_LIMIT, "Out of memory: the limit for data is %.4g MB",
            (double)heap->limit / (1 << 20));
  error_advise(heap->error, "Does a list or word grow without end? If not, --memory gives more.");
  error_throw(heap->error);
}

void heap_enforce_limit(Heap *heap) {
  if (heap->bytes <= heap->limit) heap->reported_bytes = 0;
  if (heap->bytes <= heap->limit ||
      (heap->reported_bytes && heap->bytes <= heap->reported_bytes + LEAST_GROWTH))
    return;
  heap->reported_bytes = heap->bytes;
  heap_fail_limit(heap);
}

void heap_fail_exhausted(Heap *heap) {
  memory_spend_spare(); // making the message takes memory too
  heap->threshold = 0;
  heap->trap = 1;
  error_set(heap->error, ERROR_LIMIT, "Out of memory: this computer has no more to give");
  error_throw(heap->error);
}

void heap_expect(Heap *heap, double count, size_t size) {
  if (count * (double)size > (double)heap->limit) heap_fail_limit(heap);
}

void heap_charge(Heap *heap, Object *owner, size_t bytes) {
  *(owner ? &owner->size : &heap->permanent) += bytes;
  heap->bytes += bytes;
  if (heap->bytes > heap->threshold) heap->trap = 1;
}

void *heap_object(Heap *heap, const ObjectType *type, size_t size) {
  if (size > heap->limit) heap_fail_limit(heap);
  Object *object = calloc(1, size);
  if (!object) heap_fail_exhausted(heap);
  *object = (Object){.type = type, .next = heap->objects};
  heap->objects = object;
  heap_charge(heap, object, size);
  return object;
}

static uint64_t free_cells_in_row(const Page *page, size_t row) {
  uint64_t vacant = ~page->marks[row] & CELLS[page->kind].starts;
  if (row == 0) vacant &= UINT64_MAX << HEADER_GRANULES;
  if (row == PAGE_ROWS - 1) vacant &= UINT64_MAX >> TAIL_GRANULES;
  return vacant;
}

static Page *new_page(Heap *heap, PoolKind kind) {
  // No collection can happen inside a primitive. One that has taken three times the limit will not
  // stop.
  if (heap->bytes / 3 > heap->limit + LEAST_GROWTH) heap_fail_limit(heap);
  void *block;
  if (posix_memalign(&block, PAGE_BYTES, PAGE_BYTES - TAIL_GRANULES * GRANULE_BYTES) != 0)
    heap_fail_exhausted(heap);
  Page *page = block;
  *page = (Page){.kind = kind};
  return page;
}

static void next_page(Heap *heap, PoolKind kind) {
  Pool *pool = &heap->pools[kind];
  Page **next = pool->page ? &pool->page->next : &pool->pages;
  if (!*next) *next = new_page(heap, kind);
  pool->page = *next;
  pool->next_row = 0;
}

void heap_refill(Heap *heap, PoolKind kind) {
  Pool *pool = &heap->pools[kind];
  while (!pool->vacant) {
    if (!pool->page || pool->next_row == PAGE_ROWS) next_page(heap, kind);
    pool->row = (char *)pool->page + pool->next_row * 64 * GRANULE_BYTES;
    pool->vacant = free_cells_in_row(pool->page, pool->next_row++);
  }
  heap->bytes += (size_t)__builtin_popcountll(pool->vacant) * CELLS[kind].bytes;
  if (heap->bytes > heap->threshold) heap->trap = 1;
}

void heap_clear_marks(Heap *heap) {
  for (Pool *pool = heap->pools; pool < heap->pools + POOL_COUNT; pool++)
    for (Page *page = pool->pages; page; page = page->next)
      memset(page->marks, 0, sizeof page->marks);
}

// Outputs the bytes that are alive in it.
static size_t sweep_page(Page *page) {
  size_t cells = 0;
  for (size_t row = 0; row < PAGE_ROWS; row++) {
    if (page->marks[row]) cells += (size_t)__builtin_popcountll(page->marks[row]);
    page->watched[row] &= page->marks[row];
  }
  return cells * CELLS[page->kind].bytes;
}

// Frees the empty pages, but keeps `*spare` bytes of them for the allocations to come.
static size_t sweep_pool(Pool *pool, size_t *spare) {
  size_t alive = 0;
  for (Page **link = &pool->pages; *link;) {
    Page *page = *link;
    size_t bytes = sweep_page(page);
    alive += bytes;
    if (bytes == 0 && *spare < PAGE_BYTES) {
      *link = page->next;
      free(page);
      continue;
    }
    if (bytes == 0) *spare -= PAGE_BYTES;
    link = &page->next;
  }
  *pool = (Pool){.pages = pool->pages};
  return alive;
}

static size_t sweep_objects(Heap *heap) {
  size_t alive = 0;
  for (Object **link = &heap->objects; *link;) {
    Object *object = *link;
    if (object->marked) {
      object->marked = false;
      alive += object->size;
      link = &object->next;
    } else {
      *link = object->next;
      if (object->type->release) object->type->release(object);
      free(object);
    }
  }
  return alive;
}

// Letting the heap double between collections keeps their cost in proportion to what is allocated.
// Near the limit they come sooner, so that it is not overshot by much.
static size_t growth_allowed(const Heap *heap) {
  size_t room = heap->limit > heap->bytes ? heap->limit - heap->bytes : 0;
  size_t work = heap->bytes + heap->root_bytes;
  size_t growth = work < room ? work : room + heap->bytes / 16;
  return growth > LEAST_GROWTH ? growth : LEAST_GROWTH;
}

void heap_sweep(Heap *heap) {
  size_t spare = heap->threshold / 2 + (heap->threshold ? LEAST_GROWTH : 0);
  heap->bytes = heap->permanent + sweep_objects(heap);
  for (size_t kind = 0; kind < POOL_COUNT; kind++)
    heap->bytes += sweep_pool(&heap->pools[kind], &spare);
  heap->threshold = heap->bytes + (heap->stressed ? 0 : growth_allowed(heap));
}

void heap_free(Heap *heap) {
  heap_clear_marks(heap);
  heap->threshold = 0;
  heap_sweep(heap);
  array_free(&heap->grey);
}
