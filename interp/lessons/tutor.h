// The tutor takes a pupil through lessons, one step at a time. It prints nothing and never blocks.
// The front end tells it what she does (`tutor_ask`, `tutor_after_line`), and after that, and after
// `tutor_open`, takes its events until it is idle:
//
//   while ((event = tutor_next(tutor, fuel)).kind != TUTOR_IDLE) (show it, or do what it asks)
//
// Nothing else may run in her Logo until then. tests/unit/tutor.c is a whole front end.
#ifndef ELSIE_LESSONS_TUTOR_H
#define ELSIE_LESSONS_TUTOR_H

#include "lessons/course.h"
#include "lessons/feedback.h"

typedef enum {
  TUTOR_IDLE, // it is her turn
  TUTOR_BUSY, // the fuel is used up: call again, after `tutor_stop` if she has asked for that

  // Run `source` in her session, as a line of hers is run but without recording it. Report any
  // error, and call `tutor_after_run`. The source is NULL if it could not be read.
  TUTOR_RUN,

  TUTOR_NEW_PAGE, // she has finished with the text so far
  TUTOR_STEP,     // show the step: its title, number, prose, `try:` and `task:` (see `tutor_step`)
  TUTOR_TARGET,   // show `picture.drawing` faintly beneath hers; NULL takes it away

  // Show `picture` in place of both her picture and the target, until the next TUTOR_ATTEMPT. It is
  // her attempt, with missing and extra ink marked. If its drawing is NULL, show hers again.
  TUTOR_ATTEMPT,

  // `text` is Logo.
  TUTOR_ANSWER,
  TUTOR_SHOW, // it is about to be run for her to watch

  // `text` is prose, with code in `backticks`.
  TUTOR_HINT,
  TUTOR_REMARK, // how her work falls short, or the reply to a request
  TUTOR_PASSED, // the text may be ""
  TUTOR_ASIDE,  // what she can do next
  TUTOR_END,    // the lessons are over; there is no text

  // `text` is a message, perhaps of several lines.
  TUTOR_WARNING,
  TUTOR_FAULT, // the lesson has a mistake in it, and cannot go on
} TutorEventKind;

// Its text lasts until the next event, and its picture until the event that replaces it.
typedef struct {
  TutorEventKind kind;
  char *text;
  const Source *source;
  Picture picture;
} TutorEvent;

typedef enum {
  REQUEST_HINT,
  REQUEST_ANSWER,
  REQUEST_AGAIN,
  REQUEST_SKIP,
  REQUEST_CHECK,
  REQUEST_TASK,
  REQUEST_HELP,
  REQUEST_NEXT,
  REQUEST_ENTER, // a blank line, which means the same as `next`
  REQUEST_CLEAR, // sets the scene afresh and says nothing; it has no word
} Request;

// The word that she types alone for each Request, and then NULL.
extern const char *const REQUEST_WORDS[];

typedef enum {
  TUTOR_AT_WORK,
  TUTOR_STEP_DONE, // she may play on, until she presses Enter
  TUTOR_FINISHED,  // the lessons are over, and the prompt is hers
  TUTOR_BROKEN,
} TutorState;

typedef struct Tutor Tutor;
typedef void TutorStage(Tutor *tutor);

typedef struct {
  TutorEvent event;
  size_t line; // of TUTOR_RUN: where its text starts in the lesson's file
} QueuedEvent;

// A front end may read `place` and `state`.
struct Tutor {
  Bookmarked place; // the lesson, and her step in it
  TutorState state;

  Session *session;
  const Course *course;
  RunWatcher watcher;
  bool takes_course; // one lesson leads to the next
  Judge judge;
  Feedback feedback;
  Definitions definitions; // in her Logo, after the latest run
  ARRAY(QueuedEvent) queue;
  TutorEvent latest;
  TutorStage *then;     // what to do once the queue is empty and the judge has finished; or NULL
  size_t changes;       // her count of unsaved definitions, from before a TUTOR_RUN
  const Part *hint;     // the last one given
  uint64_t usual_steps; // the session's own limit
  bool has_passed;      // this step, though she may be at it again
  bool shows_attempt, has_warned, has_told_how_to_mend;
};

// `wanted` is as for `course_open_lesson`. With NULL she goes on from one lesson to the next. If
// the lesson cannot be had, the first event is TUTOR_FAULT. The session and the course are
// borrowed, and the tutor must stay where it is.
void tutor_open(Tutor *tutor, Session *session, const Course *course, const char *wanted,
                RunWatcher watcher);

// At any time but during a TUTOR_RUN. The front end must first stop showing its pictures.
void tutor_close(Tutor *tutor);

// Does at most about `fuel` (1 or more) units of work: see `machine_resume`.
TutorEvent tutor_next(Tutor *tutor, int64_t fuel);
void tutor_after_run(Tutor *tutor, Outcome outcome);

// Gives up judging her work, if it is doing so. Its events must still be taken.
void tutor_stop(Tutor *tutor);

void tutor_ask(Tutor *tutor, Request request);

// Before each line or program of hers: takes her attempt off the screen, if it is on show. False if
// it was not.
bool tutor_hide_attempt(Tutor *tutor);

// After it has run and been recorded.
void tutor_after_line(Tutor *tutor, const char *line, Outcome outcome);

static inline const Step *tutor_step(const Tutor *tutor) {
  return &tutor->place.lesson.steps.items[tutor->place.step];
}

#endif
