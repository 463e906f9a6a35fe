// Trees to bytecode: what emit.c, which does ordinary calls, shares with intrinsics.c, which does
// the words that are compiled in line.
#ifndef ELSIE_COMPILE_EMIT_H
#define ELSIE_COMPILE_EMIT_H

#include "compile/compiler.h"

typedef struct {
  Compiler *compiler;
  Store *store;
  Code *code;
  size_t depth;           // of the stack
  size_t nesting;         // of nodes being emitted
  size_t statement_start; // the address of the latest statement
  size_t loops;           // that are open
} Emitter;

// How to compile one primitive in line.
struct Intrinsic {
  const char *name;
  bool (*emit)(Emitter *emitter, Node *call, Context context); // false: make an ordinary call
  Opcode op;
  Opcode opposite; // for a comparison: the one that is true when `op` is false
  bool sense;      // tells a pair apart, such as `while` (true) and `until` (false)
  bool is_lazy;    // a second input in brackets is run only if the first is not `sense`
};

#define FOR_VALUE ((Context){WANT_VALUE, TAIL_NO})
#define FOR_EFFECT ((Context){WANT_NOTHING, TAIL_NO})

Code *emit_list(Compiler *compiler, Value list, Want want);
Code *emit_procedure(Compiler *compiler, Procedure *procedure);

// The instruction is valid until the next is emitted.
Instruction *emit(Emitter *emitter, Opcode op, const Node *node);
Instruction *emit_call_op(Emitter *emitter, Opcode op, const Node *call, Context context);

static inline size_t next_address(const Emitter *emitter) {
  return emitter->code->instructions.count;
}

// Points the jump at `address` to the next instruction.
void patch_jump(Emitter *emitter, size_t address);

// Calls the primitive, whose inputs are on the stack.
void emit_primitive(Emitter *emitter, const Node *call, Context context);

void emit_node(Emitter *emitter, Node *node, Context context);
void emit_block(Emitter *emitter, Node *block, Context context);

// Called after emitting something that leaves a value, or that leaves none. If that is not what is
// wanted, they emit the instruction that fails, or that pushes NOTHING.
void emit_after_value(Emitter *emitter, const Node *node, Want want);
void emit_after_command(Emitter *emitter, const Node *node, Want want);

// NULL unless the node calls an intrinsic that is not being traced.
const Intrinsic *intrinsic_of(const Node *node);

// Where the node's value will be found, if it takes no instructions to work out; else NULL.
const Value *ref_of(const Emitter *emitter, const Node *node);

#endif
