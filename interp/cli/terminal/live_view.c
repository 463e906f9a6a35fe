#include "cli/terminal/live_view.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

#include "cli/terminal/keyboard.h"
#include "cli/terminal/signals.h"
#include "world/fields/fields.h"

// In seconds.
static const double FRAME_GAP = 1 / 80.0, IMAGE_GAP = 1 / 30.0, PROGRESS_GAP = 0.2;
static const double OPENS_AFTER = 0.25, PROGRESS_AFTER = 2, LONGEST_NAP = 0.02, MOST_ARREARS = 0.2;

enum { PROMPT_TEXT_ROWS = 9, PROGRAM_TEXT_ROWS = 4, USUAL_TICK_PACE = 60 };
enum { WORK_A_FRAME = 3 }; // the program gets this many times as long as a frame takes

void live_view_open(LiveView *view, Logo *logo, const Options *options) {
  bool is_seen = options->task != TASK_COMPARE;
  bool has_terminal = is_seen && terminal_is_capable(), has_keys = is_seen && isatty(STDIN_FILENO);
  bool shares_text = isatty(STDOUT_FILENO);
  bool is_watched = options->prompts || options->view != VIEW_AUTO ||
                    (shares_text && options->outputs.count == 0);
  *view = (LiveView){
      .logo = logo,
      .screen = {.wanted = has_terminal ? options->view : VIEW_NONE,
                 .will_read_keys = options->prompts,
                 .least_text_rows = options->prompts ? PROMPT_TEXT_ROWS : PROGRAM_TEXT_ROWS},
      .has_terminal = has_terminal,
      .is_live = has_terminal && has_keys && is_watched && options->view != VIEW_NONE,
      .shares_text = shares_text};
  if (has_terminal || has_keys) terminal_claim();
  if (view->is_live && options->prompts) screen_probe(&view->screen);
}

