#include "world/walls/map_file.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

PRINTF_LIKE(3, 4) static bool fail(MapMistake *mistake, size_t line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(mistake->message, sizeof mistake->message, format, arguments);
  va_end(arguments);
  mistake->line = line;
  return false;
}

static bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }
static bool starts_character(char byte) { return (byte & 0xc0) != 0x80; }

static MapRow trimmed_right(MapRow row) {
  while (row.length && is_blank(row.bytes[row.length - 1])) row.length--;
  return row;
}

static MapRow trimmed(MapRow row) {
  while (row.length && is_blank(*row.bytes)) row.bytes++, row.length--;
  return trimmed_right(row);
}

static size_t width_of(MapRow row) {
  size_t width = 0;
  for (size_t i = 0; i < row.length; i++) width += starts_character(row.bytes[i]);
  return width;
}

static bool are_alike(const MapRow *rows, size_t count) {
  for (size_t i = 1; i < count; i++)
    if (width_of(rows[i]) != width_of(rows[0])) return false;
  return true;
}

static bool has_dots(const MapRow *rows, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (memchr(rows[i].bytes, '.', rows[i].length)) return true;
  return false;
}

// Spaces that end a row are cells if they make all rows alike. They are stray if they do not, or if
// every row has them in a map whose free cells are dots.
static size_t width_of_bare(const MapRow *rows, size_t count) {
  size_t widest = 0;
  for (size_t i = 0; i < count; i++)
    if (width_of(trimmed_right(rows[i])) > widest) widest = width_of(trimmed_right(rows[i]));
  if (!are_alike(rows, count)) return width_of(trimmed_right(rows[0]));
  return has_dots(rows, count) ? widest : width_of(rows[0]);
}

static void fill_row(uint8_t *cells, size_t width, MapRow row) {
  for (const char *byte = row.bytes; width > 0; byte++)
    if (starts_character(*byte))
      *cells++ = *byte != '.' && *byte != 'G' && *byte != 'S' && *byte != ' ', width--;
}

// `before` is the number of lines above the first row.
static bool read_rows(Map *map, const MapRow *rows, size_t count, size_t width, size_t before,
                      MapMistake *mistake) {
  if (width == 0) return fail(mistake, before + 1, "this row has no cells");
  if (width > MAP_LARGEST_SIDE)
    return fail(mistake, before + 1, "this row has %zu cells, and the limit is %d", width,
                MAP_LARGEST_SIDE);
  if (count > MAP_LARGEST_SIDE)
    return fail(mistake, before + MAP_LARGEST_SIDE + 1, "the limit for a map is %d rows",
                MAP_LARGEST_SIDE);
  for (size_t i = 0; i < count; i++)
    if (width_of(rows[i]) < width || width_of(trimmed_right(rows[i])) > width)
      return fail(mistake, before + i + 1, "this row is %zu wide, but the map is %zu wide",
                  width_of(rows[i]), width);
  if (!map_start(map, (int)width, (int)count)) {
    map_free(map);
    return fail(mistake, before + 1, "there is not enough memory for the map");
  }
  for (size_t i = 0; i < count; i++) fill_row(&map->blocked.items[i * width], width, rows[i]);
  return true;
}

static bool read_bare(Map *map, const MapRow *rows, size_t count, size_t before,
                      MapMistake *mistake) {
  if (count == 0) return fail(mistake, 1, "the map has no rows");
  return read_rows(map, rows, count, width_of_bare(rows, count), before, mistake);
}

bool map_from_rows(Map *map, const MapRow *rows, size_t count, MapMistake *mistake) {
  *map = (Map){0};
  return read_bare(map, rows, count, 0, mistake);
}

// Does the line begin with this word? If so, `rest` is what follows it.
static bool begins(MapRow line, const char *word, MapRow *rest) {
  size_t length = strlen(word);
  line = trimmed(line);
  if (line.length < length || strncasecmp(line.bytes, word, length) != 0) return false;
  if (line.length > length && !is_blank(line.bytes[length])) return false;
  *rest = trimmed((MapRow){line.bytes + length, line.length - length});
  return true;
}

