#include "diagnose/check.h"

#include "data/print.h"
#include "diagnose/first_pass.h"
#include "diagnose/hints.h"
#include "diagnose/messages.h"
#include "read/entries.h"
#include "read/language.h"
#include "read/tokens.h"

// A hint searches every name and the rest of the file. So that the time stays linear in a file that
// is full of mistakes, only the first findings get one.
enum { FILES_MOST = 64, SEARCHES_MOST = 200 };

typedef struct {
  Walk walk; // first, so that a visitor can find the rest
  Compiler *compiler;
  CheckHost host;
  FirstPass first_pass;
  const Source *source;
  size_t searches;
  bool has_met_unknown;
  bool is_foreign; // it is in another language, so further findings would be noise
} Checker;

// Reading.

typedef struct {
  Reader reader;
  ListBuilder entries;
} Reading;

static void read_on(void *data) {
  Reading *reading = data;
  Store *store = reading->reader.store;
  while (!reader_is_done(&reading->reader)) {
    Reader ahead = reading->reader;
    LIST_EACH (entry, store, read_entries(&ahead)) list_add(store, &reading->entries, entry->first);
    reading->reader = ahead;
  }
}

static bool starts_definition(Store *store, const char *line) {
  line += strspn(line, " \t");
  return is_keyword(store, word_new(store, (Span){line, strcspn(line, " \t\n")}), "to");
}

// After a syntax error, skips to the next definition. The skipped text might have made or defined
// any word in it, so none of those is reported later.
static void skip_broken(Checker *checker, Reader *reader) {
  Store *store = reader->store;
  const char *text = reader->text.bytes;
  do {
    for (size_t length; text[reader->at] && text[reader->at] != '\n';
         reader->at += length ? length : 1) {
      length = strcspn(text + reader->at, " \t\n[]():\"");
      Name *name = name_of(store, word_new(store, (Span){text + reader->at, length}));
      first_pass_note(&checker->first_pass, name)->is_made = true;
      first_pass_note(&checker->first_pass, name)->is_defined |= !name->procedure;
    }
    reader->at++;
  } while (!reader_is_done(reader) && !starts_definition(store, text + reader->at));
  checker->first_pass.passes_outputs = true;
}

static Value read_program(Checker *checker, const Source *source) {
  Store *store = checker->walk.store;
  Reading reading = {reader_for(store, source, 0), {0}};
  while (!error_guard(&store->error, read_on, &reading)) {
    if (store->error.code >= HALT_INTERRUPTED) error_throw(&store->error);
    if (source == checker->source) checker->host.report(checker->host.data);
    skip_broken(checker, &reading.reader);
  }
  return list_finish(&reading.entries);
}

static void define_all(Checker *checker, Value entries) {
  LIST_EACH (entry, checker->walk.store, entries) {
    Procedure *procedure = entry_procedure(entry->first);
    Name *name = procedure ? name_of(checker->walk.store, procedure->name) : NULL;
    if (!name || name->is_reserved) continue;
    const Procedure *old = name->procedure;
    first_pass_note(&checker->first_pass, name)->is_defined |= old && !old->declaration;
    compiler_define(checker->compiler, name, procedure);
  }
}

// Runs the first pass over the source and every file that it loads. Outputs the source's entries.
static Value scan_program(Checker *checker) {
  Store *store = checker->walk.store;
  FirstPass *first_pass = &checker->first_pass;
  Value own = EMPTY_LIST;
  const Pair *file = NULL;
  const Source *source = checker->source;
  for (size_t count = 0; source && count < FILES_MOST; count++) {
    Value entries = read_program(checker, source);
    if (count == 0) own = entries;
    define_all(checker, entries);
    LIST_EACH (entry, store, entries) walk_entry(&first_pass->walk, entry->first);
    file = file ? file->rest : first_pass->files.first;
    if (!file) return own;
    source =
        checker->host.open(checker->host.data, checker->source, value_string(store, file->first));
  }
  first_pass->makes_any_variable = first_pass->defines_any_procedure = true;
  return own;
}

// Findings.

static void report(Checker *checker, const Node *node) {
  Store *store = checker->walk.store;
  store->error.place = node_place(node);
  if (checker->searches++ < SEARCHES_MOST)
    advise_in_check(&checker->first_pass, node, checker->walk.inside);
  checker->host.report(checker->host.data);
}

static bool ends_in_output(Store *store, const Procedure *procedure) {
  const Pair *line = as_pair(procedure->lines);
  while (line && line->rest) line = line->rest;
  Value start = line && is_pair(line->first) ? as_pair(line->first)->first : NOTHING;
  return token_means(store, start, "output");
}

