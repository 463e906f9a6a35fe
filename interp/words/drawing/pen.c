// The turtle's pen, and whether the turtle is seen.
#include "words/world_words.h"

#define TOPIC "the pen"

static const double WIDEST_PEN = 1e6;

COMMAND(pendown, "pendown pd", "", "Lowers the pen, so that the turtle draws as it moves.",
        "penup forward 20 pendown forward 20", RESERVED) {
  self(call)->pen_down = true;
  return NOTHING;
}

COMMAND(penup, "penup pu", "", "Lifts the pen, so that the turtle moves without drawing.",
        "penup print pendownp ; => false", RESERVED) {
  self(call)->pen_down = false;
  return NOTHING;
}

REPORTER(pendownp, "pendownp pendown?", "", "Outputs true if the pen is down.",
         "print pendownp ; => true", RESERVED) {
  return truth_result(call, self(call)->pen_down);
}

static Value lower_pen(Call *call, PenMode mode) {
  self(call)->pen.mode = mode;
  self(call)->pen_down = true;
  return NOTHING;
}

COMMAND(penpaint, "penpaint ppt", "", "Lowers the pen and makes it draw, as it does at first.",
        "penerase penpaint print penmode ; => paint", RESERVED) {
  return lower_pen(call, PEN_PAINT);
}

COMMAND(penerase, "penerase pe", "", "Lowers the pen and makes it rub out what it passes over.",
        "forward 100 penerase back 50", RESERVED) {
  return lower_pen(call, PEN_ERASE);
}

COMMAND(penreverse, "penreverse px", "",
        "Lowers the pen and makes it draw lines that vanish when it goes over them again.",
        "penreverse forward 100 back 100", RESERVED) {
  return lower_pen(call, PEN_REVERSE);
}

REPORTER(penmode, "penmode", "", "Outputs paint, erase or reverse.",
         "penerase print penmode ; => erase", RESERVED) {
  static const char *const MODES[] = {
      [PEN_PAINT] = "paint", [PEN_ERASE] = "erase", [PEN_REVERSE] = "reverse"};
  return word_from_string(call->store, MODES[self(call)->pen.mode]);
}

COMMAND(setpensize, "setpensize setwidth", "width",
        "Sets the width of the pen, in steps. Of a list [width height], the width is used.",
        "setpensize 5 show pensize ; => [5 5]", RESERVED_FIRST(1)) {
  static const char NEEDS_WIDTH[] = "a width from 0 to 1,000,000, such as 3 or [3 3]";
  Value input = call->inputs[0];
  double sides[2];
  if (!to_number(input, &sides[0])) numbers_from(call, input, sides, 1, 2, NEEDS_WIDTH);
  if (sides[0] < 0 || sides[0] > WIDEST_PEN) reject(call, input, NEEDS_WIDTH);
  self(call)->pen.width = sides[0];
  return NOTHING;
}

REPORTER(pensize, "pensize", "", "Outputs the size of the pen, as [width height].",
         "show pensize ; => [1 1]", RESERVED) {
  return pair_value(call, (Vec){self(call)->pen.width, self(call)->pen.width});
}

COMMAND(showturtle, "showturtle st", "", "Lets the turtle be seen.",
        "hideturtle showturtle print shownp ; => true", RESERVED) {
  self(call)->shown = true;
  return NOTHING;
}

COMMAND(hideturtle, "hideturtle ht", "",
        "Leaves the turtle out of the picture. It still draws, and is still sensed.",
        "hideturtle print shownp ; => false", RESERVED) {
  self(call)->shown = false;
  return NOTHING;
}

REPORTER(shownp, "shownp shown?", "", "Outputs true unless the turtle is hidden.",
         "print shownp ; => true", RESERVED) {
  return truth_result(call, self(call)->shown);
}
