// The worker calls `advance` again and again. Each pause of the machine goes through two stages:
//
//   resume -> the turtle glides to where it now is -> the pause is attended to -> resume
//
// and either may set `wake`, the time before which nothing more is done.
#include "web/host/runner.h"

#include "base/file.h"
#include "data/print.h"
#include "diagnose/messages.h"
#include "session/definitions.h"
#include "vm/debugger.h"
#include "web/host/lesson.h"
#include "web/host/view.h"

IMPORT(bool, is_stop_asked, (void));

// A notch of the speed control. Times are in seconds.
typedef struct {
  double statement; // how long each is lit; 0 if none is
  double ticks;     // to a second, unless the program sets a pace; 0 is flat out
  double haste;     // multiplies the speed of a glide; 0 if there are no glides
} Speed;

static const Speed SPEEDS[] = {{0.7, 3, 0.3}, {0.15, 15, 0.7}, {0, 60, 1}, {0, 240, 6}, {0, 0, 0}};
static const Speed *speed = &SPEEDS[2];

static const double SLICE = 0.008, MOST_ARREARS = 0.1, NEVER = -1;
static const double STOP_POLL_GAP = 0.03;

// So that a long drawing ends soon, glides start to hasten, and at last are given up.
static const double HASTENS_AFTER = 1.5, DOUBLING_TIME = 0.45, MOST_HASTE = 2000;

typedef struct {
  bool is_running;
  bool is_stepping, is_held;
  bool has_stepped_in_tick; // a statement has been shown since the last tick
  bool has_glides;
  bool keeps_own_time; // it has used `wait`
  bool awaits_user;
  bool is_due;     // `outcome` is still to be attended to
  Outcome outcome; // of the last resume
  unsigned steps_owed;
  int64_t fuel; // for the next resume
  double started, wake;
  bool is_lessons, is_skipped;
  const Source *source;
  void (*record)(Outcome outcome);
} PageRun;

static PageRun run;
static double slice_end, next_stop_poll;

bool runner_is_running(void) { return run.is_running; }

bool runner_is_presentable(void) {
  return !run.is_running || !run.keeps_own_time || page.logo->wait.kind != WAIT_NOTHING;
}

#ifdef HAS_NO_SIGNALS
// Long work in C comes here now and then: see base/cancel.h.
int cancel_countdown;

void cancel_poll(Cancel cancel) {
  enum { MOST_SKIPPED = 64 }; // tests of the flag, for as long as they come thick and fast
  static double last_poll;
  static int skipped;
  double now = browser_now();
  skipped = now - last_poll > SLICE / 4 ? 0 : skipped < MOST_SKIPPED ? 2 * skipped + 1 : skipped;
  cancel_countdown = skipped;
  last_poll = now;
  if (run.is_running && now > slice_end) logo_store(page.logo)->heap.trap = 1;
  if (now < next_stop_poll) return;
  next_stop_poll = now + STOP_POLL_GAP;
  if (browser_is_stop_asked()) *(volatile sig_atomic_t *)cancel = INTERRUPT_KEY;
}
#endif

// Asking whether Stop was pressed is slow, and needless while messages are being read.
EXPORT(void, begin_task, (void)) { next_stop_poll = browser_now() + STOP_POLL_GAP; }

static void tell_activity(const char *activity, const char *prompt) {
  event_begin("activity");
  json_string("activity", activity);
  json_string("prompt", prompt);
  event_send();
}

// Showing the running statement and its calls.

static bool shows_statements(void) {
  return run.is_stepping || (speed->statement > 0 && !run.is_lessons);
}

static void add_call(void *data, const Procedure *procedure) {
  bool *is_open = data;
  if (*is_open) json_close(']'), json_close('}');
  *is_open = true;
  json_open(NULL, '{');
  json_string("name", procedure ? describe(logo_store(page.logo), procedure->name) : "");
  json_string("usage", procedure ? usage_of(logo_store(page.logo), procedure) : "");
  json_open("variables", '[');
}

