#include "render/animation.h"

// A crowd gets fewer snapshots, so that the animation of a million turtles fits in memory.
enum { MOST_FIGURES = 2000000, FEWEST_SNAPSHOTS = 2 };

// So do large fields, and the largest are kept at every second, third... cell.
enum { MOST_SHADES = 32 << 20, MOST_GROUND_SIDE = 512 };

static void snapshot_free(AnimationFrame *frame) {
  drawing_mark_release(&frame->mark);
  array_free(&frame->figures);
  array_free(&frame->senses);
  ground_free(&frame->ground);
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
  size_t count = animation->frames.count, shades = 0;
  ARRAY_EACH (const AnimationFrame, frame, &animation->frames) shades += frame->ground.shades.count;
  return count >= ANIMATION_MOST_FRAMES - 1 ||
         (count > FEWEST_SNAPSHOTS && (count * figures > MOST_FIGURES || shades > MOST_SHADES));
}

static bool copy_ground(Ground *to, const Ground *from) {
  if (!from->colours.count) return true;
  size_t longest = from->columns > from->rows ? from->columns : from->rows;
  size_t stride = (longest + MOST_GROUND_SIDE - 1) / MOST_GROUND_SIDE;
  *to = (Ground){.columns = (from->columns + stride - 1) / stride,
                 .rows = (from->rows + stride - 1) / stride,
                 .top_right = from->top_right};
  if (!array_copy(&to->colours, &from->colours) ||
      !array_reserve(&to->shades, to->colours.count * to->columns * to->rows))
    return false;
  for (size_t layer = 0; layer < from->colours.count; layer++)
    for (size_t row = 0; row < from->rows; row += stride)
      for (size_t column = 0; column < from->columns; column += stride)
        array_push(&to->shades,
                   from->shades.items[(layer * from->rows + row) * from->columns + column]);
  return true;
}

bool animation_wait(Animation *animation) {
  if (!animation->has_played) animation_free(animation);
  animation->has_waited = true;
  return animation_step(animation, true);
}

void animation_add(Animation *animation, const Drawing *drawing, const Scene *scene, double wait) {
  AnimationFrame frame = {.mark = drawing_mark(drawing), .wait = wait};
  if (!array_copy(&frame.figures, &scene->figures) || !array_copy(&frame.senses, &scene->senses) ||
      !copy_ground(&frame.ground, &scene->ground)) {
    snapshot_free(&frame);
    return;
  }
  array_push(&animation->frames, frame);
  if (is_full(animation, frame.figures.count)) thin(animation);
}

void animation_free(Animation *animation) {
  ARRAY_EACH (AnimationFrame, frame, &animation->frames) snapshot_free(frame);
  array_free(&animation->frames);
  *animation = (Animation){0};
}
