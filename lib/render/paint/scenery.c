#include "render/paint/scenery.h"

#define WALL_SHADE 0.68

// Past this many cells a map is sampled pixel by pixel, not drawn as rectangles.
enum { MOST_IMAGE_CELLS = 128 * 128, MOST_VECTOR_CELLS = 1024 * 1024 };

static Vec map_corner(const Painter *painter, size_t column, size_t row) {
  const SceneMap *map = &painter->scene->map;
  Vec size = box_size(map->box);
  return view_pixel(painter->view,
                    (Vec){map->box.low.x + size.x / (double)map->columns * (double)column,
                          map->box.high.y - size.y / (double)map->rows * (double)row});
}

// All in one path, so that no seams show between the rows.
static void outline_map(const Painter *painter, const SceneMap *map, Rgba colour) {
  for (size_t row = 0; row < map->rows; row++) {
    const uint8_t *cells = map->blocked + row * map->columns;
    for (size_t start = 0, end = 0; start < map->columns; start = end) {
      while (end < map->columns && !cells[end] == !cells[start]) end++;
      if (cells[start])
        path_rectangle(painter->surface, map_corner(painter, start, row),
                       map_corner(painter, end, row + 1));
    }
  }
  fill_with(painter->surface, colour);
}

// Samples the map at four points in each pixel.
static void sample_map(const Painter *painter, const SceneMap *map, Rgba colour) {
  Pixels image = pixels_new(painter->view->size);
  if (!image.data) return;
  Vec corner = map_corner(painter, 0, 0);
  Vec extent = vec_sub(map_corner(painter, map->columns, map->rows), corner);
  Vec cells = {(double)map->columns / extent.x, (double)map->rows / extent.y}; // to a pixel
  for (int y = 0; y < 2 * image.height && !is_cancelled(painter->cancel); y++) {
    double row = ((y + 0.5) / 2 - corner.y) * cells.y;
    if (!(row >= 0 && row < (double)map->rows)) continue;
    for (int x = 0; x < 2 * image.width; x++) {
      double column = ((x + 0.5) / 2 - corner.x) * cells.x;
      if (column >= 0 && column < (double)map->columns &&
          map->blocked[(size_t)row * map->columns + (size_t)column])
        image.data[(size_t)(y / 2) * (size_t)image.width + (size_t)(x / 2)]++;
    }
  }
  uint32_t shades[5];
  for (int hits = 0; hits <= 4; hits++)
    shades[hits] = pixel_from_rgba(with_alpha(colour, hits / 4.0));
  for (size_t i = 0; i < pixels_count(image); i++) image.data[i] = shades[image.data[i]];
  surface_draw_pixels(painter->surface, image, false);
  free(image.data);
}

static void batcher_box(LineBatcher *batcher, Box box) {
  Vec corners[] = {box.low, {box.low.x, box.high.y}, box.high, {box.high.x, box.low.y}};
  for (int i = 0; i < 4; i++) batcher_line(batcher, corners[i], corners[(i + 1) % 4]);
}

// An edge that can be crossed is dashed.
static void batcher_dashed_box(LineBatcher *batcher, Box box) {
  enum { DASHES = 40 };
  for (int i = 0; i <= DASHES; i++) {
    Vec from = vec_lerp(box.low, box.high, greater(i - 0.25, 0) / DASHES);
    Vec to = vec_lerp(box.low, box.high, lesser(i + 0.25, DASHES) / DASHES);
    for (int side = 0; side < 2; side++) {
      Vec edge = side ? box.high : box.low;
      batcher_line(batcher, (Vec){from.x, edge.y}, (Vec){to.x, edge.y});
      batcher_line(batcher, (Vec){edge.x, from.y}, (Vec){edge.x, to.y});
    }
  }
}

void paint_scenery(const Painter *painter) {
  const Scene *scene = painter->scene;
  const SceneMap *map = &scene->map;
  if (!map->blocked && !scene->walls.count && scene->edge == SCENE_WINDOW) return;
  Rgba colour = scheme_shade(painter->scheme, WALL_SHADE);
  double width = lesser(painter->view->size.width, painter->view->size.height) / 200.0;
  LineBatcher batcher;
  batcher_open(&batcher, painter->surface, painter->view);
  if (map->blocked) {
    if (map->columns * map->rows >
        (surface_is_vector(painter->surface) ? MOST_VECTOR_CELLS : MOST_IMAGE_CELLS))
      sample_map(painter, map, colour);
    else
      outline_map(painter, map, colour);
    batcher_set_pen(&batcher, colour, width / 2, false);
    batcher_box(&batcher, map->box);
  }
  if (scene->edge == SCENE_WRAP) {
    batcher_set_pen(&batcher, scheme_shade(painter->scheme, 0.35), width / 3, false);
    batcher_dashed_box(&batcher, scene->world);
  }
  batcher_set_pen(&batcher, colour, scene->walls.count > 2000 ? width / 3 : width, false);
  if (scene->edge == SCENE_FENCE) batcher_box(&batcher, scene->world);
  for (size_t i = 0; i < scene->walls.count && !is_cancelled(painter->cancel); i++)
    batcher_line(&batcher, scene->walls.items[i].from, scene->walls.items[i].to);
  batcher_close(&batcher);
}
