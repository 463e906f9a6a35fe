// Angles in degrees, and the functions whose last bits must not depend on the processor.
//
// libm picks its code by processor, so a flock would fly another way on another machine. Take only
// exact functions (sqrt, fmod, floor, round) from it, and all others from here.
#ifndef ELSIE_BASE_MATHS_H
#define ELSIE_BASE_MATHS_H

#include "base/vec.h"

#define PI 3.14159265358979323846

static inline double to_radians(double degrees) { return degrees * (PI / 180); }
static inline double to_degrees(double radians) { return radians * (180 / PI); }

// The same angle, from 0 up to but not including 360.
double angle_normal(double degrees);

// These are symmetric, and exact at multiples of 30 and 90 where the answer is rational.
double sin_degrees(double degrees);
double cos_degrees(double degrees);

// From -180 to 180, exact at multiples of 45; 0 at the origin.
double atan2_degrees(double y, double x);
double asin_degrees(double sine);
double acos_degrees(double cosine);

// A heading is 0 at the top and grows clockwise.
Vec heading_direction(double heading);
double direction_heading(Vec direction);

double maths_sin(double radians);
double maths_cos(double radians);
double maths_atan2(double y, double x);
double maths_exp(double x);
double maths_ln(double x);
double maths_log10(double x);
double maths_power(double base, double exponent);

#endif
