#include "diagnose/first_pass.h"

#include "data/print.h"
#include "read/tokens.h"

#define MAKERS "make localmake local global default name for dotimes"
#define DEFINERS "define .defmacro copydef own field"
#define LOADERS "load cslsload edit editfile setlibloc execute"

NameFacts *first_pass_note(FirstPass *first_pass, const Name *name) {
  while (first_pass->facts.count <= name->index) array_push(&first_pass->facts, (NameFacts){0});
  return &first_pass->facts.items[name->index];
}

static void note_binding(Walk *walk, Value name) {
  first_pass_note((FirstPass *)walk, name_of(walk->store, name))->is_made = true;
}

static void note_local(Walk *walk, Value name) {
  note_binding(walk, name);
  first_pass_note((FirstPass *)walk, name_of(walk->store, name))->is_meant = true;
}

static bool word_among(Store *store, Value word, const char *words) {
  if (token_means(store, word, words)) return true;
  return is_text(word) && is_among(words, word_span(as_text(word)));
}

// A quoted word such as "make may be passed to `apply` with any inputs, so assume the worst of it.
static void note_named(FirstPass *first_pass, Value word) {
  Store *store = first_pass->walk.store;
  first_pass->makes_any_variable |= word_among(store, word, "make localmake local global " LOADERS);
  first_pass->defines_any_procedure |= word_among(store, word, DEFINERS " " LOADERS);
  first_pass->passes_outputs |= word_among(store, word, "output op .maybeoutput stop");
}

// A list of data might be run later, so each word in it might name a variable. Most such lists are
// prose, though, so `make` in one is taken to make unknown variables only if it is followed by a
// computed name, as in [make :name 1].
static void note_data_cells(FirstPass *first_pass, Value list, size_t depth_left) {
  Store *store = first_pass->walk.store;
  LIST_EACH (cell, store, tokenize(store, list)) {
    Value token = cell->first, next = cell->rest ? cell->rest->first : EMPTY_LIST;
    if (is_list(token) && depth_left > 0) note_data_cells(first_pass, token, depth_left - 1);
    if (is_list(token) && depth_left == 0)
      first_pass->makes_any_variable = first_pass->defines_any_procedure = true;
    if (!is_word(token) || token_initial(token) == ':') continue;
    Value word = token_initial(token) == '"' ? token_body(store, token) : token;
    note_binding(&first_pass->walk, word);
    bool is_settled = word_among(store, token, MAKERS) && token_initial(next) != ':' &&
                      !word_among(store, next, "? word ( ,");
    if (!is_settled) note_named(first_pass, word);
  }
}

static void note_data(Walk *walk, Value list) {
  enum { DEPTH_SEARCHED = 100 };
  FirstPass *first_pass = (FirstPass *)walk;
  list_add(walk->store, &first_pass->data, list);
  note_data_cells(first_pass, list, DEPTH_SEARCHED);
}

// The first input of `make`. For a computed name such as `word "slot :n`, the prefix is noted.
static void note_variable_name(FirstPass *first_pass, const Node *name) {
  Store *store = first_pass->walk.store;
  const Node *last =
      node_calls(name, "word") && name->count > 0 ? node_input(name, name->count - 1) : NULL;
  if (node_is_word(name))
    note_binding(&first_pass->walk, name->value);
  else if (last && node_is_word(name->first))
    list_add(store, &first_pass->prefixes, name_value(name_of(store, name->first->value)));
  else if (last && node_is_word(last))
    list_add(store, &first_pass->suffixes, name_value(name_of(store, last->value)));
  else if (!node_is_list(name) && name->kind != NODE_UNKNOWN) // a list is seen as data
    first_pass->makes_any_variable = true;
}

