// The image formats of the native build. Cairo writes all but GIF.
#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>

#include "render/formats/format.h"
#include "render/native/cairo_surface.h"
#include "render/native/gif.h"

#define POINTS_PER_MM (72 / MM_PER_INCH)

// `scale` is the target's units to a pixel.
static DrawStatus paint_page(cairo_surface_t *target, const Job *job, double scale) {
  Surface *surface = surface_on_cairo(target);
  surface_transform(surface, (Transform){{scale, 0}, {0, scale}, {0, 0}});
  DrawStatus status = paint_job(surface, job);
  surface_free(surface);
  return status;
}

typedef struct {
  const Job *job;
  size_t sent;
} Output;

static cairo_status_t send_bytes(void *closure, const unsigned char *bytes, unsigned length) {
  Output *output = closure;
  const Job *job = output->job;
  output->sent += length;
  bool sent = !is_cancelled(job->picture.cancel) && fwrite(bytes, 1, length, job->stream) == length;
  return sent ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

// Cairo records no resolution, so a pHYs chunk is put after the header: 11,811 pixels to the metre.
static cairo_status_t send_png_bytes(void *closure, const unsigned char *bytes, unsigned length) {
  enum { HEADER_BYTES = 33 };
  static const unsigned char resolution[] =
      "\0\0\0\x09pHYs\0\0\x2e\x23\0\0\x2e\x23\x01\x78\xa5\x3f\x76";
  Output *output = closure;
  if (output->sent == HEADER_BYTES && output->job->paper.x)
    send_bytes(output, resolution, sizeof resolution - 1);
  return send_bytes(output, bytes, length);
}

static DrawStatus write_png(const Job *job) {
  cairo_surface_t *target =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, job->size.width, job->size.height);
  DrawStatus status = paint_page(target, job, 1);
  if (status == DRAW_OK &&
      cairo_surface_write_to_png_stream(target, send_png_bytes, &(Output){job, 0}))
    status = DRAW_NO_MEMORY;
  cairo_surface_destroy(target);
  return status;
}

// A vector page is measured in points if it is for paper, and otherwise in pixels.
static Vec page_size(const Job *job) {
  return job->paper.x ? vec_scale(job->paper, POINTS_PER_MM)
                      : (Vec){job->size.width, job->size.height};
}

static DrawStatus write_paths(cairo_surface_t *target, const Job *job) {
  DrawStatus status =
      cairo_surface_status(target)
          ? DRAW_NO_MEMORY
          : paint_page(target, job, job->paper.x ? POINTS_PER_MM / PIXELS_PER_MM : 1);
  cairo_surface_finish(target);
  cairo_status_t failure = cairo_surface_status(target);
  if (failure == CAIRO_STATUS_TEMP_FILE_ERROR || failure == CAIRO_STATUS_WRITE_ERROR)
    status = DRAW_NO_DISK; // Cairo gathers PostScript in a temporary file
  else if (failure && status == DRAW_OK)
    status = DRAW_NO_MEMORY;
  cairo_surface_destroy(target);
  return status;
}

static DrawStatus write_svg(const Job *job) {
  Output output = {job, 0};
  Vec size = page_size(job);
  cairo_surface_t *target =
      cairo_svg_surface_create_for_stream(send_bytes, &output, size.x, size.y);
  cairo_svg_surface_set_document_unit(target, job->paper.x ? CAIRO_SVG_UNIT_PT : CAIRO_SVG_UNIT_PX);
  return write_paths(target, job);
}

static DrawStatus write_pdf(const Job *job) {
  Output output = {job, 0};
  Vec size = page_size(job);
  return write_paths(cairo_pdf_surface_create_for_stream(send_bytes, &output, size.x, size.y), job);
}

static DrawStatus write_eps(const Job *job) {
  Output output = {job, 0};
  Vec size = page_size(job);
  cairo_surface_t *target = cairo_ps_surface_create_for_stream(send_bytes, &output, size.x, size.y);
  cairo_ps_surface_set_eps(target, true);
  return write_paths(target, job);
}

const Format *image_format(size_t index) {
  static const Format formats[] = {{"png", write_png, false},
                                   {"svg", write_svg, false},
                                   {"pdf", write_pdf, false},
                                   {"eps", write_eps, false},
                                   {"gif", write_gif, true}};
  return index < COUNT_OF(formats) ? &formats[index] : NULL;
}
