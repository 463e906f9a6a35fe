#include "web/host/lesson.h"

#include <glob.h>
#include <strings.h>

#include "lessons/tutor.h"
#include "web/host/runner.h"
#include "web/host/view.h"

// NULL if there is none; else for the caller to free.
IMPORT(char *, read_stored, (const char *name));

static Tutor tutor;
static bool is_open, is_showing;

static bool read_stored(void *data, const char *name, Text *text) {
  (void)data;
  char *stored = browser_read_stored(name);
  if (stored) text_add(text, stored);
  free(stored);
  return stored != NULL;
}

static bool write_stored(void *data, const char *name, const char *text) {
  (void)data;
  event_begin("stored");
  json_string("name", name);
  json_string("text", text);
  event_send();
  return true; // the page says so if the browser refuses it
}

static void set_aside(void *data, const char *name) {
  Text damaged = {0}, aside = {0};
  read_stored(data, name, &damaged);
  text_format(&aside, "%s.damaged", name);
  write_stored(data, text_string(&aside), text_string(&damaged));
  write_stored(data, name, "");
  send_text("note", "What was kept of your lessons could not be read, so it has been set aside.");
  text_free(&damaged);
  text_free(&aside);
}

static const Course *the_course(void) {
  static Course course = {
      .storage = {.read = read_stored, .write = write_stored, .set_aside = set_aside},
      .has_language_menu = true};
  glob_t found;
  if (course.files.count || glob("/examples/lessons/*.lesson", 0, NULL, &found) != 0)
    return &course;
  for (size_t i = 0; i < found.gl_pathc; i++) course_add(&course, found.gl_pathv[i]);
  globfree(&found);
  return &course;
}

static void add_standing(const char *name, const Lesson *lesson) {
  Progress progress = progress_read(&the_course()->storage);
  Bookmark bookmark = progress_find(&progress, name);
  Text results = {0};
  for (size_t i = 0; i < lesson->steps.count; i++)
    text_add_byte(&results, (char)bookmark_result(bookmark, i));
  json_string("title", lesson_title(lesson));
  json_string("results", text_string(&results));
  json_truth("isFinished", bookmark.is_finished);
  text_free(&results);
  progress_free(&progress);
}

// Damaged progress is told of in events, which must not break into other JSON.
static void check_progress(void) {
  Progress progress = progress_read(&the_course()->storage);
  progress_free(&progress);
}

EXPORT(const char *, lessons, (void)) {
  check_progress();
  json_begin('[');
  ARRAY_EACH (const CourseFile, file, &the_course()->files) {
    Lesson lesson;
    Text error = {0};
    if (lesson_read(&lesson, file->path, &error)) {
      json_open(NULL, '{');
      json_string("name", file->name);
      add_standing(file->name, &lesson);
      json_close('}');
    }
    text_free(&error);
    lesson_free(&lesson);
  }
  return json_end(']');
}

// In a workspace that has just been opened.
EXPORT(void, open_lesson, (const char *wanted)) {
  tutor_open(&tutor, &page.session, the_course(), wanted, (RunWatcher){0});
  is_open = true;
}

void lesson_leave(void) {
  if (is_open) tutor_close(&tutor);
  is_open = false;
}

void lesson_before_line(void) {
  if (!is_open) return;
  send_text("attempt", "");
  if (tutor_hide_attempt(&tutor)) view_set_attempt((Picture){0});
}

void lesson_after_line(const char *line, Outcome outcome) {
  if (is_open) tutor_after_line(&tutor, line, outcome);
}

// False if the word is none of the tutor's.
EXPORT(bool, ask_tutor, (const char *word)) {
  for (size_t request = 0; is_open && REQUEST_WORDS[request]; request++) {
    if (strcasecmp(word, REQUEST_WORDS[request]) != 0) continue;
    tutor_ask(&tutor, (Request)request);
    return true;
  }
  return false;
}

EXPORT(void, set_scene, (void)) {
  if (is_open) tutor_ask(&tutor, REQUEST_CLEAR);
}

EXPORT(void, stop_judging, (void)) {
  if (is_open) tutor_stop(&tutor);
}

static void add_part(const char *key, PartKind kind) {
  const Part *part = step_part(tutor_step(&tutor), kind);
  json_string(key, part ? part_text(part) : "");
}

static void tell_step(void) {
  check_progress();
  event_begin("step");
  add_standing(tutor.place.name, &tutor.place.lesson);
  json_number("step", (double)tutor.place.step);
  add_part("prose", PART_STEP);
  add_part("task", PART_TASK);
  json_open("examples", '[');
  PART_EACH (part, tutor_step(&tutor), PART_TRY) json_string(NULL, part_text(part));
  json_close(']');
  event_send();
}

static void say(const char *saying, const char *text) {
  event_begin("tutor");
  json_string("saying", saying);
  json_string("text", text);
  event_send();
}

static void record_tutors(Outcome outcome) { tutor_after_run(&tutor, outcome); }

static void obey(TutorEvent event) {
  if (event.kind != TUTOR_RUN) is_showing = event.kind == TUTOR_SHOW;
  switch (event.kind) {
  case TUTOR_IDLE:
  case TUTOR_NEW_PAGE: break;
  case TUTOR_BUSY: runner_tell_busy(); break;
  case TUTOR_RUN:
    runner_start(event.source, is_showing ? MANNER_SHOW : MANNER_SCENE, record_tutors);
    break;
  case TUTOR_STEP: tell_step(); break;
  case TUTOR_TARGET: view_set_target(event.picture.drawing); break;
  case TUTOR_ATTEMPT: view_set_attempt(event.picture); break;
  case TUTOR_ANSWER: say("answer", event.text); break;
  case TUTOR_SHOW: say("show", event.text); break;
  case TUTOR_HINT: say("hint", event.text); break;
  case TUTOR_REMARK: say("remark", event.text); break;
  case TUTOR_PASSED: say("passed", event.text); break;
  case TUTOR_ASIDE: say("aside", event.text); break;
  case TUTOR_END: say("end", ""); break;
  case TUTOR_FAULT: say("fault", event.text); break;
  case TUTOR_WARNING: send_text("note", event.text); break;
  }
}

// Takes the tutor's next event, when nothing is running. False if it is her turn.
EXPORT(bool, advance_lesson, (void)) {
  enum { FUEL = 5000 };
  if (!is_open) return false;
  TutorEvent event = tutor_next(&tutor, FUEL);
  obey(event);
  return event.kind != TUTOR_IDLE;
}
