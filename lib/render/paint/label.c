#include "render/paint/label.h"

#include <string.h>

enum { MOST_BYTES = 10000 }; // Pango's measures overflow not far past this

// The text as a typesetter takes it: cut short, and with signs for its control characters.
static Text printable(const char *text) {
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
  return shown;
}

static TextMetrics measure(Typesetter *typesetter, const char *text, double height) {
  Text shown = printable(text);
  TextMetrics metrics = typesetter_metrics(typesetter, text_string(&shown));
  text_free(&shown);
  double scale = height / TYPESET_HEIGHT;
  return (TextMetrics){vec_scale(metrics.size, scale), metrics.baseline * scale};
}

Vec label_size(Typesetter *typesetter, const char *text, double height) {
  return measure(typesetter, text, height).size;
}

DrawStatus render_label(Drawing *drawing, Typesetter *typesetter, const Pen *pen, Label label) {
  if (!*label.text) return DRAW_OK;
  if (!typesetter_can_start(typesetter)) return DRAW_NO_MEMORY;
  label.height = clamp(label.height, 0, 1e30);
  label.turn = angle_normal(label.turn);
  TextMetrics metrics = measure(typesetter, label.text, label.height);
  Vec up = heading_direction(label.turn), along = {up.y, -up.x};
  label.box = box_empty();
  for (int corner = 0; corner < 4; corner++) {
    Vec offset = vec_add(vec_scale(along, corner & 1 ? metrics.size.x : 0),
                         vec_scale(up, metrics.baseline - (corner & 2 ? 0 : metrics.size.y)));
    label.box = box_with(label.box, vec_add(label.at, offset));
  }
  return drawing_add(drawing, (Item){.type = ITEM_LABEL, .pen = *pen, .label = label});
}

void paint_text(Typesetter *typesetter, Surface *surface, Label label, Rgba colour) {
  Vec turn = vec_scale(heading_direction(label.turn), clamp(label.height, 1, 1e5) / TYPESET_HEIGHT);
  Text shown = printable(label.text);
  surface_save(surface);
  surface_transform(surface, (Transform){{turn.y, turn.x}, {-turn.x, turn.y}, label.at});
  typesetter_draw(typesetter, surface, text_string(&shown), colour);
  surface_restore(surface);
  text_free(&shown);
}
