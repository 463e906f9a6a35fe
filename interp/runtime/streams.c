#include "runtime/streams.h"

#include <errno.h>
#include <unistd.h>

#include "data/print.h"
#include "read/decode.h"
#include "runtime/logo.h"

void streams_mark(const Streams *streams, Heap *heap) {
  ARRAY_EACH (Stream *, stream, &streams->open) heap_mark(heap, (*stream)->name);
}

void streams_dribble(Logo *logo, Span text) {
  if (logo->streams.dribble) fwrite(text.bytes, 1, text.length, logo->streams.dribble);
}

static void track_cursor(Streams *streams, Span text) {
  for (size_t at = 0; at < text.length; at++) {
    streams->row += text.bytes[at] == '\n';
    streams->column =
        text.bytes[at] == '\n' ? 0 : streams->column + ((text.bytes[at] & 0xc0) != 0x80);
  }
}

_Noreturn static void fail_screen(Logo *logo) {
  int cause = errno;
  clearerr(stdout);
  store_poll(logo_store(logo));
  fail(logo_store(logo), HALT_FAILED, "I can't write to standard output: %s", strerror(cause));
}

// A pupil's program may not send commands to the terminal of the teacher who is marking it.
static void write_harmlessly(Span text) {
  for (size_t at = 0; at < text.length; at++) {
    size_t start = at;
    while (at < text.length && text.bytes[at] != '\n' && text.bytes[at] != '\t') at++;
    Text shown = {0};
    text_add_printable(&shown, text.bytes + start, at - start);
    text_add_bytes(&shown, text.bytes + at, at < text.length);
    fputs(text_string(&shown), stdout);
    text_free(&shown);
  }
}

static void announce(Logo *logo, Span text, bool is_message) {
  if (logo->console.overhear) logo->console.overhear(logo->console.data, text, is_message);
}

void streams_command_screen(Logo *logo, const char *command) {
  announce(logo, span_of(command), false);
  fputs(command, stdout);
}

void streams_write_screen(Logo *logo, Span text) {
  if (!logo->streams.capture) announce(logo, text, false);
  track_cursor(&logo->streams, text);
  streams_dribble(logo, text);
  if (logo->streams.capture)
    text_add_bytes(logo->streams.capture, text.bytes, text.length);
  else if (logo->paths.safe_folder)
    write_harmlessly(text);
  else
    fwrite(text.bytes, 1, text.length, stdout);
  if (ferror(stdout)) fail_screen(logo);
}

void streams_flush(Logo *logo) {
  if (fflush(stdout) != 0) fail_screen(logo);
}

// C asks for a seek between reading and writing one file.
static FILE *file_for(Stream *stream, bool writing) {
  if (stream->kind == STREAM_UPDATE && stream->was_writing != writing)
    fseek(stream->file, 0, SEEK_CUR);
  stream->was_writing = writing;
  return stream->file;
}

void streams_write(Logo *logo, Span text) {
  Store *store = logo_store(logo);
  Stream *writer = logo->streams.writer;
  if (!writer) {
    streams_write_screen(logo, text);
  } else if (writer->kind == STREAM_BUFFER) {
    text_add_bytes(&writer->text, text.bytes, text.length);
    if (writer->text.full) heap_fail_limit(&store->heap);
  } else if (fwrite(text.bytes, 1, text.length, file_for(writer, true)) != text.length) {
    const char *cause = strerror(errno);
    fail(store, ERROR_FILE, "I can't write to %s: %s", describe(store, writer->name), cause);
  }
}

void streams_tell(Logo *logo, const char *message) {
  fflush(stdout);
  bool is_mid_line = logo->streams.column > 0 && !logo->streams.capture;
  if (is_mid_line && isatty(STDOUT_FILENO) && isatty(STDERR_FILENO)) {
    announce(logo, span_of("\n"), true);
    fputc('\n', stderr);
    logo->streams.column = 0;
  }
  announce(logo, span_of(message), true);
  fputs(message, stderr);
  streams_dribble(logo, span_of(message));
}

bool stream_close(Streams *streams, Stream *stream) {
  size_t kept = 0;
  ARRAY_EACH (Stream *, other, &streams->open)
    if (*other != stream) streams->open.items[kept++] = *other;
  streams->open.count = kept;
  if (streams->reader == stream) streams->reader = NULL;
  if (streams->writer == stream) streams->writer = NULL;
  bool written = stream->kind == STREAM_WRITE ? whole_file_commit(&stream->draft)
                                              : !stream->file || fclose(stream->file) == 0;
  int cause = errno;
  text_free(&stream->text);
  free(stream);
  errno = cause;
  return written;
}

bool streams_close_all(Logo *logo) {
  Streams *streams = &logo->streams;
  bool written = true;
  while (streams->open.count > 0) {
    Stream *stream = array_last(&streams->open);
    Span name = is_text(stream->name) ? word_span(as_text(stream->name)) : span_of("a file");
    if (stream_close(streams, stream)) continue;
    logo_note(logo, "I can't write %.*s: %s", (int)name.length, name.bytes, strerror(errno));
    written = false;
  }
  if (streams->dribble) written &= fclose(streams->dribble) == 0;
  array_free(&streams->open);
  text_free(&streams->line);
  *streams = (Streams){0};
  return written;
}

int streams_read_byte(Logo *logo) {
  store_poll(logo_store(logo));
  return logo->streams.reader ? getc(file_for(logo->streams.reader, false))
                              : keyboard_read_byte(logo);
}

bool streams_at_end(Logo *logo) {
  if (!logo->streams.reader) return keyboard_at_end(logo);
  FILE *file = file_for(logo->streams.reader, false);
  return ungetc(getc(file), file) == EOF;
}

bool streams_read_line(Logo *logo, Text *line) {
  if (!logo->streams.reader) return keyboard_read_line(logo, NULL, line);
  if (streams_at_end(logo)) return false;
  Text *bytes = &logo->streams.line;
  text_truncate(bytes, 0);
  bytes->limit = logo_store(logo)->heap.limit;
  int byte = streams_read_byte(logo);
  for (; byte != EOF && byte != '\n' && byte != '\r' && !bytes->full;
       byte = streams_read_byte(logo))
    text_add_byte(bytes, (char)byte);
  if (bytes->full) heap_fail_limit(&logo_store(logo)->heap);
  if (byte == '\r' && (byte = streams_read_byte(logo)) != '\n')
    ungetc(byte, logo->streams.reader->file);
  decode_bytes((Span){text_string(bytes), bytes->length}, line);
  return true;
}
