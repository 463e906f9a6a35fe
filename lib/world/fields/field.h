// A field as a world holds it. The functions are in fields.h.
#ifndef ELSIE_WORLD_FIELDS_FIELD_H
#define ELSIE_WORLD_FIELDS_FIELD_H

#include "world/turtle.h"

// Copies of a world share a field's values until one of them writes (copy on write).
typedef struct {
  size_t holders, count;
  double cells[]; // row by row, from the top left
} FieldValues;

typedef struct {
  Opaque name;
  KindId kind; // has the same name
  char *kind_name;
  double fallback;
  FieldValues *values; // NULL while every cell holds the fallback

  // How it is painted: clear at `low`, and full at `high` or else at its greatest value.
  bool is_shown, has_high;
  Colour colour;
  double low, high;
} Field;

#endif
