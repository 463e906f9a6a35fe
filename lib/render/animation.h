// Snapshots of a run, evenly spaced and bounded in number however long it is. A zeroed animation is
// empty.
//
//   if (animation_step(&animation, true)) animation_add(&animation, drawing, &scene, 0);
#ifndef ELSIE_RENDER_ANIMATION_H
#define ELSIE_RENDER_ANIMATION_H

#include "drawing/drawing.h"
#include "drawing/scene.h"

enum { ANIMATION_MOST_FRAMES = 200 }; // with the finished picture, which is the last

typedef struct {
  DrawingMark mark;
  Figures figures;
  Ground ground;
  SenseViews senses;
  double wait; // seconds, if it was taken at a `wait`
} AnimationFrame;

typedef struct {
  ARRAY(AnimationFrame) frames;
  uint64_t steps;
  unsigned halvings; // a snapshot is due every 2^halvings steps
  bool has_played;   // has there been a step that a live view would show, or a wait?
  bool has_waited;
} Animation;

// Counts a step; true if a snapshot is due. Once a program has used `wait`, moves that are made at
// full speed get no snapshot: they would show a frame half drawn.
static inline bool animation_step(Animation *animation, bool is_played) {
  if (animation->has_waited && !is_played) return false;
  animation->has_played |= is_played;
  return (animation->steps++ & (((uint64_t)1 << animation->halvings) - 1)) == 0;
}

// Counts a wait, as `animation_step` does a step.
bool animation_wait(Animation *animation);

// Drops every other snapshot when the animation is full. It is skipped if memory is short.
void animation_add(Animation *animation, const Drawing *drawing, const Scene *scene, double wait);

// Leaves it empty, and fit to use.
void animation_free(Animation *animation);

#endif
