#include "web/host/view.h"

#include "render/paint/still.h"
#include "web/host/description.h"
#include "web/host/glide.h"
#include "web/host/runner.h"
#include "web/platform/canvas_surface.h"
#include "world/moves.h"
#include "world/pen.h"

typedef enum { FRAMING_HOME, FRAMING_FIT, FRAMING_HERS } Framing;
typedef enum { SHOWN_PICTURE, SHOWN_PLOT } Shown;

IMPORT(void, show, (Surface *, Shown));

static const double HOME_SPAN = 500, LEAST_HOME_ZOOM = 0.8; // steps across; CSS pixels to a step
static const double EASING_SECONDS = 0.07, INK_SECONDS = 0.02, LONGEST_UNSEEN = 0.25;
static const double CHART_ENLARGEMENT = 1.6; // so that a small one can still be read
enum { FEW_ITEMS = 2000 }; // so many can be painted afresh in each frame, as the camera moves

// Enough to tell, at no cost, that a program which is running flat out has changed the picture.
typedef struct {
  uint64_t steps, births;
  size_t items, points;
} PictureCounts;

static struct {
  LivePicture live;
  Glide glide;
  const Drawing *target;
  Picture attempt;
  Surface *frame;
  PictureSize size, plot_size; // in the device's pixels
  double ratio;                // of those to CSS pixels
  Framing framing;
  View goal; // where the camera is going; its zoom is 0 until there is one
  bool is_stale, is_plot_stale;
  double painted_at;
  PictureCounts painted;
  volatile sig_atomic_t cancel;
} view = {.ratio = 1};

void view_touch(void) { view.is_stale = true; }

void view_set_target(const Drawing *target) {
  double zoom = view.live.view.zoom;
  view.target = target;
  live_picture_set_target(&view.live, view.attempt.drawing ? NULL : target);
  view.live.view.zoom = zoom;
  if (target && view.framing != FRAMING_HERS) view.goal.zoom = 0;
  view_touch();
}

void view_set_attempt(Picture attempt) {
  view.attempt = attempt;
  glide_free(&view.glide);
  view_set_target(view.target);
}

void view_forget(void) {
  live_picture_free(&view.live);
  glide_free(&view.glide);
  view.target = view.attempt.drawing = NULL;
  view.goal.zoom = view.framing == FRAMING_HERS ? view.goal.zoom : 0;
  view.is_stale = view.is_plot_stale = true;
}

static bool take_picture(Picture *picture) {
  if (!simulation_picture(&page.logo->simulation, picture)) return false;
  if (view.attempt.drawing) {
    picture->drawing = view.attempt.drawing;
    picture->scene = view.attempt.scene;
  }
  view.cancel = 0;
  picture->cancel = &view.cancel;
  return true;
}

double view_glide(double start, double haste) {
  enum { MOST_FOLLOWED = 500 };
  Picture picture;
  view_touch();
  if (page.logo->simulation.world->everyone.count <= MOST_FOLLOWED && take_picture(&picture))
    return glide_begin(&view.glide, &picture, start, haste, view.live.view.zoom / view.ratio);
  glide_free(&view.glide);
  return 0;
}

// The camera.

static PictureSize in_device_pixels(double width, double height) {
  return (PictureSize){(int)round(width * view.ratio), (int)round(height * view.ratio)};
}

EXPORT(void, set_viewport,
       (double width, double height, double ratio, double plot_width, double plot_height)) {
  view.ratio = ratio;
  view.size = in_device_pixels(width, height);
  view.plot_size = in_device_pixels(plot_width, plot_height);
  surface_free(view.frame);
  view.frame = surface_new_image(view.size);
  view.is_stale = view.is_plot_stale = true;
}

EXPORT(void, set_framing, (Framing framing, double x, double y, double zoom)) {
  view.framing = framing;
  view.goal = (View){.centre = {x, y}, .zoom = zoom * view.ratio};
  view_touch();
}

static bool shows(View candidate, Box subject) {
  candidate.size = view.size;
  Box window = view_window(&candidate, -0.03 * lesser(view.size.width, view.size.height));
  return box_is_empty(subject) ||
         (box_holds(window, subject.low) && box_holds(window, subject.high));
}

