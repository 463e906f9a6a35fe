// The picture in words: for its caption, and for a screen reader.
#ifndef ELSIE_WEB_HOST_DESCRIPTION_H
#define ELSIE_WEB_HOST_DESCRIPTION_H

#include "drawing/colour_scheme.h"
#include "runtime/simulation.h"

// Adds those members of `FrameFacts` to the JSON. `chosen` may be NULL. A lesson may be showing an
// attempt in place of her world.
void describe_simulation(const Simulation *simulation, const InkSummary *ink, const Turtle *chosen,
                         bool is_attempt);

#endif
