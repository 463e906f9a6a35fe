// The machine's instructions, each with its effect on the stack.
//
// A *cell* is the address of a constant or of a variable's value. An operator comes in three forms,
// which take none, the last or both of its inputs from cells rather than from the stack. When its
// inputs are not the plain kind that it expects, it calls the primitive that it stands for.
#ifndef ELSIE_COMPILE_OPCODES_H
#define ELSIE_COMPILE_OPCODES_H

#define UNARY_OPCODES(name) name, name##_REF
#define BINARY_OPCODES(name) name, name##_REF, name##_REFS

typedef enum {
  OP_PUSH,            // -> value             from a cell, which must have one
  OP_PUSH_ABSENT,     // -> NOTHING or UNSET
  OP_COPY_ARRAY,      // array -> copy
  OP_STORE,           // value ->             into a variable
  OP_LOCAL,           // value ->             into a variable of the procedure's own
  OP_GET,             // -> value             a variable named with no colon
  OP_EXPECT_VARIABLE, // ->                  for set<name>

  OP_JUMP,         // ->
  OP_LOOP,         // ->                     a jump back
  OP_BRANCH,       // truth ->               jumps if it matches `sense`
  OP_REPEAT,       // count -> count         binds repcount; or drops the count and jumps
  OP_REPEAT_NEXT,  // count -> count         jumps back; or drops the count and unbinds
  OP_FOREVER,      // -> turn                binds repcount
  OP_FOREVER_NEXT, // turn -> turn           jumps back, and may give way
  OP_FOR,          // now last step -> same  binds the variable; or drops all and jumps
  OP_FOR_NEXT,     // now last step -> same  jumps back; or drops all and unbinds

  OP_CALL,        // inputs -> result        the result only if one may be wanted
  OP_TAIL_CALL,   // inputs -> result
  OP_PRIMITIVE,   // inputs -> result
  OP_CALL_TRACED, // inputs -> result
  OP_RETURN,      // result ->
  OP_RETURN_REF, // ->                      an OP_RETURN follows it
  OP_STOP,        // ->

  BINARY_OPCODES(OP_ADD), // a b -> result
  BINARY_OPCODES(OP_SUBTRACT),
  BINARY_OPCODES(OP_MULTIPLY),
  BINARY_OPCODES(OP_DIVIDE),
  BINARY_OPCODES(OP_REMAINDER),
  BINARY_OPCODES(OP_MODULO),
  BINARY_OPCODES(OP_FPUT),
  BINARY_OPCODES(OP_ITEM),
  UNARY_OPCODES(OP_ABS), // a -> result
  UNARY_OPCODES(OP_SQRT),
  UNARY_OPCODES(OP_INT),
  UNARY_OPCODES(OP_FIRST),
  UNARY_OPCODES(OP_BUTFIRST),
  UNARY_OPCODES(OP_SETITEM), // index array value ->

  // An OP_BRANCH follows each of these. They do its work, and skip it.
  BINARY_OPCODES(OP_LESS), // a b ->
  BINARY_OPCODES(OP_GREATER),
  BINARY_OPCODES(OP_AT_MOST),
  BINARY_OPCODES(OP_AT_LEAST),
  BINARY_OPCODES(OP_EQUAL),
  BINARY_OPCODES(OP_UNEQUAL),
  BINARY_OPCODES(OP_AND),
  BINARY_OPCODES(OP_OR),
  UNARY_OPCODES(OP_EMPTY), // a ->

  OP_MISTAKE,   // fails with the node's mistake
  OP_UNUSED,    // value -> fails
  OP_NO_OUTPUT, // fails
  OP_STEP,      // ->         shows a line of a stepped procedure
  OP_STATEMENT, // -> pauses before a statement, for a debugger
  OP_STALE,     // ->         stands over the start of each statement of stale code
  OP_RUN_REST,  // -> result  runs a block from that statement on, parsed afresh

  // These stand in no code. They are where a frame that is not Logo goes on.
  OP_RESUME,      // result -> or nothing, as the primitive asked
  OP_END_PROCESS, // ->
  OP_HALT,        // result ->
} Opcode;

#endif
