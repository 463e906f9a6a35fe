#include "render/paint/still.h"

#include "render/paint/ground.h"
#include "render/paint/scenery.h"
#include "render/senses/senses.h"

// Erased ink must uncover the ground, so then the ink gets a transparent image of its own. A vector
// surface cannot do that, and erases to the paper's colour.
static DrawStatus paint_ink(Painter painter, const DisplayList *display_list,
                            const InkSummary *summary) {
  Surface *surface = painter.surface;
  if (!summary->erases || !painter.scene->ground.colours.count || surface_is_vector(surface))
    return painter_paint(&painter, display_list, (ListCursor){0}, summary);
  painter.surface = surface_new_image(painter.view->size);
  painter.erases_to_clear = true;
  DrawStatus status = surface_failed(painter.surface)
                          ? DRAW_NO_MEMORY
                          : painter_paint(&painter, display_list, (ListCursor){0}, summary);
  if (status == DRAW_OK) surface_draw_image(surface, painter.surface);
  surface_free(painter.surface);
  return status;
}

static DrawStatus check_paths(Painter painter, const DisplayList *display_list,
                              const InkSummary *summary) {
  painter.surface = NULL;
  painter.paths = painter.scene->figures.count;
  if (painter.paths + summary->cursor.count <= PICTURE_MOST_PATHS) return DRAW_OK;
  DrawStatus status = painter_paint(&painter, display_list, (ListCursor){0}, summary);
  return painter.paths > PICTURE_MOST_PATHS ? DRAW_FULL : status;
}

Painting painting_frame(const Picture *picture, PictureSize size) {
  Scene scene = *picture->scene;
  if (scene.figures.count == 1 && scene.figures.items[0].lone) scene.figures.count = 0;
  InkSummary summary = drawing_summary(picture->drawing);
  return (Painting){scene, summary, view_framing(&scene, view_subject(&scene, &summary), size)};
}

void painting_keep_only_ink(Painting *painting) {
  const Scene *old = &painting->scene;
  Scene scene = {
      .world = old->world, .edge = old->edge, .has_view = old->has_view, .view = old->view};
  painting->scene = scene;
  painting->view =
      view_framing(&scene, view_subject(&scene, &painting->summary), painting->view.size);
}

DrawStatus paint_framed(Surface *surface, const Picture *picture, const Painting *painting) {
  const Drawing *drawing = picture->drawing;
  const InkSummary *summary = &painting->summary;
  Scheme scheme = scheme_resolve(&drawing->colouring, summary);
  Painter painter = {.surface = surface,
                     .view = &painting->view,
                     .scheme = &scheme,
                     .scene = &painting->scene,
                     .typesetter = picture->typesetter,
                     .cancel = picture->cancel,
                     .layers = LAYER_BOTH};
  DrawStatus status =
      surface_is_vector(surface) ? check_paths(painter, drawing->display_list, summary) : DRAW_OK;
  if (status != DRAW_OK) return status;
  surface_clear(surface, scheme.paper);
  paint_ground(&painter);
  status = paint_ink(painter, drawing->display_list, summary);
  paint_scenery(&painter);
  paint_figures_and_senses(&painter, &drawing->colouring);
  return status;
}

DrawStatus paint_picture(Surface *surface, const Picture *picture, PictureSize size) {
  Painting painting = painting_frame(picture, size);
  return paint_framed(surface, picture, &painting);
}
