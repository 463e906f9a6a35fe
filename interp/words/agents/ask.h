// Instructions that run as another turtle.
#ifndef ELSIE_WORDS_AGENTS_ASK_H
#define ELSIE_WORDS_AGENTS_ASK_H

#include "words/world_words.h"

// Finishes a word that may have removed turtles or processes. It outputs `result`, unless the
// turtle `id` has died or the running process has been ended: see ask.c.
Value unwind_if_dead(Call *call, TurtleId id, Value result);

// Ends the instructions of the behaviour that is running. In processes.c.
Value abandon_behaviour(Call *call);

#endif