static bool read_side(MapRow digits, const char *name, size_t line, size_t *side,
                      MapMistake *mistake) {
  *side = 0;
  for (size_t i = 0; i < digits.length && *side <= MAP_LARGEST_SIDE; i++) {
    bool is_digit = digits.bytes[i] >= '0' && digits.bytes[i] <= '9';
    *side = is_digit ? *side * 10 + (size_t)(digits.bytes[i] - '0') : SIZE_MAX;
  }
  return (*side >= 1 && *side <= MAP_LARGEST_SIDE) ||
         fail(mistake, line, "the %s must be a whole number from 1 to the limit, %d", name,
              MAP_LARGEST_SIDE);
}

typedef struct {
  size_t height, width;
  size_t end; // the number of the line that says "map"
} Header;

// header := ("type octile" | "height" number | "width" number | blank)* "map"
static bool read_header(const MapRow *lines, size_t count, Header *header, MapMistake *mistake) {
  for (size_t line = 1; line <= count; line++) {
    MapRow text = lines[line - 1], rest;
    if (begins(text, "height", &rest)) {
      if (!read_side(rest, "height", line, &header->height, mistake)) return false;
    } else if (begins(text, "width", &rest)) {
      if (!read_side(rest, "width", line, &header->width, mistake)) return false;
    } else if (begins(text, "type", &rest)) {
      if (!begins(rest, "octile", &rest)) return fail(mistake, line, "the type must be octile");
    } else if (begins(text, "map", &rest)) {
      header->end = line;
      return (header->height && header->width) ||
             fail(mistake, line, "the header gives no %s", header->height ? "width" : "height");
    } else if (trimmed(text).length > 0) {
      return fail(mistake, line, "I expected type, height, width or map in the header");
    }
  }
  return fail(mistake, count, "the header must end with a line that says map");
}

// A misspelt first line must not pass the header off as rows of wall, so look a little further.
static bool has_header(const MapRow *lines, size_t count) {
  MapRow rest;
  for (size_t i = 0; i < count && i < 4; i++)
    if (begins(lines[i], "type", &rest) || begins(lines[i], "height", &rest) ||
        begins(lines[i], "width", &rest))
      return true;
  return false;
}

static bool read_lines(Map *map, const MapRow *lines, size_t count, MapMistake *mistake) {
  size_t first = 0, end = count;
  while (end > 0 && trimmed(lines[end - 1]).length == 0) end--;
  while (first < end && lines[first].length == 0) first++;
  if (!has_header(lines + first, end - first))
    return read_bare(map, lines + first, end - first, first, mistake);
  Header header = {0};
  if (!read_header(lines, end, &header, mistake)) return false;
  size_t last = header.end + header.height;
  while (end < last && end < count && lines[end].length >= header.width) end++; // rows of spaces
  if (end != last)
    return fail(mistake, end < last ? end : last + 1,
                "the header gives a height of %zu, but the map is %zu high", header.height,
                end - header.end);
  return read_rows(map, lines + header.end, header.height, header.width, header.end, mistake);
}

bool map_from_text(Map *map, const char *bytes, size_t length, MapMistake *mistake) {
  *map = (Map){0};
  const char *end = bytes + length;
  if (length >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0) bytes += 3;
  ARRAY(MapRow) lines = {0};
  bool room = array_reserve(&lines, 1);
  while (bytes < end && (room = array_reserve(&lines, 1))) {
    const char *start = bytes;
    while (bytes < end && *bytes != '\n' && *bytes != '\r') bytes++;
    array_push(&lines, (MapRow){start, (size_t)(bytes - start)});
    if (bytes < end) bytes += end - bytes >= 2 && memcmp(bytes, "\r\n", 2) == 0 ? 2 : 1;
  }
  bool read = room ? read_lines(map, lines.items, lines.count, mistake)
                   : fail(mistake, lines.count, "there is not enough memory for the map");
  array_free(&lines);
  return read;
}
