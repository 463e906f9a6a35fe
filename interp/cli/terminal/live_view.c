#include "cli/terminal/live_view.h"

#include <inttypes.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

#include "cli/terminal/keyboard.h"
#include "cli/terminal/signals.h"
#include "world/fields/fields.h"

// In seconds.
static const double FRAME_GAP = 1 / 80.0, IMAGE_GAP = 1 / 30.0, PROGRESS_GAP = 0.2;
static const double OPENS_AFTER = 0.25, PROGRESS_AFTER = 2, LONGEST_SLEEP = 0.02, MOST_LAG = 0.2;

enum { PROMPT_TEXT_ROWS = 9, PROGRAM_TEXT_ROWS = 4, USUAL_TICK_PACE = 60 };
enum { RUN_TO_PAINT_RATIO = 3 }; // the program runs for this many times as long as a frame took

// `auto` takes a window only at the prompt, and only where the terminal could show no better than
// braille.
static void choose_window(LiveView *view, const Options *options) {
  bool is_better = view->is_live && options->prompts && options->view == VIEW_AUTO &&
                   view->screen.capabilities.kind == CANVAS_BRAILLE && window_display_is_local();
  view->window = (WindowView){.logo = view->logo, .pointer = &view->pointer};
  view->wants_window = options->view == VIEW_WINDOW && options->task != TASK_COMPARE;
  view->uses_window = (view->wants_window || is_better) && window_view_connect(&view->window);
  view->is_live_in_terminal = view->is_live;
  view->is_live |= view->uses_window;
  if (view->wants_window && !view->uses_window && view->has_terminal)
    live_view_say_dim(view, "I can't open a window here, so the picture stays in the terminal.");
}

void live_view_open(LiveView *view, Logo *logo, const Options *options) {
  bool is_seen = options->task != TASK_COMPARE;
  bool has_terminal = is_seen && terminal_is_capable(), has_keys = is_seen && isatty(STDIN_FILENO);
  bool prints_to_terminal = isatty(STDOUT_FILENO);
  ViewKind kind = options->view == VIEW_WINDOW ? VIEW_AUTO : options->view;
  bool is_watched =
      options->prompts || kind != VIEW_AUTO || (prints_to_terminal && options->outputs.count == 0);
  *view = (LiveView){
      .logo = logo,
      .screen = {.wanted = has_terminal ? kind : VIEW_NONE,
                 .will_read_keys = options->prompts,
                 .least_text_rows = options->prompts ? PROMPT_TEXT_ROWS : PROGRAM_TEXT_ROWS},
      .has_terminal = has_terminal,
      .is_live = has_terminal && has_keys && is_watched && kind != VIEW_NONE,
      .prints_to_terminal = prints_to_terminal};
  if (has_terminal || has_keys) terminal_init();
  if (view->is_live && options->prompts) screen_probe(&view->screen);
  choose_window(view, options);
}

void live_view_close(LiveView *view) {
  window_view_free(&view->window);
  screen_free(&view->screen);
  keyboard_use_line_mode();
}

bool picture_is_blank(const Simulation *simulation) {
  const World *world = simulation->world;
  return drawing_count(simulation->drawing) == 0 && world->everyone.count <= 1 &&
         world->walls.list.count == 0 && world->map.columns == 0 && !fields_are_shown(world);
}

static Activity activity_of(const Simulation *simulation) {
  return (Activity){simulation->world->steps, simulation->world->births,
                    drawing_count(simulation->drawing)};
}

static bool has_drawn(const LiveView *view) {
  Activity now = activity_of(&view->logo->simulation), then = view->at_start;
  return view->is_running &&
         (now.steps != then.steps || now.births != then.births || now.items != then.items);
}

// Adding 0.0 turns -0 into 0.
static double to_tenths(double number) { return round(number * 10) / 10 + 0.0; }

static void add_count(Text *text, const char *before, uint64_t count, const char *thing) {
  text_format(text, "%s%" PRIu64 " %s%s", before, count, thing, count == 1 ? "" : "s");
}

