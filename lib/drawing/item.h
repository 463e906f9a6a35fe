// The things that a drawing is made of. Every number in them is finite.
#ifndef ELSIE_DRAWING_ITEM_H
#define ELSIE_DRAWING_ITEM_H

#include "base/cancel.h"
#include "base/vec.h"
#include "drawing/colour.h"

enum { DRAWING_MOST_ITEMS = 20000000 };

typedef enum { DRAW_OK, DRAW_FULL, DRAW_NO_MEMORY, DRAW_NO_DISK, DRAW_CANCELLED } DrawStatus;

// What went wrong, in a pupil's words.
const char *draw_status_text(DrawStatus status);

typedef enum { PEN_PAINT, PEN_ERASE, PEN_REVERSE } PenMode;

typedef struct {
  Colour colour;
  PenMode mode;
  double width; // in steps
} Pen;

typedef struct {
  Vec from, to;
  double heading;   // the turtle's, from 0 up to 360; kept to 7 decimal places
  uint64_t step;    // when it was drawn
  const char *kind; // with `number`, names the turtle (bird.17); "" if no turtle walked it
  uint64_t number;
} Stroke;

// Part of an ellipse whose radii lie across (x) and along (y) `heading`. It runs clockwise from
// `start` degrees past that heading, through `sweep` degrees, or anticlockwise if that is negative.
typedef struct {
  Vec centre, radii;
  double heading, start, sweep;
} Arc;

// One line or more of text, whose first baseline starts `at`.
typedef struct {
  Vec at;
  double height; // of the font, in steps
  double turn;   // degrees clockwise from level
  Box box;       // what it covers
  const char *text;
} Label;

typedef struct {
  Vec at;
  bool starts_ring;
} Corner;

// The inside of some closed rings, by the even-odd rule.
typedef struct {
  const Corner *corners;
  size_t count;
  bool outside; // if set, it is the whole plane except that inside
  bool beneath; // it lies under every line, as paint poured between lines does
} Area;

typedef enum { ITEM_STROKE, ITEM_ARC, ITEM_LABEL, ITEM_AREA } ItemType;

typedef struct {
  ItemType type;
  Pen pen;        // its colour is never a number: that is looked up as it is drawn
  uint32_t style; // items of one display list with equal styles have equal pens
  union {
    Stroke stroke;
    Arc arc;
    Label label;
    Area area;
  };
} Item;

// The box round it, not counting its pen's width.
Box item_box(const Item *item);

// The next corner round the ring; after its last, that is its first. Call it for each corner in
// turn, with `*first` at 0 to begin. It keeps the index of the ring's first corner there.
static inline Vec area_next_corner(const Area *area, size_t index, size_t *first) {
  if (area->corners[index].starts_ring) *first = index;
  bool last = index + 1 == area->count || area->corners[index + 1].starts_ring;
  return area->corners[last ? *first : index + 1].at;
}

bool area_holds(const Area *area, Vec point);

// The point that lies the fraction `t` of the way along an arc.
Vec arc_point(const Arc *arc, double t);

// Calls `visit` with chords along an arc, in order. Inside `window` they lie within `tolerance` of
// it. Outside they are coarse, so even a huge arc has few.
typedef void LineVisitor(void *context, Vec from, Vec to);
void arc_flatten(const Arc *arc, Box window, double tolerance, LineVisitor *visit, void *context);

// Cuts a segment to the part in `box`; false if there is none.
bool segment_clip(Vec *from, Vec *to, Box box);

#endif
