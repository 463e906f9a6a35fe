#include "drawing/colour.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"

// The names of CSS, and the one of Berkeley Logo's that CSS lacks.
static const struct {
  const char *name;
  uint32_t rrggbb;
} names[] = {
    {"aliceblue", 0xf0f8ff},
    {"antiquewhite", 0xfaebd7},
    {"aqua", 0x00ffff},
    {"aquamarine", 0x7fffd4},
    {"azure", 0xf0ffff},
    {"beige", 0xf5f5dc},
    {"bisque", 0xffe4c4},
    {"black", 0x000000},
    {"blanchedalmond", 0xffebcd},
    {"blue", 0x0000ff},
    {"blueviolet", 0x8a2be2},
    {"brown", 0xa52a2a},
    {"burlywood", 0xdeb887},
    {"cadetblue", 0x5f9ea0},
    {"chartreuse", 0x7fff00},
    {"chocolate", 0xd2691e},
    {"coral", 0xff7f50},
    {"cornflowerblue", 0x6495ed},
    {"cornsilk", 0xfff8dc},
    {"crimson", 0xdc143c},
    {"cyan", 0x00ffff},
    {"darkblue", 0x00008b},
    {"darkcyan", 0x008b8b},
    {"darkgoldenrod", 0xb8860b},
    {"darkgray", 0xa9a9a9},
    {"darkgreen", 0x006400},
    {"darkgrey", 0xa9a9a9},
    {"darkkhaki", 0xbdb76b},
    {"darkmagenta", 0x8b008b},
    {"darkolivegreen", 0x556b2f},
    {"darkorange", 0xff8c00},
    {"darkorchid", 0x9932cc},
    {"darkred", 0x8b0000},
    {"darksalmon", 0xe9967a},
    {"darkseagreen", 0x8fbc8f},
    {"darkslateblue", 0x483d8b},
    {"darkslategray", 0x2f4f4f},
    {"darkslategrey", 0x2f4f4f},
    {"darkturquoise", 0x00ced1},
    {"darkviolet", 0x9400d3},
    {"deeppink", 0xff1493},
    {"deepskyblue", 0x00bfff},
    {"dimgray", 0x696969},
    {"dimgrey", 0x696969},
    {"dodgerblue", 0x1e90ff},
    {"firebrick", 0xb22222},
    {"floralwhite", 0xfffaf0},
    {"forestgreen", 0x228b22},
    {"fuchsia", 0xff00ff},
    {"gainsboro", 0xdcdcdc},
    {"ghostwhite", 0xf8f8ff},
    {"gold", 0xffd700},
    {"goldenrod", 0xdaa520},
    {"gray", 0x808080},
    {"green", 0x008000},
    {"greenyellow", 0xadff2f},
    {"grey", 0x808080},
    {"honeydew", 0xf0fff0},
    {"hotpink", 0xff69b4},
    {"indianred", 0xcd5c5c},
    {"indigo", 0x4b0082},
    {"ivory", 0xfffff0},
    {"khaki", 0xf0e68c},
    {"lavender", 0xe6e6fa},
    {"lavenderblush", 0xfff0f5},
    {"lawngreen", 0x7cfc00},
    {"lemonchiffon", 0xfffacd},
    {"lightblue", 0xadd8e6},
    {"lightcoral", 0xf08080},
    {"lightcyan", 0xe0ffff},
    {"lightgoldenrodyellow", 0xfafad2},
    {"lightgray", 0xd3d3d3},
    {"lightgreen", 0x90ee90},
    {"lightgrey", 0xd3d3d3},
    {"lightpink", 0xffb6c1},
    {"lightsalmon", 0xffa07a},
    {"lightseagreen", 0x20b2aa},
    {"lightskyblue", 0x87cefa},
    {"lightslategray", 0x778899},
    {"lightslategrey", 0x778899},
    {"lightsteelblue", 0xb0c4de},
    {"lightyellow", 0xffffe0},
    {"lime", 0x00ff00},
    {"limegreen", 0x32cd32},
    {"linen", 0xfaf0e6},
    {"magenta", 0xff00ff},
    {"maroon", 0x800000},
    {"mediumaquamarine", 0x66cdaa},
    {"mediumblue", 0x0000cd},
    {"mediumorchid", 0xba55d3},
    {"mediumpurple", 0x9370db},
    {"mediumseagreen", 0x3cb371},
    {"mediumslateblue", 0x7b68ee},
    {"mediumspringgreen", 0x00fa9a},
    {"mediumturquoise", 0x48d1cc},
    {"mediumvioletred", 0xc71585},
    {"midnightblue", 0x191970},
    {"mintcream", 0xf5fffa},
    {"mistyrose", 0xffe4e1},
    {"moccasin", 0xffe4b5},
    {"navajowhite", 0xffdead},
    {"navy", 0x000080},
    {"oldlace", 0xfdf5e6},
    {"olive", 0x808000},
    {"olivedrab", 0x6b8e23},
    {"orange", 0xffa500},
    {"orangered", 0xff4500},
    {"orchid", 0xda70d6},
    {"palegoldenrod", 0xeee8aa},
    {"palegreen", 0x98fb98},
    {"paleturquoise", 0xafeeee},
    {"palevioletred", 0xdb7093},
    {"papayawhip", 0xffefd5},
    {"peachpuff", 0xffdab9},
    {"peru", 0xcd853f},
    {"pink", 0xffc0cb},
    {"plum", 0xdda0dd},
    {"powderblue", 0xb0e0e6},
    {"purple", 0x800080},
    {"rebeccapurple", 0x663399},
    {"red", 0xff0000},
    {"rosybrown", 0xbc8f8f},
    {"royalblue", 0x4169e1},
    {"saddlebrown", 0x8b4513},
    {"salmon", 0xfa8072},
    {"sandybrown", 0xf4a460},
    {"seagreen", 0x2e8b57},
    {"seashell", 0xfff5ee},
    {"sienna", 0xa0522d},
    {"silver", 0xc0c0c0},
    {"skyblue", 0x87ceeb},
    {"slateblue", 0x6a5acd},
    {"slategray", 0x708090},
    {"slategrey", 0x708090},
    {"snow", 0xfffafa},
    {"springgreen", 0x00ff7f},
    {"steelblue", 0x4682b4},
    {"tan", 0xd2b48c},
    {"teal", 0x008080},
    {"thistle", 0xd8bfd8},
    {"tomato", 0xff6347},
    {"turquoise", 0x40e0d0},
    {"violet", 0xee82ee},
    {"wheat", 0xf5deb3},
    {"white", 0xffffff},
    {"whitesmoke", 0xf5f5f5},
    {"yellow", 0xffff00},
    {"yellowgreen", 0x9acd32},
    {"forest", 0x64a240},
};

