// Logo's values, each in 64 bits, by NaN-boxing.
//
// A double has a sign, 11 bits of exponent and 52 of fraction. When the exponent is all ones and
// the fraction is not zero, it is a NaN ("not a number"), and the processor ignores the rest of the
// fraction. Every value that is not a number hides there, as a tag and a 48-bit pointer:
//
//             sign  exponent     quiet  tag  payload (48 bits)       top 16 bits
//   number     s    eeeeeeeeeee    f    fff  ffffffff...ffffffff     below fff0
//   word       1    11111111111    1    001  address of a Word       fff9
//   list       1    11111111111    1    010  its first Pair, or 0    fffa
//   array      1    11111111111    1    011  address of an Array     fffb
//   object     1    11111111111    1    100  address of an Object    fffc
//   name       1    11111111111    1    101  address of a Name       fffd
//   absent     1    11111111111    1    110  0, 1 or 2               fffe
//
// So 1.5 is 3ff8000000000000, and the empty list is fffa000000000000. The order of the tags
// matters: `is_number`, `is_word` and `is_absent` are each one unsigned comparison.
//
// Invariant: a Logo number is always finite. Adding a word to a number therefore gives NaN, just as
// an overflow gives infinity, and the machine catches both with one test of the result.
#ifndef ELSIE_DATA_VALUE_H
#define ELSIE_DATA_VALUE_H

#include <assert.h>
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
  TAG_OBJECT, // this tag and the next two are internal: a Logo program never sees them
  TAG_NAME,
  TAG_ABSENT,
} Tag;

enum { TAG_SHIFT = 48 };

#define TAGGED(tag, payload) ((Value){(uint64_t)(tag) << TAG_SHIFT | (uint64_t)(payload)})
#define EMPTY_LIST TAGGED(TAG_LIST, 0)
#define NOTHING TAGGED(TAG_ABSENT, 0) // what a command outputs, and an unknown variable holds
#define UNSET TAGGED(TAG_ABSENT, 1)   // what a variable holds after `local`, until it is made
#define PENDING TAGGED(TAG_ABSENT, 2) // what a primitive outputs when the machine has more to run

// Bit for bit. For `equalp`, see compare.h.
static inline bool same(Value a, Value b) { return a.bits == b.bits; }
static inline bool has_tag(Value value, Tag tag) { return value.bits >> TAG_SHIFT == tag; }
static inline bool is_number(Value value) { return value.bits < TAGGED(TAG_WORD, 0).bits; }
static inline bool is_text(Value value) { return has_tag(value, TAG_WORD); }
static inline bool is_list(Value value) { return has_tag(value, TAG_LIST); }
static inline bool is_array(Value value) { return has_tag(value, TAG_ARRAY); }
static inline bool is_absent(Value value) { return value.bits >= NOTHING.bits; }

// To Logo a number is a word too, but it has no Word: use `word_of`, not `as_text`, after this.
static inline bool is_word(Value value) { return value.bits < EMPTY_LIST.bits; }

// Is it a list with at least one member? The subtraction makes the empty list wrap round.
static inline bool is_pair(Value value) {
  return value.bits - EMPTY_LIST.bits - 1 < ((uint64_t)1 << TAG_SHIFT) - 1;
}

static inline Value number_value(double number) {
  Value value;
  memcpy(&value, &number, sizeof value);
  return value;
}

// NaN for anything but a number.
static inline double as_number(Value value) {
  double number;
  memcpy(&number, &value, sizeof number);
  return number;
}

static inline void *as_pointer(Value value) {
  return (void *)(uintptr_t)(value.bits & (((uint64_t)1 << TAG_SHIFT) - 1));
}

static inline void *as_tagged(Value value, __attribute__((unused)) Tag tag) {
  assert(has_tag(value, tag));
  return as_pointer(value);
}

static inline Word *as_text(Value value) { return as_tagged(value, TAG_WORD); }
static inline Pair *as_pair(Value value) { return as_tagged(value, TAG_LIST); } // NULL for []
static inline Array *as_array(Value value) { return as_tagged(value, TAG_ARRAY); }
static inline Name *as_name(Value value) { return as_tagged(value, TAG_NAME); }

static inline Value word_value(const Word *word) { return TAGGED(TAG_WORD, (uintptr_t)word); }
static inline Value list_value(const Pair *pair) { return TAGGED(TAG_LIST, (uintptr_t)pair); }
static inline Value array_value(const Array *array) { return TAGGED(TAG_ARRAY, (uintptr_t)array); }
static inline Value name_value(const Name *name) { return TAGGED(TAG_NAME, (uintptr_t)name); }
static inline Value object_value(const void *object) {
  return TAGGED(TAG_OBJECT, (uintptr_t)object);
}

#endif
