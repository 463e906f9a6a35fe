#include "drawing/colour_scheme.h"

static const Rgba black = {0, 0, 0, 1}, white = {1, 1, 1, 1};

double rgba_lightness(Rgba colour) {
  return 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue;
}

Rgba rgba_mix(Rgba from, Rgba to, double t) {
  return (Rgba){from.red + (to.red - from.red) * t, from.green + (to.green - from.green) * t,
                from.blue + (to.blue - from.blue) * t, from.alpha + (to.alpha - from.alpha) * t};
}

Rgba scheme_colour(const Scheme *scheme, Colour colour) {
  if (colour.form == COLOUR_UNSET) return scheme->ink;
  double scale = colour.form == COLOUR_RGB || colour.form == COLOUR_RGBA ? scheme->scale : 255;
  const float *parts = colour.parts;
  return (Rgba){lesser(parts[0] / scale, 1), lesser(parts[1] / scale, 1),
                lesser(parts[2] / scale, 1),
                colour.form == COLOUR_RGBA ? lesser(parts[3] / scale, 1) : 1};
}

Rgba scheme_shade(const Scheme *scheme, double t) {
  return rgba_mix(scheme->paper, scheme->ink, t);
}

// Notes a pen that paints lines; true if they would be faint on white.
static bool note_pen(InkSummary *summary, const Pen *pen) {
  if (pen->mode != PEN_PAINT || pen->colour.form == COLOUR_UNSET) return false;
  double lightness = rgba_lightness(scheme_colour(&(Scheme){.scale = summary->scale}, pen->colour));
  summary->white |= lightness > 0.98;
  summary->black |= lightness < 0.1;
  return lightness > 0.85;
}

void ink_summary_extend(InkSummary *summary, const DisplayList *display_list, size_t count,
                        double scale) {
  if (scale != summary->scale || count < summary->cursor.count)
    *summary = (InkSummary){.scale = scale, .box = box_empty()};
  uint32_t style = 0;
  bool pale = false;
  uint64_t number = summary->cursor.number;
  const char *kind = NULL;
  for (Item item = {0}; display_list_read(display_list, &summary->cursor, count, &item);) {
    summary->reversals += item.pen.mode == PEN_REVERSE;
    if (item.pen.mode == PEN_ERASE) {
      summary->erases = true;
      continue;
    }
    summary->box = box_join(summary->box, item_box(&item));
    if (item.type == ITEM_AREA) {
      summary->beneath += item.area.beneath;
      continue;
    }
    if (item.type == ITEM_STROKE) {
      summary->turtle_changes += item.stroke.number != number || (kind && item.stroke.kind != kind);
      number = item.stroke.number;
      kind = item.stroke.kind;
    }
    summary->labels |= item.type == ITEM_LABEL;
    if (item.type != ITEM_LABEL) summary->widest = greater(summary->widest, item.pen.width);
    if (item.style != style) pale = note_pen(summary, &item.pen);
    style = item.style;
    summary->lines++;
    summary->pale += pale;
  }
}

InkSummary drawing_summary(const Drawing *drawing) {
  InkSummary summary = {0};
  ink_summary_extend(&summary, drawing->display_list, drawing_count(drawing),
                     colouring_scale(&drawing->colouring));
  return summary;
}

Scheme scheme_resolve(const Colouring *colouring, const InkSummary *summary) {
  bool needs_dark = !summary->black && (summary->white || summary->pale * 2 > summary->lines);
  Scheme scheme = {needs_dark ? black : white, black, colouring_scale(colouring)};
  if (colouring->paper.form != COLOUR_UNSET) {
    Rgba paper = scheme_colour(&scheme, colouring->paper);
    scheme.paper = rgba_mix(white, paper, paper.alpha);
    scheme.paper.alpha = 1;
  }
  if (rgba_lightness(scheme.paper) < 0.5) scheme.ink = white;
  return scheme;
}
