// A run as an animated GIF, with one view and one palette for all its frames.
#ifndef ELSIE_RENDER_NATIVE_GIF_H
#define ELSIE_RENDER_NATIVE_GIF_H

#include "render/formats/format.h"

DrawStatus write_gif(const Job *job);

#endif
