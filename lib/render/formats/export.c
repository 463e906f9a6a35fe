#include "render/formats/export.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "render/formats/format.h"
#include "render/paint/still.h"
#include "render/plotter/plotter.h"

#define PAGE_MARGIN 10.0    // mm, round a drawing whose page is made to fit it
#define WIDEST_PEN_STEP 1.0 // mm; a large scale must not swell the lines

static const PictureSize usual_size = {PICTURE_USUAL_SIDE, PICTURE_USUAL_SIDE};
static const Format plotter_svg = {"svg", write_svg_for_plotter, false};
static const Format csv_format = {"csv", write_csv, false};

// The back end's formats, then CSV, then NULL.
static const Format *format_at(size_t index) {
  if (image_format(index)) return image_format(index);
  return index == 0 || image_format(index - 1) ? &csv_format : NULL;
}

static const Format *find_format(const char *path) {
  size_t i = 0;
  while (format_at(i) && strcasecmp(file_ending(path), format_at(i)->ending) != 0) i++;
  return format_at(i);
}

static FormatKinds kind_of(const Format *format) {
  return format == &csv_format ? FORMAT_TABLE : format->animated ? FORMAT_ANIMATED : FORMAT_STILL;
}

static bool refuse(const char *path, const char *reason, Text *error) {
  text_add(error, "I can't write ");
  text_add_printable(error, path, strlen(path));
  text_format(error, ": %s", reason);
  return false;
}

static bool refuse_for_errno(const char *path, Text *error) {
  return refuse(path, errno == ENOENT ? "there is no such folder" : strerror(errno), error);
}

const Format *format_for(const char *path, FormatKinds kinds, Text *error) {
  const Format *format = find_format(path);
  if (format && kind_of(format) & kinds) return format;
  refuse(path, "its name must end in one of", error);
  for (size_t i = 0; (format = format_at(i)); i++)
    if (kind_of(format) & kinds) text_format(error, " .%s", format->ending);
  return NULL;
}

bool export_check(const char *path, Text *error) {
  return format_for(path, FORMAT_ANY, error) &&
         (file_is_writable(path) || refuse_for_errno(path, error));
}

bool export_is_animated(const char *path) {
  const Format *format = find_format(path);
  return format && format->animated;
}

static const char *failure_text(DrawStatus status) {
  if (status == DRAW_CANCELLED) return "I was stopped";
  if (status == DRAW_NO_MEMORY) return "there is not enough memory for the picture";
  if (status == DRAW_NO_DISK) return "there is no room on the disk for temporary files";
  return "it would have more than 1,000,000 separate paths. A PNG has no such limit";
}

bool export_job(const char *path, const Format *format, Job job, Text *error) {
  if (!format) return false;
  if (strcmp(format->ending, "png") == 0 &&
      greater(job.size.width, job.size.height) > PICTURE_LONGEST_SIDE)
    return refuse(path, "at 300 dots an inch, a PNG's sides can be at most 1,387 mm. Try a PDF",
                  error);
  WholeFile file;
  if (!whole_file_open(&file, path)) return refuse_for_errno(path, error);
  job.stream = file.stream;
  DrawStatus status = format->write(&job);
  if (is_cancelled(job.picture.cancel)) status = DRAW_CANCELLED;
  if (status == DRAW_OK || ferror(file.stream))
    return whole_file_commit(&file) || refuse_for_errno(path, error);
  whole_file_abandon(&file);
  return refuse(path, failure_text(status), error);
}

DrawStatus paint_job(Surface *surface, const Job *job) {
  DrawStatus status = surface_failed(surface) ? DRAW_NO_MEMORY : job->paint(surface, job);
  return surface_failed(surface) ? DRAW_NO_MEMORY : status;
}

static PictureSize in_pixels(Vec size, double scale) {
  return (PictureSize){(int)greater(round(size.x * scale), 1),
                       (int)greater(round(size.y * scale), 1)};
}

Job job_on_page(PageSetup page, PictureSize usual) {
  if (page.paper.x) return (Job){.size = in_pixels(page.paper, PIXELS_PER_MM), .paper = page.paper};
  return (Job){.size = page.pixels.width ? page.pixels : usual};
}

// An animation is for a screen, so it takes only the paper's shape.
static PageSetup page_for_screen(PageSetup page) {
  if (!page.paper.x) return (PageSetup){.pixels = page.pixels};
  double scale = PICTURE_USUAL_SIDE / greater(page.paper.x, page.paper.y);
  return (PageSetup){.pixels = in_pixels(page.paper, scale)};
}

