// Finding out how a terminal can show pictures.
#ifndef ELSIE_CLI_TERMINAL_CAPABILITIES_H
#define ELSIE_CLI_TERMINAL_CAPABILITIES_H

#include "cli/options.h"

typedef struct {
  CanvasKind kind;
  int cell_width, cell_height; // in pixels, if the terminal said
} Capabilities;

// `wanted` is not VIEW_NONE. It may ask the terminal, but waits only a moment for an answer, and
// keeps for the keyboard any keys that come first. Unless `will_read_keys`, they are meant for the
// shell, so it asks only if none are waiting.
Capabilities capabilities_detect(ViewKind wanted, bool will_read_keys);

#endif