static void note_definition(FirstPass *first_pass, const Node *call) {
  Store *store = first_pass->walk.store;
  if (!node_is_word(call->first)) {
    first_pass->defines_any_procedure = true;
    return;
  }
  Name *name = name_of(store, call->first->value);
  first_pass_note(first_pass, name)->is_defined = true;
  if (node_calls(call, "own field"))
    first_pass_note(first_pass, name_of(store, word_format(store, "set%s", name->key)))
        ->is_defined = true;
  if (node_calls(call, "own field")) {
    const Node *fallback = call->first->next;
    first_pass_note(first_pass, name)->is_accessor = true;
    if (fallback->kind == NODE_VARIABLE)
      first_pass_note(first_pass, fallback->name)->is_meant = true;
  }
  if (node_calls(call, "copydef") && node_is_word(call->first->next))
    note_named(first_pass, call->first->next->value);
}

static void note_call(FirstPass *first_pass, const Node *call) {
  Store *store = first_pass->walk.store;
  first_pass_note(first_pass, call->name)->is_called = true;
  first_pass->makes_globals |= !first_pass->walk.inside && node_calls(call, "make");
  if (node_calls(call, "make localmake default")) note_variable_name(first_pass, call->first);
  if (node_calls(call, "local localmake default"))
    for (const Node *input = call->first; input; input = input->next)
      if (node_is_word(input))
        first_pass_note(first_pass, name_of(store, input->value))->is_meant = true;
  if (node_calls(call, "name")) note_variable_name(first_pass, call->first->next);
  if (node_calls(call, "for dotimes") && !node_is_list(call->first))
    first_pass->makes_any_variable = true;
  if (node_calls(call, "local global"))
    for (const Node *input = call->first; input; input = input->next)
      note_variable_name(first_pass, input);
  if (node_calls(call, DEFINERS)) note_definition(first_pass, call);
  if (node_calls(call, "load") && node_is_word(call->first))
    list_add(store, &first_pass->files, call->first->value);
  else if (node_calls(call, LOADERS))
    first_pass->makes_any_variable = first_pass->defines_any_procedure = true;
  if (node_calls(call, "catch") && word_is(call->first->value, "error")) {
    first_pass->catches_any_list |= !node_is_list(call->first->next);
    if (node_is_list(call->first->next))
      list_add(store, &first_pass->guarded, call->first->next->value);
  }
}

static bool note_node(Walk *walk, const Node *node, Want want) {
  FirstPass *first_pass = (FirstPass *)walk;
  (void)want;
  if (node->kind == NODE_CALL) note_call(first_pass, node);
  if (node_is_word(node) && !node_calls(node->parent, "print type show equalp label"))
    note_named(first_pass, node->value);
  if (node_is_word(node) && node_calls(node->parent, "list sentence fput lput namep"))
    note_binding(walk, node->value);
  return true;
}

FirstPass first_pass_new(Store *store) {
  return (FirstPass){.walk = {.store = store,
                              .visit = note_node,
                              .visit_data = note_data,
                              .visit_binding = note_local}};
}

void first_pass_free(FirstPass *first_pass) {
  tree_free(&first_pass->walk.tree);
  array_free(&first_pass->facts);
}

bool first_pass_may_make(const FirstPass *first_pass, const Name *name) {
  if (first_pass->makes_any_variable || first_pass_facts(first_pass, name).is_made ||
      !same(name->value, NOTHING))
    return true;
  for (const Pair *cell = first_pass->prefixes.first; cell; cell = cell->rest)
    if (strncmp(name->key, as_name(cell->first)->key, as_name(cell->first)->length) == 0)
      return true;
  for (const Pair *cell = first_pass->suffixes.first; cell; cell = cell->rest) {
    const Name *suffix = as_name(cell->first);
    if (suffix->length <= name->length &&
        strcmp(name->key + name->length - suffix->length, suffix->key) == 0)
      return true;
  }
  return false;
}

bool first_pass_guards(const FirstPass *first_pass, const Procedure *procedure) {
  Store *store = first_pass->walk.store;
  const char *name = value_string(store, procedure->name);
  return list_mentions(store, list_finish(&first_pass->guarded), name) ||
         (first_pass->catches_any_list &&
          list_mentions(store, list_finish(&first_pass->data), name));
}