static void add_caption(const LiveView *view, Text *caption) {
  const World *world = view->logo->simulation.world;
  const Turtle *chosen = pointer_chosen(&view->pointer, world);
  const Turtle *first = chosen ? chosen : world_turtle(world, FIRST_TURTLE);
  if (world->ticks) text_format(caption, "tick %" PRIu64 "   ", world->ticks);
  if (chosen)
    text_format(caption, "%s.%" PRIu64 "   ", world_kind(world, chosen->kind)->name,
                chosen->number);
  if (world->everyone.count > 1 && world->ticks && !chosen)
    add_count(caption, "", world->everyone.count, "turtle");
  else
    text_format(caption, "x %g   y %g   heading %g", to_tenths(first->at.x), to_tenths(first->at.y),
                fmod(to_tenths(turtle_heading(first)), 360));
  if (view->is_running && clock_now() - view->started > PROGRESS_AFTER)
    text_format(caption, "   %.0f s   Ctrl-C stops", floor(clock_now() - view->started));
}

bool live_view_is_open(const LiveView *view) { return view->screen.canvas || view->window.is_open; }

// If the window's display has gone for good, the terminal takes over. False if nothing can be
// shown.
static bool open_view(LiveView *view) {
  if (view->uses_window && view->is_dismissed) return false;
  if (view->uses_window && window_view_connect(&view->window)) return true;
  if (view->uses_window) {
    view->uses_window = false;
    view->is_live = view->is_live_in_terminal;
    live_view_say_dim(view, "The window's display has gone. Your work is safe.");
  }
  return view->is_live && terminal_is_foreground() && screen_split(&view->screen);
}

static void draw(LiveView *view, const Picture *picture, const char *caption) {
  if (view->uses_window)
    window_view_draw(&view->window, picture, caption);
  else
    screen_draw(&view->screen, picture, caption);
}

void live_view_show(LiveView *view) {
  if (!open_view(view)) return;
  double start = clock_now();
  view->window.shows_world = !view->override.drawing;
  pointer_hold(&view->pointer, view->logo);
  Picture picture = view->override;
  Text caption = {0};
  if (picture.drawing)
    text_add(&caption, "your attempt");
  else
    add_caption(view, &caption);
  if (picture.drawing || simulation_picture(&view->logo->simulation, &picture))
    draw(view, &picture, text_string(&caption));
  text_free(&caption);
  double end = clock_now();
  bool is_cheap = view->uses_window || view->screen.capabilities.kind == CANVAS_BRAILLE;
  double gap = is_cheap ? FRAME_GAP : IMAGE_GAP;
  view->next_frame = greater(start + gap, end + RUN_TO_PAINT_RATIO * (end - start));
}

static void show_beneath(LiveView *view, const Drawing *target) {
  screen_set_target(&view->screen, target);
  if (view->uses_window) live_picture_set_target(&view->window.live, target);
  view->is_dismissed = false;
}

void live_view_set_target(LiveView *view, const Drawing *target) {
  view->target = target;
  show_beneath(view, target);
  if (target || live_view_is_open(view)) live_view_show(view);
}

void live_view_set_override(LiveView *view, Picture picture) {
  view->override = picture;
  show_beneath(view, picture.drawing ? NULL : view->target);
  live_view_show(view);
}

void live_view_redraw_all(LiveView *view) {
  if (!view->screen.canvas || !terminal_is_foreground()) return;
  screen_redraw_all(&view->screen);
  live_view_show(view);
}

static void say_styled(LiveView *view, const char *style, const char *text) {
  bool is_styled = *style && terminal_takes_colour(stderr);
  Text folded = {0};
  if (is_styled) text_add(&folded, style);
  text_add_folded(&folded, text, terminal_size().columns - 1, 0);
  text_add(&folded, is_styled ? "\033[m\n" : "\n");
  streams_tell(view->logo, text_string(&folded));
  text_free(&folded);
}

void live_view_say(LiveView *view, const char *text) { say_styled(view, "", text); }
void live_view_say_dim(LiveView *view, const char *text) { say_styled(view, "\033[2m", text); }

