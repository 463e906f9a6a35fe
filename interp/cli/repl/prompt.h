// The prompt: reads lines, runs them, and goes on whatever goes wrong.
#ifndef ELSIE_CLI_REPL_PROMPT_H
#define ELSIE_CLI_REPL_PROMPT_H

#include "cli/console.h"

// How a lesson joins in at the prompt. Any of the members may be NULL.
typedef struct {
  // In place of the usual greeting.
  void (*greet)(void *data);

  // Words that are not run as Logo when typed alone, in any letter case; they end with NULL.
  // `run_command` is given the index of one, and outputs false to leave the prompt. "" is a blank
  // line.
  const char *const *commands;
  bool (*run_command)(void *data, size_t command);

  // Before each line is run, and after it has been run and shown.
  void (*before_line)(void *data);
  void (*after_line)(void *data, const char *line, Outcome outcome);
  void *data;
} PromptHooks;

// Until `bye` or the end of input. False if the latest picture for -o could not be written.
bool prompt_run(Console *console, PromptHooks hooks);

#endif
