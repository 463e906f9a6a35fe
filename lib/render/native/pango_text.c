#include "render/paint/typeset.h"

#include <pango/pangocairo.h>
#include <string.h>

#include "base/memory.h"

// Text is laid out at one size and then scaled, so it has the same shape in every picture.
#define LAYOUT_HEIGHT 64.0
#define BIGGEST_GLYPH 500.0  // in pixels; Cairo keeps an image of each, so past this we fill paths
enum { MOST_BYTES = 10000 }; // Pango's measures overflow not far past this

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
  return typesetter->layout || has_room(STARTING_BYTES);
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
  pango_font_description_set_absolute_size(font, LAYOUT_HEIGHT * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  return layout;
}

static PangoLayout *lay_out(Typesetter *typesetter, const char *text) {
  if (!typesetter->layout) typesetter->layout = start_pango();
  Text shown = {0};
  for (size_t left = strnlen(text, MOST_BYTES); left > 0;) {
    const char *newline = memchr(text, '\n', left);
    size_t length = newline ? (size_t)(newline - text) : left;
    text_add_printable(&shown, text, length);
    if (newline) text_add_byte(&shown, text[length++]);
    text += length;
    left -= length;
  }
  if (*text) text_add(&shown, "…");
  pango_layout_set_text(typesetter->layout, text_string(&shown), -1);
  text_free(&shown);
  typesetter->missing |= pango_layout_get_unknown_glyphs_count(typesetter->layout) > 0;
  return typesetter->layout;
}

static double baseline_of(PangoLayout *layout) {
  return pango_units_to_double(pango_layout_get_baseline(layout));
}

Vec typesetter_measure(Typesetter *typesetter, const char *text, double height) {
  int wide, tall;
  pango_layout_get_size(lay_out(typesetter, text), &wide, &tall);
  return vec_scale((Vec){wide, tall}, height / LAYOUT_HEIGHT / PANGO_SCALE);
}

DrawStatus render_label(Drawing *drawing, Typesetter *typesetter, const Pen *pen, Label label) {
  if (!*label.text) return DRAW_OK;
  if (!typesetter_can_start(typesetter)) return DRAW_NO_MEMORY;
  label.height = clamp(label.height, 0, 1e30);
  label.turn = angle_normal(label.turn);
  Vec size = typesetter_measure(typesetter, label.text, label.height);
  double top = baseline_of(typesetter->layout) * label.height / LAYOUT_HEIGHT;
  Vec up = heading_direction(label.turn), along = {up.y, -up.x};
  label.box = box_empty();
  for (int corner = 0; corner < 4; corner++) {
    Vec offset = vec_add(vec_scale(along, corner & 1 ? size.x : 0),
                         vec_scale(up, corner & 2 ? top : top - size.y));
    label.box = box_with(label.box, vec_add(label.at, offset));
  }
  return drawing_add(drawing, (Item){.type = ITEM_LABEL, .pen = *pen, .label = label});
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

void typeset(Typesetter *typesetter, cairo_t *cr, const char *text, Vec at, double height,
             double turn) {
  PangoLayout *layout = lay_out(typesetter, text);
  double scale = clamp(height, 1, 1e5) / LAYOUT_HEIGHT;
  cairo_save(cr);
  cairo_translate(cr, at.x, at.y);
  cairo_rotate(cr, to_radians(angle_normal(turn)));
  cairo_scale(cr, scale, scale);
  cairo_translate(cr, 0, -baseline_of(layout));
  if (height > BIGGEST_GLYPH)
    fill_outline(cr, layout);
  else
    pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
  cairo_restore(cr);
}
