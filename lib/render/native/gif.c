// A run as an animated GIF, with one view and one palette for all its frames.
#include <cgif.h>

#include "render/formats/format.h"
#include "render/native/palette.h"
#include "render/paint/incremental_layer.h"

// In hundredths of a second.
enum { RUNNING_TIME = 700, SHORTEST_DELAY = 4, LONGEST_DELAY = 40, LAST_DELAY = 200 };
enum { STUDIED_FRAMES = 4, UNRECORDED_FRAMES = 100 };

enum { ENCODER_BYTES = 12, ENCODER_TABLES = 8 << 20 }; // what cgif needs for a pixel, and besides

typedef struct {
  const Job *job;
  ARRAY(AnimationFrame) frames; // borrowed: they hold nothing
  Colouring colouring;          // the finished picture's, with its paper settled
  View view;
  IncrementalLayer layer;
  cairo_t *cr;
} Reel;

// With no animation of the run, the drawing can still be shown as it grew.
static void gather_growth(Reel *reel, DrawingMark mark) {
  size_t total = mark.end.count, stride = total / UNRECORDED_FRAMES + 1;
  mark.end = (ListCursor){0};
  for (Item item = {0}; mark.end.count < total;
       display_list_read(mark.display_list, &mark.end, total, &item))
    if (mark.end.count % stride == 0) array_push(&reel->frames, (AnimationFrame){.mark = mark});
}

static void gather_frames(Reel *reel, const DrawingMark *last) {
  const Animation *animation = reel->job->animation;
  for (size_t i = 0; animation && i < animation->frames.count; i++)
    if (drawing_mark_stands(&animation->frames.items[i].mark))
      array_push(&reel->frames, animation->frames.items[i]);
  if (reel->frames.count == 0) gather_growth(reel, *last);
  array_push(&reel->frames, (AnimationFrame){*last, reel->job->picture.scene->figures});
}

// The paper must not flicker as the ink comes, so each frame settles its colours as the last does.
static void take_frame(Reel *reel, const AnimationFrame *frame) {
  DrawingMark mark = frame->mark;
  mark.colouring.scale = colouring_scale(&reel->colouring);
  if (mark.colouring.paper.form == COLOUR_UNSET) mark.colouring.paper = reel->colouring.paper;
  layer_take(&reel->layer, &mark);
}

static void settle_view_and_paper(Reel *reel) {
  const Picture *picture = &reel->job->picture;
  Scene scene = *picture->scene;
  Box subject = box_empty();
  ARRAY_EACH (const AnimationFrame, frame, &reel->frames) {
    layer_take(&reel->layer, &frame->mark);
    scene.figures = frame->figures;
    subject = box_join(subject, view_subject(&scene, &reel->layer.summary));
  }
  reel->view = view_framing(&scene, subject, reel->job->size);
  reel->colouring = picture->drawing->colouring;
  if (reel->colouring.paper.form == COLOUR_UNSET)
    reel->colouring.paper = colour_from_hex(reel->layer.scheme.paper.red > 0 ? 0xffffff : 0);
}

static DrawStatus paint_frame(Reel *reel, const AnimationFrame *frame) {
  const Picture *picture = &reel->job->picture;
  Painter painter = {.cr = reel->cr,
                     .view = &reel->view,
                     .scheme = &reel->layer.scheme,
                     .scene = picture->scene,
                     .typesetter = picture->typesetter,
                     .cancel = picture->cancel};
  take_frame(reel, frame);
  DrawStatus status = layer_paint(&reel->layer, painter);
  if (status != DRAW_OK) return status;
  wipe_with(reel->cr, reel->layer.scheme.paper);
  layer_show(&reel->layer, reel->cr);
  paint_scenery(&painter);
  paint_figures(&painter, &frame->figures, &frame->mark.colouring);
  if (is_cancelled(picture->cancel)) return DRAW_CANCELLED;
  return cairo_status(reel->cr) ? DRAW_NO_MEMORY : DRAW_OK;
}

static DrawStatus choose_palette(Reel *reel, Palette *palette) {
  for (size_t i = 1; i <= STUDIED_FRAMES; i++) {
    DrawStatus status =
        paint_frame(reel, &reel->frames.items[(reel->frames.count - 1) * i / STUDIED_FRAMES]);
    if (status != DRAW_OK) return status;
    palette_study(palette, image_pixels(reel->cr));
  }
  palette_choose(palette);
  return DRAW_OK;
}

// A failure shows in the stream. cgif leaks if it hears of one, so it does not.
static int send_bytes(void *stream, const uint8_t *bytes, size_t length) {
  fwrite(bytes, 1, length, stream);
  return 0;
}

static DrawStatus encode(Reel *reel, Palette *palette, uint8_t *indices) {
  CGIF *gif = cgif_newgif(&(CGIF_Config){.pGlobalPalette = palette->colours[0],
                                         .numGlobalPaletteEntries = (uint16_t)palette->count,
                                         .attrFlags = CGIF_ATTR_IS_ANIMATED,
                                         .width = (uint16_t)reel->job->size.width,
                                         .height = (uint16_t)reel->job->size.height,
                                         .pWriteFn = send_bytes,
                                         .pContext = reel->job->stream});
  if (!gif) return DRAW_NO_MEMORY;
  double delay = clamp(RUNNING_TIME / (double)reel->frames.count, SHORTEST_DELAY, LONGEST_DELAY);
  DrawStatus status = DRAW_OK;
  ARRAY_EACH (const AnimationFrame, frame, &reel->frames) {
    if ((status = paint_frame(reel, frame)) != DRAW_OK) break;
    palette_index(palette, image_pixels(reel->cr), indices);
    CGIF_FrameConfig config = {
        .pImageData = indices,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = frame == &array_last(&reel->frames) ? LAST_DELAY : (uint16_t)delay};
    if (cgif_addframe(gif, &config) != CGIF_OK) break; // closing it reports the failure
  }
  return cgif_close(gif) != CGIF_OK && status == DRAW_OK ? DRAW_NO_MEMORY : status;
}

DrawStatus write_gif(const Job *job) {
  Reel reel = {.job = job, .cr = image_new(CAIRO_FORMAT_RGB24, job->size)};
  DrawingMark last = drawing_mark(job->picture.drawing);
  gather_frames(&reel, &last);
  settle_view_and_paper(&reel);
  size_t pixels = (size_t)job->size.width * (size_t)job->size.height;
  Palette *palette = calloc(1, sizeof *palette);
  uint8_t *indices = malloc(pixels);
  DrawStatus status = palette && indices ? choose_palette(&reel, palette) : DRAW_NO_MEMORY;
  if (status == DRAW_OK)
    status = has_room(ENCODER_BYTES * pixels + ENCODER_TABLES) ? encode(&reel, palette, indices)
                                                               : DRAW_NO_MEMORY;
  free(indices);
  free(palette);
  drawing_mark_release(&last);
  layer_free(&reel.layer);
  array_free(&reel.frames);
  cairo_destroy(reel.cr);
  return status;
}
