// A turtle: an animal, a vehicle, a light or a piece of food.
#ifndef ELSIE_WORLD_TURTLE_H
#define ELSIE_WORLD_TURTLE_H

#include "base/maths.h"
#include "drawing/item.h"
#include "drawing/scene.h"
#include "world/behaviour/rule_set.h"

enum { TURTLE_SLOT_BITS = 21, MOST_TURTLES = 2000000 };

// A slot and a generation, in few enough bits for a double to hold. It finds nothing once its
// turtle has died. A `Turtle *` lasts only until the next birth.
typedef uint64_t TurtleId;
#define FIRST_TURTLE ((TurtleId)0)

// An index into the world's kinds. These are in every world; the last two have no members of their
// own.
typedef uint32_t KindId;
enum { KIND_TURTLE, KIND_FOOD, KIND_LIGHT, KIND_WALL, KIND_ANY, BUILT_IN_KINDS };

// That of a turtle which stands for a cell: see `turtle_for_cell`. No name finds it.
enum { KIND_CELL = BUILT_IN_KINDS };

typedef enum { TARGET_POINT, TARGET_KIND, TARGET_NAME } TargetForm;

typedef struct {
  TargetForm form;
  KindId kind;
  union {
    Vec point;
    uint64_t number; // of a name: the 17 of bird.17
  };
} Target;

typedef enum { SIDE_LEFT, SIDE_RIGHT } Side;

// It sees the bearings strictly between `from` and `to`, going left.
typedef struct {
  double from, to, axis, gain;
} Eye;

typedef enum { DRIVE_CRUISE, DRIVE_JITTER, DRIVE_WIRE, DRIVE_CUSTOM, DRIVE_STEER } Drive;
typedef enum { ROUTE_SAME, ROUTE_CROSSED, ROUTE_BOTH } Route;

typedef struct {
  Drive drive;
  uint8_t style; // a wire's Route, or a steering behaviour's place in its table
  bool has_code;
  Opaque name;
  Opaque code;   // a wire's curve, or a custom behaviour's instructions
  Target target; // of a wire or a steering behaviour
  double weight;
  Vec numbers; // the speeds of a cruise; the size of a jitter; the most and last turn of a wander
} Behaviour;

typedef struct {
  Target target;
  double scent;
} Smell;

// A path being followed. The turtle chases a look-ahead point that moves along it.
typedef struct {
  Vec look_ahead;
  double left; // the length of the path beyond the look-ahead point
  size_t next, count;
  Vec points[];
} PathFollower;

static inline size_t path_follower_size(const PathFollower *follower) {
  return sizeof *follower + follower->count * sizeof *follower->points;
}

// Headings and directions are converted only when they are needed.
typedef enum { AIM_HEADING, AIM_DIRECTION, AIM_BOTH } Aim;

#define DEFAULT_STRENGTH 10000.0
#define SHAPE_UNSET FIGURE_SHAPES

// The fields are in order of how often they are used, so that a tick touches few cache lines.
typedef struct {
  TurtleId id;
  Opaque name; // for the owner to cache its name in; 0 at birth
  Vec at;      // change it with `turtle_place`
  KindId kind;
  uint8_t aim;     // an Aim
  bool is_steered; // it has behaviours, and they steer
  bool pen_down, bumped, solid;
  Vec velocity;
  double heading;
  Vec direction;
  ARRAY(Behaviour) behaviours;
  double radius, vision, max_speed, max_force, max_turn; // infinite is no limit

  uint64_t number, birth;
  uint32_t next_free;             // in the slot of a dead turtle: the next such slot
  uint32_t processes, unlaunches; // the owner counts its processes, and how often all were ended
  FigureShape shape;
  bool colour_chosen, shown, has_wheeled, shows_senses;
  Vec wheels; // how far the left and right ones last rolled
  Pen pen;
  double strength; // change it with `turtle_set_strength`
  double axle, ahead;
  Eye *eyes;    // both, once either has been set; see `turtle_eye`
  Vec moves[2]; // how far it went in the tick `moved_in`, and in the one before
  uint64_t moved_in;
  Vec sent_to; // where it was last put, before that was wrapped; see `move_way_to`
  ARRAY(Smell) smells;
  PathFollower *follower;
  RuleSet *rule_set;
} Turtle;

static inline uint32_t id_slot(TurtleId id) { return id & ((1u << TURTLE_SLOT_BITS) - 1); }

static inline double turtle_heading(const Turtle *turtle) {
  return turtle->aim == AIM_DIRECTION ? direction_heading(turtle->direction) : turtle->heading;
}

static inline void turtle_set_heading(Turtle *turtle, double heading) {
  turtle->heading = angle_normal(heading);
  turtle->aim = AIM_HEADING;
}

static inline void turtle_turn_right(Turtle *turtle, double degrees) {
  turtle_set_heading(turtle,
                     turtle_heading(turtle) + (fabs(degrees) < 360 ? degrees : fmod(degrees, 360)));
}

// Faces along a vector of any length, unless it is zero.
static inline void turtle_face_along(Turtle *turtle, Vec direction) {
  if (vec_is_zero(direction)) return;
  turtle->direction = direction;
  turtle->aim = AIM_DIRECTION;
}

// The unit vector along its heading.
static inline Vec turtle_direction(Turtle *turtle) {
  if (turtle->aim != AIM_BOTH) {
    turtle->heading = turtle_heading(turtle);
    turtle->direction = heading_direction(turtle->heading);
    turtle->aim = AIM_BOTH;
  }
  return turtle->direction;
}

static inline bool turtle_is_steered(const Turtle *turtle) { return turtle->is_steered; }

// Asks the processor to fetch the fields that a move needs, while other work goes on.
static inline void turtle_prefetch(const Turtle *turtle) {
  __builtin_prefetch(turtle);
  __builtin_prefetch(&turtle->heading);
  __builtin_prefetch(&turtle->radius);
}

// How near its centre may come to a wall.
static inline double turtle_clearance(const Turtle *turtle) {
  return turtle->solid ? turtle->radius : 0;
}

// A turtle at home, with every setting as at first.
Turtle turtle_default(void);

Eye turtle_eye(const Turtle *turtle, Side side);

// False if memory is short.
bool turtle_set_eye(Turtle *turtle, Side side, Eye eye);

// The shape that was set, or else one that suits what it is and does.
FigureShape turtle_shape(const Turtle *turtle);

// Gives `to`, a plain copy of `from`, blocks of its own. It can be freed even if that fails.
bool turtle_copy_parts(Turtle *to, const Turtle *from);
void turtle_free_parts(Turtle *turtle);
void turtle_visit(const Turtle *turtle, OpaqueVisitor *visit, void *context);

#endif
