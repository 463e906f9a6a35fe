// What the tutor says, and how it looks. A lesson's text cannot command the terminal.
#ifndef ELSIE_CLI_REPL_LESSON_TEXT_H
#define ELSIE_CLI_REPL_LESSON_TEXT_H

#include "lessons/lesson.h"
#include "runtime/logo.h"

// `lead` stands out before the prose, and may be "". So does whatever is in `backticks`.
void say_prose(Logo *logo, const char *lead, const char *prose);
void say_logo(Logo *logo, const char *lead, const char *code);

// Faintly.
void say_aside(Logo *logo, const char *prose);

// Its heading, what it tells, what to try and its task.
void say_step(Logo *logo, const Lesson *lesson, size_t index);

#endif
