// What a file format is given, and the formats. Each has a row in the table in export.c.
#ifndef ELSIE_RENDER_FORMATS_FORMAT_H
#define ELSIE_RENDER_FORMATS_FORMAT_H

#include <stdio.h>

#include "render/formats/export.h"
#include "render/paint/surface.h"

typedef struct {
  FILE *stream;     // a failure to write is found when it is closed
  const Plot *plot; // if there is one, it is the subject, and the picture has no drawing
  Picture picture;
  const Animation *animation;
  PictureSize size;
} Job;

// DRAW_FULL is more paths than a vector file may hold.
DrawStatus write_png(const Job *job);
DrawStatus write_svg(const Job *job);
DrawStatus write_pdf(const Job *job);
DrawStatus write_eps(const Job *job);
DrawStatus write_gif(const Job *job);
DrawStatus write_csv(const Job *job);

// For the formats that Cairo writes.
DrawStatus paint_chart(cairo_t *cr, const Job *job);

#endif
