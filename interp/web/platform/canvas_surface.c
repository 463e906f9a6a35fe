#include "web/platform/canvas_surface.h"

#include <string.h>

#include "base/memory.h"
#include "render/formats/format.h"
#include "render/paint/typeset.h"
#include "web/platform/browser.h"

struct Surface {
  bool is_vector, has_failed;
  unsigned restores;
};

IMPORT(bool, open_surface, (Surface *, int width, int height, bool is_vector));
IMPORT(void, close_surface, (Surface *));
IMPORT(void, finish, (Surface *));
IMPORT(int, encode, (Surface *));
IMPORT(void, save, (Surface *));
IMPORT(void, restore, (Surface *));
IMPORT(void, transform, (Surface *, const Transform *));
IMPORT(void, set_dashes, (Surface *, double on, double off));
IMPORT(void, set_erasing, (Surface *, bool));
IMPORT(void, begin_path, (Surface *));
IMPORT(void, move_to, (Surface *, double x, double y));
IMPORT(void, line_to, (Surface *, double x, double y));
IMPORT(void, curve_to, (Surface *, const Vec points[3]));
IMPORT(void, arc, (Surface *, double x, double y, double radius, double from, double to));
IMPORT(void, close_path, (Surface *));
IMPORT(void, fill, (Surface *, const Rgba *, bool is_even_odd));
IMPORT(void, stroke, (Surface *, const Rgba *, double width));
IMPORT(void, fill_radial, (Surface *, double radius, const Rgba *stops, size_t count));
IMPORT(void, clear, (Surface *, const Rgba *));
IMPORT(void, draw_image, (Surface *, Surface *image, const Rgba *silhouette));
IMPORT(void, draw_pixels, (Surface *, const uint32_t *, int width, int height, bool smooth));
IMPORT(void, draw_line_of_text, (Surface *, const char *, size_t, double y, const Rgba *));
IMPORT(double, text_width, (const char *, size_t));

static Surface *surface_new(PictureSize size, bool is_vector) {
  Surface *surface = memory_zeroed(sizeof *surface);
  *surface =
      (Surface){.is_vector = is_vector,
                .has_failed = !browser_open_surface(surface, size.width, size.height, is_vector)};
  return surface;
}

Surface *surface_new_image(PictureSize size) { return surface_new(size, false); }

void surface_free(Surface *surface) {
  browser_close_surface(surface);
  free(surface);
}

bool surface_failed(const Surface *surface) { return surface->has_failed; }
bool surface_is_vector(const Surface *surface) { return surface->is_vector; }
void surface_finish(Surface *surface) { browser_finish(surface); }

Pixels surface_pixels(Surface *surface) {
  (void)surface;
  return (Pixels){0};
}

void surface_mark_dirty(Surface *surface) { (void)surface; }

void surface_save(Surface *s) { browser_save(s); }
void surface_transform(Surface *s, Transform transform) { browser_transform(s, &transform); }
void surface_set_dashes(Surface *s, double on, double off) { browser_set_dashes(s, on, off); }
void surface_set_erasing(Surface *s, bool erasing) { browser_set_erasing(s, erasing); }
void surface_begin_path(Surface *s) { browser_begin_path(s); }
void surface_move_to(Surface *s, Vec point) { browser_move_to(s, point.x, point.y); }
void surface_line_to(Surface *s, Vec point) { browser_line_to(s, point.x, point.y); }
void surface_close_path(Surface *s) { browser_close_path(s); }
void surface_stroke(Surface *s, Rgba colour, double width) { browser_stroke(s, &colour, width); }
void surface_clear(Surface *s, Rgba colour) { browser_clear(s, &colour); }
void surface_draw_image(Surface *s, Surface *image) { browser_draw_image(s, image, NULL); }

// Each figure ends with this. Left to itself, the browser would paint a whole crowd in one go, and
// Stop could not be heard meanwhile.
void surface_restore(Surface *s) {
  browser_restore(s);
  if (++s->restores % 1024 == 0) surface_finish(s);
}

void surface_curve_to(Surface *s, Vec first_control, Vec second_control, Vec end) {
  browser_curve_to(s, (Vec[]){first_control, second_control, end});
}

void surface_arc(Surface *s, Vec centre, double radius, double from, double to) {
  browser_arc(s, centre.x, centre.y, greater(radius, 0), from, to);
}

void surface_fill(Surface *s, Rgba colour, FillRule rule) {
  browser_fill(s, &colour, rule == FILL_EVEN_ODD);
}

void surface_fill_radial(Surface *s, double radius, const Rgba *stops, size_t count) {
  if (radius > 0 && isfinite(radius)) browser_fill_radial(s, radius, stops, count);
}

void surface_draw_silhouette(Surface *s, Surface *image, Rgba colour) {
  browser_draw_image(s, image, &colour);
}

void surface_draw_pixels(Surface *s, Pixels pixels, bool smooth) {
  if (pixels_count(pixels))
    browser_draw_pixels(s, pixels.data, pixels.width, pixels.height, smooth);
}

// Text. Lines are spaced as the command's usual font, DejaVu Sans, spaces them.

#define ASCENT (0.928 * TYPESET_HEIGHT)
#define LINE_HEIGHT (1.164 * TYPESET_HEIGHT)

struct Typesetter {
  char unused;
};

Typesetter *typesetter_new(void) { return memory_zeroed(sizeof(Typesetter)); }
void typesetter_free(Typesetter *typesetter) { free(typesetter); }
bool typesetter_can_start(const Typesetter *typesetter) { return typesetter != NULL; }

bool typesetter_take_missing_note(Typesetter *typesetter) {
  (void)typesetter;
  return false;
}

#define LINE_EACH(line, text) \
  for (const char *line = text, *end; line; end = strchr(line, '\n'), line = end ? end + 1 : NULL)

TextMetrics typesetter_metrics(Typesetter *typesetter, const char *text) {
  (void)typesetter;
  Vec size = {0, 0};
  LINE_EACH(line, text)
  size =
      (Vec){greater(size.x, browser_text_width(line, strcspn(line, "\n"))), size.y + LINE_HEIGHT};
  return (TextMetrics){size, ASCENT};
}

void typesetter_draw(Typesetter *typesetter, Surface *surface, const char *text, Rgba colour) {
  (void)typesetter;
  int row = 0;
  LINE_EACH(line, text)
  browser_draw_line_of_text(surface, line, strcspn(line, "\n"), LINE_HEIGHT * row++, &colour);
}

// Files. A browser encodes an image later, not at once, so the file holds only a ticket, which
// worker/files.ts exchanges for the image when the file is downloaded.

static DrawStatus write_image(const Job *job, bool is_vector) {
  Surface *surface = surface_new(job->size, is_vector);
  DrawStatus status = paint_job(surface, job);
  if (status == DRAW_OK) fprintf(job->stream, "elsie image %d", browser_encode(surface));
  surface_free(surface);
  return status;
}

static DrawStatus write_png(const Job *job) { return write_image(job, false); }
static DrawStatus write_svg(const Job *job) { return write_image(job, true); }

const Format *image_format(size_t index) {
  static const Format FORMATS[] = {{.ending = "png", .write = write_png},
                                   {.ending = "svg", .write = write_svg}};
  return index < COUNT_OF(FORMATS) ? &FORMATS[index] : NULL;
}
