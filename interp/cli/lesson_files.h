// What the command gives the tutor: the course among the examples, and storage in the state folder.
#ifndef ELSIE_CLI_LESSON_FILES_H
#define ELSIE_CLI_LESSON_FILES_H

#include "lessons/course.h"
#include "lessons/unseen_run.h"

Course find_course(bool may_write);

// Sends Ctrl-C to each trial while it runs, and otherwise to `pupil`.
RunWatcher signal_watcher(Logo *pupil);

// On standard error. It may have several lines.
void print_lesson_fault(const char *fault);

#endif
