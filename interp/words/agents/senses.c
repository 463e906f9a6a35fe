// Distance and bearing, smell, sight and touch.
#include "world/behaviour/senses.h"

#include "words/world_words.h"

#define TOPIC "senses"

// Notes, for `showsenses`, that this turtle has used a sense.
static SenseUse *note_use(Call *call, SenseKind kind, Target target) {
  return sense_log_note(&simulation_of(call)->sense_log, self(call)->id, kind, target);
}

static Vec way_to(Call *call) {
  Stimulus found;
  Target target = target_input(call, 0);
  must(call, target_find(world_of(call), self(call), target, &found));
  note_use(call, USE_BEARING, target);
  return found.offset;
}

REPORTER(distance, "distance", "target",
         "Outputs how far it is to a point, a named turtle, or the nearest of a kind.",
         "print distance [30 40] ; => 50") {
  return number_value(vec_length(way_to(call)));
}

REPORTER(bearing, "bearing", "target",
         "Outputs the left turn that would face the target, from 0 up to 360.",
         "print bearing [-10 0] ; => 90") {
  return angle_value(sense_bearing(self(call), way_to(call)));
}

REPORTER(towards, "towards", "target", "Outputs the heading that would face the target.",
         "print towards [10 10] ; => 45", RESERVED) {
  return angle_value(direction_heading(way_to(call)));
}

COMMAND(face, "face", "target", "Turns the turtle to face the target.",
        "face [10 0] print heading ; => 90") {
  turtle_face_along(self(call), way_to(call));
  return NOTHING;
}

REPORTER(touchingp, "touchingp touching?", "target",
         "Outputs true if the target is no further than the two radii.",
         "addfood [0 10] print touchingp \"food ; => true") {
  bool touching;
  must(call, sense_touching(world_of(call), self(call), target_input(call, 0), &touching));
  return truth_result(call, touching);
}

REPORTER(
    scent, "scent", "target",
    "Outputs how strong the smell is here: strength / (1 + distance squared), summed over a kind.",
    "addfood [0 3] print scent \"food ; => 1000") {
  double scent;
  Target target = target_input(call, 0);
  must(call, sense_scent(world_of(call), self(call), target, &scent));
  note_use(call, USE_SMELL, target);
  return number_value(scent);
}

REPORTER(smell, "smell", "(target)",
         "Outputs weaker if the scent, of food unless a target is given, is lower than when this "
         "turtle last smelt it; otherwise stronger.",
         "addfood [0 100] ignore smell back 10 print smell ; => weaker") {
  bool weaker;
  Target target = call->count ? target_input(call, 0) : target_kind(KIND_FOOD);
  must(call, sense_smell(world_to_change(call), self(call), target, &weaker));
  SenseUse *use = note_use(call, USE_SMELL, target);
  use->has_compared = true;
  use->was_weaker = weaker;
  return word_from_string(call->store, weaker ? "weaker" : "stronger");
}

static Sight look(Call *call, SenseKind kind, Eye eye) {
  Sight sight;
  Target target = target_input(call, 0);
  must(call, sense_sight(world_of(call), self(call), target, eye, &sight));
  note_use(call, kind, target);
  return sight;
}

REPORTER(left_eye_sees, "left.eye.sees", "target",
         "Outputs true if the target, or any of a kind, is in the left eye's field of view.",
         "print left.eye.sees [-50 100] ; => true") {
  return truth_result(call, look(call, USE_EYES, turtle_eye(self(call), SIDE_LEFT)).sees);
}

REPORTER(right_eye_sees, "right.eye.sees", "target",
         "Outputs true if the target, or any of a kind, is in the right eye's field of view.",
         "print right.eye.sees [-50 100] ; => false") {
  return truth_result(call, look(call, USE_EYES, turtle_eye(self(call), SIDE_RIGHT)).sees);
}

REPORTER(intensity_left, "intensity.left", "target",
         "Outputs how much light the left eye gets: more from sources that are strong, near, and "
         "along its axis.",
         "print intensity.left [-50 50] ; => 2") {
  return number_value(look(call, USE_EYES, turtle_eye(self(call), SIDE_LEFT)).intensity);
}

REPORTER(intensity_right, "intensity.right", "target",
         "Outputs how much light the right eye gets: more from sources that are strong, near, and "
         "along its axis.",
         "print intensity.right [-50 50] ; => 0") {
  return number_value(look(call, USE_EYES, turtle_eye(self(call), SIDE_RIGHT)).intensity);
}

REPORTER(intensity, "intensity", "target",
         "Outputs how much light falls on one eye that looks straight ahead.",
         "addlight [0 50] print intensity \"light ; => 4") {
  return number_value(look(call, USE_FORWARD_EYE, FORWARD_EYE).intensity);
}

static Side side_input(Call *call) {
  static const char *const SIDES[] = {[SIDE_LEFT] = "left", [SIDE_RIGHT] = "right", NULL};
  return (Side)choice_input(call, 0, "side", SIDES);
}

COMMAND(seteye, "seteye", "side settings",
        "Sets the left or right eye to [from to axis gain]. It sees the bearings between from and "
        "to, going left, and best along its axis.",
        "seteye \"left [0 180 90 2] print intensity.left [-100 0] ; => 2") {
  double numbers[4];
  Side side = side_input(call);
  amounts_from(call, call->inputs[1], numbers, 4,
               "four numbers, [from to axis gain], such as [350 60 45 1]");
  Eye eye = {numbers[0], numbers[1], numbers[2], numbers[3]};
  if (!turtle_set_eye(self(call), side, eye)) heap_fail_exhausted(&call->store->heap);
  return NOTHING;
}

REPORTER(eye, "eye", "side", "Outputs the [from to axis gain] of the left or right eye.",
         "show eye \"right ; => [300 10 315 1]") {
  Eye eye = turtle_eye(self(call), side_input(call));
  return LIST(call->store, number_value(eye.from), number_value(eye.to), number_value(eye.axis),
              number_value(eye.gain));
}

COMMAND(setvision, "setvision", "range",
        "Sets how far this turtle sees, for its eyes and its steering. \"none is no limit.",
        "setvision 50 print intensity [0 100] ; => 0") {
  self(call)->vision = limit_input(call, 0);
  return NOTHING;
}

REPORTER(vision, "vision", "", "Outputs how far this turtle sees.", "print vision ; => none") {
  return limit_value(call, self(call)->vision);
}

REPORTER(
    feel, "feel", "bearing",
    "Outputs the distance to the first wall along that bearing, or 1000000000 if there is none.",
    "addwall [-30 -9] [-30 9] print feel 90 ; => 30") {
  sense_log_note_feeler(&simulation_of(call)->sense_log, self(call)->id, amount_input(call, 0));
  return number_value(sense_feel(world_of(call), self(call), amount_input(call, 0)));
}

COMMAND(showsenses, "showsenses", "",
        "Draws what this turtle senses, for the senses that it has used: its eyes, smell, feelers, "
        "wires, steering and rules. It never changes what the turtle does.",
        "addlight [-40 80] showsenses print left.eye.sees \"light ; => true") {
  self(call)->shows_senses = simulation_of(call)->has_shown_senses = true;
  return NOTHING;
}

COMMAND(hidesenses, "hidesenses", "", "Stops drawing what this turtle senses.",
        "showsenses hidesenses print sensesshownp ; => false") {
  self(call)->shows_senses = false;
  return NOTHING;
}

REPORTER(sensesshownp, "sensesshownp sensesshown?", "", "Is what this turtle senses being drawn?",
         "showsenses print sensesshownp ; => true") {
  return truth_result(call, self(call)->shows_senses);
}
