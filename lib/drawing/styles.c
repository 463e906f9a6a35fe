#include "drawing/styles.h"

#include <string.h>

#include "base/memory.h"

#define WIDEST_PEN 1e30 // within a float's range

static const Style *numbered(const Styles *styles, uint32_t number) {
  return &styles->all.items[number - 1];
}

static bool is_numbered(const Styles *styles, uint32_t number, const Style *style) {
  return memcmp(numbered(styles, number), style, sizeof *style) == 0;
}

static uint32_t find_kind(Styles *styles, const char *kind) {
  if (styles->last && strcmp(styles_kind(styles, styles->last), kind) == 0)
    return numbered(styles, styles->last)->kind;
  for (size_t i = styles->kinds.count; i-- > 0;)
    if (strcmp(styles->kinds.items[i], kind) == 0) return (uint32_t)i;
  array_push(&styles->kinds, memory_string(kind));
  return (uint32_t)styles->kinds.count - 1;
}

// Where the style's number is, or would go.
static uint32_t *slot_of(const Styles *styles, const Style *style) {
  uint32_t words[sizeof *style / sizeof(uint32_t)];
  memcpy(words, style, sizeof words);
  uint64_t hash = 0;
  for (size_t i = 0; i < COUNT_OF(words); i++)
    hash = (hash ^ hash >> 29 ^ words[i]) * 0x9e3779b97f4a7c15;
  for (hash >>= 32;; hash++) {
    uint32_t *slot = &styles->slots[hash & (styles->slot_count - 1)];
    if (!*slot || is_numbered(styles, *slot, style)) return slot;
  }
}

static bool make_room(Styles *styles) {
  if (!array_reserve(&styles->all, 1)) return false;
  if (styles->all.count < styles->slot_count / 2) return true;
  size_t count = styles->slot_count ? styles->slot_count * 2 : 16;
  uint32_t *slots = calloc(count, sizeof *slots);
  if (!slots) return false;
  free(styles->slots);
  styles->slots = slots;
  styles->slot_count = count;
  for (uint32_t number = 1; number <= styles->all.count; number++)
    *slot_of(styles, numbered(styles, number)) = number;
  return true;
}

uint32_t styles_find(Styles *styles, const Pen *pen, const char *kind) {
  Style style = {pen->colour, (float)clamp(pen->width, 0, WIDEST_PEN), pen->mode,
                 find_kind(styles, kind)};
  if (styles->last && is_numbered(styles, styles->last, &style)) return styles->last;
  if (!make_room(styles)) return 0;
  uint32_t *slot = slot_of(styles, &style);
  if (!*slot) {
    array_push(&styles->all, style);
    *slot = (uint32_t)styles->all.count;
  }
  return styles->last = *slot;
}

Pen styles_pen(const Styles *styles, uint32_t number) {
  const Style *style = numbered(styles, number);
  return (Pen){style->colour, (PenMode)style->mode, style->width};
}

const char *styles_kind(const Styles *styles, uint32_t number) {
  return styles->kinds.items[numbered(styles, number)->kind];
}

void styles_free(Styles *styles) {
  ARRAY_EACH (char *, kind, &styles->kinds) free(*kind);
  array_free(&styles->kinds);
  array_free(&styles->all);
  free(styles->slots);
}