static void add_variable(void *data, const Name *name, Value value) {
  (void)data;
  json_open(NULL, '[');
  json_string(NULL, name->key);
  json_string(NULL, is_absent(value) ? "" : describe(logo_store(page.logo), value));
  json_close(']');
}

static void tell_place(void *data) {
  enum { MOST_CALLS = 30, MOST_GLOBALS = 20 };
  Machine *machine = data;
  bool is_open = false;
  event_begin("place");
  json_range(page.program, machine_statement_place(machine));
  json_open("calls", '[');
  machine_visit_calls(machine, MOST_CALLS, (CallVisitor){add_call, add_variable, &is_open});
  add_call(&is_open, NULL);
  for (size_t i = 0, shown = 0; i < machine->store.names.all.count && shown < MOST_GLOBALS; i++) {
    Name *name = machine->store.names.all.items[i];
    if (!is_own_variable(name)) continue;
    Value value = *machine_global_value(machine, name);
    if (!is_absent(value)) add_variable(NULL, name, value), shown++;
  }
  json_close(']'), json_close('}'), json_close(']');
  event_send();
}

static void show_place(void) {
  error_guard(&logo_store(page.logo)->error, tell_place, &page.logo->machine);
}

static void apply_speed(void) {
  bool was_shown = page.logo->machine.compiler.marks_statements;
  machine_set_single_stepping(&page.logo->machine, shows_statements());
  if (was_shown && !shows_statements()) send_text("noplace", "");
}

// Pacing.

static double haste(void) {
  if (run.is_stepping) return 1;
  if (shows_statements()) return speed->haste;
  if (!run.has_glides || page.logo->simulation.pace != PACE_UNSET) return 0;
  double late = greater(browser_now() - run.started - HASTENS_AFTER / greater(speed->haste, 1), 0);
  double times = speed->haste * exp2(lesser(late / DOUBLING_TIME, 64));
  return times < MOST_HASTE ? times : 0;
}

// In steps to a second; 0 is flat out.
static double pace(void) {
  const Simulation *simulation = &page.logo->simulation;
  double usual = SPEEDS[2].ticks;
  if (run.is_skipped) return 0;
  if (simulation->pace != PACE_UNSET) return simulation->pace * speed->ticks / usual;
  return simulation->phase == PHASE_IDLE ? 0 : speed->ticks;
}

bool runner_holds_step(void *data) {
  (void)data;
  bool is_tick = page.logo->simulation.phase != PHASE_IDLE;
  run.has_glides &= !is_tick && !page.uses_keys && !page.pointer.mouse.is_used;
  if (run.has_glides && speed->haste > 0 && haste() == 0 && pace() == 0) run.has_glides = false;
  if (run.is_stepping) return is_tick;
  return pace() > 0 || (run.has_glides && !shows_statements() && speed->haste > 0);
}

// Steps that have fallen behind are not waited for, so they catch up.
static void delay(double seconds) {
  run.wake = greater(run.wake, browser_now() - MOST_ARREARS) + seconds;
}

static void hold(void) {
  run.is_held = run.steps_owed == 0;
  run.steps_owed -= !run.is_held;
  if (run.is_held) tell_activity("held", "");
}

static void await_user(const char *activity, const char *prompt) {
  run.awaits_user = true;
  tell_activity(activity, prompt);
}

static void await_editor(Wait *wait) {
  Text file = {0};
  if (wait->kind == WAIT_EDIT_FILE) file_read(text_string(&wait->text), &file);
  send_text("edit", text_string(wait->kind == WAIT_EDIT_FILE ? &file : &wait->text));
  text_free(&file);
  await_user("editing", "");
}

static void attend_step(void) {
  if (run.is_stepping && !run.has_stepped_in_tick) hold();
  if (!run.is_stepping && pace() > 0) delay(1 / pace());
  run.has_stepped_in_tick = false;
}

