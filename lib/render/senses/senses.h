// Draws what turtles sense: marks round each turtle, and for the first few a card with its numbers.
#ifndef ELSIE_RENDER_SENSES_SENSES_H
#define ELSIE_RENDER_SENSES_SENSES_H

#include "render/paint/painter.h"

// The scene's figures, with all three of the following. The colouring is as for `paint_figures`.
void paint_figures_and_senses(const Painter *painter, const Colouring *colouring);

// The wedges and feelers, which lie beneath the figures.
void paint_sense_fields(const Painter *painter);

// The arrows and rings, which lie over them.
void paint_sense_marks(const Painter *painter);

enum { MOST_CARDS = 4 };

// How many of the first views have a card. Of a crowd, only a turtle that was clicked on does.
static inline size_t sense_card_count(const SenseViews *senses) {
  return senses->count <= MOST_CARDS ? senses->count : senses->items[0].is_inspected;
}

// They go in the corners of the picture. It needs a typesetter.
void paint_sense_cards(const Painter *painter);

// Lighter on dark paper. Left and right are orange and blue, which the colour-blind can tell apart.
Rgba sense_colour(const Scheme *scheme, SenseHue hue);

// The height of the cards' text in pixels, by which every mark is sized too.
static inline double sense_unit(const View *view) {
  return greater(lesser(view->size.width, view->size.height) / 46, 10);
}

// With the head at `to`.
void paint_arrow(Surface *surface, Vec from, Vec to, double width, Rgba colour);

// In pixels: the radius of a ring that clears the turtle's figure.
double sense_ring_radius(const Painter *painter, const SenseView *view);

#endif
