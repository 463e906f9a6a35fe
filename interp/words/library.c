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

// Berkeley Logo's primitives. Its other words are in its library, so a program may define them
// anew.
static const char RESERVED[] =
    "word list sentence fput lput array listtoarray arraytolist first firsts last butfirst "
    "butfirsts "
    "butlast item setitem .setfirst .setbf .setitem wordp listp arrayp emptyp equalp notequalp "
    "beforep "
    ".eq memberp substringp numberp vbarredp count ascii rawascii char member lowercase uppercase "
    "parse "
    "runparse print type show readlist readword readrawline readchar readchars shell setprefix "
    "prefix "
    "openread openwrite openappend openupdate close allopen erasefile dribble nodribble setread "
    "setwrite "
    "reader writer setreadpos setwritepos readpos writepos eofp sum difference minus product "
    "quotient "
    "remainder modulo int round sqrt power exp log10 ln sin radsin cos radcos arctan radarctan "
    "lessp "
    "greaterp lessequalp greaterequalp random rerandom form bitand bitor bitxor bitnot ashift "
    "lshift and "
    "or not forward back left right setpos setxy setx sety setheading home arc pos heading towards "
    "scrunch showturtle hideturtle clean clearscreen wrap window fence fill filled label "
    "setlabelheight "
    "setscrunch shownp turtlemode labelsize pendown penup penpaint penerase penreverse setpencolor "
    "setpalette setpensize setbackground pendownp penmode pencolor palette pensize background "
    "epspict to "
    "define text fulltext copydef make local thing global pprop gprop remprop plist procedurep "
    "primitivep "
    "definedp namep plistp contents buried traced stepped procedures primitives names plists arity "
    "printout pot erase erall erps erns erpls bury unbury buriedp trace untrace tracedp step "
    "unstep "
    "steppedp save load cslsload help setlibloc gc run runresult repeat forever repcount if ifelse "
    "test "
    "iftrue iffalse stop output catch throw error pause continue wait bye .maybeoutput goto tag "
    "time "
    "apply ? .macro .defmacro macrop standout keyp cleartext setcursor textscreen fullscreen "
    "splitscreen "
    "refresh norefresh edit editfile seteditor setcslsloc savepict loadpict "
    "se bf bfs bl word? list? array? empty? equal? = notequal? <> before? member? substring? "
    "number? "
    "vbarred? pr rl rw rc rcs erf eof? + - * / less? < greater? > lessequal? <= greaterequal? >= "
    "fd bk lt "
    "rt seth st ht cs shown? pd pu ppt pe px setpc setbg pendown? pc bg procedure? primitive? "
    "defined? "
    "name? plist? po er buried? traced? stepped? ift iff op co macro? key? ct ts fs ss ed";

static const char RELEASE_1_NAMES[] =
#include "words/release_1.inc"
    ;

Procedure *library_procedure(const Name *name) { return name->built_in; }

bool library_is_main_name(const Name *name) {
  const Procedure *procedure = library_procedure(name);
  return procedure && procedure->declaration && procedure->declaration->help &&
         word_is(procedure->name, name->key);
}

static void install_name(Store *store, Span spelling, Procedure *procedure, const char *topic) {
  Name *name = name_of(store, word_new(store, spelling));
  name_private(store, name->key)->procedure = procedure;
  if (!procedure->declaration->help) return;
  name->procedure = name->built_in = procedure;
  name->gives_way = true;
  name->is_unlisted = strcmp(topic, "other Logos") == 0;
}

static void install(Store *store, Procedure *procedure) {
  const char *names = procedure->declaration->names;
  for (Span spelling; next_declared(&names, &spelling);)
    install_name(store, spelling, procedure, procedure->declaration->topic);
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
//   to ...
//   ;;= word names                more names for a word that is declared already
typedef struct {
  Logo *logo;
  const char *topic;
  Text heading, help, example;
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
  const char *names = RESERVED;
  for (Span spelling; next_declared(&names, &spelling);) {
    Name *name = name_of(store, word_new(store, spelling));
    name->is_reserved = true;
    name->gives_way = false;
  }
  names = RELEASE_1_NAMES;
  for (Span spelling; next_declared(&names, &spelling);)
    name_of(store, word_new(store, spelling))->gives_way = false;
}

void library_install(Logo *logo) {
  install_primitives(logo_store(logo));
  install_prelude(logo);
  mark_old_names(logo_store(logo));
  compiler_install_intrinsics(&logo->machine.compiler);
}