// A square of 100 should look half the size of one of 200, so the view stays at home while it can.
// Once it has to follow a run, it leaves room to grow.
static View choose_goal(const Scene *scene) {
  Box subject = view_subject(scene, &view.live.layer.summary);
  if (view_is_fixed(scene)) return view_framing(scene, subject, view.size);
  bool has_target = view.live.target.mark.display_list != NULL;
  if (has_target) subject = box_join(subject, view.live.target.summary.box);
  has_target |= view.attempt.drawing != NULL;
  double side = lesser(view.size.width, view.size.height);
  View home = {.zoom = greater(side / HOME_SPAN, LEAST_HOME_ZOOM * view.ratio)};
  if (view.framing == FRAMING_HOME && !has_target && shows(home, subject)) return home;
  double closest = home.zoom * (view.framing == FRAMING_FIT ? 4 : has_target ? 1.6 : 1);
  View fitted = view_fitting(subject, view.size, runner_is_running() ? 0.72 : 0.88, closest);
  bool stays = (runner_is_running() || has_target) && view.goal.zoom > 0 &&
               fitted.zoom < 1.5 * view.goal.zoom && shows(view.goal, subject);
  return stays ? view.goal : fitted;
}

// Outputs whether it has further to go.
static bool move_camera(const Scene *scene, double seconds) {
  View *camera = &view.live.view;
  if (view.framing != FRAMING_HERS && !(page.pointer.mouse.is_down && view.goal.zoom > 0))
    view.goal = choose_goal(scene);
  double growth = view.goal.zoom / camera->zoom;
  double pixels = vec_distance(camera->centre, view.goal.centre) * view.goal.zoom;
  bool eases = view.framing != FRAMING_HERS && view.live.layer.mark.end.count < FEW_ITEMS &&
               growth > 0.01 && growth < 100 && pixels < 1e5 &&
               (pixels > 2 || fabs(growth - 1) > 0.005);
  double part = 1 - exp(-clamp(seconds, 0.01, 0.1) / EASING_SECONDS);
  camera->centre = eases ? vec_lerp(camera->centre, view.goal.centre, part) : view.goal.centre;
  camera->zoom = eases ? camera->zoom * pow(growth, part) : view.goal.zoom;
  camera->size = view.size;
  camera->pen_zoom = lesser(camera->zoom, VIEW_CLOSEST_ZOOM * view.ratio);
  camera->hairline = greater(view.ratio * 0.75, 1);
  return eases;
}

// Frames.

// One item may take a thousand times as long as another, so the portions start small.
static void paint_some_ink(const Picture *picture) {
  double end = browser_now() + INK_SECONDS;
  for (size_t items = 1;;) {
    double start = browser_now();
    if (live_picture_paint_ink(&view.live, picture, items) != DRAW_OK) return;
    if (live_picture_ink_is_complete(&view.live)) return;
    surface_finish(view.live.layer.ink);
    if (browser_now() > end) return;
    if (browser_now() - start < INK_SECONDS / 8 && items < 256) items *= 2;
  }
}

static void paint_picture_frame(Picture picture, double now) {
  bool is_gliding = glide_is_under_way(&view.glide, now);
  DrawingMark whole = drawing_mark(picture.drawing);
  layer_set_mark(&view.live.layer, is_gliding ? &view.glide.from.ink : &whole);
  drawing_mark_release(&whole);
  bool is_moving = move_camera(picture.scene, now - view.painted_at);
  paint_some_ink(&picture);
  Scene bare = *picture.scene;
  bare.figures.count = 0;
  if (is_gliding) picture.scene = &bare;
  live_picture_compose(&view.live, &picture, view.frame);
  Painter painter = live_picture_painter(&view.live, &picture, view.frame);
  if (is_gliding) glide_paint(&view.glide, &painter, now);
  browser_show(view.frame, SHOWN_PICTURE);
  view.is_stale = is_gliding || is_moving || !live_picture_ink_is_complete(&view.live);
}

static void paint_plot_frame(const Picture *picture) {
  const Plot *plot = &page.logo->simulation.plot;
  if (!plot->points || !view.plot_size.width || !view.plot_size.height) return;
  Surface *surface = surface_new_image(view.plot_size);
  double scale = view.ratio * CHART_ENLARGEMENT;
  PictureSize size = {(int)(view.plot_size.width / scale), (int)(view.plot_size.height / scale)};
  surface_transform(surface, (Transform){{scale, 0}, {0, scale}, {0, 0}});
  paint_chart(surface, plot, picture->typesetter, size, picture->cancel);
  browser_show(surface, SHOWN_PLOT);
  surface_free(surface);
}

