#include "drawing/display_list.h"

#include <string.h>

#include "base/memory.h"
#include "drawing/styles.h"

// A record is a byte of these flags, the fields that they announce, and the stroke's end. Any other
// item is the flag IS_SHAPE alone, and waits its turn in `shapes`.
enum { IS_SHAPE = 1, NEW_FROM = 2, NEW_HEADING = 4, NEW_STYLE = 8, NEW_STEP = 16, NEW_NUMBER = 32 };

enum { CHUNK_BYTES = 1 << 16, LONGEST_RECORD = 64 };
#define HEADING_UNITS 1e7 // to a degree

struct Sheet {
  ARRAY(uint8_t *) chunks;
  ARRAY(Item) shapes;
  ARRAY(size_t) cuts; // the count that each cut left
  Styles styles;
  Cursor end;
  size_t holders;
};

Sheet *sheet_new(void) { return sheet_hold(memory_zeroed(sizeof(Sheet))); }

Sheet *sheet_hold(Sheet *sheet) {
  sheet->holders++;
  return sheet;
}

static void drop_after(Sheet *sheet, size_t chunks, size_t shapes) {
  while (sheet->chunks.count > chunks) free(array_pop(&sheet->chunks));
  while (sheet->shapes.count > shapes) {
    const Item *shape = &array_pop(&sheet->shapes);
    if (shape->type == ITEM_LABEL) free((void *)shape->label.text);
    if (shape->type == ITEM_AREA) free((void *)shape->area.corners);
  }
}

void sheet_release(Sheet *sheet) {
  if (!sheet || --sheet->holders > 0) return;
  drop_after(sheet, 0, 0);
  array_free(&sheet->chunks);
  array_free(&sheet->shapes);
  array_free(&sheet->cuts);
  styles_free(&sheet->styles);
  free(sheet);
}

static uint8_t *put_bytes(uint8_t *out, const void *bytes, size_t size) {
  memcpy(out, bytes, size);
  return out + size;
}

static const uint8_t *get_bytes(const uint8_t *in, void *bytes, size_t size) {
  memcpy(bytes, in, size);
  return in + size;
}

// A difference goes seven bits to a byte with its sign lowest, so a small one takes one byte.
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

// Passes a record. No record is split between chunks.
static void advance(Cursor *cursor, size_t length) {
  cursor->count++;
  cursor->offset += length;
  if (cursor->offset <= CHUNK_BYTES - LONGEST_RECORD) return;
  cursor->chunk++;
  cursor->offset = 0;
}

static uint8_t *record_at(const Sheet *sheet, const Cursor *cursor) {
  return sheet->chunks.items[cursor->chunk] + cursor->offset;
}

static DrawStatus make_room(Sheet *sheet) {
  if (sheet->end.count >= DRAWING_MOST_ITEMS) return DRAW_FULL;
  if (sheet->end.chunk < sheet->chunks.count) return DRAW_OK;
  uint8_t *chunk = malloc(CHUNK_BYTES);
  if (!chunk) return DRAW_NO_MEMORY;
  array_push(&sheet->chunks, chunk);
  return DRAW_OK;
}

DrawStatus sheet_add_stroke(Sheet *sheet, const Pen *pen, const Stroke *stroke) {
  DrawStatus status = make_room(sheet);
  if (status != DRAW_OK) return status;
  uint32_t style = styles_find(&sheet->styles, pen, stroke->kind);
  if (!style) return DRAW_NO_MEMORY;
  uint32_t heading = (uint32_t)(clamp(stroke->heading, 0, 360) * HEADING_UNITS + 0.5);

  Cursor *end = &sheet->end;
  uint8_t flags =
      (vec_equal(stroke->from, end->at) ? 0 : NEW_FROM) |
      (heading == end->heading ? 0 : NEW_HEADING) | (style == end->style ? 0 : NEW_STYLE) |
      (stroke->step == end->step ? 0 : NEW_STEP) | (stroke->number == end->number ? 0 : NEW_NUMBER);
  uint8_t *record = record_at(sheet, end), *out = record;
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
static bool detach(Item *shape) {
  if (shape->type == ITEM_LABEL) return (shape->label.text = strdup(shape->label.text)) != NULL;
  if (shape->type != ITEM_AREA) return true;
  Corner *corners = calloc(shape->area.count + 1, sizeof *corners);
  if (corners) array_copy_bytes(corners, shape->area.corners, shape->area.count * sizeof *corners);
  return (shape->area.corners = corners) != NULL;
}

DrawStatus sheet_add(Sheet *sheet, const Item *item) {
  if (item->type == ITEM_STROKE) return sheet_add_stroke(sheet, &item->pen, &item->stroke);
  DrawStatus status = make_room(sheet);
  if (status != DRAW_OK) return status;
  Item shape = *item;
  shape.style = styles_find(&sheet->styles, &item->pen, "");
  if (!shape.style || !array_reserve(&sheet->shapes, 1) || !detach(&shape)) return DRAW_NO_MEMORY;
  shape.pen = styles_pen(&sheet->styles, shape.style);
  array_push(&sheet->shapes, shape);
  *record_at(sheet, &sheet->end) = IS_SHAPE;
  sheet->end.shapes++;
  advance(&sheet->end, 1);
  return DRAW_OK;
}

Cursor sheet_end(const Sheet *sheet) { return sheet->end; }

bool sheet_read(const Sheet *sheet, Cursor *cursor, size_t count, Item *item) {
  if (cursor->count >= count) return false;
  const uint8_t *record = record_at(sheet, cursor), *in = record;
  uint8_t flags = *in++;
  if (flags & IS_SHAPE) {
    *item = sheet->shapes.items[cursor->shapes++];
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
    item->pen = styles_pen(&sheet->styles, cursor->style);
    stroke->kind = styles_kind(&sheet->styles, cursor->style);
  }
  return true;
}

const Item *sheet_shape(const Sheet *sheet, size_t index) { return &sheet->shapes.items[index]; }

void sheet_cut(Sheet *sheet, Cursor end) {
  if (end.count >= sheet->end.count) return;
  drop_after(sheet, end.chunk + 1, end.shapes);
  array_push(&sheet->cuts, end.count);
  sheet->end = end;
}

size_t sheet_cuts(const Sheet *sheet) { return sheet->cuts.count; }

bool sheet_kept(const Sheet *sheet, size_t count, size_t since_cuts) {
  for (size_t i = since_cuts; i < sheet->cuts.count; i++)
    if (sheet->cuts.items[i] < count) return false;
  return true;
}
