#include "data/compare.h"

#include "base/hash.h"
#include "base/unicode.h"
#include "data/list.h"
#include "data/number.h"

static bool ignores_case(const Store *store) { return is_true(store, store->caseignoredp->value); }

// Compares two texts up to the end of the shorter. If they agree so far, it cuts that part from
// both.
static int compare_starts(Span *a, Span *b, bool ignore_case) {
  size_t i = 0, j = 0;
  while (i < a->length && j < b->length) {
    int32_t x = span_next(*a, &i), y = span_next(*b, &j);
    if (x != y && ignore_case) x = unicode_fold(x), y = unicode_fold(y);
    if (x != y) return x < y ? -1 : 1;
  }
  *a = span_from(*a, i);
  *b = span_from(*b, j);
  return 0;
}

int spans_compare(const Store *store, Span a, Span b) {
  int order = compare_starts(&a, &b, ignores_case(store));
  return order ? order : (a.length > 0) - (b.length > 0);
}

bool span_find(Store *store, Span whole, Span part, size_t *at) {
  for (*at = 0;; span_next(whole, at)) {
    Span rest = span_from(whole, *at), sought = part;
    if (compare_starts(&rest, &sought, ignores_case(store)) == 0) return sought.length == 0;
    store_poll(store);
  }
}

static bool words_equal(const Store *store, Value a, Value b) {
  double x, y;
  if (to_number(a, &x)) return to_number(b, &y) && x == y;
  if (is_number(b)) return false;
  const Word *first = as_text(a), *second = as_text(b);
  if (first->is_ascii && second->is_ascii && first->length != second->length) return false;
  Span one = word_span(first), other = word_span(second);
  return (one.length == other.length && memcmp(one.bytes, other.bytes, one.length) == 0) ||
         spans_compare(store, one, other) == 0;
}

static uint64_t atom_hash(Value atom) {
  double number;
  if (to_number(atom, &number)) return number_value(number + 0.0).bits; // -0 is 0
  if (!is_text(atom)) return atom.bits;
  Span span = word_span(as_text(atom));
  uint64_t hash = HASH_START;
  for (size_t at = 0; at < span.length;)
    hash = hash_step(hash, (uint64_t)unicode_fold(span_next(span, &at)));
  return hash;
}

// Looks at only `*budget` members, so that it ends even if the list is circular.
static uint64_t hash_within(Value value, size_t *budget) {
  if (!is_pair(value)) return atom_hash(value);
  uint64_t hash = HASH_START;
  for (const Pair *cell = as_pair(value); cell && *budget > 0; cell = cell->rest) {
    --*budget;
    hash = hash_block(hash, &(uint64_t){hash_within(cell->first, budget)}, sizeof(uint64_t));
  }
  return hash;
}

uint64_t value_hash(Value value) {
  enum { MEMBERS_HASHED = 200 };
  return hash_within(value, &(size_t){MEMBERS_HASHED});
}

// For any two that are not both lists with members.
static bool atoms_equal(const Store *store, Value a, Value b) {
  return same(a, b) || (is_word(a) && is_word(b) && words_equal(store, a, b));
}

// Compares two lists member by member. When both members are lists, it does not recurse: it pushes
// the two rests and then the two members on the work stack, for the caller to compare.
static bool equal_so_far(Store *store, const Pair *a, const Pair *b) {
  for (; a != b; a = a->rest, b = b->rest) {
    if (!a || !b) return false;
    if (is_pair(a->first) && is_pair(b->first)) {
      store_push_work(store, list_value(a->rest));
      store_push_work(store, list_value(b->rest));
      store_push_work(store, list_value(list_start(store, a->first)));
      store_push_work(store, b->first);
      return true;
    }
    if (!atoms_equal(store, a->first, b->first)) return false;
  }
  return true;
}

bool values_equal(Store *store, Value a, Value b) {
  if (same(a, b) || !is_pair(a) || !is_pair(b)) return atoms_equal(store, a, b);
  store->work.count = 0;
  bool equal = equal_so_far(store, list_start(store, a), as_pair(b));
  while (equal && store->work.count > 0) {
    store_poll(store);
    const Pair *second = as_pair(array_pop(&store->work));
    equal = equal_so_far(store, as_pair(array_pop(&store->work)), second);
  }
  return equal;
}

static void push_if_container(Store *store, Value value) {
  if (is_pair(value) || is_array(value)) store_push_work(store, value);
}

bool value_contains(Store *store, Value value, const Array *array) {
  store->work.count = 0;
  push_if_container(store, value);
  while (store->work.count > 0) {
    store_poll(store);
    Value next = array_pop(&store->work);
    if (same(next, array_value(array))) return true;
    if (is_list(next)) {
      LIST_EACH (cell, store, next) push_if_container(store, cell->first);
    } else {
      for (size_t i = 0; i < as_array(next)->count; i++)
        push_if_container(store, as_array(next)->items[i]);
    }
  }
  return false;
}
