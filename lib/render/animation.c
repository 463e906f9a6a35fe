#include "render/animation.h"

// A crowd gets fewer snapshots, so that the animation of a million turtles fits in memory.
enum { MOST_FIGURES = 2000000, FEWEST_SNAPSHOTS = 2 };

static void snapshot_free(AnimationFrame *frame) {
  drawing_mark_release(&frame->mark);
  array_free(&frame->figures);
}

static void thin(Animation *animation) {
  size_t kept = 0;
  for (size_t i = 0; i < animation->frames.count; i++) {
    if (i % 2 == 0)
      animation->frames.items[kept++] = animation->frames.items[i];
    else
      snapshot_free(&animation->frames.items[i]);
  }
  animation->frames.count = kept;
  if (animation->halvings < 63) animation->halvings++;
}

static bool is_full(const Animation *animation, size_t figures) {
  size_t count = animation->frames.count;
  return count >= ANIMATION_MOST_FRAMES - 1 ||
         (count > FEWEST_SNAPSHOTS && count * figures > MOST_FIGURES);
}

void animation_add(Animation *animation, const Drawing *drawing, const Scene *scene) {
  Figures figures = {0};
  if (!array_copy(&figures, &scene->figures)) return;
  array_push(&animation->frames, (AnimationFrame){drawing_mark(drawing), figures});
  if (is_full(animation, figures.count)) thin(animation);
}

void animation_free(Animation *animation) {
  ARRAY_EACH (AnimationFrame, frame, &animation->frames) snapshot_free(frame);
  array_free(&animation->frames);
  *animation = (Animation){0};
}
