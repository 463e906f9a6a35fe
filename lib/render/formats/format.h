// A file format, and the job that it is given. The back end lists the image formats that it has.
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

typedef struct {
  const char *ending;
  DrawStatus (*write)(const Job *job); // DRAW_FULL is more paths than a vector file may hold
  bool animated;                       // so it cannot show a plot
} Format;

// Defined by the back end: each of its formats in turn, then NULL.
const Format *image_format(size_t index);

// Paints the job's subject on a surface of the job's size.
DrawStatus paint_job(Surface *surface, const Job *job);

DrawStatus write_csv(const Job *job);

#endif
