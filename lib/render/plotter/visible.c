// Hidden-line removal: a stroke loses the parts that a later eraser or opaque area covers.
#include "base/segment_tree.h"
#include "drawing/retrace.h"
#include "drawing/segment_index.h"
#include "render/plotter/strokes.h"

#define ARC_TOLERANCE 0.05 // pixels
#define LEAST_LENGTH 1e-6

typedef struct {
  Segment diagonal; // of its box, in steps
  Area area;
  uint32_t order;
} Cover;

typedef struct {
  const Painting *painting;
  Scheme scheme;
  Box window;
  PlotterStrokes *strokes;
  SegmentIndex erasers;
  ARRAY(Cover) covers;
  SegmentTree cover_tree;
  bool fits;

  PlotterStroke pen; // of the item being read
  bool erases;
} Gathering;

static void add_line(void *context, Vec from, Vec to) {
  Gathering *gathering = context;
  const View *view = &gathering->painting->view;
  PlotterStroke stroke = gathering->pen;
  double reach = gathering->erases ? greater(stroke.width, view->pen_zoom) / 2 : 0;
  if (!gathering->fits ||
      !segment_clip(&from, &to, box_grown(gathering->window, reach / view->zoom)))
    return;
  stroke.from = view_pixel(view, from);
  stroke.to = view_pixel(view, to);
  if (!gathering->erases)
    gathering->fits = strokes_add(gathering->strokes, stroke);
  else if ((gathering->fits = array_reserve(&gathering->erasers.all, 1)))
    array_push(&gathering->erasers.all,
               (InkSegment){stroke.from, stroke.to, .reach = (float)reach, .order = stroke.order});
}

// A circle is cut at the same points of the compass wherever it starts, so that the chords of two
// arcs of one circle coincide.
static void add_arc(Gathering *gathering, Arc arc) {
  if (arc.radii.x == arc.radii.y) {
    arc.start += arc.heading;
    arc.heading = 0;
  }
  double radius = greater(arc.radii.x, arc.radii.y) * gathering->painting->view.zoom;
  double step = 90 / clamp(ceil(PI / 2 * sqrt(radius / 8 / ARC_TOLERANCE)), 2, 2000);
  double first = angle_normal(arc.start + lesser(arc.sweep, 0)), last = first + fabs(arc.sweep);
  if (fabs(arc.sweep) == 360) first = 0, last = 360;
  arc.start = 0;
  arc.sweep = 360;
  for (int i = (int)(first / step); i * step < last; i++)
    add_line(gathering, arc_point(&arc, greater(i * step, first) / 360),
             arc_point(&arc, lesser((i + 1) * step, last) / 360));
}

static void add_cover(Gathering *gathering, const Item *item) {
  Box box = item->area.outside ? gathering->window : item_box(item);
  if (!box_is_empty(box) && (gathering->fits = array_reserve(&gathering->covers, 1)))
    array_push(&gathering->covers, (Cover){{box.low, box.high}, item->area, gathering->pen.order});
}

// The background is not drawn, so a pen that was never set is black whatever that is. A pen of the
// background's colour is an eraser, unless there is an area for it to show on.
static void add_item(Gathering *gathering, const Item *item, uint32_t order) {
  const Scheme *scheme = &gathering->scheme;
  bool is_plain = item->pen.mode != PEN_PAINT || item->pen.colour.form == COLOUR_UNSET;
  Rgba colour = is_plain ? (Rgba){0, 0, 0, 1} : scheme_colour(scheme, item->pen.colour);
  bool has_areas = gathering->covers.count || gathering->painting->summary.beneath;
  gathering->erases =
      item->pen.mode == PEN_ERASE ||
      (!is_plain && !has_areas && pixel_from_rgba(colour) == pixel_from_rgba(scheme->paper));
  double width = clamp(item->pen.width * gathering->painting->view.pen_zoom, 1, 1e5);
  gathering->pen = (PlotterStroke){.colour = pixel_from_rgba(with_alpha(colour, 1)) & 0xffffff,
                                   .width = (float)width,
                                   .order = order};
  if (colour.alpha == 0) return;
  if (item->type == ITEM_STROKE) add_line(gathering, item->stroke.from, item->stroke.to);
  if (item->type == ITEM_ARC) add_arc(gathering, item->arc);
  if (item->type == ITEM_AREA && !item->area.beneath && colour.alpha == 1)
    add_cover(gathering, item);
}

// Finds the later areas whose boxes a line crosses, and where it crosses their edges.
typedef struct {
  SegmentQuery query;
  const Gathering *gathering;
  Segment line; // in steps
  uint32_t order;
  ARRAY(const Area *) areas;
  ARRAY(double) cuts; // as fractions of the way along it
} CoverQuery;

