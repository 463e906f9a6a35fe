// Growable arrays of any type. A zeroed one is empty. The macros take a pointer to the array, and
// may evaluate it more than once.
#ifndef ELSIE_BASE_ARRAY_H
#define ELSIE_BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#define ARRAY(Type)         \
  struct {                  \
    Type *items;            \
    size_t count, capacity; \
  }

#define COUNT_OF(fixed) (sizeof(fixed) / sizeof((fixed)[0]))

#define ARRAY_EACH(Type, item, array) \
  for (Type *item = (array)->items; item && item < (array)->items + (array)->count; item++)

// Makes room for `extra` more items; false if memory is short. Use it where the user sets the size.
#define array_reserve(array, extra)                                          \
  ((array)->capacity - (array)->count >= (size_t)(extra) ||                  \
   array_grow(&(array)->items, &(array)->capacity, (array)->count + (extra), \
              sizeof *(array)->items))

// Cannot fail: see base/memory.h.
#define array_push(array, ...)                                                         \
  ((array)->count < (array)->capacity                                                  \
       ? (void)0                                                                       \
       : array_must_grow(&(array)->items, &(array)->capacity, sizeof *(array)->items), \
   (array)->items[(array)->count] = (__VA_ARGS__), (void)(array)->count++)

#define array_pop(array) ((array)->items[--(array)->count])
#define array_last(array) ((array)->items[(array)->count - 1])

#define array_free(array) \
  (free((array)->items), (array)->items = NULL, (void)((array)->count = (array)->capacity = 0))

// Makes the empty array `to` a copy of `from`; false if memory is short.
#define array_copy(to, from)           \
  (array_reserve(to, (from)->count) && \
   ((to)->count = (from)->count,       \
    array_copy_bytes((to)->items, (from)->items, (from)->count * sizeof *(from)->items)))

// The macros' workers. `items` is the address of the array's pointer.
bool array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size);
void array_must_grow(void *items, size_t *capacity, size_t item_size);
bool array_copy_bytes(void *to, const void *from, size_t size);

#endif
