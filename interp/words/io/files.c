// Opening files, and choosing which to read and write.
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "data/compare.h"
#include "read/decode.h"
#include "runtime/sandbox.h"
#include "words/declare.h"

#define TOPIC "files"

static Streams *streams_of(const Call *call) { return &logo_of(call)->streams; }

// A buffer is named by any equal list. A file's name must match in its letter case too.
static Stream *find_stream(Call *call) {
  Value name = call->inputs[0];
  ARRAY_EACH (Stream *, stream, &streams_of(call)->open) {
    Value other = (*stream)->name;
    if (is_word(name) && is_word(other)
            ? strcmp(value_string(call->store, name), value_string(call->store, other)) == 0
            : values_equal(call->store, name, other))
      return *stream;
  }
  return NULL;
}

static Stream *open_stream_input(Call *call) {
  Stream *stream = find_stream(call);
  if (!stream)
    fail(call->store, ERROR_NOT_OPEN, "File %s not open", describe(call->store, call->inputs[0]));
  return stream;
}

static void refuse_if_open(Call *call) {
  if (find_stream(call))
    fail(call->store, ERROR_ALREADY_OPEN, "File %s already open",
         describe(call->store, call->inputs[0]));
}

static Stream *add_stream(Call *call, Stream stream) {
  stream.name = call->inputs[0];
  array_push(&streams_of(call)->open, memory_copy(&stream, sizeof stream));
  return array_last(&streams_of(call)->open);
}

static Stream *open_file(Call *call, StreamKind kind, const char *path, const char *mode) {
  refuse_if_open(call);
  FILE *file = fopen(path, mode);
  if (!file && errno == ENOENT && kind == STREAM_UPDATE) file = fopen(path, "w+b");
  if (!file) fail_file(call->store, "open", path);
  if (kind != STREAM_READ) fseek(file, 0, SEEK_END);
  return add_stream(call, (Stream){.kind = kind, .file = file});
}

// A file that cannot be decoded line by line is read from a copy in UTF-8.
static void decode_if_needed(Stream *stream) {
  enum { DECODED_BYTES_MOST = 1 << 28, START_BYTES = 128 };
  char start[START_BYTES];
  if (!decode_needs_whole_file((Span){start, fread(start, 1, sizeof start, stream->file)})) {
    rewind(stream->file);
    return;
  }
  Text bytes = {.limit = DECODED_BYTES_MOST};
  rewind(stream->file);
  bool is_decoded = stream_read(stream->file, &bytes) &&
                    !decode_file((Span){bytes.bytes, bytes.length}, &stream->text) &&
                    !stream->text.full;
  FILE *copy =
      is_decoded ? fmemopen((char *)text_string(&stream->text), stream->text.length, "r") : NULL;
  text_free(&bytes);
  if (copy) fclose(stream->file);
  rewind(stream->file = copy ? copy : stream->file);
}

COMMAND(openread, "openread", "file", "Opens a file, so that setread can choose it.",
        "openwrite \"f setwrite \"f print \"hello close \"f\nopenread \"f setread \"f print "
        "readword ; => hello",
        RESERVED) {
  if (is_list(call->inputs[0]))
    reject_impossible(call, call->inputs[0], "a file's name, such as \"house.logo");
  const char *path = path_to_read(call, 0);
  struct stat status;
  if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
    errno = EISDIR;
    fail_file(call->store, "open", path);
  }
  Stream *stream = open_file(call, STREAM_READ, path, "rb");
  if (file_is_regular(path)) decode_if_needed(stream);
  return NOTHING;
}

static Stream *open_buffer(Call *call) {
  const Pair *buffer = as_pair(call->inputs[0]);
  if (!buffer || !is_word(buffer->first) || !buffer->rest ||
      !to_number(buffer->rest->first, &(double){0}))
    reject_impossible(call, call->inputs[0],
                      "a file's name, or a list of a variable's name and a size");
  return add_stream(call, (Stream){.kind = STREAM_BUFFER, .text.limit = call->store->heap.limit});
}

