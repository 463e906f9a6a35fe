#include "cli/terminal/live_view.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

#include "cli/terminal/signals.h"

// In seconds.
static const double FRAME_GAP = 1 / 80.0, IMAGE_GAP = 1 / 30.0, PROGRESS_GAP = 0.2;
static const double OPENS_AFTER = 0.25, PROGRESS_AFTER = 2, LONGEST_NAP = 0.02, MOST_ARREARS = 0.2;

enum { PROMPT_TEXT_ROWS = 9, PROGRAM_TEXT_ROWS = 4, USUAL_TICK_PACE = 60 };
enum { WORK_A_FRAME = 3 }; // the program gets this many times as long as a frame takes

void display_open(Display *display, Logo *logo, const Options *options) {
  bool is_seen = options->task != TASK_COMPARE;
  bool has_terminal = is_seen && terminal_is_capable(), has_keys = is_seen && isatty(STDIN_FILENO);
  bool shares_text = isatty(STDOUT_FILENO);
  bool is_watched = options->prompts || options->view != VIEW_AUTO ||
                    (shares_text && options->outputs.count == 0);
  *display = (Display){
      .logo = logo,
      .screen = {.wanted = has_terminal ? options->view : VIEW_NONE,
                 .will_read_keys = options->prompts,
                 .least_text_rows = options->prompts ? PROMPT_TEXT_ROWS : PROGRAM_TEXT_ROWS},
      .has_terminal = has_terminal,
      .is_live = has_terminal && has_keys && is_watched && options->view != VIEW_NONE,
      .shares_text = shares_text};
  if (has_terminal || has_keys) terminal_claim();
  if (has_terminal) signals_start_ticking();
  if (display->is_live && options->prompts) screen_probe(&display->screen);
}

void display_close(Display *display) {
  screen_free(&display->screen);
  keyboard_take_lines();
}

bool picture_is_blank(const Stage *stage) {
  const World *world = stage->world;
  return drawing_count(stage->drawing) == 0 && world->everyone.count <= 1 &&
         world->walls.list.count == 0 && world->map.columns == 0;
}

static Activity activity_of(const Stage *stage) {
  return (Activity){stage->world->steps, stage->world->births, drawing_count(stage->drawing)};
}

static bool has_drawn(const Display *display) {
  Activity now = activity_of(&display->logo->stage), then = display->at_start;
  return display->is_running &&
         (now.steps != then.steps || now.births != then.births || now.items != then.items);
}

// So that a hair below zero is not shown as -0.
static double to_tenths(double number) { return round(number * 10) / 10 + 0.0; }

static void add_count(Text *text, const char *before, uint64_t count, const char *thing) {
  text_format(text, "%s%" PRIu64 " %s%s", before, count, thing, count == 1 ? "" : "s");
}

static void add_caption(const Display *display, Text *caption) {
  const World *world = display->logo->stage.world;
  const Turtle *first = world_turtle(world, FIRST_TURTLE);
  if (world->ticks) text_format(caption, "tick %" PRIu64 "   ", world->ticks);
  if (world->everyone.count > 1 && world->ticks)
    add_count(caption, "", world->everyone.count, "turtle");
  else
    text_format(caption, "x %g   y %g   heading %g", to_tenths(first->at.x), to_tenths(first->at.y),
                fmod(to_tenths(turtle_heading(first)), 360));
  if (display->is_running && clock_now() - display->started > PROGRESS_AFTER)
    text_format(caption, "   %.0f s   Ctrl-C stops", floor(clock_now() - display->started));
}

static void note_layout(Display *display) {
  display->logo->streams.rows_above = (size_t)display->screen.rows_above;
}

void display_show(Display *display) {
  if (!display->is_live || !terminal_is_ours() || !screen_split(&display->screen)) return;
  note_layout(display);
  double start = clock_now();
  Picture picture;
  Text caption = {0};
  add_caption(display, &caption);
  if (stage_picture(&display->logo->stage, &picture))
    screen_draw(&display->screen, &picture, text_string(&caption));
  text_free(&caption);
  double end = clock_now();
  double gap = display->screen.abilities.kind == CANVAS_BRAILLE ? FRAME_GAP : IMAGE_GAP;
  display->next_frame = greater(start + gap, end + WORK_A_FRAME * (end - start));
}

static void put_away(Display *display) {
  screen_join(&display->screen);
  note_layout(display);
}

void display_set_target(Display *display, const Drawing *target) {
  screen_set_target(&display->screen, target);
  if (target || display->screen.canvas) display_show(display);
}

void display_lay_out(Display *display) {
  if (!display->screen.canvas || !terminal_is_ours()) return;
  screen_lay_out(&display->screen);
  note_layout(display);
  display_show(display);
}

static void say_in(Display *display, const char *style, const char *text) {
  bool is_styled = *style && terminal_takes_colour(stderr);
  Text folded = {0};
  if (is_styled) text_add(&folded, style);
  text_add_folded(&folded, text, terminal_size().columns - 1, 0);
  text_add(&folded, is_styled ? "\033[m\n" : "\n");
  streams_tell(display->logo, text_string(&folded));
  text_free(&folded);
}

