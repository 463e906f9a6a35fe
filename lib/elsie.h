// Elsie's world for C programs: turtles that sense, drive, steer and draw. Build with
//
//   cc program.c $(pkg-config --cflags --libs elsie)
//
// x runs right and y up; headings are degrees, clockwise from up. Each function does what the Logo
// word of the same name does, and the manual has the formulas.
//
// A call that fails outputs false, NAN or ELSIE_NOBODY, and `elsie_error` says why. The first
// failure is kept until it is asked for, so a program may check once after many calls.
#ifndef ELSIE_H
#define ELSIE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct ElsieWorld ElsieWorld;

// It stays safe to use after its turtle has died: calls with it then fail.
typedef uint64_t ElsieTurtle;
#define ELSIE_NOBODY UINT64_MAX

typedef struct {
  double x, y;
} ElsiePoint;

typedef enum { ELSIE_WINDOW, ELSIE_WRAP, ELSIE_FENCE } ElsieEdges;
typedef enum { ELSIE_SAME, ELSIE_CROSSED, ELSIE_BOTH } ElsieRoute;

typedef enum {
  ELSIE_STRENGTH,
  ELSIE_RADIUS,
  ELSIE_SOLID, // 0 or 1
  ELSIE_VISION,
  ELSIE_MAX_SPEED,
  ELSIE_MAX_FORCE,
  ELSIE_PEN_SIZE, // 0 lifts the pen
} ElsieSetting;

// One seed gives one run, on every machine.
ElsieWorld *elsie_new(uint64_t seed);
void elsie_free(ElsieWorld *world);

// NULL if nothing has failed since it was last called.
const char *elsie_error(ElsieWorld *world);

bool elsie_set_world(ElsieWorld *world, double width, double height, ElsieEdges edges);
bool elsie_add_wall(ElsieWorld *world, ElsiePoint from, ElsiePoint to);

// A kind is any name in small letters. "light" and "food" are drawn as such, and start with pens
// up.
ElsieTurtle elsie_hatch(ElsieWorld *world, const char *kind, ElsiePoint at, double heading);
bool elsie_die(ElsieWorld *world, ElsieTurtle turtle);
bool elsie_set(ElsieWorld *world, ElsieTurtle turtle, ElsieSetting setting, double value);
bool elsie_set_pen_colour(ElsieWorld *world, ElsieTurtle turtle, const char *name_or_hex);

bool elsie_forward(ElsieWorld *world, ElsieTurtle turtle, double distance);
bool elsie_right(ElsieWorld *world, ElsieTurtle turtle, double degrees);
bool elsie_wheels(ElsieWorld *world, ElsieTurtle turtle, double left, double right);
ElsiePoint elsie_position(ElsieWorld *world, ElsieTurtle turtle);
double elsie_heading(ElsieWorld *world, ElsieTurtle turtle);

// Senses of a kind, which may also be "wall" or "any".
double elsie_distance(ElsieWorld *world, ElsieTurtle turtle, const char *kind);
double elsie_bearing(ElsieWorld *world, ElsieTurtle turtle, const char *kind);
double elsie_scent(ElsieWorld *world, ElsieTurtle turtle, const char *kind);
bool elsie_signals(ElsieWorld *world, ElsieTurtle turtle, const char *kind, double *left,
                   double *right);

// Behaviours, which act in `elsie_simulate`. Steering is any that takes a target, such as "seek".
bool elsie_cruise(ElsieWorld *world, ElsieTurtle turtle, double left, double right);
bool elsie_wire(ElsieWorld *world, ElsieTurtle turtle, const char *kind, ElsieRoute route,
                double weight);
bool elsie_steer(ElsieWorld *world, ElsieTurtle turtle, const char *behaviour, const char *kind,
                 double weight);
bool elsie_simulate(ElsieWorld *world, size_t ticks);

// A shortest way round the walls, which lasts until the next search; NULL if there is none.
const ElsiePoint *elsie_find_path(ElsieWorld *world, ElsiePoint from, ElsiePoint to, size_t *count);

// Writes the picture, whole or not at all, in the format of the name's ending: .png, .svg, .pdf,
// .eps, .gif or .csv.
bool elsie_export(ElsieWorld *world, const char *path, int width, int height);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
