// --check, for the command.
#ifndef ELSIE_RUNTIME_CHECK_H
#define ELSIE_RUNTIME_CHECK_H

#include "runtime/logo.h"

// Reports the mistakes in a source, and outputs how many. Each source needs a fresh Logo.
size_t logo_check(Logo *logo, const Source *source);

#endif
