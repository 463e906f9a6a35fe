#include "drawing/display_list.h"

#include <string.h>

#include "base/memory.h"
#include "drawing/styles.h"

// Each item is a record in a chunk of bytes. A stroke's record is a byte of flags, then those
// fields that differ from the last stroke's, then the point where it ends. So each side of a square
// takes 22 bytes: the flags, the new heading (4), the change in its step number (1), and the end
// (16). Any other item's record is the flag IS_SHAPE alone, and the item itself is the next in
// `shapes`.
enum { IS_SHAPE = 1, NEW_FROM = 2, NEW_HEADING = 4, NEW_STYLE = 8, NEW_STEP = 16, NEW_NUMBER = 32 };

enum { CHUNK_BYTES = 1 << 16, LONGEST_RECORD = 64 };
#define HEADING_UNITS 1e7 // to a degree

struct DisplayList {
  ARRAY(uint8_t *) chunks;
  ARRAY(Item) shapes;
  ARRAY(size_t) truncations; // how many items were left by each
  Styles styles;
  ListCursor end;
  size_t references;
};

DisplayList *display_list_new(void) {
  return display_list_retain(memory_zeroed(sizeof(DisplayList)));
}

DisplayList *display_list_retain(DisplayList *display_list) {
  display_list->references++;
  return display_list;
}

static void drop_after(DisplayList *display_list, size_t chunks, size_t shapes) {
  while (display_list->chunks.count > chunks) free(array_pop(&display_list->chunks));
  while (display_list->shapes.count > shapes) {
    const Item *shape = &array_pop(&display_list->shapes);
    if (shape->type == ITEM_LABEL) free((void *)shape->label.text);
    if (shape->type == ITEM_AREA) free((void *)shape->area.corners);
  }
}

void display_list_release(DisplayList *display_list) {
  if (!display_list || --display_list->references > 0) return;
  drop_after(display_list, 0, 0);
  array_free(&display_list->chunks);
  array_free(&display_list->shapes);
  array_free(&display_list->truncations);
  styles_free(&display_list->styles);
  free(display_list);
}

static uint8_t *put_bytes(uint8_t *out, const void *bytes, size_t size) {
  memcpy(out, bytes, size);
  return out + size;
}

static const uint8_t *get_bytes(const uint8_t *in, void *bytes, size_t size) {
  memcpy(bytes, in, size);
  return in + size;
}

// A zigzag varint: the sign in the lowest bit, then seven bits to a byte. A small change takes one.
static uint8_t *put_change(uint8_t *out, uint64_t change) {
  uint64_t bits = change << 1 ^ -(change >> 63);
  for (; bits >= 128; bits >>= 7) *out++ = (uint8_t)(bits | 128);
  *out++ = (uint8_t)bits;
  return out;
}

static uint64_t get_change(const uint8_t **in) {
  uint64_t bits = 0;
  for (int shift = 0;; shift += 7) {
    uint8_t byte = *(*in)++;
    bits |= (uint64_t)(byte & 127) << shift;
    if (byte < 128) return bits >> 1 ^ -(bits & 1);
  }
}

// Moves past a record. No record is split between chunks.
static void advance(ListCursor *cursor, size_t length) {
  cursor->count++;
  cursor->offset += length;
  if (cursor->offset <= CHUNK_BYTES - LONGEST_RECORD) return;
  cursor->chunk++;
  cursor->offset = 0;
}

static uint8_t *record_at(const DisplayList *display_list, const ListCursor *cursor) {
  return display_list->chunks.items[cursor->chunk] + cursor->offset;
}

static DrawStatus make_room(DisplayList *display_list) {
  if (display_list->end.count >= DRAWING_MOST_ITEMS) return DRAW_FULL;
  if (display_list->end.chunk < display_list->chunks.count) return DRAW_OK;
  uint8_t *chunk = malloc(CHUNK_BYTES);
  if (!chunk) return DRAW_NO_MEMORY;
  array_push(&display_list->chunks, chunk);
  return DRAW_OK;
}

