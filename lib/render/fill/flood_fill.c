// `fill`. Its result is fixed when it runs, so that every size and format agrees: the region of one
// colour under the turtle is found on a fine mask, and its outline joins the drawing as an area.
//
// Paint poured on bare paper goes beneath the lines, which so keep their whole width and their
// smooth edges. Poured on a line, a `filled` shape or an erased drawing, it has to go on top.
#include "render/fill/region.h"

// The pixels of the mask whose centres lie in its extent.
static PixelBox limit_of(const Mask *mask) {
  const View *view = &mask->view;
  Vec low = view_pixel(view, mask->extent.low), high = view_pixel(view, mask->extent.high);
  int left = (int)clamp(low.x + 0.25, 0, view->size.width - 1);
  int top = (int)clamp(high.y + 0.25, 0, view->size.height - 1);
  return (PixelBox){left, top, (int)clamp(high.x + 0.75, left + 1, view->size.width),
                    (int)clamp(low.y + 0.75, top + 1, view->size.height)};
}

static bool reaches_side(PixelBox inner, PixelBox outer, int gap) {
  return inner.left <= outer.left + gap || inner.top <= outer.top + gap ||
         inner.right >= outer.right - gap || inner.bottom >= outer.bottom - gap;
}

// Most regions are small, so the mask shows only as much as the fills so far have needed.
static DrawStatus find_region(Region *region, Mask *mask, const Picture *picture, Vec seed,
                              bool *on_paper) {
  for (bool widen = !mask_shows(mask, seed);; widen = true) {
    if (widen && !mask_widen(mask, seed)) return DRAW_NO_MEMORY;
    DrawStatus status = mask_paint(mask, picture->scene, picture->cancel);
    if (status != DRAW_OK) return status;
    PixelBox limit = limit_of(mask), image = {0, 0, mask->above.width, mask->above.height};
    Vec at = view_pixel(&mask->view, seed);
    int x = (int)clamp(at.x, limit.left, limit.right - 1);
    int y = (int)clamp(at.y, limit.top, limit.bottom - 1);
    *on_paper = !mask->paper && !mask->above.data[y * image.right + x];
    if (!region_flood(region, mask, limit, x, y)) return DRAW_NO_MEMORY;
    if (mask_is_whole(mask) || !reaches_side(region->bounds, image, 1)) return DRAW_OK;
    region_free(region);
  }
}

// The region stops short of the soft edges of the lines round it, so it is grown to meet them. One
// that has leaked out into the endless plane is described by what it leaves out.
static bool outline_region(Region *region, Area *area, Corners *corners) {
  const Mask *mask = region->mask;
  area->outside = mask->edge == SCENE_WINDOW && reaches_side(region->bounds, region->limit, 0);
  region_dilate(region, area->beneath ? 2 : 1);
  if (area->outside) region_invert(region);
  if (!region_trace(region, corners)) return false;
  ARRAY_EACH (Corner, corner, corners) corner->at = view_point(&mask->view, corner->at);
  area->corners = corners->items;
  area->count = corners->count;
  return true;
}

// A new area on top would hide the labels there, so they are written again: those whose middle it
// holds, back as far as the last area that lay on top at the seed.
static DrawStatus restore_labels(Drawing *drawing, const Area *area, Vec seed) {
  const DisplayList *list = drawing->display_list;
  size_t end = display_list_end(list).shapes - 1, first = end;
  for (; first > 0; first--) {
    const Item *item = display_list_shape(list, first - 1);
    if (item->type == ITEM_AREA && !item->area.beneath && area_holds(&item->area, seed)) break;
  }
  DrawStatus status = DRAW_OK;
  for (size_t i = first; i < end && status == DRAW_OK; i++) {
    Item item = *display_list_shape(list, i);
    if (item.type != ITEM_LABEL || !area_holds(area, box_centre(item.label.box))) continue;
    if (item.pen.mode != PEN_REVERSE) status = drawing_add(drawing, item);
  }
  return status;
}

DrawStatus render_fill(Drawing *drawing, Mask *mask, const Scene *scene, const Pen *pen, Vec seed,
                       Cancel cancel) {
  mask_set_drawing(mask, drawing, scene);
  seed = box_nearest(mask->extent, seed);
  Region region = {0};
  Corners corners = {0};
  Item item = {.type = ITEM_AREA, .pen = *pen, .area = {0}};
  Picture picture = {.scene = scene, .cancel = cancel};
  DrawStatus status = find_region(&region, mask, &picture, seed, &item.area.beneath);
  if (status == DRAW_OK && !outline_region(&region, &item.area, &corners)) status = DRAW_NO_MEMORY;
  if (status == DRAW_OK) status = drawing_add(drawing, item);
  if (status == DRAW_OK && !item.area.beneath && mask->summary.labels)
    status = restore_labels(drawing, &item.area, seed);
  array_free(&corners);
  region_free(&region);
  return status;
}
