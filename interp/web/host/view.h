// The live picture: where its camera is, painting its frames, and mouse and touch input.
#ifndef ELSIE_WEB_HOST_VIEW_H
#define ELSIE_WEB_HOST_VIEW_H

#include "render/live_picture.h"

// Says that the next frame may differ from the last.
void view_touch(void);

// Lets go of the workspace's drawing.
void view_forget(void);

// As `glide_begin`, with the picture as it is now.
double view_glide(double start, double haste);

// These borrow what a lesson gives: a target to lie beneath the picture, and an attempt of hers to
// stand in place of both. A NULL drawing takes either away.
void view_set_target(const Drawing *target);
void view_set_attempt(Picture attempt);

#endif
