#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SPARE_BYTES = 24 << 20 }; // never touched, so it takes only address space

// There is one for the whole process, since all of it shares one supply of memory.
static struct {
  void *block;
  volatile sig_atomic_t *alarm;
  bool spent;
} spare;

static void *resized_block(void *block, size_t size) {
  for (;;) {
    void *resized = realloc(block, size ? size : 1);
    if (resized) return resized;
    if (!memory_spend_spare()) memory_exhausted();
  }
}

void memory_keep_spare(volatile sig_atomic_t *alarm) {
  // Asking for twice the size first makes sure that as much again is left for the program.
  for (size_t size = SPARE_BYTES; !spare.block && size >= SPARE_BYTES / 64; size /= 2) {
    spare.block = malloc(2 * size);
    if (spare.block) spare.block = resized_block(spare.block, size);
  }
  spare.alarm = alarm;
  spare.spent = false;
}

void memory_release_spare(void) {
  free(spare.block);
  spare.block = NULL;
  spare.alarm = NULL;
}

bool memory_spend_spare(void) {
  if (!spare.block) return false;
  free(spare.block);
  spare.block = NULL;
  spare.spent = true;
  if (spare.alarm) *spare.alarm = 1;
  return true;
}

bool memory_spare_was_spent(void) { return spare.spent; }

void memory_exhausted(void) {
  fputs("elsie: out of memory\n", stderr);
  exit(EXIT_FAILURE);
}

void *memory_zeroed(size_t size) { return memset(resized_block(NULL, size), 0, size); }

void *memory_copy(const void *block, size_t size) {
  void *copy = resized_block(NULL, size);
  return size ? memcpy(copy, block, size) : copy;
}

char *memory_string(const char *string) { return memory_copy(string, strlen(string) + 1); }
