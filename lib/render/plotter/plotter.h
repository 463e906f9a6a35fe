// A picture for a pen plotter or a cutter: only its visible strokes, joined into long paths.
#ifndef ELSIE_RENDER_PLOTTER_PLOTTER_H
#define ELSIE_RENDER_PLOTTER_PLOTTER_H

#include "render/formats/format.h"

// The subject of these jobs is a Painting.
DrawStatus paint_for_plotter(Surface *surface, const Job *job);

// Unlike the back end's SVG, this has a group for each colour, which Inkscape takes for a layer.
DrawStatus write_svg_for_plotter(const Job *job);

#endif
