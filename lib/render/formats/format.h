// A file format, and the job that it is given. The back end lists the image formats that it has.
#ifndef ELSIE_RENDER_FORMATS_FORMAT_H
#define ELSIE_RENDER_FORMATS_FORMAT_H

#include <stdio.h>

#include "render/formats/export.h"
#include "render/paint/surface.h"

typedef struct Job Job;
struct Job {
  FILE *stream;     // a failure to write is found when it is closed
  PictureSize size; // in the pixels that it is painted in
  Vec paper;        // in millimetres, if it is for paper; there are then PIXELS_PER_MM

  DrawStatus (*paint)(Surface *surface, const Job *job);
  const void *subject; // for `paint`

  // For the formats that are not painted. If there is a plot, the picture has no drawing.
  Picture picture;
  const Plot *plot;
  const Animation *animation;
};

typedef struct {
  const char *ending;
  DrawStatus (*write)(const Job *job); // DRAW_FULL is more paths than a vector file may hold
  bool animated;
} Format;

// Defined by the back end: each of its formats in turn, then NULL.
const Format *image_format(size_t index);

// Paints the job on a surface of the job's size.
DrawStatus paint_job(Surface *surface, const Job *job);

DrawStatus write_csv(const Job *job);

// The rest is for those who make jobs.

typedef enum {
  FORMAT_STILL = 1,
  FORMAT_ANIMATED = 2,
  FORMAT_TABLE = 4,
  FORMAT_ANY = 7
} FormatKinds;

// The format that a file's name asks for. NULL, with a sentence in `error`, if it is not of these
// kinds.
const Format *format_for(const char *path, FormatKinds kinds, Text *error);

// A job with the page's size, or else the usual one.
Job job_on_page(PageSetup page, PictureSize usual);

// False at once if the format is NULL.
bool export_job(const char *path, const Format *format, Job job, Text *error);

#endif
