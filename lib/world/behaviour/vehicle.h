// Braitenberg's vehicles: two eyes, the signals that they get, and the behaviours that drive two
// wheels. A pair of numbers for the left and the right is a Vec's x and y.
#ifndef ELSIE_WORLD_BEHAVIOUR_VEHICLE_H
#define ELSIE_WORLD_BEHAVIOUR_VEHICLE_H

#include "world/tick.h"

Vec vehicle_eye(const World *world, Turtle *turtle, Side side);
bool vehicle_signals(World *world, Turtle *turtle, Target target, Vec *signals);

// What one behaviour adds to the speeds of the wheels. If it has code, such as a wire's curve, the
// owner must run that first, and there is a question for each run.
typedef struct {
  Vec speeds;
  Question questions[2];
  size_t question_count;
} WheelCommand;

bool vehicle_wheel_command(World *world, Turtle *turtle, const Behaviour *behaviour,
                           WheelCommand *command);

#endif
