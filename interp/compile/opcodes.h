// The instructions of the machine, which is a stack machine. Each is shown with its effect on the
// stack, as: what it takes -> what it leaves.
//
// A *ref* is the address of a value: a constant, or the `value` field of a variable's Name. An
// operator comes in three forms, which take none, the last or both of their inputs from refs rather
// than from the stack. So `repeat 4 [fd :size * 2]` becomes:
//
//   0  PUSH 4
//   1  REPEAT            to 5, if the count is 0
//   2  MULTIPLY_REFS     :size 2
//   3  COMMAND           forward
//   4  REPEAT_NEXT       back to 2, until repcount is 4
//
// An operator handles only the common case, such as two numbers. For anything else it calls the
// primitive that it stands for, so the two can never disagree.
//
// A *superinstruction* does its own work and that of the next instruction, which it then skips. The
// next one is still there, for when the common case does not apply.
#ifndef ELSIE_COMPILE_OPCODES_H
#define ELSIE_COMPILE_OPCODES_H

#include <stdbool.h>
#include <stdint.h>

// The emitter adds the number of refs, or of inputs, to the first opcode of each group.
#define UNARY_OPCODES(name) name, name##_REF
#define BINARY_OPCODES(name) name, name##_REF, name##_REFS
#define CALL_OPCODES(name) name##_0, name##_1, name##_2, name##_3, name

enum { CALL_INPUTS_UNROLLED = 4 }; // a call with fewer inputs has an opcode for that number

typedef enum {
  OP_PUSH,            // -> value             from a ref; fails if the variable has no value
  OP_PUSH_TWO,        // -> value value   a superinstruction: an OP_PUSH follows it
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
  OP_FOREVER_NEXT, // turn -> turn           jumps back, and may yield
  OP_FOR,          // now last step -> same  binds the variable; or drops all and jumps
  OP_FOR_NEXT,     // now last step -> same  jumps back; or drops all and unbinds

  // A call leaves its result only if the caller may want one.
  CALL_OPCODES(OP_CALL),      // inputs -> result     of a procedure written in Logo
  CALL_OPCODES(OP_SELF_CALL), // inputs ->       a tail call of the running procedure: jumps back
  OP_TAIL_CALL,               // inputs -> result     of another, which may reuse the frame
  OP_CALL_TRACED,             // inputs -> result
  OP_PRIMITIVE,               // inputs -> result
  OP_REPORTER,                // inputs -> result     a primitive whose value is needed
  OP_COMMAND,                 // inputs ->            a primitive that must not output
  OP_INVOKE,                  // template inputs -> result
  OP_RETURN,                  // result ->
  OP_RETURN_REF,              // ->                      a superinstruction: an OP_RETURN follows it
  OP_STOP,                    // ->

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
  UNARY_OPCODES(OP_SLOT),
  UNARY_OPCODES(OP_SETITEM), // index array value ->

  // Tests. These are superinstructions, and an OP_BRANCH follows each. A comparison takes that jump
  // if it is false; the emitter gets the opposite by using the opposite comparison.
  BINARY_OPCODES(OP_LESS), // a b ->
  BINARY_OPCODES(OP_GREATER),
  BINARY_OPCODES(OP_AT_MOST),
  BINARY_OPCODES(OP_AT_LEAST),
  BINARY_OPCODES(OP_EQUAL),
  BINARY_OPCODES(OP_UNEQUAL),
  UNARY_OPCODES(OP_EMPTY), // a ->
  UNARY_OPCODES(OP_NOT_EMPTY),
  BINARY_OPCODES(OP_AND), // a b ->    these two follow the branch's `sense`
  BINARY_OPCODES(OP_OR),

  OP_MISTAKE,   // fails with the node's mistake
  OP_UNUSED,    // value -> fails
  OP_NO_OUTPUT, // fails
  OP_STEP,      // ->         shows a line of a stepped procedure
  OP_STATEMENT, // -> pauses before a statement, for a debugger
  OP_STALE,     // ->         replaces the first instruction of each statement of stale code
  OP_RUN_REST,  // -> result  runs a block from that statement on, parsed afresh

  // The compiler never emits these. A frame that has no code of its own continues at one of them.
  OP_RESUME,      // result -> or nothing, as the primitive asked
  OP_END_PROCESS, // ->
  OP_HALT,        // result ->
  OP_COUNT
} Opcode;

static inline bool opcode_has_target(Opcode op) {
  return (op >= OP_JUMP && op <= OP_FOR_NEXT) || (op >= OP_SELF_CALL_0 && op <= OP_SELF_CALL);
}

static inline bool opcode_calls_by_name(Opcode op) {
  return op >= OP_CALL_0 && op <= OP_CALL_TRACED;
}
static inline bool opcode_is_operator(Opcode op) { return op >= OP_ADD && op <= OP_OR_REFS; }
static inline bool opcode_is_test(Opcode op) { return op >= OP_LESS && op <= OP_OR_REFS; }

// The order that those functions, and the emitter, rely on.
_Static_assert(OP_COUNT <= UINT8_MAX, "an opcode fits in a byte");
_Static_assert(OP_FOR_NEXT - OP_JUMP == 8 && OP_CALL_0 == OP_FOR_NEXT + 1,
               "the nine jumps are together");
_Static_assert(OP_REPEAT_NEXT == OP_REPEAT + 1 && OP_FOREVER_NEXT == OP_FOREVER + 1 &&
                   OP_FOR_NEXT == OP_FOR + 1,
               "the opcode that ends a loop follows the one that starts it");
_Static_assert(OP_CALL - OP_CALL_0 == CALL_INPUTS_UNROLLED && OP_PRIMITIVE == OP_CALL_TRACED + 1,
               "the calls by name are together");
_Static_assert(OP_ADD == OP_STOP + 1 && OP_LESS == OP_SETITEM_REF + 1 &&
                   OP_MISTAKE == OP_OR_REFS + 1,
               "the operators are together, and end with the tests");

#endif
