/* The baseline for flock.logo: the same flock on a uniform grid, in plain C with no interpreter. */
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { BIRDS = 10000, TICKS = 100, CELLS = 50 };
static const double SIDE = 750, VISION = 15, CROWDED = 4, MAX_FORCE = 0.05;

typedef struct {
  double x, y;
} Vec;
typedef struct {
  Vec at, velocity;
} Bird;
typedef struct {
  Vec cohere, align, separate;
  int count;
} Flockmates;

static Bird birds[BIRDS], sorted[BIRDS];
static int starts[CELLS * CELLS + 1];

static Vec add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y}; }
static Vec scale(Vec a, double k) { return (Vec){a.x * k, a.y * k}; }
static double length(Vec a) { return sqrt(a.x * a.x + a.y * a.y); }
static Vec unit(Vec a) { return length(a) > 0 ? scale(a, 1 / length(a)) : a; }
static Vec cut(Vec a, double most) { return length(a) > most ? scale(unit(a), most) : a; }
static double fold(double x) { return x >= SIDE / 2 ? x - SIDE : x < -SIDE / 2 ? x + SIDE : x; }
static int lane(double x) { return (int)((x + SIDE / 2) / VISION) % CELLS; }
static int cell_of(Vec at) { return lane(at.y) * CELLS + lane(at.x); }

static double draw(void) {
  static long long state = 1;
  state = state * 48271 % 2147483647;
  return state / 2147483647.0;
}

static void sort_into_cells(void) {
  memset(starts, 0, sizeof starts);
  for (int i = 0; i < BIRDS; i++) starts[cell_of(birds[i].at)]++;
  for (int c = 1; c <= CELLS * CELLS; c++) starts[c] += starts[c - 1];
  for (int i = 0; i < BIRDS; i++) sorted[--starts[cell_of(birds[i].at)]] = birds[i];
}

static Flockmates look(int self) {
  Flockmates neighbours = {0};
  Vec at = sorted[self].at;
  for (int row = -1; row <= 1; row++)
    for (int column = -1; column <= 1; column++) {
      int c = (lane(at.y) + row + CELLS) % CELLS * CELLS + (lane(at.x) + column + CELLS) % CELLS;
      for (int i = starts[c]; i < starts[c + 1]; i++) {
        Vec offset = {fold(sorted[i].at.x - at.x), fold(sorted[i].at.y - at.y)};
        double square = offset.x * offset.x + offset.y * offset.y;
        if (i == self || square > VISION * VISION) continue;
        neighbours.count++;
        neighbours.cohere = add(neighbours.cohere, offset);
        neighbours.align = add(neighbours.align, sorted[i].velocity);
        if (square > 0 && square <= CROWDED * CROWDED)
          neighbours.separate = add(neighbours.separate, scale(offset, -1 / square));
      }
    }
  return neighbours;
}

static Bird moved(int self) {
  Bird bird = sorted[self];
  Flockmates neighbours = look(self);
  if (neighbours.count > 0) {
    Vec goal = cut(add(scale(unit(neighbours.separate), 1.5),
                       add(unit(neighbours.align), unit(neighbours.cohere))),
                   1);
    bird.velocity = add(bird.velocity, cut(add(goal, scale(bird.velocity, -1)), MAX_FORCE));
  }
  bird.at = (Vec){fold(bird.at.x + bird.velocity.x), fold(bird.at.y + bird.velocity.y)};
  return bird;
}

int main(void) {
  for (int i = 0; i < BIRDS; i++) {
    birds[i].at.x = SIDE * draw() - SIDE / 2;
    birds[i].at.y = SIDE * draw() - SIDE / 2;
    double course = 2 * M_PI * draw();
    birds[i].velocity = (Vec){sin(course), cos(course)};
  }
  for (int tick = 0; tick < TICKS; tick++) {
    sort_into_cells();
    for (int i = 0; i < BIRDS; i++) birds[i] = moved(i);
  }
  sort_into_cells();
  long pairs = 0;
  for (int i = 0; i < BIRDS; i++) pairs += look(i).count;
  printf("%.0f\n", pairs / 1000.0);
}