static PictureCounts activity(void) {
  const Simulation *simulation = &page.logo->simulation;
  return (PictureCounts){simulation->world->steps, simulation->world->births,
                         drawing_count(simulation->drawing), simulation->plot.points};
}

EXPORT(bool, needs_frame, (void)) {
  if (!view.frame || surface_failed(view.frame)) return false;
  PictureCounts now = activity();
  bool has_changed = memcmp(&now, &view.painted, sizeof now) != 0;
  bool is_overdue = browser_now() > view.painted_at + LONGEST_UNSEEN;
  return (view.is_stale || has_changed) && (runner_is_presentable() || is_overdue);
}

static void add_point(Vec point) {
  json_number("x", point.x);
  json_number("y", point.y);
}

static Turtle *chosen_turtle(void) {
  return pointer_chosen(&page.pointer, page.logo->simulation.world);
}

// Shows the picture and the plot, and outputs `FrameFacts`.
EXPORT(const char *, paint, (void)) {
  Picture picture;
  double now = browser_now();
  pointer_hold(&page.pointer, page.logo);
  if (take_picture(&picture)) {
    paint_picture_frame(picture, now);
    if (view.is_plot_stale || activity().points != view.painted.points) paint_plot_frame(&picture);
  }
  view.is_plot_stale = false;
  view.painted_at = now;
  view.painted = activity();

  json_begin('{');
  json_open("camera", '{');
  add_point(view.live.view.centre);
  json_number("zoom", view.live.view.zoom / view.ratio);
  json_close('}');
  const Simulation *simulation = &page.logo->simulation;
  if (chosen_turtle() &&
      !(simulation->is_inspecting && simulation->inspected == page.pointer.chosen)) {
    json_open("chosen", '{');
    add_point(ink_point(page.logo->simulation.world, chosen_turtle()->at));
    json_close('}');
  }
  json_truth("isDark", rgba_lightness(view.live.layer.scheme.paper) < 0.5);
  describe_simulation(&page.logo->simulation, &view.live.layer.summary, chosen_turtle(),
                      view.attempt.drawing);
  return json_end('}');
}

// The hand. Points are in steps.

EXPORT(PressTarget, grab, (double x, double y, double reach, int button)) {
  view_touch();
  return pointer_press(&page.pointer, page.logo, (Vec){x, y}, reach, button);
}

EXPORT(void, point, (double x, double y)) {
  if (pointer_move(&page.pointer, page.logo, (Vec){x, y})) view_touch();
}

EXPORT(void, release, (void)) {
  view_touch();
  if (!pointer_release(&page.pointer)) return;
  if (!runner_is_running()) pointer_record_drag(&page.pointer, &page.session);
  Simulation *simulation = &page.logo->simulation;
  simulation->is_inspecting &= simulation->inspected != page.pointer.chosen; // that takes a click
  page.pointer.has_chosen = false;
}

// These two do by keys what a click and a drag do.

EXPORT(void, choose_next, (void)) {
  const World *world = page.logo->simulation.world;
  const Turtle *before = chosen_turtle(); // NULL once it has been passed
  page.pointer.has_chosen = false;
  KIND_EACH (turtle, world, KIND_ANY) {
    if (!before && turtle->shown && !page.pointer.has_chosen)
      page.pointer =
          (Pointer){.mouse = page.pointer.mouse, .has_chosen = true, .chosen = turtle->id};
    if (turtle == before) before = NULL;
  }
  const Turtle *chosen = chosen_turtle();
  page.logo->simulation.is_inspecting =
      chosen && chosen->kind != KIND_LIGHT && chosen->kind != KIND_FOOD;
  page.logo->simulation.inspected = page.pointer.chosen;
  view_touch();
}

EXPORT(void, nudge, (double x, double y)) {
  Turtle *turtle = chosen_turtle();
  if (!turtle || !world_takes(turtle->at.x + x) || !world_takes(turtle->at.y + y)) return;
  page.pointer.picked_up_at = turtle->at;
  move_jump(page.logo->simulation.world, turtle, vec_add(turtle->at, (Vec){x, y}));
  if (!runner_is_running()) pointer_record_drag(&page.pointer, &page.session);
  view_touch();
}
