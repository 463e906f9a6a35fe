// Giving up long work, such as a fill or a search, when the user asks.
#ifndef ELSIE_BASE_CANCEL_H
#define ELSIE_BASE_CANCEL_H

#include <signal.h>
#include <stdbool.h>

// A flag that the work tests now and then. NULL is never raised.
typedef const volatile sig_atomic_t *Cancel;

#ifdef HAS_NO_SIGNALS
// With no signal handler to raise the flag, `cancel_poll` is called. The front end defines both of
// these. Its function may raise the flag, and must reset the countdown.
extern int cancel_countdown;
void cancel_poll(Cancel cancel);
#endif

// For work that cannot be given up, but may be long. Where there are signals, it does nothing.
static inline void cancel_allow_poll(Cancel cancel) {
#ifdef HAS_NO_SIGNALS
  if (cancel && --cancel_countdown < 0) cancel_poll(cancel);
#else
  (void)cancel;
#endif
}

static inline bool is_cancelled(Cancel cancel) {
  cancel_allow_poll(cancel);
  return cancel && *cancel;
}

#endif
