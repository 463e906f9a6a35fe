/* The baseline for vehicles.logo: the same vehicles in plain C with no interpreter. */
#include <math.h>
#include <stdio.h>

enum { LIGHTS = 200, VEHICLES = 2000, TICKS = 200 };
static const double STRENGTH = 10000, AXLE = 10, AHEAD = 20, WEIGHT = 0.2, MAX_SPEED = 10;

typedef struct {
  double x, y;
} Vec;

static Vec lights[LIGHTS], places[VEHICLES];
static double headings[VEHICLES];

static double draw(void) {
  static long long state = 1;
  state = state * 48271 % 2147483647;
  return state / 2147483647.0;
}

static Vec somewhere(void) {
  double x = 4000 * draw() - 2000;
  return (Vec){x, 4000 * draw() - 2000};
}

static double wheel(Vec eye) {
  double signal = 0;
  for (int i = 0; i < LIGHTS; i++) {
    double dx = lights[i].x - eye.x, dy = lights[i].y - eye.y, square = dx * dx + dy * dy;
    signal += STRENGTH / (square > 1 ? square : 1);
  }
  return fmin(1 + WEIGHT * signal, MAX_SPEED);
}

static void drive(Vec *at, double *heading) {
  double s = sin(*heading), c = cos(*heading);
  Vec front = {at->x + AHEAD * s, at->y + AHEAD * c};
  double left = wheel((Vec){front.x - AXLE / 2 * c, front.y + AXLE / 2 * s});
  double right = wheel((Vec){front.x + AXLE / 2 * c, front.y - AXLE / 2 * s});
  *heading -= atan2(right - left, AXLE);
  at->x += (left + right) / 2 * sin(*heading);
  at->y += (left + right) / 2 * cos(*heading);
}

int main(void) {
  for (int i = 0; i < LIGHTS; i++) lights[i] = somewhere();
  for (int i = 0; i < VEHICLES; i++) {
    places[i] = somewhere();
    headings[i] = 2 * M_PI * draw();
  }
  for (int tick = 0; tick < TICKS; tick++)
    for (int i = 0; i < VEHICLES; i++) drive(&places[i], &headings[i]);
  double far = 0;
  for (int i = 0; i < VEHICLES; i++) far += hypot(places[i].x, places[i].y);
  printf("%.0f\n", far / VEHICLES);
}