static double zero_if_crossed(const SegmentQuery *query, Box box) {
  Segment line = ((const CoverQuery *)query)->line;
  return segment_clip(&line.from, &line.to, box) ? 0 : INFINITY;
}

static void meet_cover(SegmentQuery *base, Segment diagonal, uint32_t id) {
  CoverQuery *query = (CoverQuery *)base;
  const Cover *cover = &query->gathering->covers.items[id];
  if (cover->order < query->order || zero_if_crossed(base, (Box){diagonal.from, diagonal.to}))
    return;
  array_push(&query->areas, &cover->area);
  Vec along = vec_sub(query->line.to, query->line.from);
  for (size_t first = 0, i = 0; i < cover->area.count; i++) {
    Vec corner = cover->area.corners[i].at, offset = vec_sub(corner, query->line.from);
    Vec edge = vec_sub(area_next_corner(&cover->area, i, &first), corner);
    double t = vec_cross(offset, edge) / vec_cross(along, edge);
    double on_edge = vec_cross(offset, along) / vec_cross(along, edge);
    if (t > 0 && t < 1 && on_edge >= -1e-9 && on_edge <= 1 + 1e-9) array_push(&query->cuts, t);
  }
}

static bool is_covered(const CoverQuery *query, double t) {
  for (size_t i = 0; i < query->areas.count; i++)
    if (area_holds(query->areas.items[i], vec_lerp(query->line.from, query->line.to, t)))
      return true;
  return false;
}

static PlotterStroke part_of(PlotterStroke stroke, double start, double end) {
  Vec from = stroke.from;
  stroke.from = vec_lerp(from, stroke.to, start);
  stroke.to = vec_lerp(from, stroke.to, end);
  return stroke;
}

static int ascending(const void *first, const void *second) {
  double a = *(const double *)first, b = *(const double *)second;
  return (a > b) - (a < b);
}

// Between two cuts a line is all covered or all clear, so one point tells which.
static void add_uncovered(Gathering *gathering, CoverQuery *query, PlotterStroke stroke) {
  const View *view = &gathering->painting->view;
  query->line = (Segment){view_point(view, stroke.from), view_point(view, stroke.to)};
  query->order = stroke.order;
  query->areas.count = query->cuts.count = 0;
  segment_tree_query(&gathering->cover_tree, SEGMENT_LIST(&gathering->covers), &query->query);
  array_push(&query->cuts, 1);
  qsort(query->cuts.items, query->cuts.count, sizeof(double), ascending);
  double start = 0;
  ARRAY_EACH (const double, end, &query->cuts) {
    PlotterStroke part = part_of(stroke, start, *end);
    if (vec_distance(part.from, part.to) > LEAST_LENGTH && !is_covered(query, (start + *end) / 2))
      gathering->fits = gathering->fits && strokes_add(gathering->strokes, part);
    start = *end;
  }
}

static void remove_hidden(Gathering *gathering, Cancel cancel) {
  PlotterStrokes drawn = *gathering->strokes;
  *gathering->strokes = (PlotterStrokes){0};
  CoverQuery query = {{.distance = zero_if_crossed, .meet = meet_cover}, .gathering = gathering};
  ARRAY_EACH (const PlotterStroke, stroke, &drawn) {
    if (!gathering->fits || is_cancelled(cancel)) break;
    segment_index_find_gaps(&gathering->erasers,
                            &(InkSegment){.from = stroke->from, .to = stroke->to}, stroke->order);
    ARRAY_EACH (const Interval, gap, &gathering->erasers.gaps)
      add_uncovered(gathering, &query, part_of(*stroke, gap->start, gap->end));
  }
  array_free(&query.areas);
  array_free(&query.cuts);
  array_free(&drawn);
}

bool strokes_visible(PlotterStrokes *strokes, const Picture *picture, const Painting *painting) {
  const Drawing *drawing = picture->drawing;
  size_t count = drawing_count(drawing);
  bool *retraced = retrace_find(drawing->display_list, count);
  Gathering gathering = {painting, scheme_resolve(&drawing->colouring, &painting->summary),
                         view_window(&painting->view, 0), strokes, .fits = retraced != NULL};
  ListCursor cursor = {0};
  for (Item item = {0}; gathering.fits && !is_cancelled(picture->cancel) &&
                        display_list_read(drawing->display_list, &cursor, count, &item);)
    if (!retraced[cursor.count - 1]) add_item(&gathering, &item, (uint32_t)cursor.count);
  free(retraced);
  gathering.fits =
      gathering.fits && strokes_remove_overlaps(strokes) && segment_index_build(&gathering.erasers);
  remove_hidden(&gathering, picture->cancel);
  segment_index_free(&gathering.erasers);
  segment_tree_free(&gathering.cover_tree);
  array_free(&gathering.covers);
  return gathering.fits;
}
