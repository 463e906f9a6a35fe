#include "runtime/streams.h"

#include <errno.h>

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
  store_poll(logo_store(logo));
  fail(logo_store(logo), HALT_FAILED, "I can't write to standard output: %s", strerror(cause));
}

static bool write_to_host(const Host *host, Channel channel, Span text) {
  return !host->write || host->write(host->data, channel, text);
}

// A pupil's program may not send commands to the terminal of the teacher who is marking it.
static bool write_harmlessly(const Host *host, Span text) {
  Text shown = {0};
  for (size_t at = 0; at < text.length; at++) {
    size_t start = at;
    while (at < text.length && text.bytes[at] != '\n' && text.bytes[at] != '\t') at++;
    text_add_printable(&shown, text.bytes + start, at - start);
    text_add_bytes(&shown, text.bytes + at, at < text.length);
  }
  bool written = write_to_host(host, CHANNEL_OUTPUT, (Span){text_string(&shown), shown.length});
  text_free(&shown);
  return written;
}

void streams_write_screen(Logo *logo, Span text) {
  Streams *streams = &logo->streams;
  track_cursor(streams, text);
  streams_dribble(logo, text);
  if (streams->capture) {
    text_add_bytes(streams->capture, text.bytes, text.length);
    return;
  }
  if (logo->on_print.call) logo->on_print.call(logo->on_print.data, text);
  bool written = logo->paths.safe_folder ? write_harmlessly(&logo->host, text)
                                         : write_to_host(&logo->host, CHANNEL_OUTPUT, text);
  if (!written) fail_screen(logo);
}

void streams_flush(Logo *logo) {
  if (logo->host.flush && !logo->host.flush(logo->host.data)) fail_screen(logo);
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
  if (logo->streams.column > 0 && !logo->streams.capture && logo->host.shares_screen) {
    write_to_host(&logo->host, CHANNEL_MESSAGE, span_of("\n"));
    logo->streams.column = 0;
  }
  write_to_host(&logo->host, CHANNEL_MESSAGE, span_of(message));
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
  if (logo->streams.reader) return getc(file_for(logo->streams.reader, false));
  return logo->host.keyboard ? input_take_byte(logo->host.keyboard) : EOF;
}

bool streams_at_end(Logo *logo) {
  InputQueue *keyboard = logo->host.keyboard;
  if (logo->streams.reader) {
    FILE *file = file_for(logo->streams.reader, false);
    return ungetc(getc(file), file) == EOF;
  }
  if (!keyboard) return true;
  return !logo->host.has_typist && input_count(keyboard) == 0 && input_take_byte(keyboard) == EOF;
}

bool streams_read_typed_line(Logo *logo, Text *line) {
  InputQueue *keyboard = logo->host.keyboard;
  Heap *heap = &logo_store(logo)->heap;
  if (!keyboard) return false;
  if (keyboard->bytes.full || input_count(keyboard) > heap->limit) heap_fail_limit(heap);
  return input_take_line(keyboard, line);
}

bool streams_finish_reading(Logo *logo, WaitKind wanted) {
  InputQueue *keyboard = logo->host.keyboard;
  if (!keyboard) return true;
  Span taken = {text_string(&keyboard->bytes) + keyboard->start, keyboard->next - keyboard->start};
  if (!input_commit(keyboard)) {
    logo_wait_for(logo, wanted, "");
    return false;
  }
  if (wanted == WAIT_LINE && taken.length > 0) {
    streams_dribble(logo, taken);
    if (logo->host.has_typist) logo->streams.column = 0;
  }
  return true;
}

bool streams_read_line(Logo *logo, Text *line) {
  if (!logo->streams.reader) return streams_read_typed_line(logo, line);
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
  Stream *stream = logo->streams.reader;
  if (decode_bytes((Span){text_string(bytes), bytes->length}, line) || stream->is_not_utf8)
    return true;
  stream->is_not_utf8 = true;
  Span name = is_text(stream->name) ? word_span(as_text(stream->name)) : span_of("the file");
  Text plain = {0}; // `line` may be the scratch text
  text_add_unbarred(&plain, name);
  logo_note(logo, NOT_UTF8_NOTE, text_string(&plain));
  text_free(&plain);
  return true;
}
