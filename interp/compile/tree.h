// The syntax tree of a list of instructions. The compiler, --check and the hints in messages all
// work from it, so it lives as long as the code that was made from it.
#ifndef ELSIE_COMPILE_TREE_H
#define ELSIE_COMPILE_TREE_H

#include "data/list.h"
#include "data/procedure.h"

// What a caller needs from a call: `print f` wants a value from f, a bare `f` wants nothing, and
// the end of a list that `run` runs takes either. Each bit forbids one outcome, so when tail calls
// share a frame, their wants combine by `|`.
typedef enum { WANT_EITHER = 0, WANT_NOTHING = 1, WANT_VALUE = 2 } Want;

// What is left to do after a call.
typedef enum {
  TAIL_NO,
  TAIL_IN_LOOP,     // more, and an inlined loop's variable must be unbound first
  TAIL_OF_CODE,     // nothing in this list or procedure
  TAIL_OF_PROCEDURE // only `output` or `stop`
} Tail;

typedef struct {
  Want want;
  Tail tail;
} Context;

typedef enum {
  NODE_CONSTANT,
  NODE_VARIABLE,
  NODE_CALL,
  NODE_UNKNOWN, // no procedure has the name, so it may be a variable with no colon
  NODE_SETTER,  // the same, but it is set<name> with an input, so it may set a variable
  NODE_MISTAKE, // an error if it is reached
  NODE_BLOCK,   // a line or a list, whose children are its statements
} NodeKind;

typedef struct Node {
  NodeKind kind;
  ErrorCode mistake;
  uint32_t count;    // of children
  const Pair *token; // for a block, its first
  Value value;       // a constant, or a block's list
  Name *name;        // of the variable or procedure
  const Procedure *procedure;
  struct Node *parent, *first, *next;

  // For when the code goes stale. A statement notes its first token and instruction; a block notes
  // its context, and the instruction after it.
  const Pair *start;
  uint32_t address;
  Context context;
  bool is_emitted_statement;
} Node;

typedef struct NodeChunk NodeChunk;

// The nodes of one piece of code.
typedef struct {
  Object *owner; // charged for their memory
  NodeChunk *chunks;
} Tree;

Node *tree_add(Store *store, Tree *tree, NodeKind kind, const Pair *token);

// Visits the newest first.
void tree_visit(const Tree *tree, void (*visit)(Node *node, void *data), void *data);
void tree_mark(const Tree *tree, Heap *heap);
void tree_free(Tree *tree);

Node *node_input(const Node *node, size_t index);

// Which of its parent's children it is.
size_t node_index(const Node *node);

// The call that takes this node's value; NULL if it is outside this code.
const Node *node_consumer(const Node *node);

// The line or list that holds the node, and is not itself part of another.
const Node *node_line(const Node *node);

// Does it call a built-in word whose main name is among these, which spaces separate?
bool node_calls(const Node *node, const char *names);

static inline bool node_is_list(const Node *node) {
  return node->kind == NODE_CONSTANT && is_list(node->value);
}

static inline bool node_is_word(const Node *node) {
  return node->kind == NODE_CONSTANT && is_word(node->value);
}

static inline Place node_place(const Node *node) {
  return node->token ? pair_place(node->token) : (Place){0};
}

static inline bool node_is_library(const Store *store, const Node *node) {
  return node_place(node).offset > 0 && node_place(node).offset < store->library_end;
}

// Its word as it was typed, for a message.
const char *node_text(Store *store, const Node *node);

#endif
