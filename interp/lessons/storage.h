// Where a pupil's progress and procedures are kept from one day to the next: a few named texts,
// which the front end stores as it likes. With a zeroed Storage, nothing is kept.
#ifndef ELSIE_LESSONS_STORAGE_H
#define ELSIE_LESSONS_STORAGE_H

#include "base/text.h"

#define STORED_PROGRESS "progress"
#define STORED_PROCEDURES "lessons.logo" // an ordinary Logo file

typedef struct {
  void *data; // the first input of each function

  // Adds it to `text`. False if there is none.
  bool (*read)(void *data, const char *name, Text *text);

  // Whole or not at all. False with errno set.
  bool (*write)(void *data, const char *name, const char *text);

  // It is damaged, or in a later format: keep it where it will not be written over, and say so.
  void (*set_aside)(void *data, const char *name);
} Storage;

static inline bool storage_read(const Storage *storage, const char *name, Text *text) {
  return storage->read && storage->read(storage->data, name, text);
}

static inline bool storage_write(const Storage *storage, const char *name, const Text *text) {
  return !storage->write || storage->write(storage->data, name, text_string(text));
}

static inline void storage_set_aside(const Storage *storage, const char *name) {
  if (storage->set_aside) storage->set_aside(storage->data, name);
}

#endif
