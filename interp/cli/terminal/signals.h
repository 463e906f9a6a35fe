// Ctrl-C, time-outs and other signals. A handler only raises flags, so that work stops at a safe
// point and tidies up after itself.
#ifndef ELSIE_CLI_TERMINAL_SIGNALS_H
#define ELSIE_CLI_TERMINAL_SIGNALS_H

#include "data/store.h"

void signals_install(void);

// Chooses the store that is interrupted, which may be NULL. Outputs the one that was.
Store *signals_set_target(Store *store);

// Interrupts with a time-out after this long; 0 calls it off.
void signals_set_timeout(double seconds);

// For while Ctrl-C is meant for another program.
void signals_ignore_key(bool ignores);

// When a run is over: calls off the time-out, and forgets an interrupt that came too late.
void signals_reset(void);

// Makes the run pause: soon, or many times a second while it is busy.
void signals_ask_attention(void);
void signals_start_ticking(void);

// What the chosen store has been interrupted by, if anything.
Interrupt signals_interrupt(void);

// Has the process been told to end, as by SIGTERM? That interrupts as Ctrl-C does.
bool signals_are_ending(void);

// Dies of the signal that told the process to end, if one did.
void signals_finish(void);

// Handles a signal without disturbing a read or a write.
void signals_watch(int number, void (*handler)(int));

// Does what the signal would do with no handler.
void signals_raise_default(int number);

// Is it neither ignored nor handled?
bool signals_is_untouched(int number);

// In seconds, from some time in the past.
double clock_now(void);

#endif