COMMAND(openwrite, "openwrite", "file",
        "Starts a new file, so that setwrite can choose it. It takes the place of any old one when "
        "it is closed. "
        "With a list [variable size] for a name, the first size characters that are written become "
        "that variable's value.",
        "openwrite \"f setwrite \"f print \"hello close \"f print filep \"f ; => true", RESERVED) {
  refuse_if_open(call);
  if (is_list(call->inputs[0])) {
    open_buffer(call);
    return NOTHING;
  }
  const char *path = path_to_write(call, 0);
  WholeFile draft;
  if (!whole_file_open(&draft, path)) fail_file(call->store, "write", path);
  add_stream(call, (Stream){.kind = STREAM_WRITE, .file = draft.stream, .draft = draft});
  return NOTHING;
}

COMMAND(openappend, "openappend", "file", "Opens a file for writing at its end.",
        "openappend \"log setwrite \"log print \"more close \"log", RESERVED) {
  open_file(call, STREAM_APPEND, path_to_write(call, 0), "ab");
  return NOTHING;
}

COMMAND(openupdate, "openupdate", "file", "Opens a file for both reading and writing, at its end.",
        "openupdate \"f setwrite \"f print \"hi setwrite [] setread \"f setreadpos 0 print "
        "readword ; => hi",
        RESERVED) {
  open_file(call, STREAM_UPDATE, path_to_write(call, 0), "r+b");
  return NOTHING;
}

// As many characters as the size that it was opened with.
static Value buffer_contents(Store *store, const Stream *stream) {
  const Pair *rest = as_pair(stream->name)->rest;
  Value all = word_from_text(store, &stream->text);
  double size;
  if (!rest || !to_number(rest->first, &size) || !is_text(all)) return all;
  Span span = word_span(as_text(all));
  size_t end = 0;
  for (size_t count = 1; end < span.length && (double)count <= size; count++) span_next(span, &end);
  return word_slice(store, as_text(all), 0, end);
}

static void close_stream(Call *call, Stream *stream) {
  Value name = stream->name;
  if (stream->kind == STREAM_BUFFER && is_word(as_pair(name)->first)) {
    Value text = buffer_contents(call->store, stream);
    name_of(call->store, as_pair(name)->first)->value = text;
  }
  if (stream_close(streams_of(call), stream)) return;
  const char *cause = strerror(errno);
  fail(call->store, ERROR_FILE, "I can't write %s: %s", describe(call->store, name), cause);
}

COMMAND(close, "close", "file",
        "Closes a file. If it was being read or written, the keyboard or the screen is again.",
        "openwrite \"f close \"f show allopen ; => []", RESERVED) {
  close_stream(call, open_stream_input(call));
  return NOTHING;
}

REPORTER(allopen, "allopen", "", "Outputs the names of the open files.",
         "openwrite \"f show allopen ; => [f]", RESERVED) {
  Value names = EMPTY_LIST;
  ARRAY_EACH (Stream *, stream, &streams_of(call)->open)
    names = list_prepend(call->store, (*stream)->name, names);
  return names;
}

COMMAND(setread, "setread", "file",
        "Makes readlist and its kin read from an open file; or, with [], from the keyboard.",
        "setread [] show reader ; => []", RESERVED) {
  Stream *stream = same(call->inputs[0], EMPTY_LIST) ? NULL : open_stream_input(call);
  if (stream && stream->kind != STREAM_READ && stream->kind != STREAM_UPDATE)
    reject(call, call->inputs[0], "a file that openread or openupdate opened");
  streams_of(call)->reader = stream;
  return NOTHING;
}

COMMAND(setwrite, "setwrite", "file",
        "Makes print and its kin write to an open file; or, with [], to the screen.",
        "setwrite [text 100] type \"caught setwrite [] print :text ; => caught", RESERVED) {
  Stream *old = streams_of(call)->writer, *stream = NULL;
  if (is_pair(call->inputs[0]) && !find_stream(call)) open_buffer(call)->is_implicit = true;
  if (!same(call->inputs[0], EMPTY_LIST)) stream = open_stream_input(call);
  if (stream && stream->kind == STREAM_READ)
    reject(call, call->inputs[0], "a file that openwrite, openappend or openupdate opened");
  streams_of(call)->writer = stream;
  if (old && old != stream && old->is_implicit) close_stream(call, old);
  return NOTHING;
}

static Value name_or_none(const Stream *stream) { return stream ? stream->name : EMPTY_LIST; }

