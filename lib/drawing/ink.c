#include "drawing/ink.h"

#include "drawing/retrace.h"

#define HATCH_GAP 0.5 // well within reach, so that hatching covers an area at any angle
#define ARC_STRAY 0.01
enum { MOST_HATCHES = 20000, FINEST_ARC = 1000000 };

typedef struct {
  SegmentIndex *ink, erasers;
  const Item *item;
  uint32_t order;
  bool fits;
} InkCollector;

static void add_segment(InkCollector *gathering, SegmentIndex *segments, InkSegment segment) {
  if (gathering->fits && (gathering->fits = array_reserve(&segments->all, 1)))
    array_push(&segments->all, segment);
}

static void add_line(void *context, Vec from, Vec to) {
  InkCollector *gathering = context;
  const Item *item = gathering->item;
  bool erases = item->pen.mode == PEN_ERASE;
  // Where an eraser crosses a line, the ends that it leaves still reach each other.
  double reach = erases ? greater(item->pen.width, 1) / 2 - 0.01 : INK_REACH + 1e-6;
  InkSegment segment = {from, to, item->type == ITEM_LABEL ? item->label.text : NULL, (float)reach,
                        gathering->order};
  add_segment(gathering, erases ? &gathering->erasers : gathering->ink, segment);
}

typedef struct {
  InkCollector *gathering;
  double gap;
  ARRAY(Vec) crossings;
} Hatching;

static void add_edge(Hatching *hatching, Vec from, Vec to) {
  add_line(hatching->gathering, from, to);
  double first = ceil(lesser(from.y, to.y) / hatching->gap);
  double end = ceil(greater(from.y, to.y) / hatching->gap);
  size_t count = (size_t)clamp(end - first, 0, 2 * MOST_HATCHES);
  hatching->gathering->fits &= array_reserve(&hatching->crossings, count);
  for (size_t i = 0; i < count && hatching->gathering->fits; i++) {
    double y = (first + (double)i) * hatching->gap;
    double x = vec_lerp(from, to, (y - from.y) / (to.y - from.y)).x;
    if (isfinite(x)) array_push(&hatching->crossings, (Vec){x, y});
  }
}

static int by_row(const void *first, const void *second) {
  const Vec *a = first, *b = second;
  return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

// What lies outside some rings has no end, so only the rings count.
static void add_area(InkCollector *gathering, const Area *area) {
  Hatching hatching = {gathering, HATCH_GAP, {0}};
  hatching.gap = greater(HATCH_GAP, box_size(item_box(gathering->item)).y / MOST_HATCHES);
  for (size_t first = 0, i = 0; i < area->count; i++) {
    Vec next = area_next_corner(area, i, &first);
    add_edge(&hatching, area->corners[i].at, next);
  }
  Vec *crossings = hatching.crossings.items;
  size_t count = area->outside ? 0 : hatching.crossings.count;
  if (count) qsort(crossings, count, sizeof(Vec), by_row);
  for (size_t i = 0; i + 1 < count; i += 2) add_line(gathering, crossings[i], crossings[i + 1]);
  array_free(&hatching.crossings);
}

static void add_item(InkCollector *gathering, const Item *item) {
  switch (item->type) {
  case ITEM_STROKE: add_line(gathering, item->stroke.from, item->stroke.to); break;
  case ITEM_LABEL: add_line(gathering, item->label.at, item->label.at); break;
  case ITEM_AREA: add_area(gathering, &item->area); break;
  case ITEM_ARC: {
    double radius = greater(fabs(item->arc.radii.x), fabs(item->arc.radii.y));
    arc_flatten(&item->arc, item_box(item), greater(ARC_STRAY, radius / FINEST_ARC), add_line,
                gathering);
  }
  }
}

// Keeps of each segment what no later eraser came near.
static void erase(InkCollector *gathering, Cancel cancel) {
  SegmentIndex drawn = *gathering->ink;
  *gathering->ink = (SegmentIndex){0};
  gathering->fits &= segment_index_build(&gathering->erasers);
  ARRAY_EACH (const InkSegment, segment, &drawn.all) {
    if (!gathering->fits || is_cancelled(cancel)) break;
    segment_index_find_gaps(&gathering->erasers, segment, segment->order);
    ARRAY_EACH (const Interval, gap, &gathering->erasers.gaps) {
      InkSegment kept = *segment;
      kept.from = vec_lerp(segment->from, segment->to, gap->start);
      kept.to = vec_lerp(segment->from, segment->to, gap->end);
      if (vec_is_finite(kept.from) && vec_is_finite(kept.to))
        add_segment(gathering, gathering->ink, kept);
    }
  }
  segment_index_free(&drawn);
}

static bool is_ignored(const Item *item, unsigned ignored) {
  return ignored & (item->type == ITEM_LABEL  ? IGNORE_LABELS
                    : item->type == ITEM_AREA ? IGNORE_FILL
                                              : 0);
}

bool ink_gather_some(SegmentIndex *ink, const Drawing *drawing, unsigned ignored, Cancel cancel) {
  size_t count = drawing_count(drawing);
  bool *hidden = retrace_find(drawing->display_list, count);
  Item item = {0};
  InkCollector gathering = {.ink = ink, .item = &item, .fits = hidden != NULL};
  ListCursor cursor = {0};
  while (gathering.fits && !is_cancelled(cancel) &&
         display_list_read(drawing->display_list, &cursor, count, &item))
    if (!hidden[gathering.order++] && !is_ignored(&item, ignored)) add_item(&gathering, &item);
  free(hidden);
  if (gathering.erasers.all.count) erase(&gathering, cancel);
  segment_index_free(&gathering.erasers);
  return gathering.fits && !is_cancelled(cancel) && segment_index_build(ink);
}
