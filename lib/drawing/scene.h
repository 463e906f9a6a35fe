// What stands on the drawing at one moment: turtles, walls, a map and the world's edge. A world
// fills it in and a renderer draws it, so neither knows the other. A zeroed one is empty.
#ifndef ELSIE_DRAWING_SCENE_H
#define ELSIE_DRAWING_SCENE_H

#include "base/array.h"
#include "base/vec.h"
#include "drawing/colour.h"
#include "drawing/sense_view.h"

typedef enum {
  FIGURE_TURTLE,
  FIGURE_VEHICLE,
  FIGURE_BIRD,
  FIGURE_DOT,
  FIGURE_LIGHT,
  FIGURE_FOOD,
  FIGURE_SHAPES
} FigureShape;

// The wires that a vehicle has, as bits. A wire to both wheels sets a SAME bit and a CROSSED bit.
enum {
  WIRES_SAME_EXCITE = 1,
  WIRES_SAME_INHIBIT = 2,
  WIRES_CROSSED_EXCITE = 4,
  WIRES_CROSSED_INHIBIT = 8
};

// A visible turtle.
typedef struct {
  Vec at;
  double heading, radius, strength;
  double axle, ahead; // a vehicle's eyes are `ahead` of its centre, an axle apart
  Colour colour;      // its pen's
  FigureShape shape;
  uint8_t wires;
  bool lone; // the first turtle, alone in its world: shown only in the live view and in animations
} Figure;

typedef ARRAY(Figure) Figures;

typedef struct {
  const uint8_t *blocked; // borrowed; a byte a cell, row 0 on top; NULL if there is no map
  size_t columns, rows;
  Box box;
} SceneMap;

// The fields that are shown, as layers of colour on a grid of cells round the origin.
typedef struct {
  ARRAY(Colour) colours; // of each layer, the lowest first
  ARRAY(uint8_t) shades; // from clear to 255 for full: layer by layer, and row by row from the top
  size_t columns, rows;
  Vec top_right;
} Ground;

static inline void ground_free(Ground *ground) {
  array_free(&ground->colours);
  array_free(&ground->shades);
}

typedef enum { SCENE_WINDOW, SCENE_WRAP, SCENE_FENCE } SceneEdge;

typedef struct {
  Figures figures;
  SenseViews senses;
  ARRAY(Segment) walls; // without the fence or the map's cells
  SceneMap map;
  Ground ground;
  Box world;
  SceneEdge edge;
  bool has_view; // is the picture fixed on `view`?
  Box view;
} Scene;

static inline void scene_free(Scene *scene) {
  array_free(&scene->figures);
  array_free(&scene->senses);
  array_free(&scene->walls);
  ground_free(&scene->ground);
}

#endif
