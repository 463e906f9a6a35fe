// Where printing goes and reading comes from: the screen, the keyboard, and open files.
#ifndef ELSIE_RUNTIME_STREAMS_H
#define ELSIE_RUNTIME_STREAMS_H

#include "base/file.h"
#include "data/word.h"

typedef struct Logo Logo;

typedef enum { STREAM_READ, STREAM_WRITE, STREAM_APPEND, STREAM_UPDATE, STREAM_BUFFER } StreamKind;

typedef struct {
  StreamKind kind;
  Value name;      // a word; for a buffer, the list [variable size]
  FILE *file;      // NULL for a buffer
  WholeFile draft; // for STREAM_WRITE, so that the old file stays until this one is closed
  Text text;       // a buffer's; or all of a file that had to be decoded, which `file` reads
  bool was_writing;
  bool is_implicit; // a buffer that closes when it stops being written to
} Stream;

typedef struct {
  ARRAY(Stream *) open;
  Stream *reader, *writer; // NULL for the keyboard and the screen
  FILE *dribble;
  Text *capture;        // if set, it takes what would go to the screen
  size_t column, row;   // of the cursor, as far as printing tells
  size_t rows_above;    // those of the terminal that a live view keeps from the text
  Text line;            // the bytes that are being read
  bool has_no_keyboard; // reading it finds the end at once
} Streams;

void streams_mark(const Streams *streams, Heap *heap);

// Writes to the writer; fails if it cannot.
void streams_write(Logo *logo, Span text);
void streams_write_screen(Logo *logo, Span text);
void streams_flush(Logo *logo);

// Sends the terminal a command, which is no part of what has been printed.
void streams_command_screen(Logo *logo, const char *command);

// Writes a message on standard error, after what has been printed.
void streams_tell(Logo *logo, const char *message);

// Copies to the dribble file, if there is one.
void streams_dribble(Logo *logo, Span text);

// Frees the stream. False, with errno set, if what was written to it could not be kept.
bool stream_close(Streams *streams, Stream *stream);

// False, with a message given, if any could not be.
bool streams_close_all(Logo *logo);

// The reader's next byte, or EOF.
int streams_read_byte(Logo *logo);
bool streams_at_end(Logo *logo);

// Adds the reader's next line, decoded and with no line end. False if there is none.
bool streams_read_line(Logo *logo, Text *line);

// The keyboard is standard input. These are in keyboard.c, and fail on Ctrl-C or a time-out.

// With a prompt, the console may offer editing.
bool keyboard_read_line(Logo *logo, const char *prompt, Text *line);
int keyboard_read_byte(Logo *logo);
bool keyboard_at_end(Logo *logo);
bool keyboard_has_key(Logo *logo);

// Bytes that have been read too soon are kept for whoever reads next. These give false and EOF
// when there is no room, and when there are none.
bool keyboard_keep_ahead(int byte);
int keyboard_take_ahead(void);
bool keyboard_is_ready(int milliseconds);

// On a terminal, takes keys as they are pressed and does not echo them; or goes back to lines.
// Going back is safe in a signal handler.
void keyboard_take_keys(void);
void keyboard_take_lines(void);

#endif