// All that must fit on a page of a fixed scale, in steps.
static Box box_to_show(const Painting *painting, double pen_scale) {
  const Scene *scene = &painting->scene;
  if (view_is_fixed(scene)) return scene->has_view ? scene->view : scene->world;
  InkSummary summary = painting->summary;
  summary.widest *= pen_scale;
  Box box = view_subject(scene, &summary);
  return box_is_empty(box) ? (Box){{0, 0}, {0, 0}} : box;
}

// Centres the painting at the page's scale, and chooses the paper if none was given.
static void frame_to_scale(Painting *painting, PageSetup *page, const char *path, Text *warning) {
  double pen_step = lesser(page->step, WIDEST_PEN_STEP);
  Box box = box_to_show(painting, pen_step / page->step);
  Vec size = vec_scale(box_size(box), page->step);
  double margins = painting->scene.has_view ? 0 : 2 * PAGE_MARGIN;
  if (!page->paper.x)
    page->paper = (Vec){clamp(size.x + margins, PAPER_SHORTEST_SIDE, PAPER_LONGEST_SIDE),
                        clamp(size.y + margins, PAPER_SHORTEST_SIDE, PAPER_LONGEST_SIDE)};
  if (size.x > page->paper.x + 1e-6 || size.y > page->paper.y + 1e-6) {
    text_format(
        warning,
        "at this scale the drawing is %.4g by %.4g mm, which does not fit the %.4g by %.4g mm of ",
        size.x, size.y, page->paper.x, page->paper.y);
    text_add_printable(warning, path, strlen(path));
  }
  painting->view = view_fitting(box, job_on_page(*page, usual_size).size, 1, 1);
  painting->view.zoom = page->step * PIXELS_PER_MM;
  painting->view.pen_zoom = pen_step * PIXELS_PER_MM;
}

static DrawStatus paint_still(Surface *surface, const Job *job) {
  return paint_framed(surface, &job->picture, job->subject);
}

static bool export_still(const char *path, const Format *format, const Picture *picture,
                         PageSetup page, Text *error) {
  Painting painting = painting_frame(picture, job_on_page(page, usual_size).size);
  if (page.for_plotter) painting_keep_only_ink(&painting);
  Text warning = {0};
  if (page.step) frame_to_scale(&painting, &page, path, &warning);
  Job job = job_on_page(page, usual_size);
  job.picture = *picture;
  job.paint = page.for_plotter ? paint_for_plotter : paint_still;
  if (page.for_plotter && format == find_format("any.svg")) format = &plotter_svg;
  if (page.for_plotter && painting.summary.labels)
    text_format(&warning, "%s--plotter leaves out labels", warning.length ? "; and " : "");
  job.subject = &painting;
  bool written = export_job(path, format, job, error);
  if (written) text_add(error, text_string(&warning));
  text_free(&warning);
  return written;
}

bool export_picture(const char *path, const Picture *picture, const Animation *animation,
                    PageSetup page, Text *error) {
  const Format *format = format_for(path, FORMAT_ANY, error);
  if (format && kind_of(format) == FORMAT_STILL)
    return export_still(path, format, picture, page, error);
  Job job = job_on_page(page_for_screen(page), usual_size);
  job.picture = *picture;
  job.animation = animation;
  return export_job(path, format, job, error);
}

bool export_eps(const char *path, const Picture *picture, PageSetup page, Text *error) {
  const Format *format = find_format("any.eps");
  return format ? export_still(path, format, picture, page, error)
                : refuse(path, "EPS cannot be written here", error);
}

static DrawStatus paint_plot(Surface *surface, const Job *job) {
  return paint_chart(surface, job->plot, job->picture.typesetter, job->size, job->picture.cancel);
}

bool export_plot(const char *path, const Plot *plot, Typesetter *typesetter, PageSetup page,
                 Cancel cancel, Text *error) {
  Job job = job_on_page(page, (PictureSize){PICTURE_USUAL_SIDE, PICTURE_USUAL_SIDE * 5 / 8});
  job.picture = (Picture){.typesetter = typesetter, .cancel = cancel};
  job.plot = plot;
  job.paint = paint_plot;
  return export_job(path, format_for(path, FORMAT_STILL | FORMAT_TABLE, error), job, error);
}
