#include "compile/name_clashes.h"

#include "read/tokens.h"
#include "read/variable_names.h"

// Book notation is translated to Logo that has a colon on every variable.
static bool may_give_way(Store *store, const Pair *token) {
  if (!name_gives_way(name_of(store, token->first))) return false;
  const Source *source = sources_find(&store->sources, pair_place(token).offset);
  return !(source && source->notation == NOTATION_BOOK) && is_on(store, "allowgetset");
}

bool clash_may_get(Store *store, const Pair *token) {
  return name_is_variable(name_of(store, token->first)) && may_give_way(store, token);
}

// Nobody sets a variable to itself, so `setpenwidth :penwidth` is the word.
bool clash_may_set(Store *store, const Pair *token) {
  const char *key = name_of(store, token->first)->key;
  if (strncmp(key, "set", 3) != 0 || !may_give_way(store, token)) return false;
  Name *variable = name_public(store, key + 3);
  const Pair *input = token->rest;
  bool is_itself = input && token_initial(input->first) == ':' &&
                   name_of(store, token_body(store, input->first)) == variable &&
                   !(input->rest && token_is_operator(input->rest->first));
  return name_is_variable(variable) && !is_itself;
}

// Its last line has an `output` that is in no list, and nothing stops it sooner.
static bool always_outputs(Store *store, const Procedure *procedure) {
  Value last = EMPTY_LIST;
  LIST_EACH (line, store, procedure->lines)
    if (is_pair(line->first)) last = line->first;
  LIST_EACH (cell, store, last)
    if (token_means(store, cell->first, "output"))
      return !procedure->is_macro && !list_mentions(store, procedure->lines, "stop throw");
  return false;
}

// Is the statement sure to give a value?
static bool is_value(Store *store, const Node *statement) {
  if (statement->kind == NODE_CONSTANT || statement->kind == NODE_VARIABLE) return true;
  if (statement->kind == NODE_UNKNOWN) return name_is_variable(statement->name);
  if (statement->kind != NODE_CALL) return false;
  const Procedure *procedure = statement->procedure;
  if (procedure->run) return procedure->declaration->outputs == OUTPUTS_ALWAYS;
  return procedure->is_library ? list_mentions(store, procedure->lines, "output")
                               : always_outputs(store, procedure);
}

// A tree may be very tall, so this follows the links to parents rather than recurse.
bool node_holds_mistake(const Node *root) {
  const Node *node = root;
  while (node->kind != NODE_MISTAKE) {
    bool is_leaf = !node->first;
    while (is_leaf && node != root && !node->next) node = node->parent;
    if (is_leaf && node == root) return false;
    node = is_leaf ? node->next : node->first;
  }
  return true;
}

// In `if :x > mean :data [stop]`, the value left over is taken for the first of two branches.
bool reading_is_sound(Store *store, const Node *statement, const Node *next) {
  if (node_calls(statement, "if") && statement->count == 3 && !node_is_list(statement->first->next))
    return false;
  return !next || (!is_value(store, statement) && !is_value(store, next));
}
