// The tutor's work is cut into stages. A stage queues events, may set the judge to work, and names
// the stage that follows in `then`. That is called once the front end has taken all the events and
// the judge has finished, so it can count on every TUTOR_RUN before it having been run.
#include "lessons/tutor.h"

#include <errno.h>

#include "base/memory.h"
#include "lessons/vocabulary.h"
#include "read/decode.h"
#include "runtime/language.h"

const char *const REQUEST_WORDS[] = {
    [REQUEST_HINT] = "hint", [REQUEST_ANSWER] = "answer", [REQUEST_AGAIN] = "again",
    [REQUEST_SKIP] = "skip", [REQUEST_CHECK] = "check",   [REQUEST_TASK] = "task",
    [REQUEST_HELP] = "help", [REQUEST_NEXT] = "next",     [REQUEST_ENTER] = "",
    [REQUEST_CLEAR] = NULL};

static Logo *logo_of_tutor(const Tutor *tutor) { return tutor->session->logo; }

static bool is_last_step(const Tutor *tutor) {
  return tutor->place.step + 1 == tutor->place.lesson.steps.count;
}

// Events.

static void say(Tutor *tutor, TutorEventKind kind, const char *text) {
  array_push(&tutor->queue, (QueuedEvent){.event = {.kind = kind, .text = memory_string(text)}});
}

static void show(Tutor *tutor, TutorEventKind kind, Picture picture) {
  say(tutor, kind, "");
  array_last(&tutor->queue).event.picture = picture;
}

static void run_for_her(Tutor *tutor, size_t line, const char *text) {
  say(tutor, TUTOR_RUN, text);
  array_last(&tutor->queue).line = line;
}

static void run_part(Tutor *tutor, const Part *part) {
  if (part) run_for_her(tutor, part->line, part_text(part));
}

static void break_off(Tutor *tutor, const Text *fault) {
  tutor->state = TUTOR_BROKEN;
  say(tutor, TUTOR_FAULT, text_string(fault));
}

static void warn_unless_kept(Tutor *tutor, bool is_kept) {
  if (is_kept || tutor->has_warned) return;
  Text warning = {0};
  text_format(&warning, "I can't keep your place for next time: %s", strerror(errno));
  say(tutor, TUTOR_WARNING, text_string(&warning));
  text_free(&warning);
  tutor->has_warned = true;
}

bool tutor_hide_attempt(Tutor *tutor) {
  bool was_shown = tutor->shows_attempt;
  tutor->shows_attempt = false;
  return was_shown;
}

static void withdraw_attempt(Tutor *tutor) {
  if (tutor_hide_attempt(tutor)) show(tutor, TUTOR_ATTEMPT, (Picture){0});
}

// Beginning a step.

// Gives her whatever the step builds on and she lacks, as after a `skip` or an `erase`.
static void supply_procedures(Tutor *tutor) {
  Definitions hers = definitions_of(logo_of_tutor(tutor));
  ARRAY_EACH (const Definition, definition, &tutor->judge.basis)
    if (!definitions_find(&hers, span_of(definition->name)))
      run_for_her(tutor, 0, definition->text);
  definitions_free(&hers);
}

static void set_scene(Tutor *tutor) {
  run_for_her(tutor, 0, "clearworld");
  run_part(tutor, lesson_scene(&tutor->place.lesson, tutor_step(tutor)));
}

static void watch_afresh(Tutor *tutor) {
  undo_forget_steps(&tutor->session->undo_history);
  if (tutor->state == TUTOR_AT_WORK) feedback_begin(&tutor->feedback, &tutor->judge);
}

static void await_program(Tutor *tutor) {
  watch_afresh(tutor);
  tutor->feedback.awaits_program = true;
}

// While she works at a figure or a procedure, a line that never ends is cut short, as a trial is.
// Otherwise it would fill the drawing, and the error would point at some innocent `forward`.
static void limit_her_lines(Tutor *tutor) {
  bool is_limited = tutor->state == TUTOR_AT_WORK && tutor->usual_steps > TRIAL_MOST_STEPS &&
                    (tutor->judge.test == TEST_DRAWING || tutor->judge.test == TEST_TRIALS);
  session_limit_steps(tutor->session, is_limited ? TRIAL_MOST_STEPS : tutor->usual_steps);
}

