// A front end for the fuzzers that run programs. Whenever Logo waits for the keyboard, as `pause`
// and `readword` do, it types the next line of the input. It presses Ctrl-C on a run that goes on
// long.
#ifndef ELSIE_TESTS_TYPIST_H
#define ELSIE_TESTS_TYPIST_H

#include "fuzz.h"
#include "session/session.h"

typedef struct {
  Session session;
  InputQueue keyboard;
  Text printed;
  Span untyped;
  int64_t slice, fuel_left;
} Typist;

// Each of these is tried on some inputs, so that every error and every word meets `erract`.
static const char *const ERRACTS[] = {"",    "",        "",      "[pause]",
                                      "[1]", "[[1 2]]", "[\"a]", "[forward 1]"};

// With its line end; empty at the end of the input.
static inline Span typist_next_line(Typist *typist) {
  const char *end = memchr(typist->untyped.bytes, '\n', typist->untyped.length);
  Span line = {typist->untyped.bytes,
               end ? (size_t)(end + 1 - typist->untyped.bytes) : typist->untyped.length};
  typist->untyped = span_from(typist->untyped, line.length);
  return line;
}

// Once the fuel for the whole input has gone, nothing more should be run.
static inline bool typist_is_tired(const Typist *typist) {
  return typist->fuel_left <= 0 || fuzz_is_late;
}

static inline Outcome typist_run(Typist *typist, const Source *source) {
  Logo *logo = typist->session.logo;
  session_start(&typist->session, source);
  Outcome outcome = source ? OUTCOME_PAUSED : OUTCOME_FAILED;
  for (int64_t patience = typist->fuel_left / 2; outcome == OUTCOME_PAUSED;) {
    if (patience < 0) logo_interrupt(logo);
    uint64_t work = machine_work(&logo->machine);
    outcome = session_resume(&typist->session, typist->slice);
    int64_t used = 1 + (int64_t)(machine_work(&logo->machine) - work);
    patience -= used;
    typist->fuel_left -= used;
    if (outcome != OUTCOME_PAUSED || (logo->wait.kind != WAIT_LINE && logo->wait.kind != WAIT_KEY))
      continue;
    input_add(&typist->keyboard, typist_next_line(typist));
    typist->keyboard.has_ended = typist->untyped.length == 0;
  }
  if (outcome == OUTCOME_FAILED || outcome == OUTCOME_INTERRUPTED) logo_report(logo);
  return outcome;
}

static inline Outcome typist_run_text(Typist *typist, const char *name, Span text) {
  return typist_run(typist, logo_add_text(typist->session.logo, name, text, NOTATION_LOGO));
}

// The input's length chooses the test switches, the size of a slice and `erract`.
static inline void typist_begin(Typist *typist, const uint8_t *data, size_t size) {
  bool is_stressed = size % 11 == 0;
  *typist = (Typist){.untyped = {(const char *)data, size},
                     .slice = size % 5 == 0 ? 1 : 500,
                     .fuel_left = is_stressed ? 100 : 4000};
  Logo *logo = fuzz_begin(&typist->printed);
  logo->host = (Host){.keyboard = &typist->keyboard, .has_typist = true, .is_watched = true};
  session_open(&typist->session, logo, 1, NOTATION_LOGO);
  logo->machine.compiler.inlining = size % 3 != 0;
  const char *erract = ERRACTS[size % COUNT_OF(ERRACTS)];
  char line[40];
  snprintf(line, sizeof line, "make \"erract %s", erract);
  if (*erract)
    session_record_entry(&typist->session, line, typist_run_text(typist, "", span_of(line)));
  logo_store(logo)->heap.stressed = is_stressed;
  if (is_stressed) machine_request_collection(&logo->machine);
}

static inline int typist_end(Typist *typist) {
  Logo *logo = typist->session.logo;
  session_close(&typist->session);
  fuzz_end(logo, &typist->printed);
  text_free(&typist->keyboard.bytes);
  return 0;
}

#endif
