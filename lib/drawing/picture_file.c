// The same functions write a picture and read one, so that the two cannot disagree. Each
// `transfer_` function writes its field or reads it, as the codec says, and then checks its value.
#include "drawing/picture_file.h"

#include <errno.h>
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "base/hash.h"

#define SIGNATURE "Elsie picture\n"
#define DAMAGED "it is damaged"
#define NO_MEMORY "there is not enough memory"
enum { VERSION = 1, SAME_STYLE = 128 };

typedef struct {
  FILE *stream;
  bool reading;
  const char *fault; // the first; after it, nothing more is read or written
  uint64_t hash;     // of the bytes so far (FNV-1a)
  Text kind, label;  // what the item that was read points to
  ARRAY(Corner) corners;
} Codec;

static void require(Codec *codec, bool holds, const char *fault) {
  if (!holds && !codec->fault) codec->fault = fault;
}

// Lowest byte first. What cannot be read is 0.
static uint64_t transfer_bits(Codec *codec, uint64_t bits, int bytes) {
  uint64_t passed = 0;
  for (int i = 0; i < bytes && !codec->fault; i++) {
    int byte = codec->reading ? getc_unlocked(codec->stream)
                              : putc_unlocked((int)(bits >> 8 * i & 255), codec->stream);
    require(codec, byte != EOF, "it has been cut short");
    codec->hash = hash_step(codec->hash, (uint8_t)byte);
    passed |= (uint64_t)byte << 8 * i;
  }
  return codec->fault ? 0 : passed;
}

static uint32_t transfer_below(Codec *codec, size_t value, uint32_t limit) {
  uint64_t passed = transfer_bits(codec, value, limit <= 256 ? 1 : 4);
  require(codec, passed < limit, DAMAGED);
  return codec->fault ? 0 : (uint32_t)passed;
}

static void transfer_flag(Codec *codec, bool *flag) { *flag = transfer_below(codec, *flag, 2); }

static void transfer_real(Codec *codec, double *real) {
  uint64_t bits;
  memcpy(&bits, real, sizeof bits);
  bits = transfer_bits(codec, bits, sizeof bits);
  memcpy(real, &bits, sizeof bits);
  require(codec, isfinite(*real), DAMAGED);
}

static void transfer_within(Codec *codec, double *real, double low, double high) {
  transfer_real(codec, real);
  require(codec, *real >= low && *real <= high, DAMAGED);
}

static void transfer_point(Codec *codec, Vec *point) {
  transfer_real(codec, &point->x);
  transfer_real(codec, &point->y);
}

// It ends with a zero byte. When it is read, it is kept in `room`.
static void transfer_string(Codec *codec, const char **string, Text *room) {
  text_truncate(room, 0);
  for (size_t i = 0; !room->full; i++) {
    char byte = (char)transfer_bits(codec, codec->reading ? 0 : (uint8_t)(*string)[i], 1);
    if (!byte) break;
    if (codec->reading) text_add_byte(room, byte);
  }
  require(codec, !room->full, NO_MEMORY);
  if (codec->reading) *string = text_string(room);
}

// A name is kept as its hex colour, so that the list of names is free to change.
static void transfer_colour(Codec *codec, Colour *colour) {
  ColourForm form = colour->form == COLOUR_NAME ? COLOUR_HEX : colour->form;
  Colour passed = {.form = (uint16_t)transfer_below(codec, form, COLOUR_RGBA + 1)};
  require(codec, passed.form != COLOUR_NUMBER && passed.form != COLOUR_NAME, DAMAGED);
  for (size_t i = 0; passed.form != COLOUR_UNSET && i < COUNT_OF(passed.parts); i++) {
    double part = colour->parts[i];
    transfer_within(codec, &part, 0, passed.form == COLOUR_HEX ? 255 : 65535);
    passed.parts[i] = codec->fault ? 0 : (float)part;
  }
  *colour = passed;
}

static void transfer_colouring(Codec *codec, Colouring *colouring) {
  transfer_within(codec, &colouring->scale, 0, INFINITY);
  transfer_flag(codec, &colouring->past_100);
  transfer_colour(codec, &colouring->paper);
  colouring->background = colouring->paper;
  for (size_t i = PALETTE_FIXED; i < PALETTE_SIZE; i++)
    transfer_colour(codec, &colouring->palette[i]);
}

static void transfer_stroke(Codec *codec, Stroke *stroke) {
  transfer_point(codec, &stroke->from);
  transfer_point(codec, &stroke->to);
  transfer_within(codec, &stroke->heading, 0, 360);
  stroke->step = transfer_bits(codec, stroke->step, 8);
  stroke->number = transfer_bits(codec, stroke->number, 8);
  transfer_string(codec, &stroke->kind, &codec->kind);
}

static void transfer_arc(Codec *codec, Arc *arc) {
  transfer_point(codec, &arc->centre);
  transfer_point(codec, &arc->radii);
  transfer_within(codec, &arc->heading, 0, 360);
  transfer_within(codec, &arc->start, 0, 360);
  transfer_within(codec, &arc->sweep, -360, 360);
}

static void transfer_label(Codec *codec, Label *label) {
  transfer_point(codec, &label->at);
  transfer_within(codec, &label->height, 0, INFINITY);
  transfer_real(codec, &label->turn);
  transfer_point(codec, &label->box.low);
  transfer_point(codec, &label->box.high);
  transfer_string(codec, &label->text, &codec->label);
}

