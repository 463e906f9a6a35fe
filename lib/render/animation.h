// Snapshots of a run, evenly spaced and bounded in number however long it is. A zeroed animation is
// empty.
//
//   if (animation_step(&animation)) animation_add(&animation, drawing, &scene);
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
} AnimationFrame;

typedef struct {
  ARRAY(AnimationFrame) frames;
  uint64_t steps;
  unsigned halvings; // a snapshot is due every 2^halvings steps
} Animation;

// Counts a step; true if a snapshot is due.
static inline bool animation_step(Animation *animation) {
  return (animation->steps++ & (((uint64_t)1 << animation->halvings) - 1)) == 0;
}

// Drops every other snapshot when the animation is full. It is skipped if memory is short.
void animation_add(Animation *animation, const Drawing *drawing, const Scene *scene);

// Leaves it empty, and fit to use.
void animation_free(Animation *animation);

#endif
