// Bearings, smell, sight and touch. Each sense that takes a target checks it first.
#ifndef ELSIE_WORLD_BEHAVIOUR_SENSES_H
#define ELSIE_WORLD_BEHAVIOUR_SENSES_H

#include "world/behaviour/targets.h"

#define FEEL_NOTHING 1e9

// The eye of `intensity`, which sees the half-plane ahead.
#define FORWARD_EYE ((Eye){270, 90, 0, 1})

// The left turn that faces along an offset, from 0 up to 360; 0 for no offset.
double sense_bearing(const Turtle *self, Vec offset);

bool sense_touching(World *world, const Turtle *self, Target target, bool *touching);
bool sense_scent(World *world, const Turtle *self, Target target, double *scent);

// Is the scent lower than when this turtle last smelt it?
bool sense_smell(World *world, Turtle *self, Target target, bool *weaker);

// As `target_sources`, less what is out of vision or behind a wall.
const Stimuli *sense_visible(World *world, const Turtle *self, Target target);

typedef struct {
  bool sees;
  double intensity;
} Sight;

// Is that bearing in the eye's field of view?
bool eye_covers(Eye eye, double bearing);

bool sense_sight(World *world, const Turtle *self, Target target, Eye eye, Sight *sight);

// The distance to the first wall along a bearing.
double sense_feel(World *world, const Turtle *self, double bearing);

#endif
