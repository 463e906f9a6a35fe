// The page's one workspace, with the Host that joins it to the browser.
#ifndef ELSIE_WEB_HOST_PAGE_H
#define ELSIE_WEB_HOST_PAGE_H

#include "session/pointer.h"
#include "web/host/events.h"
#include "web/platform/browser.h"

typedef struct {
  Logo *logo;
  Session session;
  Notation notation;
  InputQueue keyboard;
  Pointer pointer;
  const Source *program; // the editor's text as it was last run, or NULL
  bool uses_keys;        // the run in hand has asked for a key
} PageState;

extern PageState page;

// A Logo with the page's limits, and no Host.
Logo *page_new_logo(uint64_t seed);

// Runs some Logo unseen, and not for long. False if that fails.
bool run_quietly(Logo *logo, const char *text);

#endif
