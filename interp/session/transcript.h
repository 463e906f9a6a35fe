// The lines that have been run, kept as a program that does it all again. A line that failed or was
// undone is left out, but later lines may rely on the procedures and variables that it made, so
// those stand in for it.
#ifndef ELSIE_SESSION_TRANSCRIPT_H
#define ELSIE_SESSION_TRANSCRIPT_H

#include "runtime/logo.h"

typedef struct {
  char *text;           // NULL once it is left out
  char *stand_in;       // NULL if it will never be left out
  uint64_t new_seed;    // 0, unless it is left out and took random numbers
  const Source *loaded; // the file that it loads; NULL if it is not such a line
} TranscriptLine;

// What a name stood for.
typedef struct {
  Value value;
  const Procedure *procedure;
} NameState;

typedef struct {
  uint64_t seed;
  Notation notation;
  ARRAY(TranscriptLine) lines;

  // From before the line in hand. Its values may have been collected, so they are only compared.
  ARRAY(NameState) name_states;
  Random random;
  uint64_t lines_run;
  size_t sources;
} Transcript;

// The variables that exist already are its first line.
void transcript_open(Transcript *transcript, Logo *logo, uint64_t seed, Notation notation);
void transcript_free(Transcript *transcript);

void transcript_begin_line(Transcript *transcript, Logo *logo);

// `text` is NULL to leave the line out. This may replace the store's error, and the seed.
void transcript_end_line(Transcript *transcript, Logo *logo, const char *text, bool has_drawn);

// Of the lines from number `first` on, leaves out those that drew or took random numbers.
void transcript_take_back(Transcript *transcript, Logo *logo, size_t first);

// False with errno set.
bool transcript_save(const Transcript *transcript, Logo *logo, const char *path);

#endif
