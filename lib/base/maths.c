#include "base/maths.h"

#include <float.h>
#include <sleef.h>

#if SLEEF_VERSION_MAJOR >= 4
#error \
    "Elsie needs SLEEF 3: version 4 drops the cinz functions, which give the same bits everywhere"
#endif

_Static_assert(FLT_EVAL_METHOD == 0, "seeded runs need plain doubles: use -msse2 -mfpmath=sse");

double angle_normal(double degrees) {
  if (degrees > 0 && degrees < 360) return degrees;
  double angle = fmod(degrees, 360);
  if (angle < 0) angle += 360;
  return angle == 360 || angle == 0 ? 0 : angle; // a tiny negative angle rounds to 360; -0 is 0
}

// The sine (x) and cosine (y) of an angle from 0 to 45.
static Vec first_octant(double degrees) {
  if (degrees == 0) return (Vec){0, 1};
  if (degrees == 30) return (Vec){0.5, sqrt(0.75)};
  if (degrees == 45) return (Vec){sqrt(0.5), sqrt(0.5)};
  Sleef_double_2 both = Sleef_cinz_sincospid1_u05purec(degrees / 180);
  return (Vec){both.x, both.y};
}

// Every angle is folded into the first octant by exact subtractions, which keeps the symmetries.
Vec heading_direction(double heading) {
  double angle = fabs(heading) < 360 ? fabs(heading) : fmod(fabs(heading), 360);
  bool leftward = (angle > 180) != (heading < 0);
  if (angle > 180) angle = 360 - angle;
  bool downward = angle > 90;
  if (downward) angle = 180 - angle;
  Vec unit = first_octant(angle > 45 ? 90 - angle : angle);
  if (angle > 45) unit = (Vec){unit.y, unit.x};
  return (Vec){leftward ? 0 - unit.x : unit.x, downward ? 0 - unit.y : unit.y};
}

double sin_degrees(double degrees) { return heading_direction(degrees).x; }
double cos_degrees(double degrees) { return heading_direction(degrees).y; }

double atan2_degrees(double y, double x) {
  if (y == 0) return x < 0 ? 180 : 0;
  if (x == 0) return copysign(90, y);
  if (fabs(x) == fabs(y)) return copysign(x > 0 ? 45 : 135, y);
  return to_degrees(maths_atan2(y, x));
}

double direction_heading(Vec direction) {
  return angle_normal(atan2_degrees(direction.x, direction.y));
}

double asin_degrees(double sine) {
  if (fabs(sine) == 0.5) return sine * 60;
  if (fabs(sine) == 1) return sine * 90;
  return to_degrees(Sleef_cinz_asind1_u10purec(sine));
}

double acos_degrees(double cosine) {
  if (fabs(cosine) <= 0.5 || fabs(cosine) == 1) return 90 - asin_degrees(cosine);
  return to_degrees(Sleef_cinz_acosd1_u10purec(cosine));
}

double maths_sin(double radians) { return Sleef_cinz_sind1_u10purec(radians); }
double maths_cos(double radians) { return Sleef_cinz_cosd1_u10purec(radians); }
double maths_atan2(double y, double x) { return Sleef_cinz_atan2d1_u10purec(y, x); }
double maths_exp(double x) { return Sleef_cinz_expd1_u10purec(x); }
double maths_ln(double x) { return Sleef_cinz_logd1_u10purec(x); }
double maths_log10(double x) { return Sleef_cinz_log10d1_u10purec(x); }

double maths_power(double base, double exponent) {
  if (exponent == 2) return base * base;
  return Sleef_cinz_powd1_u10purec(base, exponent);
}
