// Instructions that run as another turtle.
#ifndef ELSIE_WORDS_AGENTS_ASK_H
#define ELSIE_WORDS_AGENTS_ASK_H

#include "words/world_words.h"

// Ends a call after which turtles or processes may be gone. If what is running, as the turtle `id`,
// cannot go on, this ends that too. Otherwise it outputs `result`.
Value unwind_if_dead(Call *call, TurtleId id, Value result);

// Ends the instructions of the behaviour that is running. In time.c.
Value abandon_behaviour(Call *call);

#endif
