// Whole pictures and plots, painted once on a surface of any kind.
#ifndef ELSIE_RENDER_PAINT_STILL_H
#define ELSIE_RENDER_PAINT_STILL_H

#include "drawing/plot.h"
#include "render/paint/surface.h"

// DRAW_FULL is more paths than a vector surface may hold.
DrawStatus paint_picture(Surface *surface, const Picture *picture, PictureSize size);

DrawStatus paint_chart(Surface *surface, const Plot *plot, Typesetter *typesetter, PictureSize size,
                       Cancel cancel);

#endif
