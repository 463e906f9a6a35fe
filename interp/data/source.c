#include "data/source.h"

#include <string.h>

#include "base/memory.h"

Source *sources_add(Sources *sources, const char *name, Text *text, Notation notation) {
  size_t start = sources->count ? array_last(sources)->start + array_last(sources)->length + 1 : 1;
  if (text->full || start + text->length >= UINT32_MAX) {
    text_free(text);
    return NULL;
  }
  Source *source = memory_zeroed(sizeof *source);
  source->name = memory_string(name);
  source->length = text->length;
  source->text = text_take(text);
  source->start = (uint32_t)start;
  source->notation = notation;
  array_push(sources, source);
  return source;
}

void sources_drop_last(Sources *sources) {
  Source *source = array_pop(sources);
  free(source->name);
  free(source->text);
  free(source);
}

void sources_free(Sources *sources) {
  while (sources->count > 0) sources_drop_last(sources);
  array_free(sources);
}

const Source *sources_find(const Sources *sources, uint32_t offset) {
  if (offset == 0) return NULL;
  size_t low = 0, high = sources->count;
  while (high - low > 1) {
    size_t middle = (low + high) / 2;
    *(sources->items[middle]->start <= offset ? &low : &high) = middle;
  }
  return sources->items[low];
}

Position sources_locate(const Sources *sources, Place place) {
  Source *source = (Source *)sources_find(sources, place.offset);
  size_t index = place.offset - source->start;
  const char *sought = source->text + (index < source->length ? index : source->length);
  Position position = source->last_located;
  if (!position.source || position.at > sought)
    position = (Position){source, 1, 1, source->text, source->text, NULL};
  for (; position.at < sought; position.at++) {
    if (*position.at == '\n') {
      position.line++;
      position.column = 1;
      position.line_start = position.at + 1;
    } else if ((*position.at & 0xc0) != 0x80) {
      position.column++;
    }
  }
  if (!position.line_end || position.line_end < position.at)
    position.line_end = position.at + strcspn(position.at, "\n");
  return source->last_located = position;
}
