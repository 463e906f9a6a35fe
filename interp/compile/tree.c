#include "compile/tree.h"

#include "data/print.h"

enum { FIRST_CHUNK_NODES = 8, CHUNK_NODES_MOST = 1024 };

// Nodes never move, since instructions point at them.
struct NodeChunk {
  NodeChunk *older;
  size_t count, capacity;
  Node nodes[];
};

static void add_chunk(Store *store, Tree *tree) {
  size_t capacity = tree->chunks ? tree->chunks->capacity * 2 : FIRST_CHUNK_NODES;
  if (capacity > CHUNK_NODES_MOST) capacity = CHUNK_NODES_MOST;
  size_t size = sizeof(NodeChunk) + capacity * sizeof(Node);
  NodeChunk *chunk = malloc(size);
  if (!chunk) heap_fail_exhausted(&store->heap);
  *chunk = (NodeChunk){tree->chunks, 0, capacity};
  tree->chunks = chunk;
  heap_charge(&store->heap, tree->owner, size);
}

Node *tree_add(Store *store, Tree *tree, NodeKind kind, const Pair *token) {
  if (!tree->chunks || tree->chunks->count == tree->chunks->capacity) add_chunk(store, tree);
  Node *node = &tree->chunks->nodes[tree->chunks->count++];
  *node = (Node){.kind = kind, .token = token};
  return node;
}

void tree_visit(const Tree *tree, void (*visit)(Node *node, void *data), void *data) {
  for (NodeChunk *chunk = tree->chunks; chunk; chunk = chunk->older)
    for (size_t i = chunk->count; i > 0; i--) visit(&chunk->nodes[i - 1], data);
}

static void mark_node(Node *node, void *heap) {
  if (node->kind == NODE_BLOCK) heap_mark(heap, list_value(node->token));
  heap_mark(heap, node->value);
  heap_mark_object(heap, node->procedure);
}

void tree_mark(const Tree *tree, Heap *heap) { tree_visit(tree, mark_node, heap); }

void tree_free(Tree *tree) {
  while (tree->chunks) {
    NodeChunk *older = tree->chunks->older;
    free(tree->chunks);
    tree->chunks = older;
  }
}

Node *node_input(const Node *node, size_t index) {
  Node *input = node->first;
  for (; input && index > 0; index--) input = input->next;
  return input;
}

size_t node_index(const Node *node) {
  size_t index = 0;
  for (const Node *sibling = node->parent->first; sibling != node; sibling = sibling->next) index++;
  return index;
}

bool node_calls(const Node *node, const char *names) {
  const Declaration *declaration = node && node->procedure ? node->procedure->declaration : NULL;
  return declaration &&
         is_among(names, (Span){declaration->names, strcspn(declaration->names, " ")});
}

// A block that was compiled in line has the list that it came from as its parent.
const Node *node_consumer(const Node *node) {
  while (node->parent && node->parent->kind == NODE_BLOCK) {
    const Node *list = node->parent->parent;
    if (!list) return NULL;
    bool is_branch = node_calls(list->parent, "if ifelse") && list != list->parent->first;
    node = is_branch ? list->parent : list;
  }
  return node->parent;
}

const Node *node_line(const Node *node) {
  while (node->parent) node = node->parent;
  return node;
}

const char *node_text(Store *store, const Node *node) {
  return describe(store, node->kind == NODE_BLOCK ? node->value : node->token->first);
}
