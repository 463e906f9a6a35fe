// The typesetter of paint/typeset.h, made with Pango.
#include <pango/pangocairo.h>

#include "base/memory.h"
#include "render/native/cairo_surface.h"
#include "render/paint/typeset.h"

#define BIGGEST_GLYPH 500.0 // in pixels; Cairo keeps an image of each, so past this we fill paths
enum { STARTING_BYTES = 48 << 20 };

struct Typesetter {
  PangoLayout *layout; // NULL until it is needed
  bool missing, missing_noted;
};

Typesetter *typesetter_new(void) { return memory_zeroed(sizeof(Typesetter)); }

void typesetter_free(Typesetter *typesetter) {
  if (typesetter && typesetter->layout) g_object_unref(typesetter->layout);
  free(typesetter);
}

bool typesetter_take_missing_note(Typesetter *typesetter) {
  if (!typesetter->missing || typesetter->missing_noted) return false;
  return typesetter->missing_noted = true;
}

bool typesetter_can_start(const Typesetter *typesetter) {
  return typesetter->layout || can_allocate(STARTING_BYTES);
}

static PangoLayout *start_pango(void) {
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);

  PangoLayout *layout = pango_layout_new(context);
  g_object_unref(context);
  PangoFontDescription *font = pango_font_description_from_string("Sans");
  pango_font_description_set_absolute_size(font, TYPESET_HEIGHT * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  return layout;
}

static PangoLayout *lay_out(Typesetter *typesetter, const char *text) {
  if (!typesetter->layout) typesetter->layout = start_pango();
  pango_layout_set_text(typesetter->layout, text, -1);
  typesetter->missing |= pango_layout_get_unknown_glyphs_count(typesetter->layout) > 0;
  return typesetter->layout;
}

static double baseline_of(PangoLayout *layout) {
  return pango_units_to_double(pango_layout_get_baseline(layout));
}

TextMetrics typesetter_metrics(Typesetter *typesetter, const char *text) {
  PangoLayout *layout = lay_out(typesetter, text);
  int wide, tall;
  pango_layout_get_size(layout, &wide, &tall);
  return (TextMetrics){{pango_units_to_double(wide), pango_units_to_double(tall)},
                       baseline_of(layout)};
}

// FreeType fails at huge sizes, and the font stays broken, so the outline is taken small.
static void fill_outline(cairo_t *cr, PangoLayout *layout) {
  cairo_save(cr);
  cairo_identity_matrix(cr);
  cairo_move_to(cr, 0, 0);
  pango_cairo_layout_path(cr, layout);
  cairo_path_t *outline = cairo_copy_path(cr);
  cairo_restore(cr);
  cairo_new_path(cr);
  cairo_append_path(cr, outline);
  cairo_path_destroy(outline);
  cairo_fill(cr);
}

void typesetter_draw(Typesetter *typesetter, Surface *surface, const char *text, Rgba colour) {
  PangoLayout *layout = lay_out(typesetter, text);
  cairo_t *cr = surface_context(surface);
  Vec height = {0, TYPESET_HEIGHT};
  cairo_user_to_device_distance(cr, &height.x, &height.y);
  cairo_save(cr);
  surface_use_colour(surface, colour);
  cairo_translate(cr, 0, -baseline_of(layout));
  if (vec_length(height) > BIGGEST_GLYPH)
    fill_outline(cr, layout);
  else
    pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
  cairo_restore(cr);
}
