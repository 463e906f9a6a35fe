// A software rasteriser. On an image it draws thin lines many times as fast as Cairo's general
// stroking. It also draws all that `fill` and `showplot` read back, so no back end affects them.
#ifndef ELSIE_RENDER_PAINT_RASTER_H
#define ELSIE_RENDER_PAINT_RASTER_H

#include "render/paint/pixels.h"

enum { RASTER_THIN = 16 }; // pixels; a graphics library is faster for lines wider than this

// Shapes are first added to `coverage`, and then painted at once, so that the joints between lines
// are no darker than the rest. After painting, `coverage` is all zero again.
typedef struct {
  Pixels pixels;
  double widest;     // line that it takes
  uint8_t *coverage; // for each pixel
  uint32_t *touched; // the pixels that lines have covered
  size_t count, capacity;
  PixelBox polygon; // what the edges span
} Raster;

// False if there are no pixels, or memory is short. `widest` is RASTER_THIN or INFINITY.
bool raster_open(Raster *raster, Pixels pixels, double widest);
void raster_close(Raster *raster);

// True if the lines must be painted before another is added.
bool raster_is_full(const Raster *raster);

// Lines are antialiased, and have round ends. With `clears`, they make the pixels transparent.
void raster_add_line(Raster *raster, Vec from, Vec to, double width);
void raster_paint_lines(Raster *raster, Rgba colour, bool clears);

// A polygon is given by the edges of its closed rings, in any order. A pixel is painted whole if
// its centre is inside by the even-odd rule. With `rim`, the outermost of those are painted in a
// colour that matches no other, unless they have the polygon's colour already.
void raster_add_edge(Raster *raster, Vec from, Vec to);
void raster_paint_polygon(Raster *raster, Rgba colour, bool rim);

#endif
