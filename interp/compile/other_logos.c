#include "compile/other_logos.h"

#include "read/tokens.h"

Name *name_in_dialect(Store *store, const Pair *token, Name *name) {
  if (!name->built_in || name->procedure != name->built_in) return name;
  const Source *source = sources_find(&store->sources, pair_place(token).offset);
  if (!source || !source->is_xlogo) return name;
  const char *word = name_of(store, name->built_in->name)->key;
  const Name *variant = name_find(store, word_format(store, "xlogo.%s", word));
  if (!variant || !variant->twin || !variant->twin->procedure) return name;
  name->is_consulted = true;
  return variant->twin;
}

bool tokens_start_value(Store *store, const Pair *tokens) {
  while (tokens && token_is(tokens->first, "(")) tokens = tokens->rest;
  if (!tokens || !is_word(tokens->first)) return false;
  if (is_number(tokens->first) || strchr(":-", token_initial(tokens->first))) return true;
  const Procedure *procedure = name_of(store, tokens->first)->procedure;
  return procedure && procedure->run && procedure->declaration->outputs == OUTPUTS_ALWAYS;
}

// All but a few have a second name that ends in a question mark.
bool node_is_predicate(const Node *node) {
  const Declaration *declaration = node->kind == NODE_CALL ? node->procedure->declaration : NULL;
  return declaration && (strstr(declaration->names, "?") > declaration->names ||
                         node_calls(node, "and or not left.eye.sees right.eye.sees"));
}
