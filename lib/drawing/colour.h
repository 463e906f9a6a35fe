// Colours, kept as they were typed. What one looks like depends on the whole picture (its palette,
// its scale and its background), so that is worked out when it is painted: see
// drawing/colour_scheme.h.
#ifndef ELSIE_DRAWING_COLOUR_H
#define ELSIE_DRAWING_COLOUR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

enum {
  PALETTE_SIZE = 512,
  PALETTE_FIXED = 8 // the first numbers, which cannot be changed
};

typedef enum {
  COLOUR_UNSET,  // black or white, whichever contrasts
  COLOUR_NUMBER, // `index` is a place in the palette
  COLOUR_NAME,   // `index` is a place in the list of names; parts run to 255
  COLOUR_HEX,    // parts run to 255
  COLOUR_RGB,    // parts run to the picture's scale
  COLOUR_RGBA
} ColourForm;

// A zeroed one is unset. It has no padding, so it can be compared and hashed as bytes.
typedef struct {
  uint16_t form : 4;       // a ColourForm
  uint16_t looked_up : 12; // in ink that was given by number, one more than that number
  uint16_t index;
  float parts[4];
} Colour;

// These are false for what is not a colour. A word is a name, #rgb or #rrggbb, in any case; parts
// are three or four numbers from 0 to 65535.
bool colour_from_number(double number, Colour *colour);
bool colour_from_word(const char *word, Colour *colour);
bool colour_from_parts(const double *parts, size_t count, Colour *colour);
Colour colour_from_hex(uint32_t rrggbb);

// What a number stands for until the palette is changed; black past the first sixteen.
Colour colour_berkeley(size_t number);

// What was typed: the word of a name or hex colour, and a part (to 7 digits) of a list.
void colour_add_word(Text *text, Colour colour);
double colour_part(Colour colour, size_t which);

// Every name in turn, then NULL.
const char *colour_name(size_t index);

// Pens that are easy to tell apart, on white or black, for kinds and for the series of a plot.
Colour colour_distinct(size_t which);

#endif