REPORTER(reader, "reader", "", "Outputs the name of the file being read, or [] for the keyboard.",
         "show reader ; => []", RESERVED) {
  return name_or_none(streams_of(call)->reader);
}

REPORTER(writer, "writer", "", "Outputs the name of the file being written, or [] for the screen.",
         "show writer ; => []", RESERVED) {
  return name_or_none(streams_of(call)->writer);
}

static FILE *file_of(Call *call, const Stream *stream) {
  if (!stream || !stream->file)
    fail(call->store, ERROR_FILE, "%s needs a file, chosen with setread or setwrite",
         call_name(call));
  return stream->file;
}

static Value seek(Call *call, const Stream *stream) {
  if (fseek(file_of(call, stream), (long)count_input(call, 0), SEEK_SET) != 0)
    reject(call, call->inputs[0], "a place in the file");
  return NOTHING;
}

COMMAND(setreadpos, "setreadpos", "place",
        "Moves to a place in the file being read, counting bytes from 0.",
        "openupdate \"f setwrite \"f print \"turtle setwrite [] setread \"f setreadpos 3 print "
        "readword ; => tle",
        RESERVED) {
  return seek(call, streams_of(call)->reader);
}

COMMAND(setwritepos, "setwritepos", "place",
        "Moves to a place in the file being written, counting bytes from 0.",
        "openwrite \"f setwrite \"f print \"cat setwritepos 0 type \"b close \"f\nopenread \"f "
        "setread \"f print readword ; => bat",
        RESERVED) {
  return seek(call, streams_of(call)->writer);
}

REPORTER(readpos, "readpos", "", "Outputs the place reached in the file being read.",
         "openupdate \"f setread \"f print readpos ; => 0", RESERVED) {
  return number_value((double)ftell(file_of(call, streams_of(call)->reader)));
}

REPORTER(writepos, "writepos", "", "Outputs the place reached in the file being written.",
         "openwrite \"f setwrite \"f type \"abc make \"n writepos close \"f print :n ; => 3",
         RESERVED) {
  return number_value((double)ftell(file_of(call, streams_of(call)->writer)));
}

REPORTER(filep, "filep file?", "file", "Is there a file of that name that can be read?",
         "print filep \"nowhere.txt ; => false") {
  const char *path = find_readable(logo_of(call), string_input(call, 0));
  return truth_result(call, find_stream(call) || (path && access(path, R_OK) == 0));
}

COMMAND(erasefile, "erasefile erf", "file", "Deletes a file.",
        "save \"f erasefile \"f print filep \"f ; => false", RESERVED) {
  const char *path = path_to_write(call, 0);
  if (unlink(path) != 0 && errno != ENOENT) fail_file(call->store, "erase", path);
  return NOTHING;
}

COMMAND(setprefix, "setprefix", "folder", "Makes file names start from that folder; [] undoes it.",
        "setprefix \"work print prefix ; => work", RESERVED) {
  set_path(&logo_of(call)->paths.prefix,
           same(call->inputs[0], EMPTY_LIST) ? NULL : string_input(call, 0));
  return NOTHING;
}

REPORTER(prefix, "prefix", "", "Outputs the folder that setprefix gave, or [].",
         "show prefix ; => []", RESERVED) {
  const char *prefix = logo_of(call)->paths.prefix;
  return prefix ? word_from_string(call->store, prefix) : EMPTY_LIST;
}

COMMAND(dribble, "dribble", "file", "Starts copying all that is typed and printed into a file.",
        "dribble \"log print \"hi nodribble openread \"log setread \"log print readword ; => hi hi",
        RESERVED) {
  const char *path = path_to_write(call, 0);
  if (streams_of(call)->dribble) fail(call->store, ERROR_ALREADY_DRIBBLING, "Already dribbling");
  streams_of(call)->dribble = file_create(path);
  if (!streams_of(call)->dribble) fail_file(call->store, "write", path);
  return NOTHING;
}

COMMAND(nodribble, "nodribble", "", "Ends dribbling.", "dribble \"log nodribble", RESERVED) {
  FILE *dribble = streams_of(call)->dribble;
  streams_of(call)->dribble = NULL;
  if (dribble && fclose(dribble) != 0) fail_file(call->store, "write", "the dribble file");
  return NOTHING;
}
