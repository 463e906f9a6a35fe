// The simulation: all that the turtle's words act on. It joins a world to the machine, and holds
// the drawing, the plots and the turtles' processes.
#ifndef ELSIE_RUNTIME_SIMULATION_H
#define ELSIE_RUNTIME_SIMULATION_H

#include "drawing/plot.h"
#include "render/animation.h"
#include "render/formats/page.h"
#include "runtime/sense_log.h"
#include "vm/control.h"
#include "world/world.h"

// A turtle's process.
typedef struct {
  Process *process;
  TurtleId turtle;
  uint32_t unlaunches; // `Turtle.unlaunches` at the launch; if that changes, this is cancelled
  uint64_t wakes;      // the first tick in which it may run
} Launch;

typedef ARRAY(Launch) Launches;

// A copy of the world and its launches, for `undo`. A zeroed one is none.
typedef struct {
  World *world; // NULL too if memory was short
  Launches launches;
  bool was_wanted;
} Backup;

void backup_free(Backup *backup);
void backup_mark(const Backup *backup, Heap *heap);

typedef enum { PHASE_IDLE, PHASE_BETWEEN_TICKS, PHASE_PROCESSES, PHASE_DECIDING } Phase;

#define PACE_UNSET (-1.0)

typedef struct {
  World *world;
  bool is_watched; // a backup is wanted before the next change
  Backup backup;
  uint64_t revision; // how many times a watched world has been found changed
  Drawing *drawing;
  Plot plot;
  Typesetter *typesetter;
  Mask *mask;                 // for `fill`
  PageSetup page;             // of the pictures that a program exports
  const Animation *animation; // of the run so far, if the command keeps one
  double pace;                // steps a second in a live view; 0 is flat out

  SenseLog sense_log;
  bool has_shown_senses; // `showsenses` has been used; if not, no turtle need be looked at
  bool is_inspecting;    // a click has asked to see the senses of the turtle `inspected`
  TurtleId inspected;

  Launches launches; // in order of launch
  bool has_void_launches;
  Phase phase;
  size_t next_launch, due_launches; // in this tick
  ARRAY(uint32_t) turn_order;       // of those launches; empty unless it is random
  Table behaviour_names;            // every name that a behaviour has had

  Name *turtle;  // a hidden variable: the id of the turtle in use
  Name *outline; // another: inside `filled`, that id and then the points visited, last first

  uint32_t name_hints[1024]; // see `name_hint`

  // Working space that an error must not leak.
  Scene scene;
  Path path;
  Text text, name_text;
} Simulation;

void simulation_init(Simulation *simulation, Store *store, Random *random);
void simulation_free(Simulation *simulation);
void simulation_mark(const Simulation *simulation, Heap *heap);

__attribute__((cold)) void simulation_back_up(Simulation *simulation);

// The one gate for changes to the world and the launches. Commands call it automatically:
// see `simulation_of`.
static inline void simulation_prepare_change(Simulation *simulation) {
  if (simulation->is_watched) simulation_back_up(simulation);
}

// The drawing and the world as they are now; good until either changes. False if memory is short.
bool simulation_picture(Simulation *simulation, Picture *picture);

// Drops the launches that have ended or are void. Not while processes are taking their turns.
void simulation_drop_ended_launches(Simulation *simulation);

static inline Turtle *launch_turtle(const Simulation *simulation, const Launch *launch) {
  Turtle *turtle = world_turtle(simulation->world, launch->turtle);
  return turtle && turtle->unlaunches == launch->unlaunches ? turtle : NULL;
}

// The launch that has this turn of the tick, counting from 0.
static inline Launch *launch_in_turn(const Simulation *simulation, size_t turn) {
  return &simulation->launches
              .items[simulation->turn_order.count ? simulation->turn_order.items[turn] : turn];
}

// The launch whose turn it is, or NULL.
static inline Launch *simulation_running_launch(const Simulation *simulation) {
  return simulation->phase == PHASE_PROCESSES && simulation->next_launch
             ? launch_in_turn(simulation, simulation->next_launch - 1)
             : NULL;
}

#endif
