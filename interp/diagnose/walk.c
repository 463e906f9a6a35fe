#include "diagnose/walk.h"

#include "compile/parse.h"
#include "read/entries.h"
#include "read/tokens.h"

enum { LIST_DEPTH_MOST = 200 }; // lists any deeper count as data

static void walk_node(Walk *walk, Node *node, Want want);

static void take_as_data(Walk *walk, Value list) {
  if (walk->visit_data) walk->visit_data(walk, list);
}

static void take_binding(Walk *walk, Value name) {
  if (is_pair(name)) name = as_pair(name)->first;
  if (walk->visit_binding && is_word(name)) walk->visit_binding(walk, name);
}

static void walk_block(Walk *walk, Value list, Want each, Want last) {
  if (walk->depth >= LIST_DEPTH_MOST) {
    take_as_data(walk, list);
    return;
  }
  bool was_unsure = walk->is_unsure;
  walk->is_unsure = false;
  walk->depth++;
  for (Node *statement = parse_block(walk->store, &walk->tree, list, last)->first; statement;
       statement = statement->next)
    walk_node(walk, statement, statement->next ? each : last);
  walk->depth--;
  walk->is_unsure = was_unsure;
}

static void walk_code(Walk *walk, Value list, Want want) {
  walk_block(walk, list, WANT_NOTHING, want);
}

static void walk_template(Walk *walk, Value template) {
  const Pair *cell = as_pair(template);
  if (!cell || !cell->rest || !is_list(cell->first)) {
    walk_code(walk, template, WANT_EITHER);
    return;
  }
  LIST_EACH (name, walk->store, cell->first) take_binding(walk, name->first);
  bool is_text = true;
  LIST_EACH (line, walk->store, template) is_text &= is_list(line->first);
  if (!is_text) walk_code(walk, list_value(cell->rest), WANT_EITHER);
  for (const Pair *line = cell->rest; line && is_text; line = line->rest)
    walk_code(walk, line->first, WANT_NOTHING);
}

static void walk_clauses(Walk *walk, Value clauses, bool have_tests) {
  LIST_EACH (cell, walk->store, clauses) {
    const Pair *clause = is_list(cell->first) ? as_pair(cell->first) : NULL;
    if (clause && have_tests && is_list(clause->first)) walk_code(walk, clause->first, WANT_EITHER);
    if (clause) walk_code(walk, list_value(clause->rest), WANT_EITHER);
  }
}

// What a word wants of a list that it runs, given what is wanted of it.
static Want want_of_list(const Node *call, size_t index, Want want) {
  if (node_calls(call, "if ifelse")) return index == 0 ? WANT_VALUE : want;
  if (node_calls(call, "repeat forever for")) return WANT_NOTHING;
  if (node_calls(call, "while until")) return index == 0 ? WANT_VALUE : WANT_NOTHING;
  return WANT_EITHER;
}

// After an unknown word, a list such as [red green] may be that word's input rather than code.
static bool looks_like_code(Walk *walk, Value list) {
  if (is_pair(list) && is_text(as_pair(list)->first) &&
      token_initial(as_pair(list)->first) != '(' &&
      !name_of(walk->store, as_pair(list)->first)->procedure)
    return false;
  LIST_EACH (cell, walk->store, list)
    if (!is_text(cell->first) || strchr("\":?", token_initial(cell->first))) return true;
  return false;
}

static void walk_list(Walk *walk, const Node *list, size_t index, Want want) {
  const Node *call = list->parent;
  InputRole role = call->kind == NODE_CALL
                       ? procedure_input_role(call->procedure, index, call->count)
                       : INPUT_VALUE;
  if (walk->is_unsure && !looks_like_code(walk, list->value)) role = INPUT_VALUE;
  bool was_deferred = walk->is_deferred;
  walk->is_deferred |= !node_calls(call, "if ifelse repeat forever for while until");
  if (role == INPUT_INSTRUCTIONS) {
    walk_code(walk, list->value, want_of_list(call, index, want));
  } else if (role == INPUT_TEMPLATE) {
    walk_template(walk, list->value);
  } else if (node_calls(call, "cond") || (node_calls(call, "case") && index == 1)) {
    walk_clauses(walk, list->value, node_calls(call, "cond"));
  } else if (node_calls(call, "for") && is_pair(list->value)) {
    take_binding(walk, as_pair(list->value)->first);
    walk_block(walk, list_value(as_pair(list->value)->rest), WANT_VALUE, WANT_VALUE);
  } else {
    take_as_data(walk, list->value);
  }
  walk->is_deferred = was_deferred;
}

// See `parse_loop_test`, which makes the only arrays that were not typed.
static bool is_bare_test(const Node *node) {
  return node->kind == NODE_CONSTANT && is_array(node->value) && !as_array(node->value)->is_literal;
}

static void walk_node(Walk *walk, Node *node, Want want) {
  store_poll(walk->store);
  if (!walk->visit(walk, node, want)) return;
  if (node_is_list(node) && node->parent->kind == NODE_BLOCK) take_as_data(walk, node->value);
  store_descend(walk->store, node_place(node));
  size_t index = 0;
  for (Node *input = node->first; input; input = input->next, index++) {
    bool may_be_silent = node_calls(node, ".maybeoutput") || node->kind == NODE_MISTAKE;
    walk_node(walk, input, may_be_silent ? WANT_EITHER : WANT_VALUE);
    if (node_is_list(input)) walk_list(walk, input, index, want);
    if (is_bare_test(input)) walk_code(walk, as_array(input->value)->items[0], WANT_VALUE);
  }
  store_ascend(walk->store);
}

static void walk_procedure(Walk *walk, const Procedure *procedure) {
  LIST_EACH (input, walk->store, procedure->inputs) {
    take_binding(walk, input->first);
    if (is_list(input->first))
      walk_code(walk, list_value(as_pair(input->first)->rest), WANT_EITHER);
  }
  LIST_EACH (line, walk->store, procedure->lines) walk_code(walk, line->first, WANT_NOTHING);
}

void walk_entry(Walk *walk, Value entry) {
  walk->tree.owner = &walk->owner;
  walk->inside = entry_procedure(entry);
  if (walk->inside)
    walk_procedure(walk, walk->inside);
  else
    walk_code(walk, entry, WANT_NOTHING);
  tree_free(&walk->tree);
}
