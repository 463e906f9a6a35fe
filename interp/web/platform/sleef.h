// Stands in for SLEEF, which is not packaged for WebAssembly. The C library's functions are
// compiled into the page, so every browser gets the same last bits, though not always the
// command's.
#ifndef ELSIE_WEB_PLATFORM_SLEEF_H
#define ELSIE_WEB_PLATFORM_SLEEF_H

#include <math.h>

#define SLEEF_VERSION_MAJOR 3

#define Sleef_cinz_acosd1_u10purec acos
#define Sleef_cinz_asind1_u10purec asin
#define Sleef_cinz_atan2d1_u10purec atan2
#define Sleef_cinz_cosd1_u10purec cos
#define Sleef_cinz_expd1_u10purec exp
#define Sleef_cinz_log10d1_u10purec log10
#define Sleef_cinz_logd1_u10purec log
#define Sleef_cinz_powd1_u10purec pow
#define Sleef_cinz_sind1_u10purec sin

typedef struct {
  double x, y;
} Sleef_double_2;

static inline Sleef_double_2 Sleef_cinz_sincospid1_u05purec(double half_turns) {
  return (Sleef_double_2){sin(half_turns * M_PI), cos(half_turns * M_PI)};
}

#endif
