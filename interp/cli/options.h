// The command line. One table of flags serves both for reading it and for --help.
#ifndef ELSIE_CLI_OPTIONS_H
#define ELSIE_CLI_OPTIONS_H

#include <stdio.h>

#include "base/array.h"
#include "base/text.h"
#include "data/source.h"
#include "render/formats/page.h"
#include "render/terminal/canvas.h"

typedef enum {
  STATUS_OK = 0,
  STATUS_FAILED = 1, // an error in the program, a finding of --check, or a difference
  STATUS_MISUSED = 2,
  STATUS_INTERRUPTED = 130,
} Status;

typedef enum {
  TASK_RUN,
  TASK_SWEEP,
  TASK_CHECK,
  TASK_COMPARE,
  TASK_MARK,
  TASK_TRANSLATE,
  TASK_LIST_EXAMPLES,
  TASK_LESSON,
  TASK_LIST_LESSONS,
  TASK_HELP,
  TASK_VERSION,
} Task;

typedef enum { PROGRAM_FILE, PROGRAM_CODE, PROGRAM_INPUT, PROGRAM_EXAMPLE } ProgramKind;

typedef struct {
  ProgramKind kind;
  const char *text; // the path, the code or the example's name
} Program;

// A CanvasKind, or one of the last three.
typedef enum {
  VIEW_BRAILLE = CANVAS_BRAILLE,
  VIEW_KITTY = CANVAS_KITTY,
  VIEW_ITERM = CANVAS_ITERM,
  VIEW_SIXEL = CANVAS_SIXEL,
  VIEW_WINDOW,
  VIEW_AUTO,
  VIEW_NONE,
} ViewKind;

typedef ARRAY(const char *) Strings;

typedef struct {
  Strings variables; // each is name=from:to:step or name=[list]
  Strings measures;
  const char *plot; // a path, or NULL
  uint64_t runs, first_seed;
  uint64_t jobs;        // 0 for one on each processor
  uint64_t part, parts; // the first counts from 1
} SweepOptions;

// Its strings are borrowed from the command line.
typedef struct {
  Task task;
  ARRAY(Program) programs;
  Strings outputs;
  Strings variables;    // each is name=value
  Strings rest;         // what follows --
  const char *model;    // of --same-as
  const char *call;     // of --call; else NULL
  unsigned ignored;     // of --ignore: see drawing/ink.h
  const char *language; // a code or a path; NULL for English
  const char *lesson;   // a name or a path; NULL for the course
  PageSetup page;
  ViewKind view;
  SweepOptions sweep;
  uint64_t seed;
  uint64_t most_steps; // UINT64_MAX for no limit
  double timeout;      // in seconds; 0 for none
  size_t memory;       // in bytes; 0 for the usual
  bool prompts, is_safe, is_book;
} Options;

// `words` ends with NULL, and lacks the command's own name. A failure adds a sentence to `error`.
bool options_read(Options *options, char *const *words, Text *error);
void options_free(Options *options);
void options_print_help(void);

// The notation of -e, standard input and the prompt. A file's depends on its name too.
static inline Notation options_notation(const Options *options) {
  return options->is_book ? NOTATION_BOOK : NOTATION_LOGO;
}

#endif
