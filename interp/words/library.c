#include "words/library.h"

#include "base/memory.h"
#include "read/entries.h"

#define WORD(id) extern const Declaration word_##id##_declaration;
#include "words.inc"
#undef WORD

static const Declaration *const PRIMITIVES[] = {
#define WORD(id) &word_##id##_declaration,
#include "words.inc"
#undef WORD
};

static const unsigned char PRELUDE[] = {
#include "prelude.inc"
};

static const char RELEASE_1_NAMES[] =
#include "words/release_1.inc"
    ;

Procedure *library_procedure(const Name *name) { return name->built_in; }

bool library_is_main_name(const Name *name) {
  const Procedure *procedure = library_procedure(name);
  return procedure && procedure->declaration && procedure->declaration->help &&
         word_is(procedure->name, name->key);
}

static Name *install_name(Store *store, Span spelling, Procedure *procedure, const char *topic) {
  Name *name = name_of(store, word_new(store, spelling));
  name_private(store, name->key)->procedure = procedure;
  if (!procedure->declaration->help) return name;
  name->procedure = name->built_in = procedure;
  name->gives_way = true;
  name->is_unlisted = strcmp(topic, "other Logos") == 0;
  return name;
}

static void install(Store *store, Procedure *procedure) {
  const char *names = procedure->declaration->names;
  size_t count = 0;
  for (Span spelling; next_declared(&names, &spelling);) {
    Name *name = install_name(store, spelling, procedure, procedure->declaration->topic);
    name->is_reserved = count++ < procedure->declaration->reserved_names;
    if (name->is_reserved) name->gives_way = false;
  }
}

static void install_primitives(Store *store) {
  for (size_t i = 0; i < COUNT_OF(PRIMITIVES); i++) {
    const char *names = PRIMITIVES[i]->names;
    install(store, procedure_from_declaration(store, PRIMITIVES[i],
                                              word_new(store, (Span){names, strcspn(names, " ")})));
  }
}

// A word of the prelude is declared by the comment above it. One with none is private.
//
//   ;;; topic                     until the next of these
//   ;; names | inputs
//   ;; Help, on as many lines as it needs.
//   ;; > an example, likewise
//   ;;! reserved                  if it is: see declare.h
//   to ...
//   ;;= word names                more names for a word that is declared already
typedef struct {
  Logo *logo;
  const char *topic;
  Text heading, help, example;
  bool is_reserved;
} Comments;

static const char *lasting(Logo *logo, Text *text) {
  array_push(&logo->library_blocks, text_take(text));
  return array_last(&logo->library_blocks);
}

static void add_joined(Text *text, char joint, Span line) {
  if (text->length) text_add_byte(text, joint);
  text_add_bytes(text, line.bytes, line.length);
}

static void install_aliases(const Comments *comments, Span line) {
  Store *store = logo_store(comments->logo);
  const char *names = span_string(store, line);
  Span spelling;
  next_declared(&names, &spelling);
  Procedure *procedure = name_of(store, word_new(store, spelling))->built_in;
  while (next_declared(&names, &spelling))
    install_name(store, spelling, procedure, comments->topic);
}

static void take_comment(Comments *comments, const char *start) {
  Span line = {start, strcspn(start, "\n")};
  if (strncmp(start, ";;; ", 4) == 0) {
    Text topic = {0};
    add_joined(&topic, ' ', span_from(line, 4));
    comments->topic = lasting(comments->logo, &topic);
  } else if (strncmp(start, ";;! reserved", 12) == 0) {
    comments->is_reserved = true;
  } else if (strncmp(start, ";;= ", 4) == 0) {
    install_aliases(comments, span_from(line, 4));
  } else if (strncmp(start, ";; > ", 5) == 0) {
    add_joined(&comments->example, '\n', span_from(line, 5));
  } else if (strncmp(start, ";; ", 3) == 0) {
    add_joined(comments->heading.length ? &comments->help : &comments->heading, ' ',
               span_from(line, 3));
  }
}

static const Declaration *declaration_from(Comments *comments) {
  Logo *logo = comments->logo;
  Declaration *declaration = memory_zeroed(sizeof *declaration);
  array_push(&logo->library_blocks, declaration);
  char *bar = strstr(comments->heading.bytes, " |");
  *bar = '\0';
  declaration->inputs = bar + 2 + (bar[2] == ' ');
  declaration->names = lasting(logo, &comments->heading);
  declaration->help = lasting(logo, &comments->help);
  declaration->example = lasting(logo, &comments->example);
  declaration->topic = comments->topic;
  declaration->reserved_names = comments->is_reserved ? UINT8_MAX : 0;
  comments->is_reserved = false;
  declaration->outputs = OUTPUTS_SOMETIMES;
  return declaration;
}

static void install_prelude(Logo *logo) {
  Store *store = logo_store(logo);
  Text text = {0};
  text_add_bytes(&text, (const char *)PRELUDE, sizeof PRELUDE);
  Source *source = sources_add(&store->sources, "library", &text, NOTATION_LOGO);
  if (!source) heap_fail_exhausted(&store->heap);
  source->is_library = true;
  store->library_end = source->start + (uint32_t)source->length;
  Comments comments = {.logo = logo};
  for (Reader reader = reader_for(store, source, 0); !reader_is_done(&reader);) {
    take_comment(&comments, source->text + reader.at);
    LIST_EACH (entry, store, read_entries(&reader)) {
      Procedure *procedure = entry_procedure(entry->first);
      name_of(store, procedure->name)->procedure = procedure;
      if (!comments.heading.length) continue;
      procedure->declaration = declaration_from(&comments);
      install(store, procedure);
    }
  }
}

static void mark_old_names(Store *store) {
  const char *names = RELEASE_1_NAMES;
  for (Span spelling; next_declared(&names, &spelling);)
    name_of(store, word_new(store, spelling))->gives_way = false;
}

void library_install(Logo *logo) {
  install_primitives(logo_store(logo));
  install_prelude(logo);
  mark_old_names(logo_store(logo));
  compiler_install_intrinsics(&logo->machine.compiler);
}