void live_view_print_picture(LiveView *view) {
  Picture picture;
  screen_unsplit(&view->screen);
  if (!view->has_terminal || !terminal_is_foreground() || picture_is_blank(&view->logo->simulation))
    return;
  streams_tell(view->logo, "");
  live_view_show_status(view, "Drawing the picture");
  if (simulation_picture(&view->logo->simulation, &picture))
    screen_print(&view->screen, &picture, view->rows_printed);
  live_view_show_status(view, NULL);
}

static bool is_at_row_start(const LiveView *view) {
  return view->has_terminal && terminal_is_foreground() &&
         (!view->prints_to_terminal || view->logo->streams.column == 0);
}

void live_view_show_status(LiveView *view, const char *work) {
  enum { MANY_ITEMS = 200000 };
  bool is_long = drawing_count(view->logo->simulation.drawing) > MANY_ITEMS ||
                 clock_now() - view->started > PROGRESS_AFTER;
  if (!work || (is_long && is_at_row_start(view))) screen_show_progress(&view->screen, work);
}

void live_view_erase_echo(LiveView *view) {
  if (is_at_row_start(view)) screen_show_progress(&view->screen, "");
}

static void show_progress(LiveView *view, double now) {
  if (now < view->next_progress || now - view->quiet_since < PROGRESS_AFTER ||
      !is_at_row_start(view))
    return;
  const Simulation *simulation = &view->logo->simulation;
  Text remark = {0};
  text_format(&remark, "Running for %.0f s", floor(now - view->started));
  if (simulation->world->ticks) add_count(&remark, ", ", simulation->world->ticks, "tick");
  if (drawing_count(simulation->drawing))
    add_count(&remark, ", ", drawing_count(simulation->drawing), "stroke");
  text_add(&remark, ". Ctrl-C stops it.");
  screen_show_progress(&view->screen, text_string(&remark));
  text_free(&remark);
  view->next_progress = now + PROGRESS_GAP;
}

void live_view_begin_run(LiveView *view) {
  view->is_running = true;
  view->is_dismissed = false;
  view->at_start = activity_of(&view->logo->simulation);
  view->rows_printed = 0;
  view->started = view->quiet_since = view->next_step = clock_now();
  view->next_frame = view->started + FRAME_GAP;
}

void live_view_end_run(LiveView *view) {
  view->is_running = false;
  pointer_end_run(&view->pointer);
  screen_show_progress(&view->screen, NULL);
}

// A closed window comes back at the next drawing. But a run that never stops drawing would bring it
// back at once, so it first waits for that run to end or to ask for input.
static void poll_window(LiveView *view) {
  WindowChanges changes;
  do {
    changes = window_view_poll(&view->window);
    if (changes.has_dropped && view->idle_session)
      pointer_record_drag(&view->pointer, view->idle_session);
    if (changes.was_closed) {
      view->is_dismissed = view->is_running;
      view->at_start = activity_of(&view->logo->simulation);
    }
    if (changes.needs_redraw && view->window.is_open && !view->is_running) live_view_show(view);
  } while (changes.has_dropped || (changes.needs_redraw && !view->is_running));
}

bool live_view_await_key(LiveView *view, int milliseconds) {
  size_t queued = input_count(keyboard_queue());
  poll_window(view);
  if (input_count(keyboard_queue()) > queued) return false;
  struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0},
                             {window_view_descriptor(&view->window), POLLIN, 0}};
  return poll(sources, COUNT_OF(sources), milliseconds) > 0 && sources[0].revents;
}

bool live_view_stays_open(const LiveView *view) {
  return view->wants_window && view->uses_window && !view->is_dismissed &&
         (view->window.is_open || !picture_is_blank(&view->logo->simulation));
}

void live_view_await_close(LiveView *view) {
  enum { SIGNAL_CHECK_MS = 250 };
  live_view_show(view);
  if (view->has_terminal) live_view_say_dim(view, "Close the window to finish.");
  keyboard_use_line_mode();
  fflush(stdout);
  for (poll_window(view); view->window.is_open && !signals_interrupt(); poll_window(view))
    poll(&(struct pollfd){window_view_descriptor(&view->window), POLLIN, 0}, 1, SIGNAL_CHECK_MS);
}

