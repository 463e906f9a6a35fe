// Bytecode: the compiled form of a procedure or of a list.
//
// Code goes *stale* when something changes how its text would parse (see compiler.h). It may be
// running at the time, as here, where f's first line gives g a different number of inputs:
//
//   to f
//     define "g [[a b] [print :a + :b]]
//     g 1 2
//   end
//
// The first instruction of each of its statements is then overwritten with OP_STALE. The statement
// that is under way finishes as it was compiled. The next one hits OP_STALE, and jumps to a
// *trampoline* of two instructions: one compiles and runs the rest of that line or list afresh, and
// the other jumps to what follows it. Code that is not stale therefore pays for no checks.
#ifndef ELSIE_COMPILE_CODE_H
#define ELSIE_COMPILE_CODE_H

#include "compile/opcodes.h"
#include "compile/tree.h"

typedef struct Instruction {
  uint8_t op;   // an Opcode
  uint8_t want; // a Want
  uint8_t tail; // a Tail
  union {
    uint8_t refs; // how many of an operator's inputs come from refs
    bool sense;   // the truth on which a branch jumps
  };
  uint32_t count; // of inputs
  union {
    const Value *ref;
    Name *name;
    const Procedure *primitive;
    const Node *statement; // for OP_STALE
    Value absent;
  };
  union {
    const Value *second_ref;
    const struct Instruction *target;
    size_t target_address; // until the code is finished
  };
  const Node *node; // what it was compiled from, for messages
} Instruction;

struct Code {
  Object object;
  ARRAY(Instruction) instructions;
  uint32_t fixed_inputs;    // how many it takes; ANY_NUMBER for a list, a macro or optional inputs
  uint32_t stack_need;      // the most values that it may push
  ARRAY(Name *) inputs;     // the named ones, then the one for the rest
  ARRAY(const Node *) tags; // its `tag` statements, for `goto`
  Procedure *procedure;     // NULL for a list
  bool is_library;
  Tree tree;
  Instruction *trampolines; // room for one at each instruction; NULL until stale code runs
  uintptr_t key;            // in the compiler's cache
};

Code *code_new(Store *store);

void code_make_stale(Code *code);

// Where to go from an OP_STALE.
const Instruction *code_trampoline(Store *store, Code *code, const Instruction *stale);

// Where `goto` goes; NULL if no line of the procedure has that tag.
const Instruction *code_find_tag(Store *store, const Code *code, Value tag);

#endif
