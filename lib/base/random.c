#include "base/random.h"

uint64_t random_bits(Random *random) {
  uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31;
}

// Scrambling the seed keeps the runs of a sweep over seeds 1, 2, 3... far apart in the sequence.
Random random_seeded(uint64_t seed) { return (Random){random_bits(&(Random){seed})}; }

uint64_t random_below(Random *random, uint64_t limit) {
  // Rejection sampling: drop the first 2^64 mod limit values, which would favour small results.
  uint64_t biased = (0 - limit) % limit;
  uint64_t bits = random_bits(random);
  while (bits < biased) bits = random_bits(random);
  return bits % limit;
}

double random_between(Random *random, double low, double high) {
  double fraction = (double)(random_bits(random) >> 11) * 0x1p-53;
  return low + (high - low) * fraction;
}