Colour colour_from_hex(uint32_t rrggbb) {
  return (Colour){.form = COLOUR_HEX,
                  .parts = {rrggbb >> 16 & 255, rrggbb >> 8 & 255, rrggbb & 255}};
}

Colour colour_berkeley(size_t number) {
  static const uint32_t colours[] = {0x000000, 0x0000ff, 0x00ff00, 0x00ffff, 0xff0000, 0xff00ff,
                                     0xffff00, 0xffffff, 0x9b603b, 0xc58812, 0x64a240, 0x78bbbb,
                                     0xff9577, 0x9071d0, 0xffa300, 0xb7b7b7};
  return colour_from_hex(number < COUNT_OF(colours) ? colours[number] : 0);
}

Colour colour_distinct(size_t which) {
  static const uint32_t pens[] = {0x2474c4, 0xe0482f, 0x239a5b, 0x9253c7, 0xe58b0c, 0x12a3b0,
                                  0xd6479a, 0x8c6239, 0x7f9c1c, 0x5560d9, 0xa8283f, 0x667c8c};
  return colour_from_hex(pens[which % COUNT_OF(pens)]);
}

bool colour_from_number(double number, Colour *colour) {
  if (!(number >= 0 && number < PALETTE_SIZE) || number != floor(number)) return false;
  *colour = (Colour){.form = COLOUR_NUMBER, .index = (uint16_t)number};
  return true;
}

static bool from_digits(const char *digits, Colour *colour) {
  size_t length = strspn(digits, "0123456789abcdefABCDEF");
  if (digits[length] || (length != 3 && length != 6)) return false;
  uint32_t n = (uint32_t)strtoul(digits, NULL, 16);
  if (length == 3) n = ((n & 0xf00) << 8 | (n & 0xf0) << 4 | (n & 0xf)) * 0x11;
  *colour = colour_from_hex(n);
  return true;
}

bool colour_from_word(const char *word, Colour *colour) {
  if (word[0] == '#') return from_digits(word + 1, colour);
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    if (strcasecmp(word, names[i].name) != 0) continue;
    *colour = colour_from_hex(names[i].rrggbb);
    colour->form = COLOUR_NAME;
    colour->index = (uint16_t)i;
    return true;
  }
  return false;
}

bool colour_from_parts(const double *parts, size_t count, Colour *colour) {
  if (count != 3 && count != 4) return false;
  Colour made = {.form = count == 3 ? COLOUR_RGB : COLOUR_RGBA};
  for (size_t i = 0; i < count; i++) {
    if (!(parts[i] >= 0 && parts[i] <= 65535)) return false;
    made.parts[i] = (float)parts[i];
  }
  *colour = made;
  return true;
}

void colour_add_word(Text *text, Colour colour) {
  if (colour.form == COLOUR_NAME)
    text_add(text, names[colour.index].name);
  else
    text_format(text, "#%02x%02x%02x", (unsigned)colour.parts[0], (unsigned)colour.parts[1],
                (unsigned)colour.parts[2]);
}

double colour_part(Colour colour, size_t which) {
  char digits[32];
  snprintf(digits, sizeof digits, "%.7g", colour.parts[which]);
  return strtod(digits, NULL);
}

const char *colour_name(size_t index) { return index < COUNT_OF(names) ? names[index].name : NULL; }
