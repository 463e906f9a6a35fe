// Ctrl-C, time-outs and other signals. A handler only raises flags, so that work stops at a safe
// point and tidies up after itself.
#ifndef ELSIE_CLI_SIGNALS_H
#define ELSIE_CLI_SIGNALS_H

#include "data/store.h"

void signals_install(void);

// Chooses the store that is interrupted, which may be NULL. Outputs the one that was.
Store *signals_aim(Store *store);

// Interrupts with a time-out after this long; 0 calls it off.
void signals_set_timeout(double seconds);

// Has the process been told to end, as by SIGTERM? That interrupts as Ctrl-C does.
bool signals_are_ending(void);

// Dies of the signal that told the process to end, if one did.
void signals_finish(void);

#endif
