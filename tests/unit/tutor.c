// The tutor under a front end that has no terminal, signals or clock, and keeps its files in
// memory. Everything runs in slices of one instruction.
#include "lessons/tutor.h"

#include "base/memory.h"
#include "unit.h"
#include "words/library.h"

typedef struct {
  Logo *logo;
  Session session;
  Course course;
  Tutor tutor;
  Text stored[2]; // her progress, and her procedures
  Text said;
  size_t events[TUTOR_FAULT + 1]; // how many of each kind there have been
  size_t stop_at;                 // the count of TUTOR_BUSY at which she presses Stop; 0 for never
  Picture attempt;
} FrontEnd;

static Text *stored(FrontEnd *front, const char *name) {
  return &front->stored[strcmp(name, STORED_PROGRESS) != 0];
}

static bool read_stored(void *front, const char *name, Text *text) {
  text_add(text, text_string(stored(front, name)));
  return text->length > 0;
}

static bool write_stored(void *front, const char *name, const char *text) {
  text_free(stored(front, name));
  text_add(stored(front, name), text);
  return true;
}

static Outcome run(FrontEnd *front, const Source *source) {
  session_start(&front->session, source);
  Outcome outcome;
  while ((outcome = session_resume(&front->session, 1)) == OUTCOME_PAUSED) continue;
  assert_int_equal(outcome, OUTCOME_DONE);
  return outcome;
}

static void take_events(FrontEnd *front) {
  text_free(&front->said);
  for (TutorEvent event; (event = tutor_next(&front->tutor, 1)).kind != TUTOR_IDLE;) {
    front->events[event.kind]++;
    if (event.kind == TUTOR_RUN)
      tutor_after_run(&front->tutor, run(front, event.source));
    else if (event.kind == TUTOR_ATTEMPT)
      front->attempt = event.picture;
    else if (event.kind != TUTOR_BUSY)
      text_add(&front->said, event.text);
    else if (front->events[TUTOR_BUSY] == front->stop_at)
      tutor_stop(&front->tutor);
  }
}

static void start(FrontEnd *front, const char *path) {
  front->logo = logo_new(1, library_install);
  front->course = (Course){.storage = {front, read_stored, write_stored, NULL}};
  course_add(&front->course, path);
  session_open(&front->session, front->logo, 1, NOTATION_LOGO);
  tutor_open(&front->tutor, &front->session, &front->course, NULL, (RunWatcher){0});
  take_events(front);
}

// What is stored outlasts it.
static void leave(FrontEnd *front) {
  tutor_close(&front->tutor);
  session_close(&front->session);
  logo_free(front->logo);
  course_free(&front->course);
  text_free(&front->said);
  memory_release_spare();
}

static void forget(FrontEnd *front) {
  leave(front);
  text_free(&front->stored[0]);
  text_free(&front->stored[1]);
}

static void type(FrontEnd *front, const char *line) {
  if (tutor_hide_attempt(&front->tutor)) front->attempt = (Picture){0};
  Outcome outcome = run(front, logo_add_text(front->logo, "", span_of(line), NOTATION_LOGO));
  session_record_entry(&front->session, line, outcome);
  tutor_after_line(&front->tutor, line, outcome);
  take_events(front);
}

static void ask(FrontEnd *front, Request request) {
  tutor_ask(&front->tutor, request);
  take_events(front);
}

#define assert_said(front, phrase)                         \
  do {                                                     \
    if (!strstr(text_string(&(front).said), phrase))       \
      fail_msg("It said: %s", text_string(&(front).said)); \
  } while (0)