static void take_mouse_report(void *data, MouseReport report) {
  LiveView *view = data;
  Vec point;
  if (report.action == MOUSE_RELEASED) pointer_release(&view->pointer);
  if (!view->screen.canvas || !canvas_point(view->screen.canvas, report.column, report.row, &point))
    return;
  if (report.action == MOUSE_PRESSED)
    pointer_press(&view->pointer, view->logo, point, 0, report.button);
  else
    pointer_move(&view->pointer, view->logo, point);
}

// A terminal that reports the mouse cannot select text, so it is asked to only by this.
void live_view_poll_mouse(LiveView *view) {
  view->pointer.mouse.is_used = true;
  if (!live_view_is_open(view)) live_view_show(view);
  poll_window(view);
  if (!view->screen.canvas || !terminal_is_foreground()) return;
  keyboard_report_mouse(take_mouse_report, view);
  while (keyboard_is_ready(0) && !keyboard_fill()) continue;
}

// The view is not opened for a run that is over in a moment, unless that run `is_waiting`.
static void refresh(LiveView *view, bool is_waiting) {
  double now = clock_now();
  if (terminal_take_needs_redraw()) live_view_redraw_all(view);
  poll_window(view);
  bool is_wanted = live_view_is_open(view) ||
                   (has_drawn(view) && (is_waiting || now - view->started > OPENS_AFTER));
  if (is_wanted && now >= view->next_frame) live_view_show(view);
}

void live_view_poll(LiveView *view) {
  if (!(view->has_terminal || view->uses_window) || !view->is_running) return;
  refresh(view, false);
  if (!live_view_is_open(view)) show_progress(view, clock_now());
}

void live_view_idle(LiveView *view) {
  screen_show_progress(&view->screen, NULL);
  view->quiet_since = view->next_step = clock_now();
  view->rows_printed = 0;
  view->is_dismissed = false;
  refresh(view, true);
}

double live_view_pace(const LiveView *view) {
  const Simulation *simulation = &view->logo->simulation;
  if (!view->is_live || !view->is_running) return 0;
  double usual = simulation->phase == PHASE_IDLE ? 0 : USUAL_TICK_PACE;
  double pace = simulation->pace == PACE_UNSET ? usual : simulation->pace;
  return pace > 0 && (view->uses_window || terminal_is_foreground()) ? pace : 0;
}

// It sleeps a little at a time, so that it can notice Ctrl-C and redraw.
void live_view_sleep_until(LiveView *view, double time) {
  while (clock_now() < time && !signals_interrupt()) {
    if (view->is_live)
      refresh(view, true);
    else
      live_view_poll(view);
    double seconds = clamp(time - clock_now(), 0, LONGEST_SLEEP);
    nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
  }
}

// A run that has fallen behind its pace does not sleep until it has caught up, by at most MOST_LAG.
void live_view_await_step(LiveView *view) {
  double pace = live_view_pace(view);
  live_view_sleep_until(view, view->next_step);
  if (pace > 0) view->next_step = greater(view->next_step, clock_now() - MOST_LAG) + 1 / pace;
}

// If a run prints more rows than fit below the picture, and draws nothing, the picture makes way.
void live_view_note_output(LiveView *view, Span text, bool is_message) {
  if (!view->has_terminal || !(is_message || view->prints_to_terminal)) return;
  screen_note_output(&view->screen, text);
  view->quiet_since = clock_now();
  for (size_t at = 0; at < text.length && view->rows_printed < INT16_MAX; at++)
    view->rows_printed += text.bytes[at] == '\n';
  int room = view->screen.size.rows - view->screen.rows_above;
  if (view->is_running && view->rows_printed >= room && !has_drawn(view))
    screen_unsplit(&view->screen);
}

void live_view_suspend(LiveView *view) {
  view->was_split = view->screen.canvas != NULL;
  screen_show_progress(&view->screen, NULL);
  screen_unsplit(&view->screen);
}

void live_view_resume(LiveView *view) {
  if (view->was_split) live_view_show(view);
  view->started = view->quiet_since = clock_now();
}
