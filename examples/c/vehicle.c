// Braitenberg's vehicle 2b drives at a light, in C with no Logo.
//
//   cc vehicle.c $(pkg-config --cflags --libs elsie) -o vehicle && ./vehicle
#include <elsie.h>
#include <stdio.h>

int main(void) {
  ElsieWorld *world = elsie_new(1);
  elsie_hatch(world, "light", (ElsiePoint){0, 0}, 0);
  ElsieTurtle car = elsie_hatch(world, "car", (ElsiePoint){-60, -250}, 0);
  elsie_cruise(world, car, 1, 1);
  elsie_wire(world, car, "light", ELSIE_CROSSED, 2); // each eye speeds the far wheel

  int ticks = 0;
  while (elsie_distance(world, car, "light") > 40 && elsie_simulate(world, 1)) ticks++;
  elsie_export(world, "vehicle.svg", 600, 600);

  const char *error = elsie_error(world);
  if (error)
    fprintf(stderr, "vehicle: %s\n", error);
  else
    printf("It reached the light in %d ticks. See vehicle.svg.\n", ticks);
  elsie_free(world);
  return error != NULL;
}