DrawStatus display_list_add_stroke(DisplayList *display_list, const Pen *pen,
                                   const Stroke *stroke) {
  DrawStatus status = make_room(display_list);
  if (status != DRAW_OK) return status;
  uint32_t style = styles_find(&display_list->styles, pen, stroke->kind);
  if (!style) return DRAW_NO_MEMORY;
  uint32_t heading = (uint32_t)(clamp(stroke->heading, 0, 360) * HEADING_UNITS + 0.5);

  ListCursor *end = &display_list->end;
  uint8_t flags =
      (vec_equal(stroke->from, end->at) ? 0 : NEW_FROM) |
      (heading == end->heading ? 0 : NEW_HEADING) | (style == end->style ? 0 : NEW_STYLE) |
      (stroke->step == end->step ? 0 : NEW_STEP) | (stroke->number == end->number ? 0 : NEW_NUMBER);
  uint8_t *record = record_at(display_list, end), *out = record;
  *out++ = flags;
  if (flags & NEW_FROM) out = put_bytes(out, &stroke->from, sizeof(Vec));
  if (flags & NEW_HEADING) out = put_bytes(out, &heading, sizeof heading);
  if (flags & NEW_STYLE) out = put_change(out, (uint64_t)style - end->style);
  if (flags & NEW_STEP) out = put_change(out, stroke->step - end->step);
  if (flags & NEW_NUMBER) out = put_change(out, stroke->number - end->number);
  out = put_bytes(out, &stroke->to, sizeof(Vec));

  end->at = stroke->to;
  end->heading = heading;
  end->style = style;
  end->step = stroke->step;
  end->number = stroke->number;
  advance(end, (size_t)(out - record));
  return DRAW_OK;
}

// Gives a shape its own copy of what it points to.
static bool deep_copy(Item *shape) {
  if (shape->type == ITEM_LABEL) return (shape->label.text = strdup(shape->label.text)) != NULL;
  if (shape->type != ITEM_AREA) return true;
  Corner *corners = calloc(shape->area.count + 1, sizeof *corners);
  if (corners) array_copy_bytes(corners, shape->area.corners, shape->area.count * sizeof *corners);
  return (shape->area.corners = corners) != NULL;
}

DrawStatus display_list_add(DisplayList *display_list, const Item *item) {
  if (item->type == ITEM_STROKE)
    return display_list_add_stroke(display_list, &item->pen, &item->stroke);
  DrawStatus status = make_room(display_list);
  if (status != DRAW_OK) return status;
  Item shape = *item;
  shape.style = styles_find(&display_list->styles, &item->pen, "");
  if (!shape.style || !array_reserve(&display_list->shapes, 1) || !deep_copy(&shape))
    return DRAW_NO_MEMORY;
  shape.pen = styles_pen(&display_list->styles, shape.style);
  array_push(&display_list->shapes, shape);
  *record_at(display_list, &display_list->end) = IS_SHAPE;
  display_list->end.shapes++;
  advance(&display_list->end, 1);
  return DRAW_OK;
}

ListCursor display_list_end(const DisplayList *display_list) { return display_list->end; }

bool display_list_read(const DisplayList *display_list, ListCursor *cursor, size_t count,
                       Item *item) {
  if (cursor->count >= count) return false;
  const uint8_t *record = record_at(display_list, cursor), *in = record;
  uint8_t flags = *in++;
  if (flags & IS_SHAPE) {
    *item = display_list->shapes.items[cursor->shapes++];
    advance(cursor, 1);
    return true;
  }
  Stroke *stroke = &item->stroke;
  stroke->from = cursor->at;
  if (flags & NEW_FROM) in = get_bytes(in, &stroke->from, sizeof(Vec));
  if (flags & NEW_HEADING) in = get_bytes(in, &cursor->heading, sizeof cursor->heading);
  if (flags & NEW_STYLE) cursor->style += (uint32_t)get_change(&in);
  if (flags & NEW_STEP) cursor->step += get_change(&in);
  if (flags & NEW_NUMBER) cursor->number += get_change(&in);
  in = get_bytes(in, &cursor->at, sizeof(Vec));
  advance(cursor, (size_t)(in - record));

  stroke->to = cursor->at;
  stroke->heading = cursor->heading / HEADING_UNITS;
  stroke->step = cursor->step;
  stroke->number = cursor->number;
  if (item->type != ITEM_STROKE || item->style != cursor->style) {
    item->type = ITEM_STROKE;
    item->style = cursor->style;
    item->pen = styles_pen(&display_list->styles, cursor->style);
    stroke->kind = styles_kind(&display_list->styles, cursor->style);
  }
  return true;
}

const Item *display_list_shape(const DisplayList *display_list, size_t index) {
  return &display_list->shapes.items[index];
}

void display_list_truncate(DisplayList *display_list, ListCursor end) {
  if (end.count >= display_list->end.count) return;
  drop_after(display_list, end.chunk + 1, end.shapes);
  array_push(&display_list->truncations, end.count);
  display_list->end = end;
}

size_t display_list_truncations(const DisplayList *display_list) {
  return display_list->truncations.count;
}

bool display_list_has_kept(const DisplayList *display_list, size_t count, size_t truncations) {
  for (size_t i = truncations; i < display_list->truncations.count; i++)
    if (display_list->truncations.items[i] < count) return false;
  return true;
}