void live_view_close(LiveView *view) {
  screen_free(&view->screen);
  keyboard_take_lines();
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

// So that a hair below zero is not shown as -0.
static double to_tenths(double number) { return round(number * 10) / 10 + 0.0; }

static void add_count(Text *text, const char *before, uint64_t count, const char *thing) {
  text_format(text, "%s%" PRIu64 " %s%s", before, count, thing, count == 1 ? "" : "s");
}

static void add_caption(const LiveView *view, Text *caption) {
  const World *world = view->logo->simulation.world;
  const Turtle *first = world_turtle(world, FIRST_TURTLE);
  if (world->ticks) text_format(caption, "tick %" PRIu64 "   ", world->ticks);
  if (world->everyone.count > 1 && world->ticks)
    add_count(caption, "", world->everyone.count, "turtle");
  else
    text_format(caption, "x %g   y %g   heading %g", to_tenths(first->at.x), to_tenths(first->at.y),
                fmod(to_tenths(turtle_heading(first)), 360));
  if (view->is_running && clock_now() - view->started > PROGRESS_AFTER)
    text_format(caption, "   %.0f s   Ctrl-C stops", floor(clock_now() - view->started));
}

void live_view_show(LiveView *view) {
  if (!view->is_live || !terminal_is_ours() || !screen_split(&view->screen)) return;
  double start = clock_now();
  Picture picture = view->stand_in;
  Text caption = {0};
  if (picture.drawing)
    text_add(&caption, "your attempt");
  else
    add_caption(view, &caption);
  if (picture.drawing || simulation_picture(&view->logo->simulation, &picture))
    screen_draw(&view->screen, &picture, text_string(&caption));
  text_free(&caption);
  double end = clock_now();
  double gap = view->screen.capabilities.kind == CANVAS_BRAILLE ? FRAME_GAP : IMAGE_GAP;
  view->next_frame = greater(start + gap, end + WORK_A_FRAME * (end - start));
}

void live_view_set_target(LiveView *view, const Drawing *target) {
  view->target = target;
  screen_set_target(&view->screen, target);
  if (target || view->screen.canvas) live_view_show(view);
}

void live_view_set_stand_in(LiveView *view, Picture picture) {
  view->stand_in = picture;
  screen_set_target(&view->screen, picture.drawing ? NULL : view->target);
  live_view_show(view);
}

void live_view_lay_out(LiveView *view) {
  if (!view->screen.canvas || !terminal_is_ours()) return;
  screen_lay_out(&view->screen);
  live_view_show(view);
}

static void say_in(LiveView *view, const char *style, const char *text) {
  bool is_styled = *style && terminal_takes_colour(stderr);
  Text folded = {0};
  if (is_styled) text_add(&folded, style);
  text_add_folded(&folded, text, terminal_size().columns - 1, 0);
  text_add(&folded, is_styled ? "\033[m\n" : "\n");
  streams_tell(view->logo, text_string(&folded));
  text_free(&folded);
}

void live_view_say(LiveView *view, const char *text) { say_in(view, "", text); }
void live_view_say_dim(LiveView *view, const char *text) { say_in(view, "\033[2m", text); }

void live_view_print_picture(LiveView *view) {
  Picture picture;
  screen_join(&view->screen);
  if (!view->has_terminal || !terminal_is_ours() || picture_is_blank(&view->logo->simulation))
    return;
  streams_tell(view->logo, "");
  live_view_mention(view, "Drawing the picture");
  if (simulation_picture(&view->logo->simulation, &picture))
    screen_print(&view->screen, &picture, view->rows_printed);
  live_view_mention(view, NULL);
}

static bool has_free_row(const LiveView *view) {
  return view->has_terminal && terminal_is_ours() &&
         (!view->shares_text || view->logo->streams.column == 0);
}

void live_view_mention(LiveView *view, const char *work) {
  enum { MANY_ITEMS = 200000 };
  bool is_long = drawing_count(view->logo->simulation.drawing) > MANY_ITEMS ||
                 clock_now() - view->started > PROGRESS_AFTER;
  if (!work || (is_long && has_free_row(view))) screen_show_progress(&view->screen, work);
}

void live_view_wipe_row(LiveView *view) {
  if (has_free_row(view)) screen_show_progress(&view->screen, "");
}

static void show_progress(LiveView *view, double now) {
  if (now < view->next_progress || now - view->quiet_since < PROGRESS_AFTER || !has_free_row(view))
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
  view->at_start = activity_of(&view->logo->simulation);
  view->rows_printed = 0;
  view->started = view->quiet_since = view->next_step = clock_now();
  view->next_frame = view->started + FRAME_GAP;
}

void live_view_end_run(LiveView *view) {
  view->is_running = false;
  screen_show_progress(&view->screen, NULL);
}

// A run that is over in a moment is not worth opening the view for, unless it `is_waiting`.
static void refresh(LiveView *view, bool is_waiting) {
  double now = clock_now();
  if (terminal_take_needs_redraw()) live_view_lay_out(view);
  bool is_wanted =
      view->screen.canvas || (has_drawn(view) && (is_waiting || now - view->started > OPENS_AFTER));
  if (is_wanted && now >= view->next_frame) live_view_show(view);
}

void live_view_attend(LiveView *view) {
  if (!view->has_terminal || !view->is_running) return;
  refresh(view, false);
  if (!view->screen.canvas) show_progress(view, clock_now());
}

void live_view_idle(LiveView *view) {
  screen_show_progress(&view->screen, NULL);
  view->quiet_since = view->next_step = clock_now();
  view->rows_printed = 0;
  refresh(view, true);
}

double live_view_pace(const LiveView *view) {
  const Simulation *simulation = &view->logo->simulation;
  if (!view->is_live || !view->is_running) return 0;
  double usual = simulation->phase == PHASE_IDLE ? 0 : USUAL_TICK_PACE;
  double pace = simulation->pace == PACE_UNSET ? usual : simulation->pace;
  return pace > 0 && terminal_is_ours() ? pace : 0;
}

// It sleeps in short naps, between which Ctrl-C is heard and the view can draw.
void live_view_sleep_until(LiveView *view, double time) {
  while (clock_now() < time && !signals_interrupt()) {
    if (view->is_live)
      refresh(view, true);
    else
      live_view_attend(view);
    double nap = clamp(time - clock_now(), 0, LONGEST_NAP);
    nanosleep(&(struct timespec){.tv_nsec = (long)(nap * 1e9)}, NULL);
  }
}

// Steps that fall behind are not waited for, and only some are shown, so they catch up.
void live_view_await_step(LiveView *view) {
  double pace = live_view_pace(view);
  live_view_sleep_until(view, view->next_step);
  if (pace > 0) view->next_step = greater(view->next_step, clock_now() - MOST_ARREARS) + 1 / pace;
}

// Text that would scroll out of sight gets the whole screen, unless it goes with a drawing.
void live_view_note_output(LiveView *view, Span text, bool is_message) {
  if (!view->has_terminal || !(is_message || view->shares_text)) return;
  screen_note_output(&view->screen, text);
  view->quiet_since = clock_now();
  for (size_t at = 0; at < text.length && view->rows_printed < INT16_MAX; at++)
    view->rows_printed += text.bytes[at] == '\n';
  int room = view->screen.size.rows - view->screen.rows_above;
  if (view->is_running && view->rows_printed >= room && !has_drawn(view))
    screen_join(&view->screen);
}

void live_view_lend(LiveView *view, bool is_lent) {
  if (is_lent) {
    view->was_split = view->screen.canvas != NULL;
    screen_show_progress(&view->screen, NULL);
    screen_join(&view->screen);
  } else if (view->was_split) {
    live_view_show(view);
  }
  view->started = view->quiet_since = clock_now();
}
