// Making procedures, and asking about them.
#include "diagnose/messages.h"
#include "read/reader.h"
#include "runtime/loader.h"
#include "words/declare.h"
#include "words/workspace/printout.h"

#define TOPIC "procedures"

// The reader takes a definition before anything runs, so these are reached only inside a list.
_Noreturn static void fail_nested(Call *call) {
  fail(call->store, ERROR_NESTED_TO,
       "Can't use %s here\nA definition starts a line of its own, outside any procedure or list. A "
       "program can use define.",
       call_name(call));
}

COMMAND(to, "to", "",
        "Teaches Logo a procedure: to, its name and its :inputs on one line, then its "
        "instructions, then end. "
        "After the needed inputs may come [:optional default] ones, one [:rest] for any more, and "
        "the number that is usual.",
        "to square :size\n  repeat 4 [forward :size right 90]\nend\nsquare 100", RESERVED) {
  fail_nested(call);
}

COMMAND(dot_macro, ".macro", "",
        "Like to, but the procedure outputs a list, which is then run in place of the call.",
        ".macro twice :code\n  output sentence :code :code\nend\ntwice [type \"ha] ; => haha",
        RESERVED) {
  fail_nested(call);
}

static Value define_from_text(Call *call, bool is_macro) {
  Name *name = name_input(call, 0);
  const Pair *text = is_list(call->inputs[1]) ? as_pair(call->inputs[1]) : NULL;
  if (!text || !is_list(text->first))
    reject(call, call->inputs[1], "a list of lists: [[inputs] [a line] [another line]]");
  Procedure *procedure =
      procedure_new(call->store, call->inputs[0], text->first, list_value(text->rest));
  procedure->is_macro = is_macro;
  define_procedure(logo_of(call), name, procedure);
  return NOTHING;
}

COMMAND(define, "define", "name text",
        "Makes a procedure from a list: first a list of its inputs, with no colons, and then each "
        "line as a list.",
        "define \"double [[n] [output 2 * :n]] print double 4 ; => 8", RESERVED) {
  return define_from_text(call, false);
}

COMMAND(dot_defmacro, ".defmacro", "name text", "Like define, but makes a macro.",
        ".defmacro \"hi [[] [output [print \"hello]]] hi ; => hello", RESERVED) {
  return define_from_text(call, true);
}

static Procedure *procedure_input(Call *call, size_t index) {
  Procedure *procedure = name_input(call, index)->procedure;
  if (procedure) return procedure;
  if (is_number(call->inputs[index])) reject(call, call->inputs[index], "a procedure's name");
  mistake_unknown_by_name(call->store, name_input(call, index));
  error_throw(&call->store->error);
}

static const Procedure *logo_procedure_input(Call *call) {
  const Procedure *procedure = procedure_input(call, 0);
  if (procedure->run)
    fail(call->store, ERROR_PRIMITIVE, "%s is a primitive", describe(call->store, call->inputs[0]));
  return procedure;
}

COMMAND(copydef, "copydef", "new old", "Makes the new name do what the old procedure does.",
        "copydef \"say \"print say \"hello ; => hello", RESERVED) {
  Name *name = name_input(call, 0);
  Procedure *old = procedure_input(call, 1), *copy = old;
  if (!old->declaration && !old->run) {
    copy = procedure_new(call->store, call->inputs[0], old->inputs, old->lines);
    copy->is_macro = old->is_macro;
  }
  define_procedure(logo_of(call), name, copy);
  return NOTHING;
}

REPORTER(text, "text", "name", "Outputs a procedure as the list that define takes.",
         "to double :n output 2 * :n end\nshow text \"double ; => [[n] [output 2 * :n]]",
         RESERVED) {
  const Procedure *procedure = logo_procedure_input(call);
  const Procedure *copy =
      procedure_new(call->store, procedure->name, procedure->inputs, procedure->lines);
  return list_prepend(call->store, copy->inputs, copy->lines);
}

static Value typed_lines(Store *store, Span text) {
  ListBuilder lines = {0};
  for (size_t start = 0, at = 0; at <= text.length; at++) {
    if (at < text.length && (text.bytes[at] != '\n' || text.bytes[at - 1] == '~')) continue;
    list_add(store, &lines, word_new(store, (Span){text.bytes + start, at - start}));
    start = at + 1;
  }
  return list_finish(&lines);
}

REPORTER(fulltext, "fulltext", "name",
         "Outputs a procedure's lines as they were typed, from to to end, each as one word. If "
         "define made it, each is a list.",
         "to hi\n  print 1 ; one\nend\nprint count fulltext \"hi ; => 3", RESERVED) {
  Store *store = call->store;
  const Procedure *procedure = logo_procedure_input(call);
  if (typed_text(store, procedure).length > 0)
    return typed_lines(store, typed_text(store, procedure));
  const Name *name = name_input(call, 0);
  Printout title = printout_start(store);
  write_title(title, name);
  ListBuilder lines = {0};
  list_add(store, &lines, read_word_as_list(store, word_from_text(store, title.text), false));
  LIST_EACH (line, store, procedure->lines) list_add(store, &lines, line->first);
  list_add(store, &lines, LIST(store, word_from_string(store, "end")));
  return list_finish(&lines);
}

REPORTER(
    arity, "arity", "name",
    "Outputs how many inputs a procedure takes, as [least usual most]. A most of -1 is any number.",
    "show arity \"sum ; => [0 2 -1]", RESERVED) {
  Arity arity = procedure_input(call, 0)->arity;
  return LIST(call->store, number_value(arity.least), number_value(arity.usual),
              number_value(arity.most == ANY_NUMBER ? -1.0 : arity.most));
}

// A program that tests for a word before it defines its own must go on getting its own.
static const Procedure *procedure_if_any(Call *call) {
  word_input(call, 0);
  const Name *name = name_find(call->store, call->inputs[0]);
  return name && !name_gives_way(name) ? name->procedure : NULL;
}

static bool is_primitive(Call *call) {
  const Procedure *procedure = procedure_if_any(call);
  return procedure && procedure->declaration &&
         name_public(call->store, describe(call->store, procedure->name))->is_reserved;
}

REPORTER(procedurep, "procedurep procedure?", "name",
         "Is there a procedure of that name, built in or yours? Words that Elsie has gained since "
         "release 1 do not count, so a program that tests for one still defines its own.",
         "print procedurep \"forward ; => true", RESERVED) {
  return truth_result(call, procedure_if_any(call) != NULL);
}

REPORTER(primitivep, "primitivep primitive?", "name",
         "Is it one of the words that cannot be defined anew?",
         "print primitivep \"forward ; => true", RESERVED) {
  return truth_result(call, is_primitive(call));
}

REPORTER(definedp, "definedp defined?", "name",
         "Is it a procedure that is not a primitive: one of yours, or of the library's?",
         "print definedp \"forward ; => false", RESERVED) {
  return truth_result(call, procedure_if_any(call) && !is_primitive(call));
}

REPORTER(macrop, "macrop macro?", "name", "Is it a macro?", "print macrop \"print ; => false",
         RESERVED) {
  return truth_result(call, procedure_if_any(call) && procedure_if_any(call)->is_macro);
}
