#include "render/paint/incremental_layer.h"

static void invalidate(IncrementalLayer *layer) {
  layer->painted = (ListCursor){0};
  paint_pass_end(&layer->pass);
}

void layer_set_mark(IncrementalLayer *layer, const DrawingMark *mark) {
  if (mark->display_list != layer->mark.display_list || !drawing_mark_is_valid(&layer->mark))
    layer->summary = (InkSummary){0};
  InkSummary before = layer->summary;
  Scheme old = layer->scheme;
  display_list_retain(mark->display_list);
  drawing_mark_release(&layer->mark);
  layer->mark = *mark;
  ink_summary_extend(&layer->summary, mark->display_list, mark->end.count,
                     colouring_scale(&mark->colouring));
  layer->scheme = scheme_resolve(&mark->colouring, &layer->summary);

  bool only_added = before.cursor.count > 0 && before.cursor.count <= mark->end.count &&
                    before.beneath == layer->summary.beneath &&
                    before.reversals == layer->summary.reversals;
  if (!only_added || old.scale != layer->scheme.scale || old.ink.red != layer->scheme.ink.red)
    invalidate(layer);
}

void layer_set_drawing(IncrementalLayer *layer, const Drawing *drawing) {
  DrawingMark mark = drawing_mark(drawing);
  layer_set_mark(layer, &mark);
  drawing_mark_release(&mark);
}

static void set_view(IncrementalLayer *layer, const View *view) {
  if (!layer->ink || surface_failed(layer->ink) || view->size.width != layer->view.size.width ||
      view->size.height != layer->view.size.height) {
    surface_free(layer->ink);
    layer->ink = surface_new_image(view->size);
    invalidate(layer);
  }
  if (view->zoom != layer->view.zoom || view->pen_zoom != layer->view.pen_zoom ||
      !vec_equal(view->centre, layer->view.centre))
    invalidate(layer);
  layer->view = *view;
}

DrawStatus layer_paint(IncrementalLayer *layer, Painter painter, size_t most_items) {
  set_view(layer, painter.view);
  if (surface_failed(layer->ink)) return DRAW_NO_MEMORY;
  painter.surface = layer->ink;
  painter.scheme = &layer->scheme;
  painter.layers = layer->painted.count ? LAYER_ABOVE : LAYER_BOTH;
  painter.erases_to_clear = true;
  DrawStatus status = DRAW_OK;
  if (paint_pass_is_finished(&layer->pass)) {
    if (layer->painted.count == 0) surface_clear(layer->ink, (Rgba){0, 0, 0, 0});
    paint_pass_end(&layer->pass);
    status = paint_pass_begin(&layer->pass, &painter, layer->mark.display_list, layer->painted,
                              &layer->summary);
    layer->painted = layer->summary.cursor;
  }
  if (status == DRAW_OK) status = paint_pass_continue(&layer->pass, &painter, most_items);
  if (status != DRAW_OK) invalidate(layer);
  return status;
}

bool layer_is_complete(const IncrementalLayer *layer) {
  return paint_pass_is_finished(&layer->pass) && layer->painted.count == layer->mark.end.count;
}

void layer_free(IncrementalLayer *layer) {
  drawing_mark_release(&layer->mark);
  paint_pass_end(&layer->pass);
  surface_free(layer->ink);
  *layer = (IncrementalLayer){0};
}
