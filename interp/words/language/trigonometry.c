// Trigonometry, in degrees unless the word starts with rad.
#include "base/maths.h"
#include "words/declare.h"

#define TOPIC "arithmetic"

REPORTER(pi, "pi", "", "Outputs a circle's circumference divided by its diameter.",
         "print pi ; => 3.14159265358979") {
  return number_value(PI);
}

REPORTER(sin, "sin", "degrees", "Outputs the sine of an angle.", "print sin 30 ; => 0.5",
         RESERVED) {
  return number_value(sin_degrees(number_input(call, 0)));
}

REPORTER(cos, "cos", "degrees", "Outputs the cosine of an angle.", "print cos 90 ; => 0",
         RESERVED) {
  return number_value(cos_degrees(number_input(call, 0)));
}

REPORTER(tan, "tan", "degrees", "Outputs the tangent of an angle.", "print tan 45 ; => 1") {
  Vec direction = heading_direction(number_input(call, 0));
  if (direction.y == 0) reject_impossible(call, call->inputs[0], "an angle whose cosine is not 0");
  return number_result(call, direction.x / direction.y);
}

REPORTER(radsin, "radsin", "radians", "Outputs the sine of an angle in radians.",
         "print radsin pi / 2 ; => 1", RESERVED) {
  return number_result(call, maths_sin(number_input(call, 0)));
}

REPORTER(radcos, "radcos", "radians", "Outputs the cosine of an angle in radians.",
         "print radcos pi ; => -1", RESERVED) {
  return number_result(call, maths_cos(number_input(call, 0)));
}

static double ratio_input(Call *call) {
  double ratio = number_input(call, 0);
  if (fabs(ratio) > 1) reject(call, call->inputs[0], "a number from -1 to 1");
  return ratio;
}

REPORTER(arcsin, "arcsin", "sine", "Outputs the angle from -90 to 90 that has this sine.",
         "print arcsin 0.5 ; => 30") {
  return number_value(asin_degrees(ratio_input(call)));
}

REPORTER(arccos, "arccos", "cosine", "Outputs the angle from 0 to 180 that has this cosine.",
         "print arccos 0.5 ; => 60") {
  return number_value(acos_degrees(ratio_input(call)));
}

static Vec slope_input(Call *call) {
  double first = number_input(call, 0);
  return call->count > 1 ? (Vec){first, number_input(call, 1)} : (Vec){1, first};
}

REPORTER(arctan, "arctan", "tangent (y)",
         "Outputs the angle that has this tangent. (arctan x y) is the angle from the x axis to "
         "that point, from -180 to 180.",
         "print (arctan -1 1) ; => 135", RESERVED) {
  Vec slope = slope_input(call);
  return number_value(atan2_degrees(slope.y, slope.x));
}

REPORTER(radarctan, "radarctan", "tangent (y)", "Like arctan, but outputs radians.",
         "print 4 * radarctan 1 ; => 3.14159265358979", RESERVED) {
  Vec slope = slope_input(call);
  return number_value(maths_atan2(slope.y + 0.0, slope.x + 0.0));
}
