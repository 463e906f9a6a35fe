// What is in the workspace, and erasing, burying, tracing and stepping it.
#include "words/workspace/contents.h"

#include "data/properties.h"
#include "runtime/loader.h"
#include "words/declare.h"
#include "words/library.h"

#define TOPIC "workspace"

static const char NEEDS_CONTENTS[] =
    "a procedure's name, a list of them, or [[procedures] [variables] [property lists]]";

static void visit_names(Call *call, Value names, Aspect aspect, ContentsVisitor *visit,
                        void *data) {
  if (!is_list(names) || aspect == ASPECT_COUNT) reject_impossible(call, names, NEEDS_CONTENTS);
  LIST_EACH (cell, call->store, names) {
    if (!is_word(cell->first)) reject_impossible(call, cell->first, NEEDS_CONTENTS);
    visit(call, name_of(call->store, cell->first), aspect, data);
  }
}

void contents_visit(Call *call, Value contents, ContentsVisitor *visit, void *data) {
  if (is_word(contents)) contents = LIST(call->store, contents);
  if (!is_pair(contents) || !is_list(as_pair(contents)->first))
    contents = LIST(call->store, contents);
  Aspect aspect = ASPECT_PROCEDURE;
  LIST_EACH (cell, call->store, contents) visit_names(call, cell->first, aspect++, visit, data);
}

typedef bool NameTest(const Name *name, Aspect aspect);

static bool is_users(const Name *name, Aspect aspect) {
  if (aspect == ASPECT_VARIABLE) return !is_absent(name->value);
  if (aspect == ASPECT_PROPERTIES) return is_pair(name->properties);
  return name->procedure && name->procedure != library_procedure(name) &&
         !procedure_is_made(name->procedure);
}

static bool is_in_view(const Name *name, Aspect aspect) {
  return is_users(name, aspect) && !name->flags[FLAG_BURIED][aspect];
}
static bool is_buried(const Name *name, Aspect aspect) {
  return is_users(name, aspect) && name->flags[FLAG_BURIED][aspect];
}
static bool is_traced(const Name *name, Aspect aspect) { return name->flags[FLAG_TRACED][aspect]; }
static bool is_stepped(const Name *name, Aspect aspect) {
  return name->flags[FLAG_STEPPED][aspect];
}

static bool is_built_in(const Name *name, Aspect aspect) {
  return aspect == ASPECT_PROCEDURE && name->is_reserved && name->procedure && name->procedure->run;
}

static int compare_names(const void *a, const void *b) {
  return strcmp(as_name(*(const Value *)a)->key, as_name(*(const Value *)b)->key);
}

static Value names_where(Store *store, NameTest *test, Aspect aspect) {
  Value found = EMPTY_LIST;
  ARRAY_EACH (Name *, name, &store->names.all)
    if (!(*name)->is_private && test(*name, aspect))
      found = list_prepend(store, name_value(*name), found);
  Array *sorted = array_from_list(store, found, 1);
  qsort(sorted->items, sorted->count, sizeof(Value), compare_names);
  for (size_t i = 0; i < sorted->count; i++)
    sorted->items[i] = name_word(store, as_name(sorted->items[i]));
  return list_of(store, sorted->items, sorted->count);
}

static Value contents_where(Store *store, NameTest *test) {
  Value lists[ASPECT_COUNT];
  for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++)
    lists[aspect] = names_where(store, test, aspect);
  return list_of(store, lists, ASPECT_COUNT);
}

Value workspace_contents(Store *store) { return contents_where(store, is_in_view); }

REPORTER(contents, "contents", "",
         "Outputs a contents list of all that you have made and not buried: [[procedures] "
         "[variables] [property lists]].",
         "make \"size 5 show contents ; => [[] [size] []]", RESERVED) {
  return workspace_contents(call->store);
}

REPORTER(procedures, "procedures", "",
         "Outputs the names of your procedures, apart from buried ones.",
         "to hi end\nshow procedures ; => [hi]", RESERVED) {
  return names_where(call->store, is_in_view, ASPECT_PROCEDURE);
}

REPORTER(primitives, "primitives", "",
         "Outputs the names of the words that cannot be defined anew.",
         "print memberp \"forward primitives ; => true", RESERVED) {
  return names_where(call->store, is_built_in, ASPECT_PROCEDURE);
}

REPORTER(names, "names", "", "Outputs a contents list of your variables, apart from buried ones.",
         "make \"size 5 show names ; => [[] [size]]", RESERVED) {
  return LIST(call->store, EMPTY_LIST, names_where(call->store, is_in_view, ASPECT_VARIABLE));
}

REPORTER(plists, "plists", "",
         "Outputs a contents list of your property lists, apart from buried ones.",
         "pprop \"cat \"legs 4 show plists ; => [[] [] [cat]]", RESERVED) {
  return LIST(call->store, EMPTY_LIST, EMPTY_LIST,
              names_where(call->store, is_in_view, ASPECT_PROPERTIES));
}

REPORTER(buried, "buried", "", "Outputs a contents list of all that is buried.",
         "to hi end\nbury \"hi show first buried ; => [hi]", RESERVED) {
  return contents_where(call->store, is_buried);
}

