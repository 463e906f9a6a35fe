// Ctrl-C, time-outs and other signals. A handler only sets flags, so that work stops at a safe
// point and can tidy up.
#ifndef ELSIE_CLI_TERMINAL_SIGNALS_H
#define ELSIE_CLI_TERMINAL_SIGNALS_H

#include "data/store.h"

void signals_install(void);

// Chooses the store that signals interrupt, which may be NULL. Outputs the previous one.
Store *signals_set_target(Store *store);

// Interrupts with a time-out after this long; 0 cancels it.
void signals_set_timeout(double seconds);

// Ignores Ctrl-C, while it is meant for an editor.
void signals_ignore_key(bool ignores);

// While pictures are being written: the first Ctrl-C is only answered with a note, and the second
// interrupts.
void signals_defer_key(bool defers);
bool signals_has_deferred_key(void);

// When a run is over: cancels the time-out, and forgets an interrupt that came too late.
void signals_reset(void);

// These make the run pause, so that the view can be redrawn: once, or 50 times a second while it is
// busy.
void signals_request_pause(void);
void signals_start_pause_timer(void);

// What the chosen store has been interrupted by, if anything.
Interrupt signals_interrupt(void);

// Has the process been told to end, as by SIGTERM? That interrupts as Ctrl-C does.
bool signals_are_ending(void);

// If a signal told the process to end, raises it again, so that the parent sees the true cause.
void signals_raise_pending(void);

// Installs a handler with SA_RESTART, so that reads and writes carry on.
void signals_handle(int number, void (*handler)(int));

// Does what the signal would do with no handler.
void signals_raise_default(int number);

// Is it neither ignored nor handled?
bool signals_has_default_action(int number);

// In seconds, from some time in the past.
double clock_now(void);

#endif
