// What one turtle senses at one moment, ready to be drawn: marks round the turtle, and rows for a
// card. It holds no pointers, so a copy is whole. Places and offsets are in steps.
#ifndef ELSIE_DRAWING_SENSE_VIEW_H
#define ELSIE_DRAWING_SENSE_VIEW_H

#include <stdint.h>

#include "base/array.h"
#include "base/vec.h"

enum {
  WEDGE_RAYS = 61,
  MOST_SEEN = 6,
  MOST_SENSE_LINES = 12,
  MOST_SENSE_WIRES = 4,
  MOST_SENSE_ROWS = 12
};

// A mark has the hue of its row. The steering behaviours take the last few in turn.
typedef enum {
  HUE_PLAIN,
  HUE_LEFT,
  HUE_RIGHT,
  HUE_GOOD,
  HUE_BAD,
  HUE_FEEL,
  HUE_STEERING,
  HUE_COUNT = HUE_STEERING + 5
} SenseHue;

// An eye's field of view, which runs clockwise from `heading`.
typedef struct {
  double heading, sweep;
  double level; // of the light in it, from 0 to 1
  float
      reach[WEDGE_RAYS]; // along evenly spaced rays: to a wall or the limit of vision, or infinite
  Vec seen[MOST_SEEN];   // the offsets of some sources in it
  uint8_t seen_count;
  SenseHue hue;
} Wedge;

typedef enum {
  LINE_FEELER,  // to the wall that it meets
  LINE_MISS,    // a feeler that meets none; only its direction counts
  LINE_BEARING, // to a target, with an arc for the left turn that would face it
  LINE_ARROW,   // a velocity, as a fraction of the longest
} SenseLineKind;

typedef struct {
  SenseLineKind kind;
  SenseHue hue;
  Vec offset;
} SenseLine;

typedef struct {
  bool to_same, to_other, inhibits;
  Vec levels; // of the left and the right signal, from 0 to 1
} SenseWire;

typedef struct {
  char label[24], value[56];
  double bar; // from -1 to 1; NAN for a row with no bar
  SenseHue hue;
} SenseRow;

typedef struct {
  char name[32];
  Vec at;
  double heading, radius;
  Box room;          // what a picture should take in; it may be empty
  uint64_t step;     // moves the signals along the wires
  SenseHue smell;    // HUE_GOOD if the last was stronger, HUE_BAD if weaker; else HUE_PLAIN
  bool is_inspected; // it was clicked on; only the first of a scene can be
  bool has_wheels;
  Vec wheel_levels; // from -1 to 1
  uint8_t wedge_count, line_count, wire_count, row_count;
  Wedge wedges[3];
  SenseLine lines[MOST_SENSE_LINES];
  SenseWire wires[MOST_SENSE_WIRES];
  SenseRow rows[MOST_SENSE_ROWS];
} SenseView;

typedef ARRAY(SenseView) SenseViews;

#endif