static void show_step(Tutor *tutor) {
  show(tutor, TUTOR_TARGET, (Picture){.drawing = judge_target(&tutor->judge)});
  say(tutor, TUTOR_STEP, "");
  if (tutor->judge.test == TEST_READING) say(tutor, TUTOR_ASIDE, "Press Enter to go on.");
  tutor->state = TUTOR_AT_WORK;
  limit_her_lines(tutor);
  watch_afresh(tutor);
}

static void start_afresh(Tutor *tutor) {
  supply_procedures(tutor);
  set_scene(tutor);
  tutor->then = show_step;
}

static void after_opening(Tutor *tutor) {
  if (tutor->judge.fault.length) {
    break_off(tutor, &tutor->judge.fault);
    return;
  }
  run_part(tutor, step_part(tutor_step(tutor), PART_GIVEN));
  tutor->then = start_afresh;
}

static void begin_step(Tutor *tutor) {
  tutor->hint = NULL;
  tutor->has_passed = false;
  judge_open(&tutor->judge, (Exercise){.lesson = &tutor->place.lesson,
                                       .step = tutor_step(tutor),
                                       .pupil = logo_of_tutor(tutor),
                                       .watcher = tutor->watcher});
  tutor->then = after_opening;
}

// One that she wrote in another language switches the Logo to it, unless she has chosen her own,
// or the front end has a menu that shows her choice.
static void restore_procedures(Tutor *tutor, const Definitions *stored) {
  Text language = {0};
  const char *choice = logo_language(logo_of_tutor(tutor));
  if (tutor->course->has_language_menu || strcmp(choice, "en") != 0)
    text_format(&language, "; language: %s\n", choice);
  ARRAY_EACH (const Definition, definition, stored) run_for_her(tutor, 0, definition->text);
  if (stored->count && language.length) run_for_her(tutor, 0, text_string(&language));
  text_free(&language);
}

// If she is part of the way through, her stored procedures come after what the lesson has given so
// far, since she may have mended one of those.
static void begin_lesson(Tutor *tutor, const char *wanted, const Definitions *stored) {
  Text error = {0};
  bookmarked_free(&tutor->place);
  if (course_open_lesson(tutor->course, wanted, &tutor->place, &error)) {
    const Lesson *lesson = &tutor->place.lesson;
    if (lesson->is_not_utf8) {
      text_format(&error, NOT_UTF8_NOTE, lesson->path);
      say(tutor, TUTOR_WARNING, text_string(&error));
    }
    if (tutor->place.step) run_part(tutor, step_part(&lesson->opening, PART_GIVEN));
    for (size_t i = 0; i < tutor->place.step; i++)
      run_part(tutor, step_part(&lesson->steps.items[i], PART_GIVEN));
    restore_procedures(tutor, stored);
    if (!tutor->place.step) run_part(tutor, step_part(&lesson->opening, PART_GIVEN));
    tutor->then = begin_step;
  } else {
    break_off(tutor, &error);
  }
  text_free(&error);
}

// Ending one.

static void go_on(Tutor *tutor) {
  judge_close(&tutor->judge);
  const char *next =
      tutor->takes_course ? course_next_name(tutor->course, tutor->place.name) : NULL;
  if (!is_last_step(tutor)) {
    tutor->place.step++;
    begin_step(tutor);
  } else if (next) {
    begin_lesson(tutor, next, &(Definitions){0});
  } else {
    tutor->state = TUTOR_FINISHED;
    say(tutor, TUTOR_END, "");
  }
}

static void end_step(Tutor *tutor, StepResult result) {
  if (tutor->state != TUTOR_AT_WORK) return;
  tutor->state = TUTOR_STEP_DONE;
  tutor->has_passed = result == STEP_DONE;
  limit_her_lines(tutor);
  feedback_end(&tutor->feedback);
  show(tutor, TUTOR_TARGET, (Picture){0});
  warn_unless_kept(tutor,
                   progress_note(&tutor->course->storage, tutor->place.name, tutor->place.step,
                                 tutor->place.lesson.steps.count, result));
}

