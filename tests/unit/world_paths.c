// Map files, A* and smoothing.
#include "world.h"

#include "world/paths/paths.h"

enum { SIDE = 14, NODES = SIDE * SIDE };

// The cost of each link, which is infinite where there is none.
typedef double Costs[NODES][NODES];

// Dijkstra's search in its plainest form, sharing nothing with the one that is tested.
static double cheapest(Costs costs, int start, int goal) {
  double best[NODES];
  bool closed[NODES] = {0};
  for (int i = 0; i < NODES; i++) best[i] = i == start ? 0 : INFINITY;
  for (int at = start; at >= 0;) {
    closed[at] = true;
    int from = at;
    at = -1;
    for (int i = 0; i < NODES; i++) {
      best[i] = lesser(best[i], best[from] + costs[from][i]);
      if (!closed[i] && best[i] < INFINITY && (at < 0 || best[i] < best[at])) at = i;
    }
  }
  return best[goal];
}

static Vec centre_of(const World *world, int node) {
  return map_centre(&world->map, (Vec){node % SIDE, floor((double)node / SIDE)});
}

static int node_at(const World *world, Vec point) {
  return (int)map_index(&world->map, map_cell_at(&world->map, point));
}

static void cost_grid(const Map *map, Costs costs) {
  for (int a = 0; a < NODES; a++)
    for (int b = 0; b < NODES; b++) {
      GridCell from = {a % SIDE, a / SIDE}, to = {b % SIDE, b / SIDE};
      int across = abs(from.column - to.column), down = abs(from.row - to.row);
      bool free = !map_is_blocked(map, from) && !map_is_blocked(map, to) &&
                  !map_is_blocked(map, (GridCell){from.column, to.row}) &&
                  !map_is_blocked(map, (GridCell){to.column, from.row});
      costs[a][b] = free && across <= 1 && down <= 1 ? sqrt(across + down) : INFINITY;
    }
}

static void check_path(const World *world, const Path *path, Costs costs, int start, int goal) {
  double want = cheapest(costs, start, goal), cost = 0;
  assert_int_equal(path->count == 0, isinf(want) != 0);
  if (path->count == 0) return;
  assert_int_equal(node_at(world, path->items[0]), start);
  assert_int_equal(node_at(world, array_last(path)), goal);
  for (size_t i = 1; i < path->count; i++)
    cost += costs[node_at(world, path->items[i - 1])][node_at(world, path->items[i])];
  assert_near(cost, want, 1e-9);
}

static void check_smoothing(World *world, Path *path) {
  double length = paths_length(world, path->items, path->count);
  Vec first = path->items[0], last = array_last(path);
  assert_true(paths_smooth(world, path));
  assert_true(paths_length(world, path->items, path->count) <= length + 1e-9);
  assert_true(vec_equal(path->items[0], first) && vec_equal(array_last(path), last));
  for (size_t i = 1; i < path->count; i++)
    for (int part = 0; part < 500; part++)
      assert_false(
          is_inside_wall(world, vec_lerp(path->items[i - 1], path->items[i], part / 500.0)));
  for (size_t i = 2; i < path->count; i++)
    assert_true(walls_hide(world, path->items[i - 2], vec_sub(path->items[i], path->items[i - 2])));
}

TEST(on_random_grids_paths_are_shortest_and_smooth_safely) {
  static Costs costs;
  Path path = {0};
  for (uint64_t seed = 0; seed < 40; seed++) {
    World *world = open_world(seed, EDGES_WINDOW, 1000);
    set_random_map(world, SIDE, 1, (double)seed / 100);
    cost_grid(&world->map, costs);
    for (int round = 0; round < 12; round++) {
      int start = (int)below(world, NODES),
          goal = (start + 1 + (int)below(world, NODES - 1)) % NODES;
      assert_true(paths_over_grid(world, centre_of(world, start), centre_of(world, goal),
                                  round % 3 / 2.0, &path));
      check_path(world, &path, costs, start, goal);
      if (path.count) check_smoothing(world, &path);
    }
    close_world(world);
  }
  array_free(&path);
}