static void attend_statement(void) {
  show_place();
  run.has_stepped_in_tick = true;
  if (run.is_stepping)
    hold();
  else
    run.wake = browser_now() + speed->statement;
}

static void mention_hold_up(double now) {
  Text note = {0};
  if (session_is_held_up(&page.session, now, &note)) send_text("note", text_string(&note));
  text_free(&note);
}

static void attend(Wait *wait) {
  switch (wait->kind) {
  case WAIT_NOTHING: break;
  case WAIT_STEP: attend_step(); break;
  case WAIT_STATEMENT: attend_statement(); break;
  case WAIT_KEY: await_user("key", ""); break;
  case WAIT_LINE:
    if (wait->text.length) show_place();
    await_user("line", text_string(&wait->text));
    break;
  case WAIT_CLOCK:
    if (run.is_skipped || (run.is_lessons && speed->ticks == 0)) break;
    run.keeps_own_time = true;
    run.has_glides = false;
    run.wake = greater(run.wake, browser_now() - 1 / 60.0) + wait->seconds;
    break;
  case WAIT_EDIT_TEXT:
  case WAIT_EDIT_FILE: await_editor(wait); break;
  }
}

// Starting and ending.

static void report(Outcome outcome) {
  Text value = {0};
  if (outcome == OUTCOME_FAILED) {
    event_begin("mistake");
    json_mistake("mistake", logo_store(page.logo), page.program);
    event_send();
  }
  if (outcome == OUTCOME_INTERRUPTED) send_text("note", "Stopped.");
  if (session_left_over(&page.session, &value)) send_text("value", text_string(&value));
  text_free(&value);
}

static void finish(Outcome outcome) {
  run.is_running = false;
  logo_store(page.logo)->interrupt = INTERRUPT_NONE;
  send_text("noplace", "");
  report(outcome);
  run.record(outcome);
  pointer_end_run(&page.pointer);
  text_free(&page.keyboard.bytes);
  page.keyboard = (InputQueue){0};
  view_touch();
}

void runner_tell_busy(void) { tell_activity("running", ""); }

void runner_start(const Source *source, Manner manner, void (*record)(Outcome outcome)) {
  logo_store(page.logo)->interrupt = INTERRUPT_NONE;
  page.uses_keys = false;
  run = (PageRun){.is_running = true,
                  .is_stepping = manner == MANNER_STEP,
                  .has_glides = manner != MANNER_REDRAW && manner != MANNER_SCENE,
                  .is_lessons = manner >= MANNER_SHOW,
                  .fuel = 1,
                  .is_due = !source,
                  .outcome = OUTCOME_FAILED,
                  .started = browser_now(),
                  .wake = browser_now(),
                  .source = source,
                  .record = record};
  apply_speed();
  session_start(&page.session, source);
  view_glide(0, 0);
  runner_tell_busy();
}

static void record_hers(Outcome outcome) {
  const char *text = run.source ? run.source->text : "";
  session_record_entry(&page.session, text, outcome);
  lesson_after_line(text, outcome);
}

// A program is the editor's text, and anything else a line at the prompt.
EXPORT(void, start, (const char *text, bool is_program, Manner manner)) {
  lesson_before_line();
  const Source *source =
      logo_add_text(page.logo, is_program ? "program" : "", span_of(text), page.notation);
  if (is_program) page.program = source;
  runner_start(source, manner, record_hers);
}

static void resume(double now) {
  run.outcome = session_resume(&page.session, run.fuel);
  run.is_due = run.outcome != OUTCOME_PAUSED || page.logo->wait.kind != WAIT_NOTHING;
  if (!run.is_due) {
    mention_hold_up(now);
    return;
  }
  bool glides = run.steps_owed == 0 && page.logo->simulation.phase == PHASE_IDLE &&
                run.outcome != OUTCOME_INTERRUPTED;
  double start =
      shows_statements() ? browser_now() : greater(run.wake, browser_now() - MOST_ARREARS);
  run.wake = start + view_glide(start, glides ? haste() : 0);
}

