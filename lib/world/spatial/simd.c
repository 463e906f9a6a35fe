#include "world/spatial/simd.h"

#include <stdlib.h>

#ifdef WITH_AVX2
bool simd_is_enabled;

__attribute__((constructor)) static void choose_instructions(void) {
  __builtin_cpu_init();
  simd_is_enabled = __builtin_cpu_supports("avx2") && !getenv("ELSIE_NO_SIMD");
}
#endif
