// Any bytes, as a map to be read and searched from corner to corner.
#include "fuzz.h"

#include "world/paths/paths.h"
#include "world/walls/map_file.h"
#include "world/walls/walls.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Map map;
  if (!map_from_text(&map, (const char *)data, size, &(MapMistake){0})) return 0;
  Random random = random_seeded(1);
  World *world = world_new((WorldContext){.random = &random});
  Path path = {0};
  map.side = 10;
  Box inside = box_grown(map_box(&map), -5);
  if (walls_set_map(world, &map) && paths_over_grid(world, inside.low, inside.high, 1, &path))
    paths_smooth(world, &path);
  array_free(&path);
  world_free(world);
  return 0;
}