EXPORT(bool, is_running, (void)) { return run.is_running; }
EXPORT(bool, is_hers_running, (void)) { return run.is_running && !run.is_lessons; }

// A unit of fuel may be an addition, or a search through a million members. So the ration grows
// while it is used up quickly, and falls back when it is not.
static void ration_fuel(double seconds) {
  enum { MOST_FUEL = 8192 };
  if (seconds > SLICE) run.fuel = 1;
  if (seconds < SLICE / 16 && run.fuel < MOST_FUEL) run.fuel *= 2;
}

// Outputs the seconds until it should be called again, or NEVER if it waits for her or is over.
EXPORT(double, advance, (void)) {
  double now = browser_now();
  slice_end = now + SLICE;
  while (run.is_running && !run.is_held && !run.awaits_user) {
    if (now < run.wake) return run.wake - now;
    if (now > slice_end) return 0;
    bool was_due = run.is_due;
    run.is_due = false;
    if (!was_due)
      resume(now);
    else if (run.outcome == OUTCOME_PAUSED)
      attend(&page.logo->wait);
    else
      finish(run.outcome);
    double then = now;
    now = browser_now();
    if (!was_due) ration_fuel(now - then);
  }
  return NEVER;
}

// What she does during a run.

static void go_on(void) {
  if (run.is_held || run.awaits_user) tell_activity("running", "");
  run.is_held = run.awaits_user = false;
  run.wake = browser_now();
  view_glide(0, 0);
}

EXPORT(void, stop, (void)) {
  if (!run.is_running) return;
  go_on();
  if (run.is_due && run.outcome != OUTCOME_PAUSED) return;
  run.is_due = false;
  logo_interrupt(page.logo);
}

EXPORT(void, step, (void)) {
  if (!run.is_running || run.awaits_user) return;
  run.steps_owed += run.is_stepping && !run.is_held;
  run.is_stepping = true;
  apply_speed();
  go_on();
}

EXPORT(void, end_stepping, (void)) {
  run.is_stepping = false;
  run.steps_owed = 0;
  run.started = browser_now();
  apply_speed();
  if (run.is_held) go_on();
}

EXPORT(void, set_speed, (size_t notch)) {
  if (notch < COUNT_OF(SPEEDS)) speed = &SPEEDS[notch];
  if (!run.is_running) return;
  run.started = browser_now();
  apply_speed();
}

// Another line is waiting its turn.
EXPORT(void, hurry, (void)) {
  run.has_glides = false;
  run.is_skipped = run.is_lessons;
  if (run.is_skipped) run.wake = browser_now();
}

EXPORT(bool, wants_line, (void)) { return run.awaits_user && page.logo->wait.kind == WAIT_LINE; }

EXPORT(void, type, (const char *keys)) {
  if (!run.is_running) return;
  input_add(&page.keyboard, span_of(keys));
  WaitKind kind = page.logo->wait.kind;
  if (!run.awaits_user || (kind != WAIT_LINE && kind != WAIT_KEY)) return;
  if (kind == WAIT_LINE && !shows_statements()) send_text("noplace", "");
  run.started = browser_now();
  go_on();
}

// With NULL, the text stays as it was.
EXPORT(void, finish_editing, (const char *text)) {
  Wait *wait = &page.logo->wait;
  if (!run.awaits_user || (wait->kind != WAIT_EDIT_TEXT && wait->kind != WAIT_EDIT_FILE)) return;
  if (text && wait->kind == WAIT_EDIT_FILE) {
    wait->has_failed = !file_write(text_string(&wait->text), text, strlen(text));
  } else if (text) {
    text_truncate(&wait->text, 0);
    text_add(&wait->text, text);
  }
  go_on();
}