// A procedure passes as soon as it is defined, so she is then shown what it does. A drawing of her
// own gets a moment in view first.
static void give_show(Tutor *tutor) {
  const Step *step = tutor_step(tutor);
  const Part *part = step_part(step, step_part(step, PART_SHOW) ? PART_SHOW : PART_TRIAL);
  if (!part) return;
  // A trial with goals is run by the lesson's own procedures, whose names mean nothing to her.
  bool is_wrapped = part->kind == PART_TRIAL && step_part(step, PART_GOAL);
  Span caption = is_wrapped ? step_procedure(step) : span_of(part_text(part));
  say(tutor, TUTOR_SHOW, caption.bytes);
  array_last(&tutor->queue).event.text[caption.length] = '\0';
  if (tutor->judge.test == TEST_DRAWING) run_for_her(tutor, 0, "wait 75");
  set_scene(tutor);
  run_part(tutor, part);
}

static void pass(Tutor *tutor) {
  const Part *done = step_part(tutor_step(tutor), PART_DONE);
  end_step(tutor, STEP_DONE);
  if (tutor->judge.how.length) say(tutor, TUTOR_REMARK, text_string(&tutor->judge.how));
  give_show(tutor);
  say(tutor, TUTOR_PASSED, done ? part_text(done) : "");
  say(tutor, TUTOR_ASIDE,
      is_last_step(tutor) ? "That was the last step. Play on, or press Enter."
                          : "Play on, or press Enter for the next step.");
}

// Verdicts.

static void tell_verdict(Tutor *tutor) {
  tutor->shows_attempt = tutor->judge.picture.drawing != NULL;
  if (tutor->shows_attempt) show(tutor, TUTOR_ATTEMPT, tutor->judge.picture);
  say(tutor, TUTOR_REMARK, text_string(&tutor->judge.how));
  if (tutor->judge.test != TEST_TRIALS || tutor->judge.mark != MARK_WRONG ||
      tutor->has_told_how_to_mend || tutor->feedback.is_program)
    return;
  say(tutor, TUTOR_ASIDE,
      "To change a procedure, teach it again, starting with `to`. The Up key brings back what you "
      "typed.");
  tutor->has_told_how_to_mend = true;
}

static void make_remark(Tutor *tutor) {
  const Text *remark = &tutor->feedback.remark;
  if (remark->length) say(tutor, TUTOR_REMARK, text_string(remark));
}

static void after_judging_line(Tutor *tutor) {
  if (tutor->judge.mark == MARK_RIGHT && tutor->feedback.has_failed &&
      tutor->judge.test != TEST_TRIALS)
    say(tutor, TUTOR_REMARK, "That line had a mistake, but the part before it did the task.");
  if (tutor->judge.mark == MARK_RIGHT)
    pass(tutor);
  else if (feedback_is_worth_telling(&tutor->feedback))
    tell_verdict(tutor);
  else
    make_remark(tutor);
}

static void judge_line(Tutor *tutor) {
  feedback_judge(&tutor->feedback);
  tutor->then = after_judging_line;
}

static void after_check(Tutor *tutor) {
  (tutor->judge.mark == MARK_RIGHT ? pass : tell_verdict)(tutor);
}

static void check(Tutor *tutor) {
  feedback_judge(&tutor->feedback);
  tutor->then = after_check;
}

static void after_early_enter(Tutor *tutor) {
  after_check(tutor);
  if (tutor->state == TUTOR_AT_WORK)
    say(tutor, TUTOR_ASIDE, "This step is not done yet. Type `hint` for help, or `skip` to go on.");
}

static void check_before_going_on(Tutor *tutor) {
  feedback_judge(&tutor->feedback);
  tutor->then = after_early_enter;
}

static bool have_changed(const Definitions *before, const Definitions *after) {
  ARRAY_EACH (const Definition, definition, after)
    if (definition_is_new(definition, before)) return true;
  return before->count != after->count;
}

