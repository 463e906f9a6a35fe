// The jobs that the command does with programs.
#ifndef ELSIE_CLI_TASKS_H
#define ELSIE_CLI_TASKS_H

#include "cli/options.h"

// Runs them in one workspace, and perhaps goes on to the prompt. This is in run.c.
Status run_programs(const Options *options);

// --sweep and the flags that go with it. This is in sweep/sweep.c.
Status sweep_programs(const Options *options);

// --check. This is in check.c.
Status check_programs(const Options *options);

// --same-as and --mark. These are in marking/.
Status compare_programs(const Options *options);
Status mark_programs(const Options *options);

// This is in translate.c.
Status translate_programs(const Options *options);

// --lesson. This is in repl/lesson_prompt.c.
Status run_lessons(const Options *options);

// --lessons, and --check of a lesson's file. These are in lesson_files.c.
Status list_lessons(void);
Status check_lesson(const Options *options, const char *path);

#endif