static Outputs infer_outputs(Store *store, const Procedure *procedure) {
  if (list_mentions(store, procedure->lines, "throw bye .maybeoutput")) return OUTPUTS_SOMETIMES;
  if (!list_mentions(store, procedure->lines, "output op")) return OUTPUTS_NEVER;
  bool always = ends_in_output(store, procedure) && !list_mentions(store, procedure->lines, "stop");
  return always ? OUTPUTS_ALWAYS : OUTPUTS_SOMETIMES;
}

static Outputs outputs_of(const Checker *checker, const Node *node) {
  if (node->kind == NODE_CONSTANT || node->kind == NODE_VARIABLE) return OUTPUTS_ALWAYS;
  const Procedure *procedure = node->kind == NODE_CALL ? node->procedure : NULL;
  if (!procedure || procedure->is_macro || node_calls(node, "throw bye goto"))
    return OUTPUTS_SOMETIMES;
  if (node_calls(node, "stop output .maybeoutput")) // as in: if :done stop
    return node->parent->kind == NODE_BLOCK ? OUTPUTS_SOMETIMES : OUTPUTS_NEVER;
  if (procedure->run) return procedure->declaration->outputs;
  if (checker->first_pass.passes_outputs) return OUTPUTS_SOMETIMES;
  Procedure *judged = node->name->procedure;
  if (!judged->is_judged) judged->outputs = infer_outputs(checker->walk.store, judged);
  judged->is_judged = true;
  return judged->outputs;
}

static void check_value(Checker *checker, const Node *node, Want want) {
  Store *store = checker->walk.store;
  if (want == WANT_EITHER ||
      outputs_of(checker, node) != (want == WANT_VALUE ? OUTPUTS_NEVER : OUTPUTS_ALWAYS))
    return;
  if (checker->walk.inside && first_pass_guards(&checker->first_pass, checker->walk.inside)) return;
  const char *text = node_text(store, node);
  if (want == WANT_VALUE)
    mistake_no_output(store, text,
                      node->parent->kind == NODE_BLOCK ? "the word that runs this list"
                                                       : node_text(store, node->parent));
  else
    mistake_unused(store, ERROR_UNUSED_VALUE,
                   node->kind == NODE_CALL
                       ? value_string(store, word_format(store, "the value of %s", text))
                       : text);
  checker->walk.is_unsure = true;
  report(checker, node);
}

static void report_unknown(Checker *checker, const Node *node) {
  Store *store = checker->walk.store;
  mistake_unknown(store, node->token->first);
  store->error.place = node_place(node);
  checker->is_foreign =
      !checker->has_met_unknown && for_program_in_another_language(&(Mistake){store, .node = node});
  checker->has_met_unknown = true;
  if (checker->is_foreign)
    checker->host.report(checker->host.data);
  else
    report(checker, node);
}

static bool may_be_defined(const Checker *checker, const Name *name) {
  return first_pass_facts(&checker->first_pass, name).is_defined ||
         checker->first_pass.defines_any_procedure;
}

// A name with no procedure is fine if it reads a variable (`fd size`) or sets one (`setsize 5`). It
// cannot be reading one if it is a whole instruction.
static void check_unknown(Checker *checker, const Node *node, Want want) {
  if (may_be_defined(checker, name_of(checker->walk.store, node->token->first))) return;
  bool may_get = node->count == 0 &&
                 (want != WANT_NOTHING || (checker->walk.is_unsure && node != node->parent->first));
  if ((may_get || node->kind == NODE_SETTER) &&
      first_pass_may_make(&checker->first_pass, node->name))
    return;
  checker->walk.is_unsure = true;
  report_unknown(checker, node);
}

static bool is_defined_later(const Checker *checker, const Node *call) {
  Place title = call->procedure->title;
  return !checker->walk.inside && title.offset > node_place(call).offset &&
         sources_find(&checker->walk.store->sources, title.offset) == checker->source;
}

// Might this word take a different number of inputs when the program runs? If so, the rest of the
// line may have been parsed wrongly.
static bool is_uncertain_call(const Checker *checker, const Node *node) {
  if (node->kind == NODE_UNKNOWN || node->kind == NODE_SETTER)
    return may_be_defined(checker, name_of(checker->walk.store, node->token->first)) ||
           !first_pass_may_make(&checker->first_pass, node->name);
  if (!node->procedure || node->name->is_reserved || node->name->is_private) return false;
  return may_be_defined(checker, node->name) || is_defined_later(checker, node);
}

static bool contains_uncertain_call(const Checker *checker, const Node *node) {
  store_descend(checker->walk.store, node_place(node));
  const Node *input = node->first;
  while (input && !contains_uncertain_call(checker, input)) input = input->next;
  store_ascend(checker->walk.store);
  return input || is_uncertain_call(checker, node);
}

