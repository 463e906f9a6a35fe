// A turtle just big enough to make drawings for tests.
#ifndef ELSIE_TESTS_SKETCH_H
#define ELSIE_TESTS_SKETCH_H

#include "unit.h"

#include "base/maths.h"
#include "base/random.h"
#include "drawing/drawing.h"

typedef struct {
  Drawing *drawing;
  Pen pen;
  Vec at;
  double heading;
  uint64_t step;
} Sketch;

static inline Sketch sketch_new(void) { return (Sketch){drawing_new(), .pen.width = 1}; }

static inline void line_to(Sketch *sketch, Vec to) {
  Stroke stroke = {sketch->at, to, angle_normal(sketch->heading), ++sketch->step, "turtle", 0};
  assert_int_equal(drawing_stroke(sketch->drawing, &sketch->pen, &stroke), DRAW_OK);
  sketch->at = to;
}

// repeat times [forward side right turn]
static inline void walk(Sketch *sketch, int times, double side, double turn) {
  for (int i = 0; i < times; i++) {
    line_to(sketch, vec_add(sketch->at, vec_scale(heading_direction(sketch->heading), side)));
    sketch->heading += turn;
  }
}

static inline void fill_polygon(Sketch *sketch, Colour colour, const Vec *points, size_t count) {
  Corner corners[8];
  for (size_t i = 0; i < count; i++) corners[i] = (Corner){points[i], i == 0};
  Item item = {ITEM_AREA, .pen.colour = colour, .area = {.corners = corners, .count = count}};
  assert_int_equal(drawing_add(sketch->drawing, item), DRAW_OK);
}

static inline Colour named(const char *word) {
  Colour colour;
  assert_true(colour_from_word(word, &colour));
  return colour;
}

static inline Colour rgb(double red, double green, double blue) {
  Colour colour;
  assert_true(colour_from_parts((double[]){red, green, blue}, 3, &colour));
  return colour;
}

static inline Vec random_point(Random *random, double reach) {
  double x = random_between(random, -reach, reach);
  return (Vec){x, random_between(random, -reach, reach)};
}

#endif
