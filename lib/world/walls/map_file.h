// Reads maps from text: the Moving AI format, or bare rows. `.`, `G`, `S` and a space are free
// cells, and any other character is a blocked one.
#ifndef ELSIE_WORLD_WALLS_MAP_FILE_H
#define ELSIE_WORLD_WALLS_MAP_FILE_H

#include "world/walls/map.h"

typedef struct {
  size_t line; // counting from 1
  char message[120];
} MapMistake;

typedef struct {
  const char *bytes; // UTF-8
  size_t length;
} MapRow;

// On failure the map is left zeroed.
bool map_from_text(Map *map, const char *bytes, size_t length, MapMistake *mistake);
bool map_from_rows(Map *map, const MapRow *rows, size_t count, MapMistake *mistake);

#endif
