// The formats that Cairo writes: one still page, as pixels or as paths.
#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>

#include "render/formats/format.h"
#include "render/paint/scenery.h"

static DrawStatus check_paths(Painter painter, const DisplayList *display_list,
                              const InkSummary *summary) {
  painter.cr = NULL;
  painter.paths = painter.scene->figures.count;
  if (painter.paths + summary->cursor.count <= PICTURE_MOST_PATHS) return DRAW_OK;
  DrawStatus status = painter_paint(&painter, display_list, (ListCursor){0}, summary);
  return painter.paths > PICTURE_MOST_PATHS ? DRAW_FULL : status;
}

static DrawStatus paint_picture(cairo_t *cr, const Picture *picture, PictureSize size) {
  const Drawing *drawing = picture->drawing;
  Scene scene = *picture->scene;
  if (scene.figures.count == 1 && scene.figures.items[0].lone) scene.figures.count = 0;
  InkSummary summary = drawing_summary(drawing);
  Scheme scheme = scheme_settle(&drawing->colouring, &summary);
  View view = view_framing(&scene, view_subject(&scene, &summary), size);
  Painter painter = {.cr = cr,
                     .view = &view,
                     .scheme = &scheme,
                     .scene = &scene,
                     .typesetter = picture->typesetter,
                     .cancel = picture->cancel,
                     .layers = LAYER_BOTH};
  DrawStatus status =
      image_pixels(cr).data ? DRAW_OK : check_paths(painter, drawing->display_list, &summary);
  if (status != DRAW_OK) return status;
  wipe_with(cr, scheme.paper);
  status = painter_paint(&painter, drawing->display_list, (ListCursor){0}, &summary);
  paint_scenery(&painter);
  paint_figures(&painter, &scene.figures, &drawing->colouring);
  return status;
}

static DrawStatus paint_page(cairo_surface_t *surface, const Job *job) {
  cairo_t *cr = cairo_create(surface);
  DrawStatus status = DRAW_NO_MEMORY;
  if (!cairo_status(cr))
    status = job->plot ? paint_chart(cr, job) : paint_picture(cr, &job->picture, job->size);
  if (cairo_status(cr)) status = DRAW_NO_MEMORY;
  cairo_destroy(cr);
  return status;
}

static cairo_status_t send_bytes(void *closure, const unsigned char *bytes, unsigned length) {
  const Job *job = closure;
  bool sent = !is_cancelled(job->picture.cancel) && fwrite(bytes, 1, length, job->stream) == length;
  return sent ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

DrawStatus write_png(const Job *job) {
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, job->size.width, job->size.height);
  DrawStatus status = paint_page(surface, job);
  if (status == DRAW_OK && cairo_surface_write_to_png_stream(surface, send_bytes, (void *)job))
    status = DRAW_NO_MEMORY;
  cairo_surface_destroy(surface);
  return status;
}

static DrawStatus write_paths(cairo_surface_t *surface, const Job *job) {
  DrawStatus status = paint_page(surface, job);
  cairo_surface_finish(surface);
  if (status == DRAW_OK && cairo_surface_status(surface)) status = DRAW_NO_MEMORY;
  cairo_surface_destroy(surface);
  return status;
}

DrawStatus write_svg(const Job *job) {
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream(send_bytes, (void *)job,
                                                                 job->size.width, job->size.height);
  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  return write_paths(surface, job);
}

DrawStatus write_pdf(const Job *job) {
  return write_paths(cairo_pdf_surface_create_for_stream(send_bytes, (void *)job, job->size.width,
                                                         job->size.height),
                     job);
}

DrawStatus write_eps(const Job *job) {
  cairo_surface_t *surface = cairo_ps_surface_create_for_stream(send_bytes, (void *)job,
                                                                job->size.width, job->size.height);
  cairo_ps_surface_set_eps(surface, true);
  return write_paths(surface, job);
}
