// What the terminal shows. It may be split: the picture on top, a rule with a caption, and below
// that the text, which scrolls by itself.
#ifndef ELSIE_CLI_TERMINAL_SCREEN_H
#define ELSIE_CLI_TERMINAL_SCREEN_H

#include "cli/terminal/capabilities.h"
#include "cli/terminal/terminal.h"
#include "data/word.h"

// Set `wanted`, `will_read_keys` and `least_text_rows`, and zero the rest.
typedef struct {
  ViewKind wanted;
  bool will_read_keys;
  int least_text_rows; // if the terminal is tall enough

  bool is_probed;
  Capabilities capabilities;
  Canvas *canvas; // NULL unless it is split
  int rows_above; // how many the picture and the rule take; 0 unless it is split
  TerminalSize size;
  const Drawing *target;
  Text caption; // as it was last drawn
  Text recent;  // the latest text, to show again after a resize
  bool shows_progress;
} Screen;

// The picture and the text stay on the terminal.
void screen_free(Screen *screen);

// Finds out what the terminal can show, unless that is known already.
void screen_probe(Screen *screen);

// Moves the text down to make room for the picture; false if there is too little.
bool screen_split(Screen *screen);

// Takes the picture away, and gives its rows back to the text.
void screen_unsplit(Screen *screen);

// After a resize or a suspension: clears the terminal, and lays it out afresh with the latest text.
void screen_redraw_all(Screen *screen);
int screen_text_rows(const Screen *screen);

// `target` is borrowed, and may be NULL.
void screen_set_target(Screen *screen, const Drawing *target);

// Brings a split screen up to date. The cursor stays where it is.
void screen_draw(Screen *screen, const Picture *picture, const char *caption);

// Shows a picture among the text, leaving that many rows of it in sight if it can.
void screen_print(Screen *screen, const Picture *picture, int rows_of_text);

// Call this with all text, before it is shown.
void screen_note_output(Screen *screen, Span text);

// Shows a passing remark on the cursor's row, which must be empty; NULL takes it away.
void screen_show_progress(Screen *screen, const char *remark);

#endif
