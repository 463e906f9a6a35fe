// A picture: a drawing with a scene on it. This is what is written to files and shown live.
#ifndef ELSIE_RENDER_PICTURE_H
#define ELSIE_RENDER_PICTURE_H

#include "drawing/drawing.h"
#include "drawing/scene.h"

enum { PICTURE_USUAL_SIDE = 800, PICTURE_LONGEST_SIDE = 16384, PICTURE_MOST_PATHS = 1000000 };

// In pixels. A zeroed one stands for the usual size.
typedef struct {
  int width, height;
} PictureSize;

// Sets labels in any script. It loads the fonts at the first label, so keep one for the whole run.
typedef struct Typesetter Typesetter;
Typesetter *typesetter_new(void);
void typesetter_free(Typesetter *typesetter);

// True once, after a label has had a character that no font on this machine can show.
bool typesetter_take_missing_note(Typesetter *typesetter);

typedef struct {
  const Drawing *drawing;
  const Scene *scene;
  Typesetter *typesetter;
  Cancel cancel;
} Picture;

// Measures a label, whose box need not be set, and adds it to the drawing.
DrawStatus render_label(Drawing *drawing, Typesetter *typesetter, const Pen *pen, Label label);

// How wide and how tall a text is, in steps, at this height of font.
Vec label_size(Typesetter *typesetter, const char *text, double height);

// What `fill` keeps from one use to the next, so as not to rasterise the whole drawing each time.
typedef struct Mask Mask;
Mask *mask_new(void);
void mask_free(Mask *mask);

// Floods the patch of one colour that holds `seed`, and adds it to the drawing as an area. Of the
// scene, only the edge, world and view are used.
DrawStatus render_fill(Drawing *drawing, Mask *mask, const Scene *scene, const Pen *pen, Vec seed,
                       Cancel cancel);

#endif
