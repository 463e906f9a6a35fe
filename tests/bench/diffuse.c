/* The baseline for diffuse.logo: the same field in plain C with no interpreter. */
#include <stdio.h>

enum { SIDE = 256, TICKS = 3000 };
static const double SHARE = 0.5;

static double fields[2][SIDE][SIDE];

static void diffuse(double (*old)[SIDE], double (*new)[SIDE]) {
  for (int row = 0; row < SIDE; row++) {
    const double *above = old[(row + SIDE - 1) % SIDE], *here = old[row],
                 *below = old[(row + 1) % SIDE];
    for (int column = 0; column < SIDE; column++) {
      int west = (column + SIDE - 1) % SIDE, east = (column + 1) % SIDE;
      double around = above[west] + above[column] + above[east] + here[west] + here[east] +
                      below[west] + below[column] + below[east];
      new[row][column] = here[column] + SHARE *(around / 8 - here[column]);
    }
  }
}

int main(void) {
  for (int tick = 0; tick < TICKS; tick++) {
    fields[tick % 2][13 * tick % SIDE][7 * tick % SIDE] += 1000;
    diffuse(fields[tick % 2], fields[1 - tick % 2]);
  }
  printf("%.0f\n", 1000 * fields[TICKS % 2][100][100]);
}
