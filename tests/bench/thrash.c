// Keeps the processor's shared cache full of useless lines, until it is killed.
#include <stddef.h>

enum { BYTES = 256 << 20, LINE = 64 };

static volatile unsigned char block[BYTES];

int main(void) {
  for (;;)
    for (size_t at = 0; at < BYTES; at += LINE) block[at]++;
}
