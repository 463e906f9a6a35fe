// Bytecode: the compiled form of a procedure or of a list.
#ifndef ELSIE_COMPILE_CODE_H
#define ELSIE_COMPILE_CODE_H

#include "compile/opcodes.h"
#include "compile/tree.h"

typedef struct Instruction {
  uint8_t op;   // an Opcode
  uint8_t want; // a Want
  uint8_t tail; // a Tail
  union {
    uint8_t refs; // how many of an operator's inputs are in cells
    bool sense;    // the truth on which a branch jumps
  };
  uint32_t count; // of inputs
  union {
    const Value *ref;
    Name *name;
    const Node *statement; // for OP_STALE
    Value absent;
  };
  union {
    const Value *second_ref;
    const struct Instruction *target;
    size_t target_address; // until the code is finished
  };
  const Node *node;
} Instruction;

struct Code {
  Object object;
  ARRAY(Instruction) instructions;
  uint32_t fixed_inputs; // how many it takes; ANY_NUMBER if binding them takes more thought
  uint32_t stack_need;
  ARRAY(Name *) inputs; // the named ones, then the one for the rest
  Procedure *procedure; // NULL for a list
  bool is_library;
  Tree tree;
  Instruction *trampolines; // two for each instruction, once stale code has been run
  uintptr_t key;        // in the compiler's cache
};

Code *code_new(Store *store);

// Makes each statement, when next it is reached, parse the rest of its block afresh.
void code_make_stale(Code *code);

// The instructions that do that for the statement at `stale`.
const Instruction *code_trampoline(Store *store, Code *code, const Instruction *stale);

// Where `goto` goes; NULL if no line of the procedure has that tag.
const Instruction *code_find_tag(Store *store, const Code *code, Value tag);

#endif