TEST(on_random_graphs_routes_are_cheapest_even_where_links_cost_less_than_their_length) {
  static Costs costs;
  Path path = {0};
  for (uint64_t seed = 0; seed < 20; seed++) {
    World *world = open_world(seed, EDGES_WINDOW, 1000);
    set_random_map(world, SIDE, 1, 0); // only to number the waypoints
    for (int i = 0; i < NODES * NODES; i++) costs[i / NODES][i % NODES] = INFINITY;
    for (int i = 0; i < NODES + 10 * (int)seed; i++) {
      int a = i % NODES, b = (int)below(world, NODES);
      double length = vec_distance(centre_of(world, a), centre_of(world, b));
      costs[a][b] = costs[b][a] = length * between(world, seed % 2 ? 1 : 0.1, 2);
      assert_true(paths_connect(world, centre_of(world, a), centre_of(world, b), costs[a][b]));
    }
    for (int round = 0; round < 12; round++) {
      int start = (int)below(world, NODES), goal = (int)below(world, NODES);
      assert_true(
          paths_over_links(world, centre_of(world, start), centre_of(world, goal), 1, &path));
      check_path(world, &path, costs, start, goal);
    }
    close_world(world);
  }
  array_free(&path);
}

TEST(maps_read_the_same_however_they_were_saved) {
  const char *texts[] = {
      "type octile\nheight 2\nwidth 3\nmap\n.@.\nGST\n",
      "\xef\xbb\xbftype octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@.\r\nGST\r\n\r\n \r\n",
      "\nTYPE  Octile \rWidth\t3\rHeight 2\rMAP\r.@.  \rGST",
      ".#.\n  #\n\n",
      ".█. \n..█",
  };
  for (size_t i = 0; i < COUNT_OF(texts); i++) {
    Map map;
    MapMistake mistake;
    assert_true(map_from_text(&map, texts[i], strlen(texts[i]), &mistake));
    assert_true(map.columns == 3 && map.rows == 2);
    assert_memory_equal(map.blocked.items, "\0\1\0\0\0\1", 6);
    map_free(&map);
  }
}

TEST(a_bad_map_names_its_line) {
  const struct {
    const char *text, *message;
    size_t line;
  } cases[] = {
      {"", "no rows", 1},
      {"...\n..\n...", "2 wide", 2},
      {"...\n\n...", "0 wide", 2},
      {"type hex\nheight 1\nwidth 1\nmap\n.", "octile", 1},
      {"tyep octile\nheight 1\nwidth 1\nmap\n.", "header", 1},
      {"type octile\nheight two\nwidth 1\nmap\n.", "height", 2},
      {"type octile\nheight 1\nwidth 99999999999999999999999\nmap\n.", "4096", 3},
      {"type octile\nheight 1\nmap\n.", "no width", 3},
      {"type octile\nheight 1\nwidth 1\n.", "header", 4},
      {"type octile\nheight 3\nwidth 1\nmap\n.\n.\n", "2 high", 6},
      {"type octile\nheight 1\nwidth 1\nmap\n.\n.\n", "2 high", 6},
      {"type octile\nheight 2\nwidth 2\nmap\n..\n...\n", "3 wide", 6},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    Map map;
    MapMistake mistake;
    assert_false(map_from_text(&map, cases[i].text, strlen(cases[i].text), &mistake));
    assert_int_equal(mistake.line, cases[i].line);
    assert_non_null(strstr(mistake.message, cases[i].message));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(on_random_grids_paths_are_shortest_and_smooth_safely),
      cmocka_unit_test(
          on_random_graphs_routes_are_cheapest_even_where_links_cost_less_than_their_length),
      cmocka_unit_test(maps_read_the_same_however_they_were_saved),
      cmocka_unit_test(a_bad_map_names_its_line),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
