// Random numbers that are the same on every machine for one seed (the SplitMix64 generator).
#ifndef ELSIE_BASE_RANDOM_H
#define ELSIE_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
  uint64_t state;
} Random;

Random random_seeded(uint64_t seed);
uint64_t random_bits(Random *random);

// From 0 up to but not including `limit`, which is above 0, with no bias.
uint64_t random_below(Random *random, uint64_t limit);

// Uniform from `low` to `high`; `low` if they are equal.
double random_between(Random *random, double low, double high);

#endif
