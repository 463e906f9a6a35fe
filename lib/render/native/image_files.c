// The image formats of the native build. Cairo writes all but GIF.
#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>

#include "render/formats/format.h"
#include "render/native/cairo_surface.h"
#include "render/native/gif.h"

static DrawStatus paint_page(cairo_surface_t *target, const Job *job) {
  Surface *surface = surface_on_cairo(target);
  DrawStatus status = paint_job(surface, job);
  surface_free(surface);
  return status;
}

static cairo_status_t send_bytes(void *closure, const unsigned char *bytes, unsigned length) {
  const Job *job = closure;
  bool sent = !is_cancelled(job->picture.cancel) && fwrite(bytes, 1, length, job->stream) == length;
  return sent ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static DrawStatus write_png(const Job *job) {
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

static DrawStatus write_svg(const Job *job) {
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream(send_bytes, (void *)job,
                                                                 job->size.width, job->size.height);
  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  return write_paths(surface, job);
}

static DrawStatus write_pdf(const Job *job) {
  return write_paths(cairo_pdf_surface_create_for_stream(send_bytes, (void *)job, job->size.width,
                                                         job->size.height),
                     job);
}

static DrawStatus write_eps(const Job *job) {
  cairo_surface_t *surface = cairo_ps_surface_create_for_stream(send_bytes, (void *)job,
                                                                job->size.width, job->size.height);
  cairo_ps_surface_set_eps(surface, true);
  return write_paths(surface, job);
}

const Format *image_format(size_t index) {
  static const Format formats[] = {{"png", write_png, false},
                                   {"svg", write_svg, false},
                                   {"pdf", write_pdf, false},
                                   {"eps", write_eps, false},
                                   {"gif", write_gif, true}};
  return index < COUNT_OF(formats) ? &formats[index] : NULL;
}
