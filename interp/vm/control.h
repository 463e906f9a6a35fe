// What a primitive may ask of the machine.
//
// A primitive never runs Logo itself. It says what is to be run, and returns what these functions
// give it, which is usually PENDING. To go on afterwards it names a Resume function. Its inputs
// stay on the stack meanwhile, with whatever it adds by `call_keep`, and are its only memory:
//
//   static Value once_more(Call *call, Value result) { return run_list(call, call->inputs[0]); }
//   COMMAND(twice, ...) { return run_then(call, call->inputs[0], WANT_NOTHING, once_more); }
//
// Any of these may move the stack: read `call->inputs` afresh after each.
#ifndef ELSIE_VM_CONTROL_H
#define ELSIE_VM_CONTROL_H

#include "vm/machine.h"

typedef struct Frame Frame;

// `result` is NOTHING if none was wanted or given.
typedef Value Resume(Call *call, Value result);

// Tidies up after a primitive that an error, `throw` or `stop` has cut short. It must not fail.
typedef void Abandon(Call *call);

// What the caller will take from the call.
Want call_want(const Call *call);

// Keeping things.

// Adds a value after the inputs.
void call_keep(Call *call, Value value);

// Keeps only the first `count`.
void call_drop_to(Call *call, size_t count);

// Binds a variable until the call is over.
void call_bind(Call *call, Name *name, Value value);
void call_on_abandon(Call *call, Abandon *abandon);

// Running things. The result of each is the result of the call.

// A word is read as a list first.
Value run_list(Call *call, Value list);

// The call's inputs fill the template's slots.
Value run_template(Call *call, Value template);

// Suspends the primitive in a frame of its own. `call` then stands for a new, inner call with no
// inputs. When that is over, `resume` gets its result, with `call` as it was before.
void call_then(Call *call, Want want, Resume *resume);

// `call_then`, and then `run_list`.
Value run_then(Call *call, Value list, Want want, Resume *resume);

// Pausing. The machine returns to its caller, and the primitive goes on when it is resumed.

Value pause_then(Call *call, Resume *resume);

// Calls the primitive afresh, with the same inputs. It must not have kept or bound anything.
Value pause_and_retry(Call *call);

// Closures: instructions, with a copy of the variables that were local where they were given.

Value closure_new(Call *call, Value instructions);
Value closure_instructions(Value closure);

// Runs one as a procedure; or, if the call has inputs, as a template. It keeps what it does to its
// variables for next time.
Value run_closure(Call *call, Value closure);

// Leaving things.

// Ends the procedure that the call belongs to. `result` may be NOTHING.
Value leave_procedure(Call *call, Value result);
Value go_to_tag(Call *call, Value tag);

// Gives that procedure a variable of its own. `value` may be UNSET.
void make_local(Call *call, Name *name, Value value);

// Its name, or NOTHING outside any.
Value running_procedure_name(const Call *call);

// Finds the innermost primitive that is waiting to go on at `resume`, as `throw` finds its `catch`.
// If `test` is given, the primitive's kept values must pass it. NULL if there is none.
typedef bool FrameTest(Call *call, const Value *kept);
Frame *frame_find(Call *call, Resume *resume, FrameTest *test);
Value *frame_kept(const Frame *frame);

// Abandons all that a waiting primitive is running, and resumes it with `result`.
Value frame_resume(Call *call, Frame *frame, Value result);

// After `call_then`: an error in what is run resumes the primitive with NOTHING. It is then either
// reported, or kept for `error` to output.
void call_catch_errors(Call *call, bool report);

// What `error` outputs: the last that this process caught, which it then forgets.
Value take_caught_error(Call *call);

// The Resume of `runresult`. `stop` and `output` look for it, as they may not leave through it.
Value resume_runresult(Call *call, Value result);

// Processes. One is kept alive by `heap_mark_object`.

// It will run the closure when first it is resumed, with `name` bound to `value`.
Process *process_new(Call *call, Value closure, Name *name, Value value);
bool process_is_over(const Process *process);

// Asks the processor to fetch the tops of its stacks.
void process_prefetch(const Process *process);

// NULL outside any.
Process *running_process(const Call *call);

// Runs the process until it yields or ends, and then resumes the primitive with NOTHING.
Value run_process_then(Call *call, Process *process, Resume *resume);

// Ends a process that is not running.
void process_kill(Process *process);

// Ends the running process.
Value end_running_process(Call *call);

// Ends the call with no result and, if `may_yield_turn`, lets the next process have its turn.
Value yield_turn(Call *call);
bool may_yield_turn(const Machine *machine);

// Until the call is over, the running process does not yield.
void call_forbid_yielding(Call *call);

// How often the running process has yielded.
Value turns_taken(const Machine *machine);

// The notation of the user's code that led to the call.
Notation call_notation(Call *call);

// Failing. See also `fail` in data/store.h.

// The word to blame, as the user typed it: never one inside the library.
const char *call_name(Call *call);

// "forward doesn't like x as input". `need` completes "It needs ...", and may be NULL.
_Noreturn void reject(Call *call, Value input, const char *need);

// The same, for an input of the right sort that has no answer, such as dividing by 0.
_Noreturn void reject_impossible(Call *call, Value input, const char *need);

// As `throw "error`: the error is placed where the running procedure was called.
_Noreturn void fail_in_caller(Call *call, const char *message);

#endif
