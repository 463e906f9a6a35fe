#include "render/native/contact_sheet.h"

#include <string.h>

#include "base/memory.h"
#include "render/formats/format.h"
#include "render/native/cairo_surface.h"
#include "render/paint/label.h"
#include "render/paint/still.h"

// The grid is laid out in these units, and then scaled to the page.
enum { FRAME = 300, GAP = 20, TITLE_HEIGHT = 17, NOTE_HEIGHT = 14, LINE_PITCH = 19 };
enum { NOTE_LINES = 3, THUMBNAIL_SIDE = 2 * FRAME, LONGEST_CAPTION = 400 };
#define LONGEST_SIDE 6000.0 // pixels, unless a size is asked for

static cairo_status_t add_bytes(void *text, const unsigned char *bytes, unsigned length) {
  text_add_bytes(text, (const char *)bytes, length);
  return ((Text *)text)->full ? CAIRO_STATUS_NO_MEMORY : CAIRO_STATUS_SUCCESS;
}

// A thumbnail is a PNG.
bool thumbnail_make(const Picture *picture, Text *thumbnail) {
  PictureSize size = {THUMBNAIL_SIDE, THUMBNAIL_SIDE};
  Surface *surface = surface_new_image(size);
  Painting painting = painting_frame(picture, size);
  painting.view.hairline = (double)THUMBNAIL_SIDE / FRAME;
  bool made = !surface_failed(surface) && paint_framed(surface, picture, &painting) == DRAW_OK &&
              !cairo_surface_write_to_png_stream(cairo_get_target(surface_context(surface)),
                                                 add_bytes, thumbnail);
  surface_free(surface);
  return made;
}

static char *caption_copy(const char *text) {
  Text shown = {.limit = LONGEST_CAPTION};
  text_add_printable(&shown, text, strlen(text));
  char *copy = memory_string(text_string(&shown));
  text_free(&shown);
  return copy;
}

void contact_sheet_add(ContactSheet *sheet, const Text *thumbnail, const char *title,
                       const char *note, NoteTone tone) {
  SheetEntry entry = {{0}, caption_copy(title), caption_copy(note), tone};
  text_add_bytes(&entry.thumbnail, text_string(thumbnail), thumbnail->length);
  array_push(&sheet->entries, entry);
}

void contact_sheet_free(ContactSheet *sheet) {
  ARRAY_EACH (SheetEntry, entry, &sheet->entries) {
    text_free(&entry->thumbnail);
    free(entry->title);
    free(entry->note);
  }
  array_free(&sheet->entries);
}

typedef struct {
  const ContactSheet *sheet;
  Typesetter *typesetter;
  size_t columns;
  Vec pitch, size; // of a cell with its gap, and of the whole
} Grid;

static bool fits_frame(const Grid *grid, const Text *line, double height) {
  return label_size(grid->typesetter, text_string(line), height).x <= FRAME;
}

// Sets `line` to as much of the text as fits across a frame, and outputs the rest. It breaks at a
// space if it can. The last line ends in an ellipsis instead.
static const char *break_line(const Grid *grid, const char *text, double height, bool is_last,
                              Text *line) {
  size_t length = strlen(text);
  for (size_t end = length;;) {
    text_truncate(line, 0);
    text_add_bytes(line, text, end);
    if (is_last && end < length) text_add(line, "…");
    if (end == 0 || fits_frame(grid, line, height)) return text + end + (text[end] == ' ');
    size_t space = is_last ? 0 : end - 1;
    while (space > 0 && text[space] != ' ') space--;
    end = space ? space : end - 1;
    while (end > 0 && (text[end] & 0xc0) == 0x80) end--;
  }
}

// Outputs how many lines the text takes. With no surface, it only counts them.
static int paint_lines(const Grid *grid, Surface *surface, Label label, int most, Rgba colour) {
  Text line = {0};
  int count = 0;
  for (const char *rest = label.text; *rest && count < most; label.at.y += LINE_PITCH) {
    rest = break_line(grid, rest, label.height, ++count == most, &line);
    label.text = text_string(&line);
    if (surface) paint_text(grid->typesetter, surface, label, colour);
  }
  text_free(&line);
  return count;
}

static void set_columns(Grid *grid, size_t columns) {
  double rows = greater(ceil((double)grid->sheet->entries.count / (double)columns), 1);
  grid->columns = columns;
  grid->size = (Vec){(double)columns * grid->pitch.x + GAP, rows * grid->pitch.y + GAP};
}

static double scale_to_fit(const Grid *grid, Vec page) {
  return lesser(page.x / grid->size.x, page.y / grid->size.y);
}

