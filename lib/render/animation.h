// Snapshots of a run, evenly spaced and bounded in number however long it is. A zeroed film is
// empty.
//
//   if (film_step(&film)) film_add(&film, drawing, &scene);
#ifndef ELSIE_RENDER_ANIMATION_H
#define ELSIE_RENDER_ANIMATION_H

#include "drawing/drawing.h"
#include "drawing/scene.h"

enum { FILM_MOST_FRAMES = 200 }; // with the finished picture, which is the last

typedef struct {
  DrawingMark mark;
  Figures figures;
} Snapshot;

typedef struct {
  ARRAY(Snapshot) snapshots;
  uint64_t steps;
  unsigned halvings; // a snapshot is due every 2^halvings steps
} Film;

// Counts a step; true if a snapshot is due.
static inline bool film_step(Film *film) {
  return (film->steps++ & (((uint64_t)1 << film->halvings) - 1)) == 0;
}

// Drops every other snapshot when the film is full. It is skipped if memory is short.
void film_add(Film *film, const Drawing *drawing, const Scene *scene);

// Leaves it empty, and fit to use.
void film_free(Film *film);

#endif
