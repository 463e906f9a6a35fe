// The renderer's back end in a browser. Each Surface is an object of worker/surfaces.ts, which
// knows it by its address.
#ifndef ELSIE_WEB_PLATFORM_CANVAS_SURFACE_H
#define ELSIE_WEB_PLATFORM_CANVAS_SURFACE_H

#include "render/paint/surface.h"

// A browser puts painting off. This has it done now, so that it can be timed.
void surface_finish(Surface *surface);

#endif
