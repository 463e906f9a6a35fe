// Allocation that lets a program outlive a shortage of memory.
//
// A block whose size the user decides comes from malloc or `array_reserve`, and its failure is
// reported. A small block comes from here: on failure a spare block is given back to the system,
// which leaves room to finish the step in hand and stop with an error.
#ifndef ELSIE_BASE_MEMORY_H
#define ELSIE_BASE_MEMORY_H

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

// Sets the spare block aside, unless it is held already. `*alarm` is set when it has to be spent.
void memory_keep_spare(volatile sig_atomic_t *alarm);
void memory_release_spare(void);

// Gives the spare block back and raises the alarm. False if there was none to give.
bool memory_spend_spare(void);
bool memory_spare_was_spent(void);

// These never return NULL. With no spare left, they end the process with a message.
void *memory_zeroed(size_t size);
void *memory_copy(const void *block, size_t size);
char *memory_string(const char *string);
_Noreturn void memory_exhausted(void);

#endif