// Chooses the number of columns that makes the pictures biggest on a page of this shape.
static void lay_out(Grid *grid, Vec page) {
  const ContactSheet *sheet = grid->sheet;
  double note_lines = 0, best_scale = 0;
  ARRAY_EACH (const SheetEntry, entry, &sheet->entries) {
    Label note = {.height = NOTE_HEIGHT, .text = entry->note};
    note_lines = greater(note_lines, paint_lines(grid, NULL, note, NOTE_LINES, (Rgba){0}));
  }
  grid->pitch = (Vec){FRAME + GAP, FRAME + GAP + 4 + LINE_PITCH * (1 + note_lines)};
  size_t best = 1;
  for (size_t columns = 1; columns <= sheet->entries.count; columns++) {
    set_columns(grid, columns);
    if (scale_to_fit(grid, page) <= best_scale) continue;
    best_scale = scale_to_fit(grid, page);
    best = columns;
  }
  set_columns(grid, sheet->columns ? sheet->columns : best);
}

static cairo_status_t read_bytes(void *closure, unsigned char *bytes, unsigned length) {
  Text *unread = closure;
  if (length > unread->length) return CAIRO_STATUS_READ_ERROR;
  memcpy(bytes, unread->bytes, length);
  unread->bytes += length;
  unread->length -= length;
  return CAIRO_STATUS_SUCCESS;
}

static void paint_thumbnail(Surface *surface, Text thumbnail) {
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_bytes, &thumbnail);
  cairo_t *cr = surface_context(surface);
  if (!cairo_surface_status(image)) {
    cairo_save(cr);
    cairo_scale(cr, (double)FRAME / THUMBNAIL_SIDE, (double)FRAME / THUMBNAIL_SIDE);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
  }
  cairo_surface_destroy(image);
}

static void paint_entry(const Grid *grid, Surface *surface, const SheetEntry *entry) {
  static const Rgba title = {0.1, 0.11, 0.13, 1}, frame = {0.75, 0.77, 0.8, 1};
  static const Rgba tones[] = {[NOTE_PLAIN] = {0.33, 0.35, 0.39, 1},
                               [NOTE_GOOD] = {0.05, 0.47, 0.22, 1},
                               [NOTE_BAD] = {0.75, 0.16, 0.12, 1}};
  paint_thumbnail(surface, entry->thumbnail);
  path_rectangle(surface, (Vec){-0.5, -0.5}, (Vec){FRAME + 0.5, FRAME + 0.5});
  stroke_with(surface, entry->tone == NOTE_PLAIN ? frame : tones[entry->tone], 1);
  Label label = {{0, FRAME + 2 + LINE_PITCH}, TITLE_HEIGHT, .text = entry->title};
  paint_lines(grid, surface, label, 1, title);
  label = (Label){{0, label.at.y + LINE_PITCH}, NOTE_HEIGHT, .text = entry->note};
  paint_lines(grid, surface, label, NOTE_LINES, tones[entry->tone]);
}

static DrawStatus paint_grid(Surface *surface, const Job *job) {
  const Grid *grid = job->subject;
  double scale = scale_to_fit(grid, (Vec){job->size.width, job->size.height});
  Vec corner = {(job->size.width - scale * grid->size.x) / 2 + scale * GAP, scale * GAP};
  surface_clear(surface, (Rgba){1, 1, 1, 1});
  for (size_t i = 0; i < grid->sheet->entries.count && !is_cancelled(job->picture.cancel); i++) {
    size_t column = i % grid->columns, row = i / grid->columns;
    Vec at = {(double)column * grid->pitch.x, (double)row * grid->pitch.y};
    surface_save(surface);
    surface_transform(surface,
                      (Transform){{scale, 0}, {0, scale}, vec_add(corner, vec_scale(at, scale))});
    paint_entry(grid, surface, &grid->sheet->entries.items[i]);
    surface_restore(surface);
  }
  return DRAW_OK;
}

bool contact_sheet_check(const char *path, Text *error) {
  return format_for(path, FORMAT_STILL, error) && export_check(path, error);
}

bool contact_sheet_export(const char *path, const ContactSheet *sheet, PageSetup page,
                          Cancel cancel, Text *error) {
  Grid grid = {.sheet = sheet, .typesetter = typesetter_new()};
  Job job = job_on_page(page, (PictureSize){0});
  lay_out(&grid, job.size.width ? (Vec){job.size.width, job.size.height} : (Vec){3, 2.2});
  if (!job.size.width) {
    double scale = lesser(scale_to_fit(&grid, (Vec){LONGEST_SIDE, LONGEST_SIDE}), 1);
    job.size = (PictureSize){(int)ceil(grid.size.x * scale), (int)ceil(grid.size.y * scale)};
  }
  job.paint = paint_grid;
  job.subject = &grid;
  job.picture.cancel = cancel;
  bool written = export_job(path, format_for(path, FORMAT_STILL, error), job, error);
  typesetter_free(grid.typesetter);
  return written;
}
