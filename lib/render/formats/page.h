// The page that a picture is written on: its size, in pixels or on paper, and its scale.
#ifndef ELSIE_RENDER_FORMATS_PAGE_H
#define ELSIE_RENDER_FORMATS_PAGE_H

#include "render/picture.h"

#define MM_PER_INCH 25.4
#define PIXELS_PER_MM (300 / MM_PER_INCH) // on paper
#define PAPER_SHORTEST_SIDE 1.0
#define PAPER_LONGEST_SIDE 5080.0 // mm; a PDF's page can be no more

// A zeroed one has the usual size, and the picture is framed to fit it.
typedef struct {
  PictureSize pixels;
  Vec paper;   // in millimetres, in place of `pixels`
  double step; // in millimetres. With no paper, the page fits the drawing
  bool for_plotter;
} PageSetup;

// These read such as "800", "640x480", "A4" or "6x4in"; and "1mm". A failure adds a sentence to
// `error`.
bool page_parse_size(PageSetup *page, const char *text, Text *error);
bool page_parse_scale(PageSetup *page, const char *text, Text *error);

#endif
