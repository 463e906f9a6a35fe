// The file has a line for each line typed. One that continues an entry starts with a space, and
// any other with a question mark.
#include "cli/repl/history.h"

#include <stdio.h>
#include <string.h>

#include <readline/history.h>

#include "cli/state_files.h"

static const StateFile HISTORY = {"history", 1};
enum { MOST_ENTRIES = 1000, LONGEST_SAVED = 1 << 14 };

static const char *next_entry(const char *entry) {
  const char *end = strstr(entry, "\n?");
  return end ? end + 1 : entry + strlen(entry);
}

void history_load(void) {
  Text body = {0}, entry = {0};
  stifle_history(MOST_ENTRIES);
  state_read(HISTORY, &body);
  for (const char *at = text_string(&body); *at;) {
    text_truncate(&entry, 0);
    for (const char *end = next_entry(at); at < end; at += *at == '\n') {
      size_t length = strcspn(at, "\n");
      if (entry.length) text_add_byte(&entry, '\n');
      if (length) text_add_bytes(&entry, at + 1, length - 1);
      at += length;
    }
    add_history(text_string(&entry));
  }
  text_free(&body);
  text_free(&entry);
}

static void append_to_file(const char *entry) {
  Text body = {0};
  state_read(HISTORY, &body);
  text_add_byte(&body, '?');
  for (; *entry; entry++)
    text_add_bytes(&body, *entry == '\n' ? "\n " : entry, 1 + (*entry == '\n'));
  text_add_byte(&body, '\n');
  size_t count = 0;
  const char *start = text_string(&body);
  for (const char *at = start; *at; at = next_entry(at))
    if (++count > MOST_ENTRIES) start = next_entry(start);
  if (!body.full) state_write(HISTORY, start); // a failure is ignored: the prompt still works
  text_free(&body);
}

void history_add(const char *entry, bool saves) {
  const HIST_ENTRY *latest = history_get(history_base + history_length - 1);
  if (latest && strcmp(latest->line, entry) == 0) return;
  add_history(entry);
  if (saves && strlen(entry) <= LONGEST_SAVED) append_to_file(entry);
}