// Memory is taken corner by corner, so that a damaged count cannot ask for gigabytes.
static void transfer_area(Codec *codec, Area *area) {
  transfer_flag(codec, &area->outside);
  transfer_flag(codec, &area->beneath);
  area->count = transfer_below(codec, area->count, UINT32_MAX);
  codec->corners.count = 0;
  for (size_t i = 0; i < area->count && !codec->fault; i++) {
    Corner corner = codec->reading ? (Corner){0} : area->corners[i];
    transfer_point(codec, &corner.at);
    transfer_flag(codec, &corner.starts_ring);
    require(codec, array_reserve(&codec->corners, 1), NO_MEMORY);
    if (!codec->fault) array_push(&codec->corners, corner);
  }
  area->corners = codec->corners.items;
}

// In reading, `item` starts as the previous item. In writing, `restyled` says that the pen differs
// from that item's.
static void transfer_item(Codec *codec, Item *item, bool restyled) {
  uint32_t tag = transfer_below(codec, item->type | (restyled ? 0 : SAME_STYLE), 256);
  if (codec->reading) *item = (Item){.type = (ItemType)(tag & ~SAME_STYLE), .pen = item->pen};
  if (!(tag & SAME_STYLE)) {
    transfer_colour(codec, &item->pen.colour);
    item->pen.mode = (PenMode)transfer_below(codec, item->pen.mode, PEN_REVERSE + 1);
    transfer_within(codec, &item->pen.width, 0, INFINITY);
  }
  switch (item->type) {
  case ITEM_STROKE: transfer_stroke(codec, &item->stroke); break;
  case ITEM_ARC: transfer_arc(codec, &item->arc); break;
  case ITEM_LABEL: transfer_label(codec, &item->label); break;
  case ITEM_AREA: transfer_area(codec, &item->area); break;
  default: require(codec, false, DAMAGED);
  }
}

static void transfer_header(Codec *codec) {
  for (const char *c = SIGNATURE; *c; c++)
    if (transfer_bits(codec, (uint8_t)*c, 1) != (uint8_t)*c)
      codec->fault = "it is not a picture that savepict wrote";
  uint64_t version = transfer_bits(codec, VERSION, 4);
  require(codec, version == VERSION, version ? "it was saved by a newer Elsie" : DAMAGED);
}

// Writes the display list, or reads into it. Gives the fault, or NULL.
static const char *transfer_drawing(FILE *stream, bool reading, DisplayList *display_list,
                                    Colouring *colouring, Cancel cancel) {
  Codec codec = {.stream = stream, .reading = reading, .hash = HASH_START};
  transfer_header(&codec);
  transfer_colouring(&codec, colouring);
  size_t count =
      transfer_below(&codec, display_list_end(display_list).count, DRAWING_MOST_ITEMS + 1);
  ListCursor cursor = {0};
  Item item = {0};
  for (size_t i = 0; i < count && !codec.fault; i++) {
    uint32_t style = item.style;
    if (!reading) display_list_read(display_list, &cursor, count, &item);
    transfer_item(&codec, &item, item.style != style);
    if (reading && !codec.fault)
      require(&codec, display_list_add(display_list, &item) == DRAW_OK, NO_MEMORY);
    require(&codec, !is_cancelled(cancel), "I was stopped");
  }
  uint64_t hash = codec.hash;
  require(&codec, transfer_bits(&codec, hash, 8) == hash, DAMAGED);
  text_free(&codec.kind);
  text_free(&codec.label);
  array_free(&codec.corners);
  return codec.fault;
}

const char *drawing_write(const Drawing *drawing, FILE *stream, Cancel cancel) {
  Colouring colouring = drawing->colouring;
  return transfer_drawing(stream, false, drawing->display_list, &colouring, cancel);
}

const char *drawing_read(Drawing *drawing, FILE *stream, Cancel cancel) {
  DisplayList *display_list = display_list_new();
  Colouring colouring = {0};
  const char *fault = transfer_drawing(stream, true, display_list, &colouring, cancel);
  display_list_release(fault ? display_list : drawing->display_list);
  if (fault) return ferror(stream) ? strerror(errno) : fault;
  drawing->display_list = display_list;
  drawing->colouring = colouring;
  drawing->scale_noted |= colouring.past_100;
  return NULL;
}

static bool report(const char *verb, const char *path, const char *fault, Text *error) {
  if (!fault) return true;
  text_format(error, "I can't %s the picture ", verb);
  text_add_printable(error, path, strlen(path));
  text_format(error, ": %s", fault);
  return false;
}

bool drawing_load(Drawing *drawing, const char *path, Cancel cancel, Text *error) {
  FILE *stream = fopen(path, "rb");
  const char *fault = stream ? drawing_read(drawing, stream, cancel) : strerror(errno);
  if (stream) fclose(stream);
  return report("load", path, fault, error);
}

bool drawing_save(const Drawing *drawing, const char *path, Cancel cancel, Text *error) {
  WholeFile file;
  if (!whole_file_open(&file, path)) return report("save", path, strerror(errno), error);
  const char *fault = drawing_write(drawing, file.stream, cancel);
  if (fault && !ferror(file.stream))
    whole_file_abandon(&file);
  else if (!whole_file_commit(&file))
    fault = strerror(errno);
  return report("save", path, fault, error);
}
