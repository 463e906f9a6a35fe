#include "render/formats/export.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "render/formats/format.h"
#include "render/paint/still.h"

DrawStatus paint_job(Surface *surface, const Job *job) {
  if (surface_failed(surface)) return DRAW_NO_MEMORY;
  const Picture *picture = &job->picture;
  DrawStatus status =
      job->plot ? paint_chart(surface, job->plot, picture->typesetter, job->size, picture->cancel)
                : paint_picture(surface, picture, job->size);
  return surface_failed(surface) ? DRAW_NO_MEMORY : status;
}

// The back end's formats, then CSV, then NULL.
static const Format *format_at(size_t index) {
  static const Format csv = {"csv", write_csv, false};
  if (image_format(index)) return image_format(index);
  return index == 0 || image_format(index - 1) ? &csv : NULL;
}

static const Format *find_format(const char *path) {
  size_t i = 0;
  while (format_at(i) && strcasecmp(file_ending(path), format_at(i)->ending) != 0) i++;
  return format_at(i);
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

static const Format *choose_format(const char *path, bool for_plot, Text *error) {
  const Format *format = find_format(path);
  if (format && !(for_plot && format->animated)) return format;
  refuse(path, "its name must end in one of", error);
  for (size_t i = 0; (format = format_at(i)); i++)
    if (!(for_plot && format->animated)) text_format(error, " .%s", format->ending);
  return NULL;
}

bool export_check(const char *path, Text *error) {
  return choose_format(path, false, error) &&
         (file_is_writable(path) || refuse_for_errno(path, error));
}

bool export_is_animated(const char *path) {
  const Format *format = find_format(path);
  return format && format->animated;
}

// Gives 0 for what is not a side.
static int parse_side(const char **text) {
  int side = 0;
  for (; **text >= '0' && **text <= '9'; ++*text)
    if ((side = side * 10 + **text - '0') > PICTURE_LONGEST_SIDE) return 0;
  return side;
}

bool export_parse_size(const char *text, PictureSize *size, Text *error) {
  int width = parse_side(&text), height = width;
  if (*text == 'x' || *text == 'X') {
    text++;
    height = parse_side(&text);
  }
  if (!width || !height || *text) {
    text_add(error, "A picture's size is like 800 or 640x480, with sides from 1 to 16,384 pixels");
    return false;
  }
  *size = (PictureSize){width, height};
  return true;
}

static const char *failure_text(DrawStatus status) {
  if (status == DRAW_CANCELLED) return "I was stopped";
  if (status == DRAW_NO_MEMORY) return "there is not enough memory for the picture";
  return "it would have more than 1,000,000 separate paths. A PNG has no such limit";
}

static bool export(const char *path, const Format *format, Job job, Text *error) {
  if (!format) return false;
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

static Job picture_job(const Picture *picture, const Animation *animation, PictureSize size) {
  if (!size.width) size = (PictureSize){PICTURE_USUAL_SIDE, PICTURE_USUAL_SIDE};
  return (Job){.picture = *picture, .animation = animation, .size = size};
}

bool export_picture(const char *path, const Picture *picture, const Animation *animation,
                    PictureSize size, Text *error) {
  return export(path, choose_format(path, false, error), picture_job(picture, animation, size),
                error);
}

bool export_eps(const char *path, const Picture *picture, PictureSize size, Text *error) {
  const Format *format = find_format("any.eps");
  if (!format) return refuse(path, "EPS cannot be written here", error);
  return export(path, format, picture_job(picture, NULL, size), error);
}

bool export_plot(const char *path, const Plot *plot, Typesetter *typesetter, PictureSize size,
                 Cancel cancel, Text *error) {
  if (!size.width) size = (PictureSize){PICTURE_USUAL_SIDE, PICTURE_USUAL_SIDE * 5 / 8};
  Picture picture = {.typesetter = typesetter, .cancel = cancel};
  return export(path, choose_format(path, true, error),
                (Job){.plot = plot, .picture = picture, .size = size}, error);
}
