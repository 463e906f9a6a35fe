#include "session/transcript.h"

#include <errno.h>
#include <inttypes.h>

#include "base/memory.h"
#include "words/workspace/printout.h"

enum { LONGEST_VARIABLE = 1 << 20, SEEDS = 1000000000 };

typedef struct {
  const Transcript *transcript;
  Store *store;
  Text *text, *variable;
} Changes;

// In book notation, only a procedure's own text will do.
static void write_definition(const Changes *changes, const Name *name) {
  Place place = name->procedure->text;
  const Source *source = sources_find(&changes->store->sources, place.offset);
  if (changes->transcript->notation == NOTATION_LOGO) {
    write_procedure((Printout){changes->store, changes->text, true}, name);
  } else if (source && source->notation == NOTATION_BOOK) {
    text_add_bytes(changes->text, source->text + (place.offset - source->start), place.width);
    text_add_byte(changes->text, '\n');
  }
}

static void write_value(const Changes *changes, const Name *name) {
  if (changes->transcript->notation != NOTATION_LOGO) return;
  text_free(changes->variable);
  changes->variable->limit = LONGEST_VARIABLE;
  write_variable((Printout){changes->store, changes->variable, true}, name);
  if (!changes->variable->full) text_add(changes->text, text_string(changes->variable));
}

static void write_changes(void *data) {
  const Changes *changes = data;
  const NameTable *names = &changes->store->names;
  for (size_t i = 0; i < names->all.count; i++) {
    const Name *name = names->all.items[i];
    NameState old = i < changes->transcript->name_states.count
                        ? changes->transcript->name_states.items[i]
                        : (NameState){NOTHING, NULL};
    if (name->is_private) continue;
    if (name->procedure != old.procedure && is_own_procedure(name)) write_definition(changes, name);
    if (!same(name->value, old.value) && !is_absent(name->value) &&
        !name->flags[FLAG_BURIED][ASPECT_VARIABLE])
      write_value(changes, name);
  }
}

// For the caller to free.
static char *changes_as_logo(const Transcript *transcript, Store *store) {
  Text text = {0}, variable = {0};
  error_guard(&store->error, write_changes, &(Changes){transcript, store, &text, &variable});
  text_free(&variable);
  return text_take(&text);
}

void transcript_open(Transcript *transcript, Logo *logo, uint64_t seed, Notation notation) {
  *transcript = (Transcript){.seed = seed, .notation = notation};
  array_push(&transcript->lines,
             (TranscriptLine){.stand_in = changes_as_logo(transcript, logo_store(logo))});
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
  const NameTable *names = &logo_store(logo)->names;
  transcript->random = logo->random;
  transcript->name_states.count = 0;
  if (!array_reserve(&transcript->name_states, names->all.count)) return;
  ARRAY_EACH (Name *const, name, &names->all)
    array_push(&transcript->name_states, (NameState){(*name)->value, (*name)->procedure});
}

void transcript_end_line(Transcript *transcript, Logo *logo, const char *text, bool has_drawn) {
  bool took_random = logo->random.state != transcript->random.state;
  TranscriptLine line = {.text = text ? memory_string(text) : NULL};
  if (!text || has_drawn || took_random)
    line.stand_in = changes_as_logo(transcript, logo_store(logo));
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

bool transcript_save(const Transcript *transcript, const char *path) {
  Text program = {0};
  text_add(&program, "; Elsie session, format 1. Run this file to do it all again.\n");
  add_seed(transcript, transcript->seed, &program);
  ARRAY_EACH (const TranscriptLine, line, &transcript->lines) {
    text_format(&program, line->text ? "%s\n" : "%s", line->text ? line->text : line->stand_in);
    if (line->new_seed) add_seed(transcript, line->new_seed, &program);
  }
  errno = ENOMEM;
  bool saved = !program.full && file_write(path, program.bytes, program.length);
  text_free(&program);
  return saved;
}
