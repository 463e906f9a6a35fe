// The layers are blended into one image, with a sharp square for each cell. That image has a pixel
// for each cell when the back end can enlarge it; otherwise it is sampled at the picture's pixels.
#include "render/paint/ground.h"

#include <string.h>

enum { SHADES = 256, VECTOR_DETAIL = 2, VECTOR_LONGEST_SIDE = 2048 };

typedef uint32_t Tints[SHADES]; // a layer's pixel for each shade

static Tints *tints_new(const Painter *painter, const Ground *ground) {
  Tints *tints = malloc(ground->colours.count * sizeof *tints);
  for (size_t layer = 0; tints && layer < ground->colours.count; layer++) {
    Rgba colour = scheme_colour(painter->scheme, ground->colours.items[layer]);
    for (int shade = 0; shade < SHADES; shade++)
      tints[layer][shade] =
          pixel_from_rgba(with_alpha(colour, colour.alpha * shade / (SHADES - 1)));
  }
  return tints;
}

static uint32_t blend_cell(const Ground *ground, Tints *tints, size_t cell) {
  uint32_t pixel = 0;
  for (size_t layer = 0; layer < ground->colours.count; layer++) {
    uint32_t tint =
        tints[layer][ground->shades.items[layer * ground->columns * ground->rows + cell]];
    pixel = pixel ? pixel_over(tint, pixel) : tint;
  }
  return pixel;
}

// Which of `count` columns, or rows, lies under the middle of a pixel? The image runs from the
// fraction `from` of the way across them to the fraction `to`.
static size_t lane_under(int pixel, int pixels, double from, double to, size_t count) {
  double fraction = from + (to - from) * (pixel + 0.5) / pixels;
  return (size_t)clamp(fraction * (double)count, 0, (double)count - 1);
}

static void sample_row(const Ground *ground, Tints *tints, size_t row, Box part, uint32_t *line,
                       int width) {
  size_t last = SIZE_MAX;
  for (int x = 0; x < width; x++) {
    size_t column = lane_under(x, width, part.low.x, part.high.x, ground->columns);
    line[x] =
        column == last ? line[x - 1] : blend_cell(ground, tints, row * ground->columns + column);
    last = column;
  }
}

// `part` is what the image shows of the ground, as fractions from its first cell.
static void sample(const Ground *ground, Tints *tints, Box part, Pixels image, Cancel cancel) {
  size_t last = SIZE_MAX;
  for (int y = 0; y < image.height && !is_cancelled(cancel); y++) {
    size_t row = lane_under(y, image.height, part.low.y, part.high.y, ground->rows);
    uint32_t *line = image.data + (size_t)y * (size_t)image.width;
    if (row == last)
      memcpy(line, line - image.width, (size_t)image.width * sizeof *line);
    else
      sample_row(ground, tints, row, part, line, image.width);
    last = row;
  }
}

// Ordered dithering, by Bayer's matrix: a pixel becomes opaque or clear.
static void dither(Pixels image) {
  static const uint32_t LEVELS[4][4] = {
      {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
  uint32_t *pixel = image.data;
  for (int y = 0; y < image.height; y++)
    for (int x = 0; x < image.width; x++, pixel++) {
      uint32_t alpha = *pixel >> 24,
               solid = alpha > 16 * LEVELS[y % 4][x % 4] + 8 ? 0xffu << 24 : 0;
      for (int shift = 0; solid && shift < 24; shift += 8)
        solid |= (uint32_t)lesser((*pixel >> shift & 255) * 255.0 / alpha, 255) << shift;
      *pixel = solid;
    }
}

// How far across and down the ground a pixel of the picture lies, from 0 to 1.
static Vec fraction_at(const Painter *painter, Vec pixel) {
  Vec point = view_point(painter->view, pixel), corner = painter->scene->ground.top_right;
  return (Vec){(1 + point.x / corner.x) / 2, (1 - point.y / corner.y) / 2};
}

// In pixels of the image to one of the picture. Viewers blur an enlarged image in a vector file.
static double detail_for(const Painter *painter, Vec extent) {
  if (!surface_is_vector(painter->surface)) return 1;
  return lesser(VECTOR_DETAIL, VECTOR_LONGEST_SIDE / greater(extent.x, extent.y));
}

void paint_ground(const Painter *painter) {
  const Ground *ground = &painter->scene->ground;
  if (!ground->colours.count) return;
  Vec corner = ground->top_right, size = {painter->view->size.width, painter->view->size.height};
  Vec first = view_pixel(painter->view, (Vec){-corner.x, corner.y});
  Vec last = view_pixel(painter->view, (Vec){corner.x, -corner.y});
  Box whole = box_with((Box){first, first}, last);
  Box seen = {{round(greater(whole.low.x, 0)), round(greater(whole.low.y, 0))},
              {round(lesser(whole.high.x, size.x)), round(lesser(whole.high.y, size.y))}};
  Vec extent = box_size(seen);
  if (!(extent.x >= 1 && extent.y >= 1)) return;
  Box part = {fraction_at(painter, seen.low), fraction_at(painter, seen.high)};
  double detail = detail_for(painter, extent);
  PictureSize samples = {(int)ceil(extent.x * detail), (int)ceil(extent.y * detail)};
  bool is_all_seen = vec_distance(seen.low, first) < 1 && vec_distance(seen.high, last) < 1;
  if (is_all_seen && !painter->opaque && !surface_is_vector(painter->surface) &&
      (double)ground->columns < extent.x && (double)ground->rows < extent.y) {
    samples = (PictureSize){(int)ground->columns, (int)ground->rows};
    part = (Box){{0, 0}, {1, 1}};
  }

  Pixels image = pixels_new(samples);
  Tints *tints = tints_new(painter, ground);
  if (image.data && tints) {
    sample(ground, tints, part, image, painter->cancel);
    if (painter->opaque) dither(image);
    surface_save(painter->surface);
    surface_transform(
        painter->surface,
        (Transform){{extent.x / samples.width, 0}, {0, extent.y / samples.height}, seen.low});
    surface_draw_pixels(painter->surface, image, false);
    surface_restore(painter->surface);
  }
  free(tints);
  free(image.data);
}
