#include "base/array.h"

#include <stdint.h>
#include <string.h>

#include "base/memory.h"

static bool resize(void *items, size_t *capacity, size_t wanted, size_t item_size) {
  void *block;
  memcpy(&block, items, sizeof block);
  block = realloc(block, wanted * item_size);
  if (!block) return false;
  memcpy(items, &block, sizeof block);
  *capacity = wanted;
  return true;
}

bool array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size) {
  if (wanted > SIZE_MAX / 4 / item_size) return false;
  size_t doubled = *capacity * 2;
  if (doubled > wanted && resize(items, capacity, doubled, item_size)) return true;
  // Either doubling is not enough, or there is no memory for it: ask for little more than is
  // needed.
  return resize(items, capacity, wanted + wanted / 256, item_size);
}

void array_must_grow(void *items, size_t *capacity, size_t item_size) {
  if (array_grow(items, capacity, *capacity + 4, item_size)) return;
  memory_spend_spare();
  if (!resize(items, capacity, *capacity + 4096, item_size)) memory_exhausted();
}

bool array_copy_bytes(void *to, const void *from, size_t size) {
  if (size) memcpy(to, from, size);
  return true;
}
