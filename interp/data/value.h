// Logo's values, each in 64 bits. A number is its own double, and always finite; every other value
// hides a tag and a pointer in a NaN. So arithmetic on a non-number gives NaN, and the machine
// checks only the result.
#ifndef ELSIE_DATA_VALUE_H
#define ELSIE_DATA_VALUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct Array Array;
typedef struct Name Name;
typedef struct Object Object;
typedef struct Pair Pair;
typedef struct Procedure Procedure;
typedef struct Store Store;
typedef struct ValueTable ValueTable;
typedef struct Word Word;

typedef struct {
  uint64_t bits;
} Value;

typedef enum {
  TAG_WORD = 0xfff9,
  TAG_LIST,
  TAG_ARRAY,
  TAG_OBJECT, // this tag and those below never reach a Logo program
  TAG_NAME,
  TAG_ABSENT,
} Tag;

enum { TAG_SHIFT = 48 };

#define TAGGED(tag, payload) ((Value){(uint64_t)(tag) << TAG_SHIFT | (uint64_t)(payload)})
#define EMPTY_LIST TAGGED(TAG_LIST, 0)
#define NOTHING TAGGED(TAG_ABSENT, 0) // what a command outputs, and an unknown variable holds
#define UNSET TAGGED(TAG_ABSENT, 1)   // what a variable holds after `local`, until it is made
#define PENDING TAGGED(TAG_ABSENT, 2) // what a primitive outputs when the machine has more to run

static inline bool same(Value a, Value b) { return a.bits == b.bits; }
static inline bool has_tag(Value value, Tag tag) { return value.bits >> TAG_SHIFT == tag; }
static inline bool is_number(Value value) { return value.bits < TAGGED(TAG_WORD, 0).bits; }
static inline bool is_text(Value value) { return has_tag(value, TAG_WORD); }
static inline bool is_word(Value value) { return value.bits < EMPTY_LIST.bits; } // numbers too
static inline bool is_list(Value value) { return has_tag(value, TAG_LIST); }
static inline bool is_array(Value value) { return has_tag(value, TAG_ARRAY); }
static inline bool is_absent(Value value) { return value.bits >= NOTHING.bits; }

// Is it a list with at least one member?
static inline bool is_pair(Value value) {
  return value.bits - EMPTY_LIST.bits - 1 < ((uint64_t)1 << TAG_SHIFT) - 1;
}

static inline Value number_value(double number) {
  Value value;
  memcpy(&value, &number, sizeof value);
  return value;
}

static inline double as_number(Value value) {
  double number;
  memcpy(&number, &value, sizeof number);
  return number;
}

static inline void *as_pointer(Value value) {
  return (void *)(uintptr_t)(value.bits & (((uint64_t)1 << TAG_SHIFT) - 1));
}

static inline Word *as_text(Value value) { return as_pointer(value); }
static inline Pair *as_pair(Value value) { return as_pointer(value); } // NULL for the empty list
static inline Array *as_array(Value value) { return as_pointer(value); }
static inline Name *as_name(Value value) { return as_pointer(value); }

static inline Value word_value(const Word *word) { return TAGGED(TAG_WORD, (uintptr_t)word); }
static inline Value list_value(const Pair *pair) { return TAGGED(TAG_LIST, (uintptr_t)pair); }
static inline Value array_value(const Array *array) { return TAGGED(TAG_ARRAY, (uintptr_t)array); }
static inline Value name_value(const Name *name) { return TAGGED(TAG_NAME, (uintptr_t)name); }
static inline Value object_value(const void *object) {
  return TAGGED(TAG_OBJECT, (uintptr_t)object);
}

#endif
