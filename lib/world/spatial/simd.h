// The choice, at run time, between a loop in plain C and its twin in AVX2 vector instructions.
//
// Twins give the same result to the last bit: a vector works on four turtles at once, and sums are
// still added one term at a time, in the same order. ELSIE_NO_SIMD=1 chooses plain C, for tests.
#ifndef ELSIE_WORLD_SPATIAL_SIMD_H
#define ELSIE_WORLD_SPATIAL_SIMD_H

#include <stdbool.h>

#ifdef __x86_64__
#include <immintrin.h>

#define WITH_AVX2 __attribute__((target("avx2,popcnt")))

extern bool simd_is_enabled;

// Calls one of two twins. Other processors never see the first, so it goes in `#ifdef WITH_AVX2`.
#define SIMD_CALL(vector, plain, ...) (simd_is_enabled ? vector(__VA_ARGS__) : plain(__VA_ARGS__))

// As `fold_once`, for four numbers.
WITH_AVX2 static inline __m256d fold_four(__m256d x, double period) {
  __m256d whole = _mm256_set1_pd(period);
  __m256d above = _mm256_cmp_pd(x, _mm256_set1_pd(period / 2), _CMP_GE_OQ);
  __m256d below = _mm256_cmp_pd(x, _mm256_set1_pd(-period / 2), _CMP_LT_OQ);
  return x - (_mm256_and_pd(above, whole) - _mm256_and_pd(below, whole));
}
#else
#define SIMD_CALL(vector, plain, ...) plain(__VA_ARGS__)
#endif

#endif
