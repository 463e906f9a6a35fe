// Errors. Throwing one is a `longjmp` to the innermost `error_guard`, which is usually the
// machine's. So a function that may fail must not hold memory that only a local variable points to:
// it keeps it in the collected heap, or in a struct that outlives the call.
#ifndef ELSIE_DATA_ERROR_H
#define ELSIE_DATA_ERROR_H

#include <setjmp.h>

#include "base/text.h"
#include "data/source.h"
#include "data/value.h"

// The numbers are Berkeley Logo's, and `error` outputs them.
typedef enum {
  ERROR_NONE = 0,
  ERROR_LIMIT = 1,
  ERROR_TOO_DEEP = 2,
  ERROR_OUT_OF_BOUNDS = 3,
  ERROR_IMPOSSIBLE_INPUT = 4, // of the right type, but with no answer
  ERROR_NO_OUTPUT = 5,
  ERROR_TOO_FEW_INPUTS = 6,
  ERROR_BAD_INPUT = 7,
  ERROR_TOO_MANY_INPUTS = 8,
  ERROR_UNUSED_VALUE = 9,
  ERROR_UNCLOSED = 10,
  ERROR_NO_VALUE = 11,
  ERROR_STRAY_PARENTHESIS = 12,
  ERROR_UNKNOWN_PROCEDURE = 13,
  ERROR_NO_CATCH = 14,
  ERROR_ALREADY_DRIBBLING = 17,
  ERROR_FILE = 18,
  ERROR_THROWN = 21,
  ERROR_PRIMITIVE = 22,
  ERROR_NESTED_TO = 23,
  ERROR_UNKNOWN_NAME = 24, // a procedure that is named by a word, not called
  ERROR_NO_TEST = 25,
  ERROR_STRAY_BRACKET = 26,
  ERROR_STRAY_BRACE = 27,
  ERROR_BAD_MACRO = 29,
  ERROR_UNUSED_OUTPUT = 30,
  ERROR_OUTSIDE_PROCEDURE = 31,
  ERROR_OTHER = 35, // a message of the program's own, or one that Berkeley Logo has no number for
  ERROR_MISSING_END = 36,
  ERROR_OUTPUT_IN_RUNRESULT = 38,
  ERROR_CANNOT_OPEN = 40,
  ERROR_ALREADY_OPEN = 41,
  ERROR_NOT_OPEN = 42,

  // These end the run, whatever `catch` says.
  HALT_INTERRUPTED = 100,
  HALT_FAILED,  // a time-out, or another fault that the program may not ignore
  HALT_QUIETLY, // `throw "toplevel`, or the last step allowed
  HALT_BYE,
} ErrorCode;

typedef struct {
  ErrorCode code;
  Text message; // what is wrong on the first line, and the hint on any others
  Text context; // a line for each call that led to it
  Place place;
  Value subject;    // the value or name at fault, for working out a hint; else NOTHING
  bool unfinished;  // the text ended too soon: the prompt asks for another line
  jmp_buf *handler; // set by the innermost `error_guard`
  size_t depth;     // of recursion in C (see `store_descend`); a guard restores it
} Error;

void error_set(Error *error, ErrorCode code, const char *format, ...) PRINTF_LIKE(3, 4);
void error_vset(Error *error, ErrorCode code, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

// Adds a line of hint.
void error_advise(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
_Noreturn void error_throw(Error *error);

// Calls `attempt`; false if it threw.
bool error_guard(Error *error, void (*attempt)(void *), void *data);

// The whole message: place, line, mark, words, hint and calls.
void error_report(const Error *error, const Sources *sources, bool in_colour, Text *report);
void error_free(Error *error);

#endif
