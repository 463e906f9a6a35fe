// The strokes of one pen form a graph, whose vertices are the points where they meet. It is covered
// with the fewest paths by Hierholzer's algorithm. That needs an even number of edges at every
// vertex, so the odd ones are first paired up by imaginary edges, along which the pen is lifted.
#include "base/table.h"
#include "render/plotter/strokes.h"

#define GRID 1000.0 // ends meet if they round to the same 1/GRID of a pixel

// Edge n has the ends 2n and 2n + 1. The first edges are the strokes, and the rest are imaginary.
typedef struct {
  uint32_t vertex;
  uint32_t next; // end at the same vertex
  bool used;
} End;

typedef struct {
  uint32_t first_end;
  bool is_odd;
} Vertex;

typedef struct {
  const PlotterStroke *strokes;
  size_t count;
  Table places; // the vertex at each
  ARRAY(Vertex) vertices;
  ARRAY(End) ends;
  ARRAY(uint32_t) trail; // the ends by which the walk has arrived at each vertex
} StrokeGraph;

static void add_end(StrokeGraph *graph, uint32_t vertex) {
  Vertex *at = &graph->vertices.items[vertex];
  array_push(&graph->ends, (End){vertex, at->first_end, false});
  *at = (Vertex){(uint32_t)graph->ends.count - 1, !at->is_odd};
}

// The grid is offset, so that round numbers do not fall on its lines.
static bool add_end_at(StrokeGraph *graph, Vec point) {
  uint64_t place = (uint64_t)(uint32_t)(int64_t)floor(point.x * GRID + 0.37) << 32 |
                   (uint32_t)(int64_t)floor(point.y * GRID + 0.37);
  uint32_t vertex = table_get(&graph->places, place);
  if (vertex == NO_INDEX) {
    vertex = (uint32_t)graph->vertices.count;
    if (!array_reserve(&graph->vertices, 1) || !table_put(&graph->places, place, vertex))
      return false;
    array_push(&graph->vertices, (Vertex){NO_INDEX, false});
  }
  add_end(graph, vertex);
  return true;
}

static bool build_graph(StrokeGraph *graph) {
  if (!array_reserve(&graph->ends, 4 * graph->count) ||
      !array_reserve(&graph->trail, 2 * graph->count))
    return false;
  for (size_t i = 0; i < graph->count; i++)
    if (!add_end_at(graph, graph->strokes[i].from) || !add_end_at(graph, graph->strokes[i].to))
      return false;
  for (uint32_t vertex = 0; vertex < graph->vertices.count; vertex++)
    if (graph->vertices.items[vertex].is_odd) add_end(graph, vertex);
  return true;
}

static uint32_t unused_end(StrokeGraph *graph, uint32_t vertex) {
  uint32_t *end = &graph->vertices.items[vertex].first_end;
  while (*end != NO_INDEX && graph->ends.items[*end].used) *end = graph->ends.items[*end].next;
  return *end;
}

static void walk_to(StrokeGraph *graph, uint32_t end) {
  graph->ends.items[end].used = graph->ends.items[end ^ 1].used = true;
  array_push(&graph->trail, end);
}

// Walks on while it can. Where it is stuck it backs up, and the edges that it backs over, in that
// order, are a circuit.
static void add_circuit(StrokeGraph *graph, uint32_t first_end, PlotterStrokes *joined) {
  bool lifted = true;
  for (walk_to(graph, first_end); graph->trail.count;) {
    uint32_t end = array_last(&graph->trail);
    uint32_t onward = unused_end(graph, graph->ends.items[end].vertex);
    if (onward != NO_INDEX) {
      walk_to(graph, onward ^ 1);
      continue;
    }
    graph->trail.count--;
    if (end / 2 < graph->count) {
      PlotterStroke stroke = graph->strokes[end / 2];
      if (end % 2) stroke.from = stroke.to, stroke.to = graph->strokes[end / 2].from;
      stroke.starts_path = lifted;
      array_push(joined, stroke);
    }
    lifted = end / 2 >= graph->count;
  }
}

// A circuit starts with an imaginary edge if it has one, so that it is not cut inside a path.
static bool join_pen(const PlotterStroke *strokes, size_t count, PlotterStrokes *joined) {
  StrokeGraph graph = {.strokes = strokes, .count = count};
  bool fits = build_graph(&graph);
  for (size_t i = 0; fits && i < graph.ends.count; i += 2) {
    uint32_t end = (uint32_t)((i + 2 * count) % graph.ends.count);
    if (!graph.ends.items[end].used) add_circuit(&graph, end, joined);
  }
  table_free(&graph.places);
  array_free(&graph.vertices);
  array_free(&graph.ends);
  array_free(&graph.trail);
  return fits;
}

static int compare_pens(const PlotterStroke *a, const PlotterStroke *b) {
  if (a->colour != b->colour) return a->colour < b->colour ? -1 : 1;
  return (a->width > b->width) - (a->width < b->width);
}

static int by_pen_and_order(const void *first, const void *second) {
  const PlotterStroke *a = first, *b = second;
  return compare_pens(a, b) ? compare_pens(a, b) : (a->order > b->order) - (a->order < b->order);
}

bool strokes_join(PlotterStrokes *strokes) {
  if (strokes->count == 0) return true;
  const PlotterStroke *all = strokes->items;
  qsort(strokes->items, strokes->count, sizeof *all, by_pen_and_order);
  PlotterStrokes joined = {0};
  bool fits = array_reserve(&joined, strokes->count);
  for (size_t first = 0, end = 0; fits && first < strokes->count; first = end) {
    while (end < strokes->count && compare_pens(all + first, all + end) == 0) end++;
    fits = join_pen(all + first, end - first, &joined);
  }
  array_free(strokes);
  *strokes = joined;
  return fits;
}