static void check_make(Checker *checker, const Node *call) {
  Store *store = checker->walk.store;
  if (!node_calls(call, "make") || !node_is_word(call->first)) return;
  const Name *name = name_of(store, call->first->value);
  NameFacts facts = first_pass_facts(&checker->first_pass, name);
  if (!facts.is_accessor || facts.is_meant) return;
  error_set(&store->error, ERROR_OTHER, HIDDEN_ACCESSOR_TEXT "\n" HIDDEN_ACCESSOR_CURE, name->key,
            name->key);
  report(checker, call);
}

static void check_call(Checker *checker, const Node *call) {
  check_make(checker, call);
  const Name *name = call->name;
  bool may_exist = may_be_defined(checker, name) || (name->twin && name->twin->procedure);
  if (is_defined_later(checker, call) && !may_exist && !checker->walk.is_deferred)
    report_unknown(checker, call);
  size_t index = 0;
  for (const Node *input = call->first; input; input = input->next, index++) {
    if (!node_is_word(input) || !is_text(input->value) ||
        procedure_input_role(call->procedure, index, call->count) != INPUT_TEMPLATE)
      continue;
    const Name *applied = name_of(checker->walk.store, input->value);
    if (!applied->procedure && !may_be_defined(checker, applied)) {
      mistake_unknown_by_name(checker->walk.store, applied);
      report(checker, input);
    }
  }
}

// Reports a variable that nothing makes. The exception is a procedure that nothing calls, in a
// program that uses globals: the user may be meant to make the variable at the prompt and then call
// it. Even there, a name that looks misspelt is reported.
static void check_variable(Checker *checker, const Node *node) {
  Store *store = checker->walk.store;
  const Procedure *inside = checker->walk.inside;
  if (first_pass_may_make(&checker->first_pass, node->name)) return;
  bool is_for_prompt =
      inside && !first_pass_facts(&checker->first_pass, name_of(store, inside->name)).is_called;
  if (is_for_prompt && checker->first_pass.makes_globals &&
      (checker->searches++ >= SEARCHES_MOST ||
       !nearest_variable(&checker->first_pass, node->name->key)))
    return;
  mistake_no_value(store, node->value);
  report(checker, node);
}

// Code inside `catch "error`, or under a test of :logoplatform, may be wrong on purpose.
static bool is_exempt(const Node *node) {
  if (node->kind != NODE_CALL) return false;
  if (node_calls(node, "catch")) return word_is(node->first->value, "error");
  const Node *tested =
      node_calls(node, "if ifelse") && node->first->kind == NODE_CALL ? node->first->first : NULL;
  return tested && tested->kind == NODE_VARIABLE && word_is(tested->value, "logoplatform");
}

static bool check_node(Walk *walk, const Node *node, Want want) {
  Checker *checker = (Checker *)walk;
  if (checker->is_foreign || is_exempt(node)) return false;
  if (node->parent->kind == NODE_BLOCK && contains_uncertain_call(checker, node))
    walk->is_unsure = true;
  if (node->kind == NODE_UNKNOWN || node->kind == NODE_SETTER) check_unknown(checker, node, want);
  if (node->kind == NODE_CALL) check_call(checker, node);
  if (node->kind == NODE_VARIABLE) check_variable(checker, node);
  bool is_bracket = node->mistake == ERROR_UNCLOSED || node->mistake == ERROR_STRAY_PARENTHESIS;
  if (node->kind == NODE_MISTAKE && (!walk->is_unsure || is_bracket)) {
    walk->is_unsure = true;
    mistake_in_parse(walk->store, node);
    report(checker, node);
  }
  if (!walk->is_unsure) check_value(checker, node, want);
  return true;
}

static void check_title(Checker *checker, const Procedure *procedure) {
  Store *store = checker->walk.store;
  const Name *name = name_of(store, procedure->name);
  if (!name->is_reserved || first_pass_may_make(&checker->first_pass, name_public(store, "redefp")))
    return;
  mistake_reserved(store, name, procedure->title);
  checker->host.report(checker->host.data);
}

static void check_all(void *data) {
  Checker *checker = data;
  LIST_EACH (entry, checker->walk.store, scan_program(checker)) {
    if (entry_procedure(entry->first)) check_title(checker, entry_procedure(entry->first));
    walk_entry(&checker->walk, entry->first);
  }
}

void check_source(Compiler *compiler, const Source *source, CheckHost host) {
  Store *store = compiler->store;
  Checker checker = {{.store = store, .visit = check_node},
                     compiler,
                     host,
                     first_pass_new(store),
                     .source = source};
  if (!error_guard(&store->error, check_all, &checker)) host.report(host.data);
  tree_free(&checker.walk.tree);
  first_pass_free(&checker.first_pass);
}
