// Finding out how a terminal can show pictures.
#ifndef ELSIE_CLI_TERMINAL_CAPABILITIES_H
#define ELSIE_CLI_TERMINAL_CAPABILITIES_H

#include "cli/options.h"

typedef struct {
  CanvasKind kind;
  int cell_width, cell_height; // in pixels, if the terminal said
  bool trusts_driver;          // is the cell size of `terminal_size` to be believed?
} Capabilities;

// `wanted` is a CanvasKind or VIEW_AUTO. This may ask the terminal, but waits only a moment for the
// reply. Keys that are pressed meanwhile go to the keyboard's queue. If the command will read no
// keys, those that are waiting belong to the shell, so then it does not ask.
Capabilities capabilities_detect(ViewKind wanted, bool will_read_keys);

#endif
