#include "web/host/glide.h"

#include "render/paint/scenery.h"

static const double PIXELS_A_SECOND = 600, DEGREES_A_SECOND = 700;
static const double LONGEST_WALK = 0.7, SHAPE_SECONDS = 0.05; // for ink that appears at once

static void pose_free(GlidePose *pose) {
  drawing_mark_release(&pose->ink);
  array_free(&pose->figures);
  *pose = (GlidePose){0};
}

void glide_free(Glide *glide) {
  pose_free(&glide->from);
  pose_free(&glide->to);
  *glide = (Glide){0};
}

// The short way round, from -180 to 180.
static double turn_between(const Figure *from, const Figure *to) {
  return remainder(to->heading - from->heading, 360);
}

// False unless just one figure has moved or turned.
static bool find_mover(Glide *glide) {
  const Figures *from = &glide->from.figures, *to = &glide->to.figures;
  size_t movers = 0;
  for (size_t i = 0; i < from->count && from->count == to->count; i++) {
    if (vec_equal(from->items[i].at, to->items[i].at) &&
        from->items[i].heading == to->items[i].heading)
      continue;
    glide->mover = i;
    movers++;
  }
  return movers == 1;
}

// Is the first new item a painted line along the whole of the move?
static bool find_line(Glide *glide, Vec from, Vec to) {
  const DrawingMark *ink = &glide->to.ink;
  ListCursor cursor = glide->from.ink.end;
  Item item = {0};
  if (!display_list_read(ink->display_list, &cursor, ink->end.count, &item)) return false;
  glide->pen = item.pen;
  return item.type == ITEM_STROKE && item.pen.mode == PEN_PAINT &&
         vec_equal(item.stroke.from, from) && vec_equal(item.stroke.to, to);
}

double glide_begin(Glide *glide, const Picture *picture, double start, double haste, double zoom) {
  GlidePose last = glide->to;
  pose_free(&glide->from);
  *glide = (Glide){.from = last, .to.ink = drawing_mark(picture->drawing), .start = start};
  if (!array_reserve(&glide->to.figures, picture->scene->figures.count)) return 0;
  ARRAY_EACH (const Figure, figure, &picture->scene->figures)
    array_push(&glide->to.figures, *figure);
  if (haste == 0 || last.ink.display_list != glide->to.ink.display_list ||
      !drawing_mark_is_valid(&last.ink))
    return 0;

  double at_once = last.ink.end.count < glide->to.ink.end.count ? SHAPE_SECONDS / haste : 0;
  if (!find_mover(glide)) return at_once / 4;
  const Figure *from = &last.figures.items[glide->mover];
  const Figure *to = &glide->to.figures.items[glide->mover];
  double pixels = vec_distance(from->at, to->at) * zoom;
  glide->has_line = find_line(glide, from->at, to->at);
  if (pixels > 0 && at_once > 0 && !glide->has_line) return at_once;
  glide->walk_seconds = lesser(pixels / PIXELS_A_SECOND, LONGEST_WALK) / haste;
  glide->turn_seconds = fabs(turn_between(from, to)) / DEGREES_A_SECOND / haste;
  return glide->walk_seconds + glide->turn_seconds;
}

bool glide_is_under_way(const Glide *glide, double now) {
  double seconds = glide->walk_seconds + glide->turn_seconds;
  return seconds > 0 && now < glide->start + seconds;
}

static double share(double spent, double whole) {
  return whole > 0 ? clamp(spent / whole, 0, 1) : 0;
}

void glide_paint(Glide *glide, const Painter *painter, double now) {
  const View *view = painter->view;
  const Figure *from = &glide->from.figures.items[glide->mover];
  Figure *mover = &glide->to.figures.items[glide->mover], arrived = *mover;
  double spent = now - glide->start;
  mover->at = vec_lerp(from->at, arrived.at, share(spent, glide->walk_seconds));
  mover->heading = from->heading + turn_between(from, &arrived) *
                                       share(spent - glide->walk_seconds, glide->turn_seconds);
  if (glide->has_line) {
    path_line(painter->surface, view_pixel(view, from->at), view_pixel(view, mover->at));
    stroke_with(painter->surface, painter_colour(painter, &glide->pen),
                greater(glide->pen.width * view->pen_zoom, view->hairline));
  }
  paint_figures(painter, &glide->to.figures, &glide->to.ink.colouring);
  *mover = arrived;
}
