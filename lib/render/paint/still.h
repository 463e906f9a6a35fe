// Whole pictures and plots, painted once on a surface of any kind.
#ifndef ELSIE_RENDER_PAINT_STILL_H
#define ELSIE_RENDER_PAINT_STILL_H

#include "drawing/plot.h"
#include "render/paint/surface.h"
#include "render/view.h"

// DRAW_FULL is more paths than a vector surface may hold.
DrawStatus paint_picture(Surface *surface, const Picture *picture, PictureSize size);

// The same in two steps, so that the view can be changed in between.
typedef struct {
  Scene scene; // borrowed, and without the lone turtle
  InkSummary summary;
  View view;
} Painting;

Painting painting_frame(const Picture *picture, PictureSize size);
void painting_keep_only_ink(Painting *painting);
DrawStatus paint_framed(Surface *surface, const Picture *picture, const Painting *painting);

DrawStatus paint_chart(Surface *surface, const Plot *plot, Typesetter *typesetter, PictureSize size,
                       Cancel cancel);

#endif