static void after_second_look(Tutor *tutor) {
  if (tutor->judge.mark == MARK_RIGHT) {
    say(tutor, TUTOR_REMARK, "The new one works too.");
    return;
  }
  say(tutor, TUTOR_REMARK, "This step is still done, but you have changed what passed it.");
  tell_verdict(tutor);
}

// Later steps may build on the procedure, so she is told if she spoils it once it has passed.
static void look_again(Tutor *tutor) {
  judge_begin(&tutor->judge, (Attempt){0});
  tutor->then = after_second_look;
}

static bool has_replaced_answer(const Tutor *tutor, const Definitions *before,
                                const Definitions *after) {
  if (tutor->state != TUTOR_STEP_DONE || tutor->judge.test != TEST_TRIALS) return false;
  const Definition *now = definitions_find(after, step_procedure(tutor_step(tutor)));
  return now && definition_is_new(now, before);
}

void tutor_after_line(Tutor *tutor, const char *line, Outcome outcome) {
  withdraw_attempt(tutor);
  Definitions before = tutor->definitions, after = definitions_of(logo_of_tutor(tutor));
  bool has_changed = have_changed(&before, &after);
  if (has_changed)
    warn_unless_kept(tutor, definitions_store_changes(&tutor->course->storage, logo_of_tutor(tutor),
                                                      &before, &after));
  if (tutor->state == TUTOR_AT_WORK) {
    if (outcome == OUTCOME_STOPPED && tutor->session->steps > TRIAL_MOST_STEPS) {
      say(tutor, TUTOR_REMARK, "That would have gone on for a very long time, so I stopped it.");
      outcome = OUTCOME_DONE; // it is still an attempt
    }
    Line ran = {line, outcome, tutor->session->left_over, &before, &after};
    tutor->then = feedback_note_line(&tutor->feedback, ran) ? judge_line : make_remark;
    if (has_changed && tutor->judge.test == TEST_TRIALS) supply_procedures(tutor);
  } else if (has_replaced_answer(tutor, &before, &after)) {
    tutor->then = look_again;
  }
  definitions_free(&before);
  tutor->definitions = after;
}

// Requests.

static void give_hint(Tutor *tutor) {
  const Part *next = tutor->hint ? step_next_part(tutor_step(tutor), tutor->hint) : NULL;
  tutor->hint = next ? next : step_part(tutor_step(tutor), PART_HINT);
  say(tutor, TUTOR_HINT,
      tutor->hint ? part_text(tutor->hint)
      : tutor->judge.test == TEST_READING
          ? "There is nothing to do here but read. Press Enter to go on."
          : "`check` says how near you are, and `answer` shows one way.");
}

static void give_answer(Tutor *tutor) {
  const Part *answer = step_part(tutor_step(tutor), PART_ANSWER);
  if (answer)
    say(tutor, TUTOR_ANSWER, part_text(answer));
  else
    say(tutor, TUTOR_REMARK, "This step has no set answer.");
}

static void give_help(Tutor *tutor) {
  Text words = {0}, help = {0};
  add_lesson_words(&words, &tutor->place.lesson, tutor_step(tutor), logo_of_tutor(tutor));
  if (words.length) text_format(&help, "This lesson's words so far: %s.\n", text_string(&words));
  text_add(&help,
           "To have a word explained, type `help` and the word, like this: `help \"forward`\n"
           "`task` shows the step again, `hint` helps, and `answer` shows one way. `check` "
           "says how near you are. `undo` takes back a line, `again` starts afresh, and "
           "`skip` goes on.");
  say(tutor, TUTOR_REMARK, text_string(&help));
  text_free(&words);
  text_free(&help);
}

static void turn_page(Tutor *tutor) {
  end_step(tutor, STEP_DONE);
  say(tutor, TUTOR_NEW_PAGE, "");
  tutor->then = go_on;
}

