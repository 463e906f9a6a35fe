#include "session/transcript.h"

#include <errno.h>
#include <inttypes.h>
#include <strings.h>

#include "base/memory.h"
#include "runtime/language.h"
#include "runtime/loader.h"
#include "session/definitions.h"

enum { FORMAT = 2, LONGEST_STAND_IN = 1 << 20, SEEDS = 1000000000 };

// Notes what one name now stands for and, if there is a `stand_in`, adds to it what has changed.
static void note_name(Transcript *transcript, Store *store, size_t index, Text *stand_in) {
  const Name *name = store->names.all.items[index];
  NameState old = transcript->name_states.items[index];
  transcript->name_states.items[index] = (NameState){name->value, name->procedure};
  if (stand_in && name->procedure != old.procedure && is_own_procedure(name))
    add_procedure_text(stand_in, store, name, transcript->notation);
  if (stand_in && !same(name->value, old.value) && is_own_variable(name))
    add_variable_text(stand_in, store, name, transcript->notation, LONGEST_STAND_IN);
}

static void note_names(Transcript *transcript, Store *store, Text *stand_in) {
  size_t count = store->names.all.count;
  while (transcript->name_states.count < count)
    array_push(&transcript->name_states, (NameState){NOTHING, NULL});
  for (size_t i = 0; i < count; i++) note_name(transcript, store, i, stand_in);
}

// What has changed since it was last called, as a program, for the caller to free.
static char *take_changes(Transcript *transcript, Store *store) {
  Text text = {0};
  note_names(transcript, store, &text);
  return text_take(&text);
}

void transcript_open(Transcript *transcript, Logo *logo, uint64_t seed, Notation notation) {
  *transcript = (Transcript){.seed = seed, .notation = notation};
  array_push(&transcript->lines,
             (TranscriptLine){.stand_in = take_changes(transcript, logo_store(logo))});
}

void transcript_free(Transcript *transcript) {
  ARRAY_EACH (TranscriptLine, line, &transcript->lines) {
    free(line->text);
    free(line->stand_in);
  }
  array_free(&transcript->lines);
  array_free(&transcript->name_states);
}

void transcript_begin_line(Transcript *transcript, Logo *logo) {
  transcript->random = logo->random;
  transcript->lines_run = logo->lines_run;
  transcript->sources = logo_store(logo)->sources.count;
}

// The first file that the line in hand has loaded, if that is how the line starts.
static const Source *loaded_file(const Transcript *transcript, const Sources *sources,
                                 const char *text) {
  if (!text || strncasecmp(text + strspn(text, " \t"), "load ", strlen("load ")) != 0) return NULL;
  for (size_t i = transcript->sources - 1; i < sources->count; i++)
    if (sources->items[i]->is_file) return sources->items[i];
  return NULL;
}

// A line that only defines procedures changes no variable, so the names need not be gone through.
// At worst, a later stand-in then repeats those procedures.
void transcript_end_line(Transcript *transcript, Logo *logo, const char *text, bool has_drawn) {
  Store *store = logo_store(logo);
  bool took_random = logo->random.state != transcript->random.state;
  TranscriptLine line = {.text = text ? memory_string(text) : NULL,
                         .loaded = loaded_file(transcript, &store->sources, text)};
  if (!text || has_drawn || took_random)
    line.stand_in = take_changes(transcript, store);
  else if (logo->lines_run != transcript->lines_run)
    note_names(transcript, store, NULL);
  if (!text && took_random) {
    line.new_seed = 1 + random_below(&logo->random, SEEDS);
    logo->random = random_seeded(line.new_seed);
  }
  array_push(&transcript->lines, line);
}

void transcript_take_back(Transcript *transcript, Logo *logo, size_t first) {
  transcript->random = logo->random;
  for (size_t i = first; i < transcript->lines.count; i++) {
    TranscriptLine *line = &transcript->lines.items[i];
    if (!line->stand_in) continue;
    free(line->text);
    *line = (TranscriptLine){.stand_in = line->stand_in};
  }
}

static void add_seed(const Transcript *transcript, uint64_t seed, Text *program) {
  text_format(program,
              transcript->notation == NOTATION_BOOK ? "RERANDOM (%" PRId64 ")\n"
                                                    : "(rerandom %" PRId64 ")\n",
              (int64_t)seed);
}

// A file that is being replaced cannot be loaded by its replacement, so its old text goes in.
static const char *line_text(const TranscriptLine *line, const char *path) {
  char *old = line->loaded ? realpath(line->loaded->name, NULL) : NULL;
  char *new = old ? realpath(path, NULL) : NULL;
  bool is_replaced = new &&strcmp(old, new) == 0;
  free(old);
  free(new);
  return is_replaced ? line->loaded->text : line->text;
}

// Whatever happens to the lines, these put the workspace as it is now. A procedure that was typed
// at a prompt is among the lines already.
static void add_workspace(const Transcript *transcript, Store *store, Text *program) {
  Text made = {0};
  for (size_t i = 0; i < store->names.all.count; i++) {
    const Name *name = store->names.all.items[i];
    if (is_own_procedure(name) && !name->procedure->run) {
      const Source *source = sources_find(&store->sources, name->procedure->text.offset);
      if (!source || *source->name) add_procedure_text(&made, store, name, transcript->notation);
    }
    if (is_own_variable(name))
      add_variable_text(&made, store, name, transcript->notation, SOURCE_BYTES_MOST / 4);
    if (transcript->notation == NOTATION_LOGO && !name->is_private && is_pair(name->properties))
      add_properties_text(&made, store, name, SOURCE_BYTES_MOST / 4);
  }
  if (made.length) text_format(program, "\n; The workspace, as it was at the end.\n%s", made.bytes);
  program->full |= made.full;
  text_free(&made);
}

bool transcript_save(const Transcript *transcript, Logo *logo, const char *path) {
  Text program = {.limit = SOURCE_BYTES_MOST};
  text_format(&program, SESSION_HEADING "%d. Run this file to do it all again.\n", FORMAT);
  add_language_line(logo, &program);
  add_seed(transcript, transcript->seed, &program);
  ARRAY_EACH (const TranscriptLine, line, &transcript->lines) {
    text_format(&program, line->text ? "%s\n" : "%s",
                line->text ? line_text(line, path) : line->stand_in);
    if (line->new_seed) add_seed(transcript, line->new_seed, &program);
  }
  add_workspace(transcript, logo_store(logo), &program);
  errno = EFBIG;
  bool saved = !program.full && file_write(path, program.bytes, program.length);
  text_free(&program);
  return saved;
}
