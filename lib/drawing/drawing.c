#include "drawing/drawing.h"

#include "base/array.h"
#include "base/maths.h"
#include "base/memory.h"

Drawing *drawing_new(void) {
  Drawing *drawing = memory_zeroed(sizeof *drawing);
  drawing->display_list = display_list_new();
  return drawing;
}

void drawing_free(Drawing *drawing) {
  if (drawing) display_list_release(drawing->display_list);
  free(drawing);
}

size_t drawing_count(const Drawing *drawing) {
  return display_list_end(drawing->display_list).count;
}

Colour colouring_look_up(const Colouring *colouring, Colour colour) {
  if (colour.form != COLOUR_NUMBER) return colour;
  Colour entry = colouring->palette[colour.index];
  return entry.form == COLOUR_UNSET ? colour_berkeley(colour.index) : entry;
}

double colouring_scale(const Colouring *colouring) {
  if (colouring->scale > 0) return colouring->scale;
  return colouring->past_100 ? 255 : 100;
}

void drawing_notice_colour(Drawing *drawing, Colour colour) {
  if (colour.form != COLOUR_RGB && colour.form != COLOUR_RGBA) return;
  for (size_t i = 0; i < COUNT_OF(colour.parts); i++)
    if (colour.parts[i] > 100) drawing->colouring.past_100 = true;
}

bool drawing_take_scale_note(Drawing *drawing) {
  if (drawing->scale_noted || !drawing->colouring.past_100 || drawing->colouring.scale > 0)
    return false;
  return drawing->scale_noted = true;
}

// The colour as the drawing keeps it, safe from later changes to the palette.
static Colour resolve(Drawing *drawing, Colour colour) {
  drawing_notice_colour(drawing, colour);
  if (colour.form != COLOUR_NUMBER) return colour;
  Colour kept = colouring_look_up(&drawing->colouring, colour);
  kept.looked_up = colour.index + 1;
  return kept;
}

void drawing_set_background(Drawing *drawing, Colour colour) {
  drawing->colouring.background = colour;
  drawing->colouring.paper = resolve(drawing, colour);
}

bool drawing_set_palette(Drawing *drawing, double number, Colour colour) {
  Colour place;
  if (!colour_from_number(number, &place) || place.index < PALETTE_FIXED) return false;
  drawing->colouring.palette[place.index] = resolve(drawing, colour);
  return true;
}

DrawStatus drawing_stroke(Drawing *drawing, const Pen *pen, const Stroke *stroke) {
  Pen kept = {resolve(drawing, pen->colour), pen->mode, pen->width};
  return display_list_add_stroke(drawing->display_list, &kept, stroke);
}

DrawStatus drawing_add(Drawing *drawing, Item item) {
  item.pen.colour = resolve(drawing, item.pen.colour);
  if (item.type == ITEM_ARC) {
    item.arc.heading = angle_normal(item.arc.heading);
    item.arc.start = angle_normal(item.arc.start);
    item.arc.sweep = clamp(item.arc.sweep, -360, 360);
  }
  return display_list_add(drawing->display_list, &item);
}

DrawStatus drawing_arc(Drawing *drawing, const Pen *pen, Arc arc) {
  return drawing_add(drawing, (Item){.type = ITEM_ARC, .pen = *pen, .arc = arc});
}

void drawing_clean(Drawing *drawing) {
  if (drawing_count(drawing) > drawing->most_cleaned)
    drawing->most_cleaned = drawing_count(drawing);
  display_list_release(drawing->display_list);
  drawing->display_list = display_list_new();
}

void drawing_reset(Drawing *drawing) {
  drawing_clean(drawing);
  drawing->colouring = (Colouring){0};
}

DrawingMark drawing_mark(const Drawing *drawing) {
  DisplayList *display_list = display_list_retain(drawing->display_list);
  return (DrawingMark){display_list, display_list_end(display_list),
                       display_list_truncations(display_list), drawing->colouring};
}

void drawing_mark_release(DrawingMark *mark) {
  display_list_release(mark->display_list);
  mark->display_list = NULL;
}

bool drawing_mark_is_valid(const DrawingMark *mark) {
  return mark->display_list &&
         display_list_has_kept(mark->display_list, mark->end.count, mark->truncations);
}

void drawing_rewind(Drawing *drawing, const DrawingMark *mark) {
  if (!drawing_mark_is_valid(mark)) return;
  display_list_release(drawing->display_list);
  drawing->display_list = display_list_retain(mark->display_list);
  display_list_truncate(drawing->display_list, mark->end);
  drawing->colouring = mark->colouring;
}