static void obey(Tutor *tutor, Request request) {
  bool is_done = tutor->state == TUTOR_STEP_DONE || tutor->judge.test == TEST_READING;
  bool may_go_on = is_done || tutor->has_passed;
  switch (request) {
  case REQUEST_HINT: give_hint(tutor); break;
  case REQUEST_ANSWER: give_answer(tutor); break;
  case REQUEST_HELP: give_help(tutor); break;
  case REQUEST_TASK: say(tutor, TUTOR_STEP, ""); break;
  case REQUEST_AGAIN: start_afresh(tutor); break;
  case REQUEST_CLEAR:
    set_scene(tutor);
    tutor->then = await_program;
    break;
  case REQUEST_SKIP:
    end_step(tutor, may_go_on ? STEP_DONE : STEP_SKIPPED);
    tutor->then = go_on;
    break;
  case REQUEST_CHECK:
    if (is_done)
      say(tutor, TUTOR_REMARK, "You have done this step. Press Enter to go on.");
    else
      tutor->then = check;
    break;
  case REQUEST_NEXT:
  case REQUEST_ENTER: tutor->then = may_go_on ? turn_page : check_before_going_on; break;
  }
}

void tutor_ask(Tutor *tutor, Request request) {
  if (request != REQUEST_HINT && request != REQUEST_ANSWER && request != REQUEST_HELP)
    withdraw_attempt(tutor);
  if (tutor->state == TUTOR_AT_WORK || tutor->state == TUTOR_STEP_DONE)
    obey(tutor, request);
  else if (request == REQUEST_HELP)
    run_for_her(tutor, 0, "help");
  else if (request < REQUEST_ENTER)
    say(tutor, TUTOR_REMARK, "The lesson is over.");
}

// The loop.

static void note_output(void *data, Span text) {
  feedback_note_output(&((Tutor *)data)->feedback, text);
}

void tutor_open(Tutor *tutor, Session *session, const Course *course, const char *wanted,
                RunWatcher watcher) {
  *tutor = (Tutor){.session = session,
                   .course = course,
                   .watcher = watcher,
                   .takes_course = !wanted,
                   .usual_steps = session->most_steps,
                   .definitions = definitions_of(session->logo)};
  session->logo->on_print = (PrintListener){note_output, tutor};
  Definitions stored = definitions_read_stored(&course->storage);
  begin_lesson(tutor, wanted, &stored);
  definitions_free(&stored);
}

void tutor_close(Tutor *tutor) {
  logo_of_tutor(tutor)->on_print = (PrintListener){0};
  feedback_end(&tutor->feedback);
  judge_close(&tutor->judge);
  ARRAY_EACH (QueuedEvent, queued, &tutor->queue) free(queued->event.text);
  array_free(&tutor->queue);
  free(tutor->latest.text);
  definitions_free(&tutor->definitions);
  bookmarked_free(&tutor->place);
}

void tutor_stop(Tutor *tutor) { judge_stop(&tutor->judge); }

static TutorEvent take_event(Tutor *tutor) {
  QueuedEvent first = tutor->queue.items[0];
  memmove(tutor->queue.items, tutor->queue.items + 1, --tutor->queue.count * sizeof first);
  Logo *logo = logo_of_tutor(tutor);
  if (first.event.kind == TUTOR_RUN) {
    first.event.source = lesson_source(logo, &tutor->place.lesson, first.line, first.event.text);
    tutor->changes = logo->changes;
  }
  free(tutor->latest.text);
  return tutor->latest = first.event;
}

TutorEvent tutor_next(Tutor *tutor, int64_t fuel) {
  while (tutor->queue.count == 0) {
    if (!judge_resume(&tutor->judge, &fuel)) return (TutorEvent){.kind = TUTOR_BUSY};
    TutorStage *stage = tutor->then;
    if (!stage) return (TutorEvent){.kind = TUTOR_IDLE};
    tutor->then = NULL;
    stage(tutor);
  }
  return take_event(tutor);
}

// What the lesson defines is not her work, so it leaves her nothing more to save or store.
void tutor_after_run(Tutor *tutor, Outcome outcome) {
  Logo *logo = logo_of_tutor(tutor);
  session_record(tutor->session, outcome == OUTCOME_DONE ? tutor->latest.text : NULL);
  logo->changes = tutor->changes;
  definitions_free(&tutor->definitions);
  tutor->definitions = definitions_of(logo);
}
