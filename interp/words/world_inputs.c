// Logo's values as the world's inputs, and the reverse; see world_words.h.
#include "read/language.h"
#include "words/world_words.h"

enum { NUMBER_DIGITS_MOST = 14 };

void reject_large(Call *call, Value input) {
  reject(call, input, "a number between -1e50 and 1e50, the world's limit");
}

double size_input(Call *call, size_t index) {
  double size = amount_input(call, index);
  if (size < 0) reject(call, call->inputs[index], "a number that is 0 or more");
  return size;
}

double positive_input(Call *call, size_t index) {
  double size = amount_input(call, index);
  if (size < 1 / WORLD_LARGEST) reject(call, call->inputs[index], "a number that is more than 0");
  return size;
}

double limit_input(Call *call, size_t index) {
  Value input = call->inputs[index];
  double limit;
  if (!to_number(input, &limit) && word_is(input, "none")) return INFINITY;
  if (!to_number(input, &limit) || limit < 0)
    reject(call, input, "a number that is 0 or more, or \"none");
  return amount_input(call, index);
}

void amounts_from(Call *call, Value list, double *numbers, size_t count, const char *need) {
  numbers_from(call, list, numbers, count, count, need);
  for (size_t i = 0; i < count; i++)
    if (!world_takes(numbers[i])) reject_large(call, list);
}

Vec point_from(Call *call, Value list) {
  double xy[2];
  amounts_from(call, list, xy, 2, "a point: two numbers, such as [30 40] or list :x :y");
  return (Vec){xy[0], xy[1]};
}

Path *path_input(Call *call, size_t index) {
  static const char NEEDS_PATH[] = "a list of points, such as [[0 0] [30 40]]";
  Path *path = &simulation_of(call)->path;
  Value input = call->inputs[index];
  if (!is_list(input)) reject(call, input, NEEDS_PATH);
  path->count = 0;
  if (!array_reserve(path, list_count(call->store, input))) heap_fail_exhausted(&call->store->heap);
  LIST_EACH (cell, call->store, input) {
    if (!is_list(cell->first)) reject(call, input, NEEDS_PATH);
    Vec point = point_from(call, cell->first);
    array_push(path, point);
  }
  return path;
}

size_t choice_input(Call *call, size_t index, const char *what, const char *const *choices) {
  for (size_t i = 0; choices[i]; i++)
    if (word_is(call->inputs[index], choices[i])) return i;
  for (size_t i = 0; choices[i]; i++)
    if (is_keyword(call->store, call->inputs[index], choices[i])) return i;
  Suggestion suggestion = suggestion_for(label_text(label_input(call, index)));
  Text *advice = &simulation_of(call)->text;
  text_truncate(advice, 0);
  for (size_t i = 0; choices[i]; i++) {
    suggestion_offer(&suggestion, choices[i]);
    text_format(advice, "%s%s", i == 0 ? "It can be " : choices[i + 1] ? ", " : " or ", choices[i]);
  }
  text_add_byte(advice, '.');
  fail_unknown(call, what, suggestion, text_string(advice));
}

Opaque closure_input(Call *call, size_t index) {
  if (is_array(call->inputs[index])) reject(call, call->inputs[index], "a list of instructions");
  return closure_new(call, call->inputs[index]).bits;
}

Opaque label_from(Call *call, Value word) {
  if (!is_word(word)) reject(call, word, "a word");
  Name *name = name_of(call->store, word);
  return name_value(name->is_private ? name_public(call->store, name->key) : name).bits;
}

// The 17 of bird.17, which it cuts from the span; false if the span is not a turtle's name.
static bool take_number(Span *span, uint64_t *number) {
  size_t digits = 0;
  uint64_t unit = 1;
  for (*number = 0; digits < span->length && digits <= NUMBER_DIGITS_MOST; digits++, unit *= 10) {
    char last = span->bytes[span->length - 1 - digits];
    if (last < '0' || last > '9') break;
    *number += unit * (uint64_t)(last - '0');
  }
  if (digits == 0 || digits + 2 > span->length || span->bytes[span->length - 1 - digits] != '.')
    return false;
  span->length -= digits + 1;
  return true;
}

