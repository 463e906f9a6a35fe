#include "data/error.h"

#include "base/unicode.h"

void error_vset(Error *error, ErrorCode code, const char *format, va_list arguments) {
  error->code = code;
  error->place = (Place){0};
  error->subject = NOTHING;
  error->unfinished = false;
  text_truncate(&error->context, 0);
  text_truncate(&error->message, 0);
  text_vformat(&error->message, format, arguments);
}

void error_set(Error *error, ErrorCode code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  error_vset(error, code, format, arguments);
  va_end(arguments);
}

void error_advise(Error *error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_add_byte(&error->message, '\n');
  text_vformat(&error->message, format, arguments);
  va_end(arguments);
}

void error_throw(Error *error) { longjmp(*error->handler, 1); }

bool error_guard(Error *error, void (*attempt)(void *), void *data) {
  jmp_buf handler, *outer = error->handler;
  const size_t depth = error->depth;
  error->handler = &handler;
  if (setjmp(handler)) {
    error->handler = outer;
    error->depth = depth;
    return false;
  }
  attempt(data);
  error->handler = outer;
  return true;
}

void error_free(Error *error) {
  text_free(&error->message);
  text_free(&error->context);
}

enum { SHOWN_BYTES = 100 }; // of a long line, on each side of the mark's start

// Adds part of a line of source, and outputs how many columns it fills.
static size_t add_source(Text *report, const char *from, const char *to) {
  size_t start = report->length, columns = 0;
  while (from < to) {
    const char *tab = memchr(from, '\t', (size_t)(to - from));
    text_add_printable(report, from, (size_t)((tab ? tab : to) - from));
    if (tab) text_add(report, "  ");
    from = tab ? tab + 1 : to;
  }
  for (int32_t character; start < report->length; columns += (size_t)unicode_width(character))
    start += utf8_decode(report->bytes + start, report->length - start, &character);
  return columns;
}

static const char *character_start(const char *at) {
  while ((*at & 0xc0) == 0x80) at--;
  return at;
}

// Adds the line of source, cut short if it is long, and under it a row of ^ for `width` bytes.
static void add_marked_line(Text *report, Position position, size_t width, bool in_colour) {
  const char *at = character_start(position.at), *from = position.line_start,
             *to = position.line_end;
  if (at - from > SHOWN_BYTES) from = character_start(at - SHOWN_BYTES / 2);
  if (to - at > SHOWN_BYTES) to = character_start(at + SHOWN_BYTES);
  const char *mark_end = width < (size_t)(to - at) ? character_start(at + width) : to;
  text_add(report, from > position.line_start ? "… " : "  ");
  size_t indent = 2 + add_source(report, from, at);
  size_t marked = add_source(report, at, mark_end);
  add_source(report, mark_end, to);
  text_add(report, to < position.line_end ? " …\n" : "\n");
  text_repeat(report, ' ', indent);
  if (in_colour) text_add(report, "\033[1;31m");
  text_repeat(report, '^', marked ? marked : 1);
  text_add(report, in_colour ? "\033[m\n" : "\n");
}

static void add_indented(Text *report, const char *lines) {
  while (*lines) {
    size_t length = strcspn(lines, "\n");
    if (length) {
      text_add(report, "  ");
      text_add_printable(report, lines, length);
      text_add_byte(report, '\n');
    }
    lines += length + (lines[length] == '\n');
  }
}

void error_report(const Error *error, const Sources *sources, bool in_colour, Text *report) {
  const char *message = text_string(&error->message);
  size_t headline = strcspn(message, "\n");
  Position position = error->place.offset ? sources_locate(sources, error->place) : (Position){0};
  if (position.source && *position.source->name) {
    text_add_printable(report, position.source->name, strlen(position.source->name));
    text_format(report, ":%zu:%zu: ", position.line, position.column);
  }
  if (in_colour) text_add(report, "\033[1m");
  text_add_printable(report, message, headline);
  text_add(report, in_colour ? "\033[m\n" : "\n");
  if (position.source) add_marked_line(report, position, error->place.width, in_colour);
  add_indented(report, message + headline);
  add_indented(report, text_string(&error->context));
}
