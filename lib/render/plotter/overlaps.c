// Sorting strokes by direction, and then by distance from the origin, brings together those that
// lie on one line. Their ends cut the line into pieces, and each piece goes to the latest stroke
// that covers it. So `forward 100 back 150` becomes one stroke of 150.
#include "render/plotter/strokes.h"

#define SAME_ANGLE 1e-7  // radians
#define SAME_OFFSET 0.02 // pixels, as is the next
#define SAME_PLACE 1e-6

typedef struct {
  double key;
  uint32_t index;
} Keyed;

static int by_key(const void *first, const void *second) {
  const Keyed *a = first, *b = second;
  return a->key != b->key ? (a->key > b->key) - (a->key < b->key)
                          : (a->index > b->index) - (a->index < b->index);
}

// Of sorted keys, how many from the first on each lie within `gap` of the one before.
static size_t cluster_size(const Keyed *keys, size_t count, double gap) {
  size_t size = 1;
  while (size < count && keys[size].key - keys[size - 1].key <= gap) size++;
  return size;
}

// A point where a stroke starts or ends, and the piece of the line from there to the next.
typedef struct {
  Vec at;
  uint32_t owner;     // the stroke that the piece has gone to, plus 1; or 0
  uint32_t next_free; // towards the next piece with no owner, as in a disjoint-set forest
} Cut;

typedef struct {
  const PlotterStroke *strokes;
  PlotterStrokes kept;
  Keyed *ends;       // of a line's strokes; the index is twice the stroke's, plus 1 for its `to`
  uint32_t *end_cut; // the cut at each end, by that index
  Cut *cuts;
} Work;

static Vec end_point(const Work *work, uint32_t end) {
  return end % 2 ? work->strokes[end / 2].to : work->strokes[end / 2].from;
}

static uint32_t find_cuts(Work *work, const Keyed *line, size_t count, Vec direction) {
  for (size_t i = 0; i < 2 * count; i++) {
    uint32_t end = 2 * line[i / 2].index + i % 2;
    work->ends[i] = (Keyed){vec_dot(end_point(work, end), direction), end};
  }
  qsort(work->ends, 2 * count, sizeof(Keyed), by_key);
  uint32_t cuts = 0;
  for (size_t i = 0; i < 2 * count; cuts++) {
    work->cuts[cuts] = (Cut){end_point(work, work->ends[i].index), 0, cuts};
    for (size_t n = cluster_size(work->ends + i, 2 * count - i, SAME_PLACE); n > 0; n--)
      work->end_cut[work->ends[i++].index] = cuts;
  }
  return cuts;
}

static uint32_t first_free(Cut *cuts, uint32_t at) {
  while (cuts[at].next_free != at) at = cuts[at].next_free = cuts[cuts[at].next_free].next_free;
  return at;
}

static bool add_line(Work *work, Keyed *line, size_t count, Vec direction) {
  uint32_t cut_count = find_cuts(work, line, count, direction);
  Cut *cuts = work->cuts;
  for (size_t i = 0; i < count; i++) line[i].key = -(double)line[i].index;
  qsort(line, count, sizeof(Keyed), by_key);
  for (size_t i = 0; i < count; i++) {
    const uint32_t *ends = &work->end_cut[2 * line[i].index];
    uint32_t low = ends[ends[1] < ends[0]], high = ends[ends[1] > ends[0]];
    for (uint32_t at = low; (at = first_free(cuts, at)) < high;)
      cuts[at] = (Cut){cuts[at].at, line[i].index + 1, at + 1};
  }
  for (uint32_t start = 0, end = 1; end < cut_count; end++) {
    if (cuts[end].owner == cuts[start].owner) continue;
    if (cuts[start].owner) {
      PlotterStroke stroke = work->strokes[cuts[start].owner - 1];
      stroke.from = cuts[start].at;
      stroke.to = cuts[end].at;
      if (!strokes_add(&work->kept, stroke)) return false;
    }
    start = end;
  }
  return true;
}

// A line's angle runs through half a turn. It starts at 1 radian, where drawings seldom point.
static double angle_of(const PlotterStroke *stroke) {
  double angle = maths_atan2(stroke->to.y - stroke->from.y, stroke->to.x - stroke->from.x);
  return fmod(angle + 2 * PI - 1, PI) + 1;
}

static bool add_parallel(Work *work, Keyed *keys, size_t count) {
  Vec direction = {maths_cos(keys[count / 2].key), maths_sin(keys[count / 2].key)};
  for (size_t i = 0; i < count; i++)
    keys[i].key = vec_cross(direction, work->strokes[keys[i].index].from);
  qsort(keys, count, sizeof(Keyed), by_key);
  for (size_t i = 0, size; i < count; i += size) {
    for (size = 1; i + size < count && keys[i + size].key - keys[i].key <= SAME_OFFSET;) size++;
    if (!add_line(work, keys + i, size, direction)) return false;
  }
  return true;
}

bool strokes_remove_overlaps(PlotterStrokes *strokes) {
  size_t count = strokes->count;
  if (count == 0) return true;
  Keyed *keys = calloc(count, sizeof *keys);
  Work work = {strokes->items, .ends = calloc(2 * count, sizeof(Keyed)),
               .end_cut = calloc(2 * count, sizeof(uint32_t)),
               .cuts = calloc(2 * count, sizeof(Cut))};
  bool fits = keys && work.ends && work.end_cut && work.cuts;
  for (uint32_t i = 0; fits && i < count; i++) keys[i] = (Keyed){angle_of(&strokes->items[i]), i};
  if (fits) qsort(keys, count, sizeof *keys, by_key);
  for (size_t i = 0, size; fits && i < count; i += size) {
    size = cluster_size(keys + i, count - i, SAME_ANGLE);
    fits = add_parallel(&work, keys + i, size);
  }
  free(keys);
  free(work.ends);
  free(work.end_cut);
  free(work.cuts);
  array_free(strokes);
  *strokes = work.kept;
  return fits;
}
