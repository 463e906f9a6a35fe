// The table of styles that a display list's items share. A zeroed one is empty.
#ifndef ELSIE_DRAWING_STYLES_H
#define ELSIE_DRAWING_STYLES_H

#include "base/table.h"
#include "drawing/item.h"

// A pen in the hand of one kind of turtle. It has no padding, so it can be compared as bytes.
typedef struct {
  Colour colour;
  float width;
  uint32_t mode : 2, kind : 30;
} Style;

typedef struct {
  ARRAY(Style) all;
  ARRAY(char *) kinds;
  Table numbers; // by each style's hash
  uint32_t last;
} Styles;

// The number of this style, from 1, adding it if it is new; 0 if memory is short.
uint32_t styles_find(Styles *styles, const Pen *pen, const char *kind);

Pen styles_pen(const Styles *styles, uint32_t number);
const char *styles_kind(const Styles *styles, uint32_t number);
void styles_free(Styles *styles);

#endif