static KindId mention_kind(Call *call, Value word, Span span) {
  double number;
  if (span.length == 0 || to_number(word, &number) || memchr(span.bytes, 0, span.length))
    reject(call, word, "a kind of turtle or a turtle's name, such as \"bird or \"bird.1");
  const Name *name = name_of(call->store, word_new(call->store, span));
  if (name->english && !name->english->built_in) name = name->english; // as "lumière is "light
  KindId kind = kind_mention(world_of(call), name->key, name->length);
  must(call, kind != NO_INDEX);
  return kind;
}

// Is the hint the kind that this span names? One that ends in a digit may be a turtle's name
// instead.
static bool is_kind_called(const World *world, uint32_t hint, Span span) {
  if (hint >= world->kinds.count || hint == KIND_CELL || span.length == 0) return false;
  const char *name = world_kind(world, hint)->name;
  size_t same = 0;
  while (same < span.length && name[same] && name[same] == span.bytes[same]) same++;
  return same == span.length && !name[same] && name[same - 1] > '9';
}

// A turtle's name is never interned as a Name, since Names last for ever and turtles come and go.
Target named_from(Call *call, Value word) {
  if (!is_word(word))
    reject(call, word, "a kind of turtle or a turtle's name, such as \"bird or \"bird.1");
  Span span = word_span(word_of(call->store, word));
  uint32_t *hint = name_hint(call, word);
  if (is_kind_called(world_of(call), *hint, span)) return target_kind(*hint);
  uint64_t number;
  bool is_name = take_number(&span, &number);
  KindId kind = kind_find(world_of(call), span.bytes, span.length);
  if (kind == NO_INDEX) kind = mention_kind(call, word, span);
  if (!is_name) *hint = kind;
  return is_name ? target_name(kind, number) : target_kind(kind);
}

Target target_input(Call *call, size_t index) {
  Value input = call->inputs[index];
  if (is_pair(input)) return target_point(point_from(call, input));
  if (!is_text(input))
    reject(call, input,
           "a target: a point such as [30 40], a kind such as \"food, or a turtle's name");
  return named_from(call, input);
}

KindId kind_input(Call *call, size_t index) {
  Target target = named_from(call, call->inputs[index]);
  if (target.form != TARGET_KIND)
    reject(call, call->inputs[index], "a kind, such as \"bird, and not one turtle's name");
  return target.kind;
}

KindId members_input(Call *call, size_t index) {
  KindId kind = kind_input(call, index);
  if (kind == KIND_WALL)
    reject(call, call->inputs[index], "a kind of turtle, and walls are not turtles");
  must(call, target_check(world_of(call), target_kind(kind)));
  return kind;
}

Value path_value(Call *call, const Path *path) {
  heap_expect(&call->store->heap, (double)path->count, 3 * sizeof(Pair));
  Value list = EMPTY_LIST;
  for (size_t i = path->count; i-- > 0;)
    list = list_prepend(call->store, pair_value(call, path->items[i]), list);
  return list;
}

Value limit_value(Call *call, double limit) {
  return isinf(limit) ? word_from_string(call->store, "none") : number_value(limit);
}

Value label_value(Call *call, Opaque label) {
  return word_from_string(call->store, label_text(label));
}

// It is put together by hand, as printf would be much of the cost of a short-lived turtle.
Value turtle_make_name(Call *call, const Turtle *turtle) {
  char digits[NUMBER_DIGITS_MOST + 8], *end = digits + sizeof digits, *start = end;
  uint64_t number = turtle->number;
  do *--start = (char)('0' + number % 10);
  while (number /= 10);
  *--start = '.';
  Text *name = &simulation_of(call)->name_text;
  text_truncate(name, 0);
  text_add(name, world_kind(world_of(call), turtle->kind)->name);
  text_add_bytes(name, start, (size_t)(end - start));
  return word_new(call->store, (Span){text_string(name), name->length});
}
