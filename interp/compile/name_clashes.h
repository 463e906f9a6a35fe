// What a bare name means when it is both the program's variable and a built-in word that gives way
// (see `Name.gives_way`). A statement is first parsed with the name as the variable. If that leaves
// a value over, it is parsed again with the name as the word. With a variable `mean`:
//
//   print mean + 1           the variable
//   make "mean mean :data    the word, since :data would be left over
//   (print mean :data)       the variable, since that makes sense too
//
// So a text that ran before the word existed keeps its meaning.
#ifndef ELSIE_COMPILE_NAME_CLASHES_H
#define ELSIE_COMPILE_NAME_CLASHES_H

#include "compile/tree.h"

// Could this token, a bare name, stand for the variable instead of the word?
bool clash_may_get(Store *store, const Pair *token);

// Could this token, a word such as `setpenwidth`, set the variable `penwidth` instead?
bool clash_may_set(Store *store, const Pair *token);

// Does this parse of a statement make sense, given the one that follows it, which may be NULL?
bool reading_is_sound(Store *store, const Node *statement, const Node *next);

bool node_holds_mistake(const Node *node);

#endif
