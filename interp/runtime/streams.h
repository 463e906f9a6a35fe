// Where printing goes and reading comes from: the screen, the keyboard, and open files.
#ifndef ELSIE_RUNTIME_STREAMS_H
#define ELSIE_RUNTIME_STREAMS_H

#include "base/file.h"
#include "runtime/host.h"

typedef struct Logo Logo;

typedef enum { STREAM_READ, STREAM_WRITE, STREAM_APPEND, STREAM_UPDATE, STREAM_BUFFER } StreamKind;

typedef struct {
  StreamKind kind;
  Value name;      // a word; for a buffer, the list [variable size]
  FILE *file;      // NULL for a buffer
  WholeFile draft; // for STREAM_WRITE, so that the old file stays until this one is closed
  Text text;       // a buffer's; or all of a file that had to be decoded, which `file` reads
  bool was_writing;
  bool is_not_utf8; // and the user has been told
  bool is_implicit; // a buffer that closes when it stops being written to
} Stream;

typedef struct {
  ARRAY(Stream *) open;
  Stream *reader, *writer; // NULL for the keyboard and the screen
  FILE *dribble;
  Text *capture;      // if set, it takes what would go to the screen
  size_t column, row; // of the cursor, as far as printing tells
  Text line;          // the bytes that are being read
} Streams;

void streams_mark(const Streams *streams, Heap *heap);

// Writes to the writer; fails if it cannot.
void streams_write(Logo *logo, Span text);
void streams_write_screen(Logo *logo, Span text);
void streams_flush(Logo *logo);

// Writes a message after what has been printed.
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

// The same from the keyboard, whatever the reader is.
bool streams_read_typed_line(Logo *logo, Text *line);

// A word that reads calls this before it uses what it has read. If it is false, the keyboard had
// too little and the Logo is now waiting for more, so the word must pause and read it all again.
bool streams_finish_reading(Logo *logo, WaitKind wanted);

#endif
