#include "render/paint/incremental_layer.h"

void layer_take(IncrementalLayer *layer, const DrawingMark *mark) {
  if (mark->display_list != layer->mark.display_list || !drawing_mark_stands(&layer->mark))
    layer->summary = (InkSummary){0};
  InkSummary before = layer->summary;
  Scheme old = layer->scheme;
  display_list_hold(mark->display_list);
  drawing_mark_release(&layer->mark);
  layer->mark = *mark;
  ink_summary_extend(&layer->summary, mark->display_list, mark->end.count,
                     colouring_scale(&mark->colouring));
  layer->scheme = scheme_settle(&mark->colouring, &layer->summary);

  bool only_added = before.cursor.count > 0 && before.cursor.count <= mark->end.count &&
                    before.beneath == layer->summary.beneath &&
                    before.reversals == layer->summary.reversals;
  if (!only_added || old.scale != layer->scheme.scale || old.ink.red != layer->scheme.ink.red)
    layer->painted = (ListCursor){0};
}

DrawStatus layer_paint(IncrementalLayer *layer, Painter painter) {
  if (!layer->ink) layer->ink = image_new(CAIRO_FORMAT_ARGB32, painter.view->size);
  if (cairo_status(layer->ink)) return DRAW_NO_MEMORY;
  if (painter.view->zoom != layer->view.zoom ||
      !vec_equal(painter.view->centre, layer->view.centre))
    layer->painted = (ListCursor){0};
  layer->view = *painter.view;
  if (layer->painted.count == 0) wipe_with(layer->ink, (Rgba){0, 0, 0, 0});
  painter.cr = layer->ink;
  painter.scheme = &layer->scheme;
  painter.layers = LAYER_BOTH;
  painter.erases_to_clear = true;
  DrawStatus status =
      painter_paint(&painter, layer->mark.display_list, layer->painted, &layer->summary);
  layer->painted = status == DRAW_OK ? layer->summary.cursor : (ListCursor){0};
  return status;
}

void layer_show(const IncrementalLayer *layer, cairo_t *cr) {
  cairo_set_source_surface(cr, cairo_get_target(layer->ink), 0, 0);
  cairo_paint(cr);
}

void layer_free(IncrementalLayer *layer) {
  drawing_mark_release(&layer->mark);
  cairo_destroy(layer->ink);
  *layer = (IncrementalLayer){0};
}
