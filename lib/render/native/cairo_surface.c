#include "render/native/cairo_surface.h"

Surface *surface_on_cairo(cairo_surface_t *target) {
  cairo_t *cr = cairo_create(target);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  return (Surface *)cr;
}

static cairo_surface_t *target_of(const Surface *surface) {
  return cairo_get_target(surface_context(surface));
}

Surface *surface_new_image(PictureSize size) {
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height);
  Surface *surface = surface_on_cairo(image);
  cairo_surface_destroy(image);
  return surface;
}

void surface_free(Surface *surface) { cairo_destroy(surface_context(surface)); }

bool surface_failed(const Surface *surface) { return cairo_status(surface_context(surface)); }

bool surface_is_vector(const Surface *surface) {
  cairo_surface_type_t type = cairo_surface_get_type(target_of(surface));
  return type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_PDF ||
         type == CAIRO_SURFACE_TYPE_PS;
}

static bool is_transformed(const Surface *surface) {
  cairo_matrix_t m;
  cairo_get_matrix(surface_context(surface), &m);
  return m.xx != 1 || m.yx != 0 || m.xy != 0 || m.yy != 1 || m.x0 != 0 || m.y0 != 0;
}

Pixels surface_pixels(Surface *surface) {
  cairo_surface_t *image = target_of(surface);
  if (surface_failed(surface) || cairo_surface_get_type(image) != CAIRO_SURFACE_TYPE_IMAGE ||
      is_transformed(surface))
    return (Pixels){0};
  cairo_surface_flush(image);
  return (Pixels){(void *)cairo_image_surface_get_data(image), cairo_image_surface_get_width(image),
                  cairo_image_surface_get_height(image)};
}

void surface_mark_dirty(Surface *surface) { cairo_surface_mark_dirty(target_of(surface)); }

void surface_save(Surface *surface) { cairo_save(surface_context(surface)); }
void surface_restore(Surface *surface) { cairo_restore(surface_context(surface)); }

void surface_transform(Surface *surface, Transform t) {
  cairo_matrix_t matrix = {t.x_axis.x, t.x_axis.y, t.y_axis.x, t.y_axis.y, t.origin.x, t.origin.y};
  cairo_transform(surface_context(surface), &matrix);
}

void surface_set_dashes(Surface *surface, double on, double off) {
  cairo_set_dash(surface_context(surface), (double[]){on, off}, on > 0 ? 2 : 0, 0);
}

void surface_set_erasing(Surface *surface, bool erasing) {
  cairo_set_operator(surface_context(surface),
                     erasing ? CAIRO_OPERATOR_DEST_OUT : CAIRO_OPERATOR_OVER);
}

void surface_begin_path(Surface *surface) { cairo_new_path(surface_context(surface)); }
void surface_close_path(Surface *surface) { cairo_close_path(surface_context(surface)); }

void surface_move_to(Surface *surface, Vec point) {
  cairo_move_to(surface_context(surface), point.x, point.y);
}

void surface_line_to(Surface *surface, Vec point) {
  cairo_line_to(surface_context(surface), point.x, point.y);
}

void surface_curve_to(Surface *surface, Vec first_control, Vec second_control, Vec end) {
  cairo_curve_to(surface_context(surface), first_control.x, first_control.y, second_control.x,
                 second_control.y, end.x, end.y);
}

void surface_arc(Surface *surface, Vec centre, double radius, double from, double to) {
  cairo_arc(surface_context(surface), centre.x, centre.y, radius, from, to);
}

void surface_fill(Surface *surface, Rgba colour, FillRule rule) {
  cairo_t *cr = surface_context(surface);
  surface_use_colour(surface, colour);
  cairo_set_fill_rule(cr,
                      rule == FILL_EVEN_ODD ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
  cairo_fill_preserve(cr);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}

void surface_stroke(Surface *surface, Rgba colour, double width) {
  surface_use_colour(surface, colour);
  cairo_set_line_width(surface_context(surface), width);
  cairo_stroke_preserve(surface_context(surface));
}

void surface_fill_radial(Surface *surface, double radius, const Rgba *stops, size_t count) {
  cairo_pattern_t *gradient = cairo_pattern_create_radial(0, 0, 0, 0, 0, radius);
  for (size_t i = 0; i < count; i++)
    cairo_pattern_add_color_stop_rgba(gradient, (double)i / (double)(count - 1), stops[i].red,
                                      stops[i].green, stops[i].blue, stops[i].alpha);
  cairo_set_source(surface_context(surface), gradient);
  cairo_fill_preserve(surface_context(surface));
  cairo_pattern_destroy(gradient);
}

// The vector formats have no SOURCE operator, so it is used only where OVER would differ.
void surface_clear(Surface *surface, Rgba colour) {
  cairo_t *cr = surface_context(surface);
  cairo_save(cr);
  cairo_set_operator(cr, colour.alpha < 1 ? CAIRO_OPERATOR_SOURCE : CAIRO_OPERATOR_OVER);
  surface_use_colour(surface, colour);
  cairo_paint(cr);
  cairo_restore(cr);
}

void surface_draw_image(Surface *surface, Surface *image) {
  cairo_t *cr = surface_context(surface);
  cairo_set_source_surface(cr, target_of(image), 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  cairo_paint(cr);
}

void surface_draw_silhouette(Surface *surface, Surface *image, Rgba colour) {
  surface_use_colour(surface, colour);
  cairo_mask_surface(surface_context(surface), target_of(image), 0, 0);
}

void surface_draw_pixels(Surface *surface, Pixels pixels, bool smooth) {
  cairo_t *cr = surface_context(surface);
  cairo_surface_t *image =
      cairo_image_surface_create_for_data((unsigned char *)pixels.data, CAIRO_FORMAT_ARGB32,
                                          pixels.width, pixels.height, pixels.width * 4);
  cairo_save(cr);
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr),
                           smooth ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_rectangle(cr, 0, 0, pixels.width, pixels.height);
  cairo_fill(cr);
  cairo_restore(cr);
  cairo_surface_finish(image); // a vector surface takes its copy now
  cairo_surface_destroy(image);
}
