// Runs a program or a line a slice at a time, at the speed that she has chosen.
#ifndef ELSIE_WEB_HOST_RUNNER_H
#define ELSIE_WEB_HOST_RUNNER_H

#include "web/host/page.h"

typedef enum {
  MANNER_RUN,
  MANNER_STEP,   // holds before the first statement
  MANNER_REDRAW, // with no glides
  MANNER_SHOW,   // a lesson's, for her to watch
  MANNER_SCENE,  // a lesson's, with no glides
} Manner;

// The source is NULL if it could not be read. `record` is called when the run is over.
void runner_start(const Source *source, Manner manner, void (*record)(Outcome outcome));

// Shows that work other than a run, such as judging, is going on.
void runner_tell_busy(void);

// The Host's `holds_step`.
bool runner_holds_step(void *data);

bool runner_is_running(void);

// Should a frame be drawn now? A program that waits between its frames should not be
// shown halfway through one.
bool runner_is_presentable(void);

#endif
