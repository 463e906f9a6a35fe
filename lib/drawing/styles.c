#include "drawing/styles.h"

#include <string.h>

#include "base/hash.h"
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

uint32_t styles_find(Styles *styles, const Pen *pen, const char *kind) {
  Style style = {pen->colour, (float)clamp(pen->width, 0, WIDEST_PEN), pen->mode,
                 find_kind(styles, kind)};
  if (styles->last && is_numbered(styles, styles->last, &style)) return styles->last;
  uint64_t hash = hash_block(HASH_START, &style, sizeof style);
  TABLE_EACH (number, &styles->numbers, hash)
    if (is_numbered(styles, (uint32_t)number, &style)) return styles->last = (uint32_t)number;
  uint32_t number = (uint32_t)styles->all.count + 1;
  if (!array_reserve(&styles->all, 1) || !table_put(&styles->numbers, hash, number)) return 0;
  array_push(&styles->all, style);
  return styles->last = number;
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
  table_free(&styles->numbers);
}
