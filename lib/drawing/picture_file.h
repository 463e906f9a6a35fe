// Drawings kept in files, to be drawn on again. docs/pictures.md describes the format.
#ifndef ELSIE_DRAWING_PICTURE_FILE_H
#define ELSIE_DRAWING_PICTURE_FILE_H

#include <stdio.h>

#include "drawing/drawing.h"

// On failure these add a sentence to `error`, and leave the file and the drawing as they were.
// Loading replaces the display list and the colours.
bool drawing_save(const Drawing *drawing, const char *path, Cancel cancel, Text *error);
bool drawing_load(Drawing *drawing, const char *path, Cancel cancel, Text *error);

// The same with streams. They give the reason for a failure, or else NULL.
const char *drawing_write(const Drawing *drawing, FILE *stream, Cancel cancel);
const char *drawing_read(Drawing *drawing, FILE *stream, Cancel cancel);

#endif
