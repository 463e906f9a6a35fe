// A picture that is shown frame after frame, in a terminal, a window or a page. Each frame is:
//
//   layer_set_drawing(&live.layer, picture.drawing);
//   live.view = live_picture_framing(&live, picture.scene, size, false); // or the user's own view
//   live_picture_paint_ink(&live, &picture, SIZE_MAX);
//   live_picture_compose(&live, &picture, surface);
#ifndef ELSIE_RENDER_LIVE_PICTURE_H
#define ELSIE_RENDER_LIVE_PICTURE_H

#include "render/paint/incremental_layer.h"

// A zeroed one is empty.
typedef struct {
  View view; // its zoom is 0 until something has been framed
  IncrementalLayer layer, target;
  Sprites sprites;
  bool in_dots; // for braille: the ink is opaque, and has no labels
} LivePicture;

void live_picture_free(LivePicture *live);

// Shows what `target` now holds faintly beneath the picture; NULL takes it away.
void live_picture_set_target(LivePicture *live, const Drawing *target);

// The view for the next frame. It is the last one until the subject outgrows that, or would fit in
// half of it. It leaves room for the drawing to grow, unless `is_final`.
View live_picture_framing(const LivePicture *live, const Scene *scene, PictureSize size,
                          bool is_final);

// Paints up to `most_items` of the new ink, off screen. A front end that must stay responsive
// calls it with a few hundred, until the ink is complete or its time is up.
DrawStatus live_picture_paint_ink(LivePicture *live, const Picture *picture, size_t most_items);
bool live_picture_ink_is_complete(const LivePicture *live);

// A painter that draws over the ink, on a surface of the view's size.
Painter live_picture_painter(LivePicture *live, const Picture *picture, Surface *surface);

// Paints the whole frame: paper, target, ink, scenery and figures.
DrawStatus live_picture_compose(LivePicture *live, const Picture *picture, Surface *surface);

#endif
