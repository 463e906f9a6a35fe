#include "render/paint/incremental_layer.h"

void easel_take(Easel *easel, const DrawingMark *mark) {
  if (mark->sheet != easel->mark.sheet || !drawing_mark_stands(&easel->mark))
    easel->survey = (Survey){0};
  Survey before = easel->survey;
  Scheme old = easel->scheme;
  sheet_hold(mark->sheet);
  drawing_mark_release(&easel->mark);
  easel->mark = *mark;
  survey_extend(&easel->survey, mark->sheet, mark->end.count, colouring_scale(&mark->colouring));
  easel->scheme = scheme_settle(&mark->colouring, &easel->survey);

  bool only_added = before.cursor.count > 0 && before.cursor.count <= mark->end.count &&
                    before.beneath == easel->survey.beneath &&
                    before.reversals == easel->survey.reversals;
  if (!only_added || old.scale != easel->scheme.scale || old.ink.red != easel->scheme.ink.red)
    easel->painted = (Cursor){0};
}

DrawStatus easel_paint(Easel *easel, Painter painter) {
  if (!easel->ink) easel->ink = image_new(CAIRO_FORMAT_ARGB32, painter.view->size);
  if (cairo_status(easel->ink)) return DRAW_NO_MEMORY;
  if (painter.view->zoom != easel->view.zoom ||
      !vec_equal(painter.view->centre, easel->view.centre))
    easel->painted = (Cursor){0};
  easel->view = *painter.view;
  if (easel->painted.count == 0) wipe_with(easel->ink, (Rgba){0, 0, 0, 0});
  painter.cr = easel->ink;
  painter.scheme = &easel->scheme;
  painter.layers = LAYER_BOTH;
  painter.erases_to_clear = true;
  DrawStatus status = painter_paint(&painter, easel->mark.sheet, easel->painted, &easel->survey);
  easel->painted = status == DRAW_OK ? easel->survey.cursor : (Cursor){0};
  return status;
}

void easel_show(const Easel *easel, cairo_t *cr) {
  cairo_set_source_surface(cr, cairo_get_target(easel->ink), 0, 0);
  cairo_paint(cr);
}

void easel_free(Easel *easel) {
  drawing_mark_release(&easel->mark);
  cairo_destroy(easel->ink);
  *easel = (Easel){0};
}
