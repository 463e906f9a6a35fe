// Pictures and plots written to files, in the format that the name's ending asks for. A file is
// written whole or not at all, and a failure adds a sentence to `error`.
#ifndef ELSIE_RENDER_FORMATS_EXPORT_H
#define ELSIE_RENDER_FORMATS_EXPORT_H

#include "drawing/plot.h"
#include "render/animation.h"
#include "render/formats/page.h"

// Could a picture be written there? Changes nothing.
bool export_check(const char *path, Text *error);

// Does this format show the run, and so want an animation?
bool export_is_animated(const char *path);

// If `animation` is NULL, an animated format shows the drawing as it grew, without its turtles'
// moves. A success may add a warning to `error`: that the drawing does not fit the page, for
// instance.
bool export_picture(const char *path, const Picture *picture, const Animation *animation,
                    PageSetup page, Text *error);

// As EPS, whatever the name's ending.
bool export_eps(const char *path, const Picture *picture, PageSetup page, Text *error);

bool export_plot(const char *path, const Plot *plot, Typesetter *typesetter, PageSetup page,
                 Cancel cancel, Text *error);

// Adds a plot as lines of text, each ending in a newline, no bigger than this many cells.
void plot_show(const Plot *plot, int columns, int rows, bool in_colour, Text *out);

#endif