TEST(whole_lessons_are_taken_one_instruction_at_a_time) {
  const char *paths[] = {"tests/formats/lesson-1.lesson", "examples/lessons/09-smell.lesson"};
  for (size_t i = 0; i < COUNT_OF(paths); i++) {
    FrontEnd front = {0};
    start(&front, paths[i]);
    size_t steps = front.tutor.place.lesson.steps.count;
    for (size_t step = 0; step < steps; step++) {
      assert_int_equal(front.events[TUTOR_STEP], step + 1);
      type(&front, part_text(step_part(tutor_step(&front.tutor), PART_ANSWER)));
      assert_int_equal(front.events[TUTOR_PASSED], step + 1);
      ask(&front, REQUEST_ENTER);
    }
    assert_int_equal(front.events[TUTOR_END], 1);
    assert_true(front.events[TUTOR_BUSY] > 20);
    assert_non_null(strstr(text_string(&front.stored[0]), "finished 0 ddd"));
    forget(&front);
  }
}

TEST(a_failed_trial_is_shown_until_her_next_line) {
  FrontEnd front = {0};
  start(&front, "examples/lessons/04-procedures.lesson");
  type(&front, "to square\nrepeat 2 [fd 60 rt 90] fd 80\nend");
  assert_said(front, "the third side is 20 too long");
  bool has_red = false, has_blue = false;
  Item item = {0};
  for (ListCursor cursor = {0}; display_list_read(front.attempt.drawing->display_list, &cursor,
                                                  drawing_count(front.attempt.drawing), &item);) {
    const float *parts = item.pen.colour.parts;
    if (parts[0] > parts[2]) assert_true(item.stroke.from.y < 0 && item.stroke.to.y < 0);
    if (parts[0] < parts[2]) assert_near(item.stroke.from.y, 0, 1e-9);
    has_red |= parts[0] > parts[2];
    has_blue |= parts[0] < parts[2];
  }
  assert_true(has_red && has_blue);
  assert_int_equal(drawing_count(front.logo->simulation.drawing), 0);
  type(&front, "fd 1");
  assert_null(front.attempt.drawing);
  forget(&front);
}

TEST(stop_ends_the_judging_and_she_can_go_on) {
  FrontEnd front = {0};
  start(&front, "examples/lessons/04-procedures.lesson");
  front.stop_at = front.events[TUTOR_BUSY] + 1000;
  type(&front, "to square\nforever [catch \"error [forever []]]\nend");
  assert_said(front, "You stopped me");
  assert_int_equal(front.events[TUTOR_BUSY], front.stop_at);
  type(&front, "to square\nrepeat 4 [fd 60 rt 90]\nend");
  assert_int_equal(front.events[TUTOR_PASSED], 1);
  forget(&front);
}

TEST(her_place_and_procedures_come_back) {
  FrontEnd front = {0};
  start(&front, "examples/lessons/04-procedures.lesson");
  type(&front, "to square\n; my own\nrepeat 4 [fd 60 rt 90]\nend");
  leave(&front);
  start(&front, "examples/lessons/04-procedures.lesson");
  assert_int_equal(front.tutor.place.step, 1);
  assert_non_null(
      strstr(definitions_find(&front.tutor.definitions, span_of("square"))->text, "my own"));
  forget(&front);
}

TEST(one_step_can_be_marked_without_a_tutor) {
  FrontEnd front = {0};
  start(&front, "examples/lessons/04-procedures.lesson");
  type(&front, "to roof\nrt 30 repeat 3 [fd 60 rt 120] lt 30\nend");
  const Lesson *lesson = &front.tutor.place.lesson;
  Text how = {0};
  Exercise exercise = {.lesson = lesson, .step = &lesson->steps.items[1], .pupil = front.logo};
  assert_true(passes_trials(exercise, &how));
  exercise.step = &lesson->steps.items[0];
  assert_false(passes_trials(exercise, &how));
  assert_non_null(strstr(text_string(&how), "`square`"));
  text_free(&how);
  forget(&front);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(whole_lessons_are_taken_one_instruction_at_a_time),
      cmocka_unit_test(a_failed_trial_is_shown_until_her_next_line),
      cmocka_unit_test(stop_ends_the_judging_and_she_can_go_on),
      cmocka_unit_test(her_place_and_procedures_come_back),
      cmocka_unit_test(one_step_can_be_marked_without_a_tutor),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
