#include "render/formats/page.h"

#include <string.h>
#include <strings.h>

// Reads digits with at most one point, whatever the locale. It gives 0 if there are none.
static double read_number(const char **text) {
  double digits = 0, divisor = 1;
  for (bool past_point = false;; ++*text) {
    if (**text == '.' && !past_point) {
      past_point = true;
      continue;
    }
    if (**text < '0' || **text > '9') return digits / divisor;
    digits = digits * 10 + (**text - '0');
    if (past_point) divisor *= 10;
  }
}

// Reads a unit of length, and gives its millimetres; or 0 if there is none.
static double read_unit(const char **text) {
  static const struct {
    const char *name;
    double millimetres;
  } units[] = {{"mm", 1}, {"cm", 10}, {"in", MM_PER_INCH}};
  for (size_t i = 0; i < COUNT_OF(units); i++) {
    if (strncasecmp(*text, units[i].name, 2) != 0) continue;
    *text += 2;
    return units[i].millimetres;
  }
  return 0;
}

static const char *measures_of(const char *name) {
  static const char *const papers[][2] = {
      {"A3", "297x420mm"}, {"A4", "210x297mm"}, {"A5", "148x210mm"}, {"letter", "8.5x11in"}};
  for (size_t i = 0; i < COUNT_OF(papers); i++)
    if (strcasecmp(name, papers[i][0]) == 0) return papers[i][1];
  return name;
}

static bool is_within(Vec size, double least, double most) {
  return box_holds((Box){{least, least}, {most, most}}, size);
}

bool page_parse_size(PageSetup *page, const char *text, Text *error) {
  text = measures_of(text);
  double width = read_number(&text), width_unit = read_unit(&text);
  double height = width, unit = width_unit;
  if (*text == 'x' || *text == 'X') {
    text++;
    height = read_number(&text);
    unit = read_unit(&text);
  }
  page->paper = (Vec){width * (width_unit ? width_unit : unit), height * unit};
  page->pixels = (PictureSize){0};
  if (!*text && is_within(page->paper, PAPER_SHORTEST_SIDE, PAPER_LONGEST_SIDE)) return true;
  if (!*text && vec_is_zero(page->paper) && width == floor(width) && height == floor(height) &&
      is_within((Vec){width, height}, 1, PICTURE_LONGEST_SIDE)) {
    page->pixels = (PictureSize){(int)width, (int)height};
    return true;
  }
  text_add(error, "A picture's size is like 800 or 640x480, with sides from 1 to 16,384 pixels; or "
                  "like A4, letter, 200x100mm or 6x4in, with sides from 1 to 5,080 mm");
  return false;
}

bool page_parse_scale(PageSetup *page, const char *text, Text *error) {
  double number = read_number(&text);
  page->step = number * read_unit(&text);
  if (!*text && page->step >= 1e-9 && page->step <= PAPER_LONGEST_SIDE) return true;
  text_add(error, "The scale is the length of one step, like 1mm, 0.5cm or 0.1in");
  return false;
}