void display_say(Display *display, const char *text) { say_in(display, "", text); }
void display_murmur(Display *display, const char *text) { say_in(display, "\033[2m", text); }

void display_print_picture(Display *display) {
  Picture picture;
  put_away(display);
  if (!display->has_terminal || !terminal_is_ours() || picture_is_blank(&display->logo->stage))
    return;
  streams_tell(display->logo, "");
  display_mention(display, "Drawing the picture");
  if (stage_picture(&display->logo->stage, &picture))
    screen_print(&display->screen, &picture, display->rows_printed);
  display_mention(display, NULL);
}

static bool has_free_row(const Display *display) {
  return display->has_terminal && terminal_is_ours() &&
         (!display->shares_text || display->logo->streams.column == 0);
}

void display_mention(Display *display, const char *work) {
  enum { MANY_ITEMS = 200000 };
  bool is_long = drawing_count(display->logo->stage.drawing) > MANY_ITEMS ||
                 clock_now() - display->started > PROGRESS_AFTER;
  if (!work || (is_long && has_free_row(display))) screen_show_progress(&display->screen, work);
}

void display_wipe_row(Display *display) {
  if (has_free_row(display)) screen_show_progress(&display->screen, "");
}

static void show_progress(Display *display, double now) {
  if (now < display->next_progress || now - display->quiet_since < PROGRESS_AFTER ||
      !has_free_row(display))
    return;
  const Stage *stage = &display->logo->stage;
  Text remark = {0};
  text_format(&remark, "Running for %.0f s", floor(now - display->started));
  if (stage->world->ticks) add_count(&remark, ", ", stage->world->ticks, "tick");
  if (drawing_count(stage->drawing))
    add_count(&remark, ", ", drawing_count(stage->drawing), "stroke");
  text_add(&remark, ". Ctrl-C stops it.");
  screen_show_progress(&display->screen, text_string(&remark));
  text_free(&remark);
  display->next_progress = now + PROGRESS_GAP;
}

void display_begin_run(Display *display) {
  display->is_running = true;
  display->at_start = activity_of(&display->logo->stage);
  display->rows_printed = 0;
  display->started = display->quiet_since = display->next_step = clock_now();
  display->next_frame = display->started + FRAME_GAP;
}

void display_end_run(Display *display) {
  display->is_running = false;
  screen_show_progress(&display->screen, NULL);
}

// A run that is over in a moment is not worth opening the view for, unless it `is_waiting`.
static void refresh(Display *display, bool is_waiting) {
  double now = clock_now();
  if (terminal_take_upset()) display_lay_out(display);
  bool is_wanted = display->screen.canvas ||
                   (has_drawn(display) && (is_waiting || now - display->started > OPENS_AFTER));
  if (is_wanted && now >= display->next_frame) display_show(display);
}

void display_attend(Display *display) {
  if (!display->has_terminal || !display->is_running) return;
  refresh(display, false);
  if (!display->screen.canvas) show_progress(display, clock_now());
}

void display_idle(Display *display) {
  screen_show_progress(&display->screen, NULL);
  display->quiet_since = display->next_step = clock_now();
  display->rows_printed = 0;
  refresh(display, true);
}

// Steps that fall behind are not waited for, and only some are shown, so they catch up.
void display_step(Display *display) {
  const Stage *stage = &display->logo->stage;
  double usual = stage->phase == PHASE_IDLE ? 0 : USUAL_TICK_PACE;
  double pace = stage->pace == PACE_UNSET ? usual : stage->pace;
  if (!display->is_live || !display->is_running || pace == 0 || !terminal_is_ours()) return;
  for (double left; (left = display->next_step - clock_now()) > 0;) {
    store_poll(logo_store(display->logo));
    refresh(display, true);
    left = clamp(display->next_step - clock_now(), 0, LONGEST_NAP);
    nanosleep(&(struct timespec){.tv_nsec = (long)(left * 1e9)}, NULL);
  }
  display->next_step = greater(display->next_step, clock_now() - MOST_ARREARS) + 1 / pace;
}

// Text that would scroll out of sight gets the whole screen, unless it goes with a drawing.
void display_overhear(Display *display, Span text, bool is_message) {
  if (!display->has_terminal || !(is_message || display->shares_text)) return;
  screen_overhear(&display->screen, text);
  display->quiet_since = clock_now();
  for (size_t at = 0; at < text.length && display->rows_printed < INT16_MAX; at++)
    display->rows_printed += text.bytes[at] == '\n';
  int room = display->screen.size.rows - display->screen.rows_above;
  if (display->is_running && display->rows_printed >= room && !has_drawn(display))
    put_away(display);
}

void display_lend(Display *display, bool is_lent) {
  if (is_lent) {
    display->was_split = display->screen.canvas != NULL;
    screen_show_progress(&display->screen, NULL);
    put_away(display);
  } else if (display->was_split) {
    display_show(display);
  }
  display->started = display->quiet_since = clock_now();
}
