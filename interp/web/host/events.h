// What C tells the page, as JSON; protocol.ts gives the shapes. For example:
//
//   event_begin("tone"), json_number("pitch", 440), event_send();
//
// A key is NULL inside an array.
#ifndef ELSIE_WEB_HOST_EVENTS_H
#define ELSIE_WEB_HOST_EVENTS_H

#include "data/word.h"

// Starts the answer to an exported function, which `json_end` hands over. It lasts until the next.
void json_begin(char bracket);
const char *json_end(char bracket);

void json_open(const char *key, char bracket);
void json_close(char bracket);
void json_span(const char *key, Span text);
void json_string(const char *key, const char *text);
void json_number(const char *key, double number);
void json_truth(const char *key, bool truth);

// Adds "range", if the place is in `program`, which may be NULL.
void json_range(const Source *program, Place place);

// The store's error.
void json_mistake(const char *key, const Store *store, const Source *program);

void event_begin(const char *type);
void event_send(void);
void send_text(const char *type, const char *text);

#endif