REPORTER(traced, "traced", "", "Outputs a contents list of all that is traced.",
         "trace \"hi show traced ; => [[hi] [] []]", RESERVED) {
  return contents_where(call->store, is_traced);
}

REPORTER(stepped, "stepped", "", "Outputs a contents list of all that is stepped.",
         "step \"hi show stepped ; => [[hi] [] []]", RESERVED) {
  return contents_where(call->store, is_stepped);
}

// Erasing a procedure that hid a built-in word brings that back.
static void erase_one(Call *call, Name *name, Aspect aspect, void *data) {
  (void)data;
  if (aspect == ASPECT_VARIABLE) name->value = NOTHING;
  if (aspect == ASPECT_PROPERTIES) properties_clear(name);
  if (aspect != ASPECT_PROCEDURE || !name->procedure) return;
  bool is_removed = name->is_reserved && name->procedure == library_procedure(name);
  define_procedure(logo_of(call), name, is_removed ? NULL : library_procedure(name));
}

COMMAND(erase, "erase er", "contents", "Forgets a procedure, or all that a contents list names.",
        "to hi end\nerase \"hi print definedp \"hi ; => false", RESERVED) {
  contents_visit(call, call->inputs[0], erase_one, NULL);
  return NOTHING;
}

typedef struct {
  NameFlag flag;
  bool on;
} FlagChange;

static void change_flag(Call *call, Name *name, Aspect aspect, void *data) {
  const FlagChange *change = data;
  (void)call;
  name->flags[change->flag][aspect] = change->on;
}

// Tracing and stepping change how things are compiled.
static Value set_flag(Call *call, NameFlag flag, bool on) {
  if (flag != FLAG_BURIED) compiler_new_epoch(&call->machine->compiler);
  contents_visit(call, call->inputs[0], change_flag, &(FlagChange){flag, on});
  return NOTHING;
}

COMMAND(bury, "bury", "contents",
        "Hides things from contents, poall, erall and save. They still work.",
        "to hi end\nbury \"hi show procedures ; => []", RESERVED) {
  return set_flag(call, FLAG_BURIED, true);
}

COMMAND(unbury, "unbury", "contents", "Brings buried things back into view.",
        "to hi end\nbury \"hi unbury \"hi show procedures ; => [hi]", RESERVED) {
  return set_flag(call, FLAG_BURIED, false);
}

COMMAND(trace, "trace", "contents",
        "Prints each call of a procedure and what it outputs, or each change to a variable or "
        "property list.",
        "to double :n output 2 * :n end\ntrace \"double ignore double 4 ; => ( double 4 ) double "
        "outputs 8",
        RESERVED) {
  return set_flag(call, FLAG_TRACED, true);
}

COMMAND(untrace, "untrace", "contents", "Ends tracing.",
        "trace \"hi untrace \"hi print tracedp \"hi ; => false", RESERVED) {
  return set_flag(call, FLAG_TRACED, false);
}

COMMAND(step, "step", "contents",
        "Shows each line of a procedure before it runs, and waits for Enter. For a variable, says "
        "when a local one hides it.",
        "to hi\nprint 1\nend\nstep \"hi hi ; => [print 1] >>> 1", RESERVED) {
  return set_flag(call, FLAG_STEPPED, true);
}

COMMAND(unstep, "unstep", "contents", "Ends stepping.",
        "step \"hi unstep \"hi print steppedp \"hi ; => false", RESERVED) {
  return set_flag(call, FLAG_STEPPED, false);
}

typedef struct {
  const Name *name;
  Aspect aspect;
} FirstNamed;

static void note_first(Call *call, Name *name, Aspect aspect, void *data) {
  FirstNamed *first = data;
  (void)call;
  if (!first->name) *first = (FirstNamed){name, aspect};
}

static Value first_has_flag(Call *call, NameFlag flag) {
  FirstNamed first = {0};
  contents_visit(call, call->inputs[0], note_first, &first);
  if (!first.name) reject_impossible(call, call->inputs[0], NEEDS_CONTENTS);
  return truth_result(call, first.name->flags[flag][first.aspect]);
}

REPORTER(buriedp, "buriedp buried?", "contents", "Is the first thing that it names buried?",
         "print buriedp [[] [caseignoredp]] ; => true", RESERVED) {
  return first_has_flag(call, FLAG_BURIED);
}

REPORTER(tracedp, "tracedp traced?", "contents", "Is the first thing that it names traced?",
         "trace \"hi print tracedp \"hi ; => true", RESERVED) {
  return first_has_flag(call, FLAG_TRACED);
}

REPORTER(steppedp, "steppedp stepped?", "contents", "Is the first thing that it names stepped?",
         "print steppedp \"hi ; => false", RESERVED) {
  return first_has_flag(call, FLAG_STEPPED);
}

COMMAND(gc, "gc", "(anything)",
        "Frees the memory that nothing uses any more. Logo does this by itself when it needs to.",
        "gc", RESERVED) {
  machine_request_collection(call->machine);
  return NOTHING;
}
