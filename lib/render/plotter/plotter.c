#include "render/plotter/plotter.h"

#include "render/plotter/strokes.h"

static DrawStatus find_paths(PlotterStrokes *strokes, const Job *job) {
  bool fits = strokes_visible(strokes, &job->picture, job->subject) && strokes_join(strokes);
  return is_cancelled(job->picture.cancel) ? DRAW_CANCELLED : fits ? DRAW_OK : DRAW_NO_MEMORY;
}

static bool ends_path(const PlotterStrokes *strokes, const PlotterStroke *stroke) {
  return stroke == &array_last(strokes) || stroke[1].starts_path;
}

// A point in the middle of a straight line would only slow the machine.
static bool ends_line(const PlotterStrokes *strokes, const PlotterStroke *stroke) {
  if (ends_path(strokes, stroke)) return true;
  Vec way = vec_sub(stroke->to, stroke->from), next = vec_sub(stroke[1].to, stroke[1].from);
  return fabs(vec_cross(way, next)) >= 1e-9 * vec_dot(way, next);
}

static bool closes_path(Vec start, Vec end) { return vec_distance(start, end) < 1e-3; }

static Rgba rgba_of(uint32_t colour) {
  return scheme_colour(&(Scheme){0}, colour_from_hex(colour));
}

DrawStatus paint_for_plotter(Surface *surface, const Job *job) {
  PlotterStrokes strokes = {0};
  DrawStatus status = find_paths(&strokes, job);
  if (!surface_is_vector(surface)) surface_clear(surface, (Rgba){1, 1, 1, 1});
  Vec start = {0, 0};
  ARRAY_EACH (const PlotterStroke, stroke, &strokes) {
    if (status != DRAW_OK || is_cancelled(job->picture.cancel)) break;
    if (stroke->starts_path) surface_move_to(surface, start = stroke->from);
    if (ends_line(&strokes, stroke)) surface_line_to(surface, stroke->to);
    if (!ends_path(&strokes, stroke)) continue;
    if (closes_path(start, stroke->to)) surface_close_path(surface);
    stroke_with(surface, rgba_of(stroke->colour), stroke->width);
  }
  array_free(&strokes);
  return status;
}

static double thousandths(double x) { return round(x * 1000) / 1000 + 0.0; }

static void put_point(FILE *stream, const char *command, Vec point, double scale) {
  fprintf(stream, "%s%.9g %.9g", command, thousandths(point.x * scale),
          thousandths(point.y * scale));
}

// `scale` is the file's units to a pixel.
static void put_groups(FILE *stream, const PlotterStrokes *strokes, double scale) {
  Vec start = {0, 0};
  int layer = 0;
  ARRAY_EACH (const PlotterStroke, stroke, strokes) {
    if (stroke == strokes->items || stroke[-1].colour != stroke->colour)
      fprintf(
          stream,
          "<g id=\"pen-%06x\" inkscape:groupmode=\"layer\" inkscape:label=\"%d #%06x\" "
          "fill=\"none\" stroke=\"#%06x\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
          stroke->colour, ++layer, stroke->colour, stroke->colour);
    if (stroke->starts_path) {
      fprintf(stream, "<path stroke-width=\"%.4g\" d=\"", stroke->width * scale);
      put_point(stream, "M ", start = stroke->from, scale);
    }
    if (ends_line(strokes, stroke)) put_point(stream, " L ", stroke->to, scale);
    if (ends_path(strokes, stroke))
      fputs(closes_path(start, stroke->to) ? " Z\"/>\n" : "\"/>\n", stream);
    if (stroke == &array_last(strokes) || stroke[1].colour != stroke->colour)
      fputs("</g>\n", stream);
  }
}

DrawStatus write_svg_for_plotter(const Job *job) {
  PlotterStrokes strokes = {0};
  DrawStatus status = find_paths(&strokes, job);
  Vec size = job->paper.x ? job->paper : (Vec){job->size.width, job->size.height};
  const char *unit = job->paper.x ? "mm" : "px";
  if (status == DRAW_OK) {
    fprintf(job->stream,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" "
            "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" width=\"%.9g%s\" "
            "height=\"%.9g%s\" viewBox=\"0 0 %.9g %.9g\">\n",
            size.x, unit, size.y, unit, size.x, size.y);
    put_groups(job->stream, &strokes, job->paper.x ? 1 / PIXELS_PER_MM : 1);
    fputs("</svg>\n", job->stream);
  }
  array_free(&strokes);
  return status;
}
