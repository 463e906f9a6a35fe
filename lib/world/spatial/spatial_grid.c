#include "world/spatial/spatial_grid.h"

#include <string.h>

enum { CELLS_PER_MEMBER = 4 };

// Beyond this, lanes are too far out to be counted exactly.
static const double LAST_LANE = 1e15;

static int64_t lane_at(const Lanes *lanes, double x) {
  double lane = clamp((x - lanes->origin) * lanes->lanes_per_step, -LAST_LANE, LAST_LANE);
  return (int64_t)lane - (lane < (double)(int64_t)lane);
}

static int64_t repeated(const Lanes *lanes, int64_t lane) {
  if (lane >= 0 && lane < lanes->count) return lane;
  lane %= lanes->count;
  return lane < 0 ? lane + lanes->count : lane;
}

static size_t cell_at(const Crowd *crowd, Vec at) {
  return (size_t)(repeated(&crowd->up, lane_at(&crowd->up, at.y)) * crowd->across.count +
                  repeated(&crowd->across, lane_at(&crowd->across, at.x)));
}

// In a wrapping world the lanes must repeat a whole number of times in its period.
static Lanes lanes_make(double origin, double count, double width, double period) {
  count = floor(count);
  if (isinf(period)) return (Lanes){origin, 1 / width, (int64_t)count};
  double repeats = clamp(floor(period / width / count), 1, 1e6);
  return (Lanes){-period / 2, repeats * count / period, (int64_t)count};
}

static void lay_out(Crowd *crowd, const Space *space, const Members *members, double range) {
  Box box = box_with(box_empty(), members->count ? members->items[0].at : (Vec){0, 0});
  ARRAY_EACH (const Member, member, members) box = box_with(box, member->at);
  if (space->edges == EDGES_WRAP) box = space_box(space);
  double width = clamp(range, 1e-9, WORLD_LARGEST),
         most = CELLS_PER_MEMBER * (double)members->count + 1;
  // A row is searched as one run, so narrow columns cost nothing, and fit the range more closely.
  Vec cell = {width / 2, width};
  Vec wanted = {box_size(box).x / cell.x + 1, box_size(box).y / cell.y + 1};
  double rows = lesser(wanted.y, greater(sqrt(most), most / wanted.x));
  crowd->up = lanes_make(box.low.y, rows, cell.y, space->period.y);
  crowd->across = lanes_make(box.low.x, clamp(most / rows, 1, wanted.x), cell.x, space->period.x);
}

bool crowd_fill(Crowd *crowd, const Space *space, const Members *members, double range) {
  lay_out(crowd, space, members, range);
  size_t cells = (size_t)(crowd->across.count * crowd->up.count);
  crowd->members.count = crowd->starts.count = 0;
  if (!array_reserve(&crowd->members, members->count + 1) ||
      !array_reserve(&crowd->starts, cells + 1))
    return false;
  uint32_t *starts = memset(crowd->starts.items, 0, (cells + 1) * sizeof *starts);
  ARRAY_EACH (const Member, member, members) starts[cell_at(crowd, member->at)]++;
  for (size_t cell = 1; cell <= cells; cell++) starts[cell] += starts[cell - 1];
  for (size_t i = members->count; i-- > 0;)
    crowd->members.items[--starts[cell_at(crowd, members->items[i].at)]] = members->items[i];
  crowd->members.count = members->count;
  return true;
}

void crowd_free(Crowd *crowd) {
  array_free(&crowd->members);
  array_free(&crowd->starts);
}

typedef struct {
  int64_t first, count;
} Span;

// The range is stretched a little, lest rounding leave out a lane.
static Span span_near(const Lanes *lanes, double x, double range) {
  range += (range + fabs(x) + fabs(lanes->origin)) * 1e-14;
  int64_t first = lane_at(lanes, x - range), count = lane_at(lanes, x + range) - first + 1;
  return count >= lanes->count ? (Span){0, lanes->count} : (Span){repeated(lanes, first), count};
}

typedef struct {
  const Space *space; // NULL when no edge is in range, and plain offsets will do
  Vec from;
  double limit;
  uint32_t self;
} Circle;

// Every member is written down, and kept only if it is near, which leaves no branch to mispredict.
static Mate *sift(const Crowd *crowd, int64_t first, int64_t cells, Circle circle, Mate *mates) {
  const Member *member = &crowd->members.items[crowd->starts.items[first]];
  const Member *end = &crowd->members.items[crowd->starts.items[first + cells]];
  for (; member < end; member++) {
    Vec offset = circle.space ? space_offset(circle.space, circle.from, member->at)
                              : vec_sub(member->at, circle.from);
    *mates = (Mate){offset, member};
    mates += (vec_square(offset) <= circle.limit) & (member->id != circle.self);
  }
  return mates;
}

void crowd_near(const Crowd *crowd, const Space *space, Member self, double range, Mates *mates) {
  Vec from = self.at;
  bool inland = space->edges != EDGES_WRAP || (fabs(from.x) + range < space->period.x / 2 &&
                                               fabs(from.y) + range < space->period.y / 2);
  Circle circle = {inland ? NULL : space, from, range * range, self.id};
  Span columns = span_near(&crowd->across, from.x, range),
       rows = span_near(&crowd->up, from.y, range);
  int64_t spill = columns.first + columns.count - crowd->across.count;
  Mate *end = mates->items;
  for (int64_t i = 0; i < rows.count; i++) {
    int64_t row = repeated(&crowd->up, rows.first + i) * crowd->across.count;
    end = sift(crowd, row + columns.first, columns.count - (spill > 0 ? spill : 0), circle, end);
    if (spill > 0) end = sift(crowd, row, spill, circle, end);
  }
  mates->count = (size_t)(end - mates->items);
}
