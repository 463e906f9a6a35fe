#include "render/native/gif.h"

#include <cgif.h>

#include "render/live_picture.h"
#include "render/native/cairo_surface.h"
#include "render/native/palette.h"

// In hundredths of a second.
enum { RUNNING_TIME = 700, SHORTEST_DELAY = 4, LONGEST_DELAY = 40, LAST_DELAY = 200 };
enum { SHORTEST_WAIT = 2, LONGEST_WAIT = 500 }; // browsers slow down anything shorter
enum { SAMPLED_FRAMES = 4, UNRECORDED_FRAMES = 100 };

enum { ENCODER_BYTES = 12, ENCODER_TABLES = 8 << 20 }; // what cgif needs for a pixel, and besides

typedef struct {
  const Job *job;
  ARRAY(AnimationFrame) frames; // borrowed: they hold nothing
  Colouring colouring;          // the finished picture's, with its paper settled
  LivePicture live;
  Surface *surface;
} Movie;

// With no animation of the run, the drawing can still be shown as it grew.
static void gather_growth(Movie *movie, DrawingMark mark) {
  size_t total = mark.end.count, stride = total / UNRECORDED_FRAMES + 1;
  mark.end = (ListCursor){0};
  for (Item item = {0}; mark.end.count < total;
       display_list_read(mark.display_list, &mark.end, total, &item))
    if (mark.end.count % stride == 0)
      array_push(&movie->frames, (AnimationFrame){.mark = mark,
                                                  .ground = movie->job->picture.scene->ground,
                                                  movie->job->picture.scene->senses});
}

static void gather_frames(Movie *movie, const DrawingMark *last) {
  const Animation *animation = movie->job->animation;
  for (size_t i = 0; animation && i < animation->frames.count; i++)
    if (drawing_mark_is_valid(&animation->frames.items[i].mark))
      array_push(&movie->frames, animation->frames.items[i]);
  if (movie->frames.count == 1 && movie->frames.items[0].mark.display_list == last->display_list &&
      animation->has_waited)
    movie->frames.count = 0; // a drawing that merely ends with a wait
  if (movie->frames.count == 0) gather_growth(movie, *last);
  array_push(&movie->frames, (AnimationFrame){.mark = *last,
                                              movie->job->picture.scene->figures,
                                              movie->job->picture.scene->ground,
                                              movie->job->picture.scene->senses});
}

// The paper must not flicker as the ink comes, so each frame settles its colours as the last does.
static void set_frame(Movie *movie, const AnimationFrame *frame) {
  DrawingMark mark = frame->mark;
  mark.colouring.scale = colouring_scale(&movie->colouring);
  if (mark.colouring.paper.form == COLOUR_UNSET) mark.colouring.paper = movie->colouring.paper;
  layer_set_mark(&movie->live.layer, &mark);
}

static void choose_view_and_paper(Movie *movie) {
  const Picture *picture = &movie->job->picture;
  Scene scene = *picture->scene;
  Box subject = box_empty();
  ARRAY_EACH (const AnimationFrame, frame, &movie->frames) {
    layer_set_mark(&movie->live.layer, &frame->mark);
    scene.figures = frame->figures;
    scene.ground = frame->ground;
    scene.senses = frame->senses;
    subject = box_join(subject, view_subject(&scene, &movie->live.layer.summary));
  }
  movie->live.view = view_framing(&scene, subject, movie->job->size);
  movie->colouring = picture->drawing->colouring;
  if (movie->colouring.paper.form == COLOUR_UNSET)
    movie->colouring.paper = colour_from_hex(movie->live.layer.scheme.paper.red > 0 ? 0xffffff : 0);
}

static DrawStatus paint_frame(Movie *movie, const AnimationFrame *frame) {
  Picture picture = movie->job->picture;
  Scene scene = *picture.scene;
  scene.figures = frame->figures;
  scene.ground = frame->ground;
  scene.senses = frame->senses;
  picture.scene = &scene;
  set_frame(movie, frame);
  DrawStatus status = live_picture_paint_ink(&movie->live, &picture, SIZE_MAX);
  return status == DRAW_OK ? live_picture_compose(&movie->live, &picture, movie->surface) : status;
}

static DrawStatus choose_palette(Movie *movie, Palette *palette) {
  for (size_t i = 1; i <= SAMPLED_FRAMES; i++) {
    DrawStatus status =
        paint_frame(movie, &movie->frames.items[(movie->frames.count - 1) * i / SAMPLED_FRAMES]);
    if (status != DRAW_OK) return status;
    palette_count(palette, surface_pixels(movie->surface));
  }
  palette_choose(palette);
  return DRAW_OK;
}

// A failure shows in the stream. cgif leaks if it hears of one, so it does not.
static int send_bytes(void *stream, const uint8_t *bytes, size_t length) {
  fwrite(bytes, 1, length, stream);
  return 0;
}

// A frame lasts as long as its wait, unless frames have been dropped to keep the file short.
static uint16_t delay_of(const Movie *movie, const AnimationFrame *frame) {
  if (frame == &array_last(&movie->frames)) return LAST_DELAY;
  if (frame->wait > 0 && movie->job->animation->halvings == 0)
    return (uint16_t)clamp(round(100 * frame->wait), SHORTEST_WAIT, LONGEST_WAIT);
  return (uint16_t)clamp(RUNNING_TIME / (double)movie->frames.count, SHORTEST_DELAY, LONGEST_DELAY);
}

static DrawStatus encode(Movie *movie, Palette *palette, uint8_t *indices) {
  CGIF *gif = cgif_newgif(&(CGIF_Config){.pGlobalPalette = palette->colours[0],
                                         .numGlobalPaletteEntries = (uint16_t)palette->count,
                                         .attrFlags = CGIF_ATTR_IS_ANIMATED,
                                         .width = (uint16_t)movie->job->size.width,
                                         .height = (uint16_t)movie->job->size.height,
                                         .pWriteFn = send_bytes,
                                         .pContext = movie->job->stream});
  if (!gif) return DRAW_NO_MEMORY;
  DrawStatus status = DRAW_OK;
  ARRAY_EACH (const AnimationFrame, frame, &movie->frames) {
    if ((status = paint_frame(movie, frame)) != DRAW_OK) break;
    palette_index(palette, surface_pixels(movie->surface), indices);
    CGIF_FrameConfig config = {.pImageData = indices,
                               .genFlags =
                                   CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                               .delay = delay_of(movie, frame)};
    if (cgif_addframe(gif, &config) != CGIF_OK) break; // closing it reports the failure
  }
  return cgif_close(gif) != CGIF_OK && status == DRAW_OK ? DRAW_NO_MEMORY : status;
}

DrawStatus write_gif(const Job *job) {
  Movie movie = {.job = job, .surface = surface_new_image(job->size)};
  DrawingMark last = drawing_mark(job->picture.drawing);
  gather_frames(&movie, &last);
  choose_view_and_paper(&movie);
  size_t pixels = (size_t)job->size.width * (size_t)job->size.height;
  Palette *palette = calloc(1, sizeof *palette);
  uint8_t *indices = malloc(pixels);
  DrawStatus status = palette && indices ? choose_palette(&movie, palette) : DRAW_NO_MEMORY;
  if (status == DRAW_OK)
    status = can_allocate(ENCODER_BYTES * pixels + ENCODER_TABLES)
                 ? encode(&movie, palette, indices)
                 : DRAW_NO_MEMORY;
  free(indices);
  free(palette);
  drawing_mark_release(&last);
  live_picture_free(&movie.live);
  array_free(&movie.frames);
  surface_free(movie.surface);
  return status;
}
