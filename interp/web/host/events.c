#include "web/host/events.h"

#include <math.h>

#include "web/platform/browser.h"

IMPORT(void, event, (const char *json));

static Text json;
static bool needs_comma;

static void add_quoted(Span text) {
  text_add_byte(&json, '"');
  for (size_t i = 0; i < text.length; i++) {
    unsigned char byte = (unsigned char)text.bytes[i];
    if (byte < ' ' || byte == '"' || byte == '\\')
      text_format(&json, "\\u%04x", byte);
    else
      text_add_byte(&json, (char)byte);
  }
  text_add_byte(&json, '"');
}

static void add_key(const char *key) {
  if (needs_comma) text_add_byte(&json, ',');
  needs_comma = true;
  if (!key) return;
  add_quoted(span_of(key));
  text_add_byte(&json, ':');
}

void json_open(const char *key, char bracket) {
  add_key(key);
  text_add_byte(&json, bracket);
  needs_comma = false;
}

void json_close(char bracket) {
  text_add_byte(&json, bracket);
  needs_comma = true;
}

void json_begin(char bracket) {
  text_truncate(&json, 0);
  needs_comma = false;
  json_open(NULL, bracket);
}

const char *json_end(char bracket) {
  json_close(bracket);
  return text_string(&json);
}

void json_span(const char *key, Span text) {
  add_key(key);
  add_quoted(text);
}

void json_string(const char *key, const char *text) { json_span(key, span_of(text)); }

void json_number(const char *key, double number) {
  add_key(key);
  text_format(&json, "%.17g", isfinite(number) ? number : 0);
}

void json_truth(const char *key, bool truth) {
  add_key(key);
  text_add(&json, truth ? "true" : "false");
}

// A character of four bytes takes two units.
static double utf16_length(const char *bytes, size_t length) {
  size_t units = 0;
  for (size_t i = 0; i < length; i++)
    units += ((bytes[i] & 0xc0) != 0x80) + ((bytes[i] & 0xf8) == 0xf0);
  return (double)units;
}

void json_range(const Source *program, Place place) {
  if (!program || place.offset < program->start) return;
  size_t from = place.offset - program->start, to = from + place.width;
  if (to > program->length) return;
  json_open("range", '{');
  json_number("from", utf16_length(program->text, from));
  json_number("to", utf16_length(program->text, to));
  json_close('}');
}

static const char *within(const char *at, const char *least, const char *most) {
  at = at < least ? least : at > most ? most : at;
  while ((*at & 0xc0) == 0x80) at--;
  return at;
}

static void add_excerpt(Position position, size_t width) {
  enum { SHOWN_BYTES = 80 }; // of each part
  const char *start = position.line_start, *end = position.line_end;
  const char *at = within(position.at, start, end);
  const char *cuts[] = {within(at - SHOWN_BYTES, start, at), at,
                        within(at + (width < SHOWN_BYTES ? width : SHOWN_BYTES), at, end),
                        within(at + 2 * SHOWN_BYTES, at, end)};
  json_open("excerpt", '[');
  for (size_t i = 1; i < COUNT_OF(cuts); i++)
    json_span(NULL, (Span){cuts[i - 1], (size_t)(cuts[i] - cuts[i - 1])});
  json_close(']');
}

void json_mistake(const char *key, const Store *store, const Source *program) {
  const Error *error = &store->error;
  json_open(key, '{');
  json_string("message", text_string(&error->message));
  json_string("calls", text_string(&error->context));
  if (error->place.offset) {
    Position position = sources_locate(&store->sources, error->place);
    json_string("source", position.source->name);
    json_number("line", (double)position.line);
    json_range(program, error->place);
    add_excerpt(position, error->place.width);
  }
  json_close('}');
}

void event_begin(const char *type) {
  json_begin('{');
  json_string("type", type);
}

void event_send(void) { browser_event(json_end('}')); }

void send_text(const char *type, const char *text) {
  event_begin(type);
  json_string("text", text);
  event_send();
}
