// The mask: a part of a drawing, rasterised finely for `fill` to flood. It is kept from one fill to
// the next, which then paints only the items added in between.
//
// Its pixels are centred on a grid through the plane's origin, so which part it shows makes no
// difference to the pixels. Labels are left out, as their shapes depend on the machine's fonts.
#ifndef ELSIE_RENDER_FILL_MASK_H
#define ELSIE_RENDER_FILL_MASK_H

#include "render/paint/painter.h"

// A zeroed one shows nothing.
struct Mask {
  DrawingMark mark; // the drawing at the last fill
  InkSummary summary;
  Scheme scheme;
  SceneEdge edge;
  Box extent; // the world if it has an edge, or else all the ink and a margin

  Box window; // the part that is shown, if there are pixels
  View view;
  Pixels beneath, above; // the two layers
  uint32_t paper;        // under both; transparent until something has been erased
  Raster raster;
  ListCursor painted;
  uint8_t *marks; // a byte for each pixel, with a border one wide. Zero, except during a flood
};

// Chooses the resolution for the drawing as it now is, and drops the pixels if they are stale.
void mask_set_drawing(Mask *mask, const Drawing *drawing, const Scene *scene);

// Is the whole extent shown?
bool mask_is_whole(const Mask *mask);

// Shows a window three times as wide, or a first small one, that holds a point of the extent.
// False if memory is short.
bool mask_widen(Mask *mask, Vec point);

// Paints the items that the window still lacks.
DrawStatus mask_paint(Mask *mask, const Scene *scene, Cancel cancel);

static inline bool mask_shows(const Mask *mask, Vec point) {
  return mask->marks && box_holds(mask->window, point);
}

static inline uint32_t mask_colour(const Mask *mask, size_t pixel) {
  uint32_t above = mask->above.data[pixel], beneath = mask->beneath.data[pixel];
  if (mask->paper) beneath = pixel_over(beneath, mask->paper);
  return above ? pixel_over(above, beneath) : beneath;
}

#endif
