// The 64-bit FNV-1a hash. Saved pictures end in it, so it must never change.
#ifndef ELSIE_BASE_HASH_H
#define ELSIE_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define HASH_START 0xcbf29ce484222325U

// Folds a byte, or any wider unit, into a running hash.
static inline uint64_t hash_step(uint64_t hash, uint64_t unit) {
  return (hash ^ unit) * 0x100000001b3U;
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) hash = hash_step(hash, ((const uint8_t *)bytes)[i]);
  return hash;
}

// Several times as fast, but it differs from machine to machine, so it is never stored or shown.
static inline uint64_t hash_block(uint64_t hash, const void *bytes, size_t length) {
  const char *at = bytes;
  for (uint64_t unit; length >= sizeof unit; at += sizeof unit, length -= sizeof unit) {
    memcpy(&unit, at, sizeof unit);
    hash = hash_step(hash, unit);
    hash ^= hash >> 32; // multiplying never carries a high bit down, such as a double's sign
  }
  return hash_bytes(hash, at, length);
}

#endif
