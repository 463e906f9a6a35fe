// Strokes and plots as tables, for a spreadsheet.
#include "render/formats/csv.h"

#include <string.h>

#include "render/formats/format.h"

static void put_text(FILE *stream, const char *text, const char *suffix) {
  Text field = {0};
  if (*text && strchr("=+-@", *text)) text_add_byte(&field, '\'');
  text_add_printable(&field, text, strlen(text));
  text_add(&field, suffix);
  bool quoted = strpbrk(text_string(&field), ",\";") != NULL;
  if (quoted) putc('"', stream);
  for (const char *c = text_string(&field); *c; c++) {
    if (*c == '"') putc('"', stream);
    putc(*c, stream);
  }
  if (quoted) putc('"', stream);
  text_free(&field);
}

void csv_put_text(FILE *stream, const char *text) { put_text(stream, text, ""); }

// Rounded, so that the corner of a triangle is at 0, not 1.4e-14.
static double tidy(double x) { return fabs(x) < 1e6 ? round(x * 1e9) / 1e9 + 0.0 : x; }

static void put_row(FILE *stream, const Stroke *stroke, Vec at, const char *pen) {
  char number[24];
  snprintf(number, sizeof number, ".%llu", (unsigned long long)stroke->number);
  put_text(stream, stroke->kind, number);
  fprintf(stream, ",%llu,%.15g,%.15g,%.10g,%s\n", (unsigned long long)stroke->step, tidy(at.x),
          tidy(at.y), angle_normal(stroke->heading), pen);
}

// Where each turtle's last stroke ended, in a hash table. A display list has one string for each
// kind.
typedef struct {
  const char *kind;
  uint64_t number;
  Vec at;
} Walker;

typedef struct {
  Walker *slots;
  size_t count, capacity;
} Walkers;

static Walker *walker_slot(const Walkers *walkers, const char *kind, uint64_t number) {
  for (uint64_t hash = ((uintptr_t)kind * 31 + number) * 0x9e3779b97f4a7c15 >> 32;; hash++) {
    Walker *slot = &walkers->slots[hash & (walkers->capacity - 1)];
    if (!slot->kind || (slot->kind == kind && slot->number == number)) return slot;
  }
}

static bool make_room(Walkers *walkers) {
  if (walkers->count < walkers->capacity / 2) return true;
  Walkers grown = {.count = walkers->count,
                   .capacity = walkers->capacity ? walkers->capacity * 2 : 16};
  if (!(grown.slots = calloc(grown.capacity, sizeof(Walker)))) return false;
  for (size_t i = 0; i < walkers->capacity; i++) {
    Walker old = walkers->slots[i];
    if (old.kind) *walker_slot(&grown, old.kind, old.number) = old;
  }
  free(walkers->slots);
  *walkers = grown;
  return true;
}

static bool should_stop(const Job *job) {
  return is_cancelled(job->picture.cancel) || ferror(job->stream);
}

static DrawStatus write_strokes(const Job *job) {
  const Drawing *drawing = job->picture.drawing;
  fputs("turtle,step,x,y,heading,pen\n", job->stream);
  Walkers walkers = {0};
  ListCursor cursor = {0};
  Item item = {0};
  bool fits = true;
  while (!should_stop(job) && (fits = make_room(&walkers)) &&
         display_list_read(drawing->display_list, &cursor, drawing_count(drawing), &item)) {
    const Stroke *stroke = &item.stroke;
    if (item.type != ITEM_STROKE || !*stroke->kind) continue;
    Walker *walker = walker_slot(&walkers, stroke->kind, stroke->number);
    if (!walker->kind || !vec_equal(walker->at, stroke->from))
      put_row(job->stream, stroke, stroke->from, "up");
    put_row(job->stream, stroke, stroke->to, "down");
    walkers.count += !walker->kind;
    *walker = (Walker){stroke->kind, stroke->number, stroke->to};
  }
  free(walkers.slots);
  return fits ? DRAW_OK : DRAW_NO_MEMORY;
}

static DrawStatus write_series(const Job *job) {
  fputs("series,x,y\n", job->stream);
  ARRAY_EACH (const Series, series, &job->plot->series) {
    for (size_t i = 0; i < series->points.count && !should_stop(job); i++) {
      put_text(job->stream, series->name, "");
      fprintf(job->stream, ",%.15g,%.15g\n", series->points.items[i].x, series->points.items[i].y);
    }
  }
  return DRAW_OK;
}

DrawStatus write_csv(const Job *job) { return job->plot ? write_series(job) : write_strokes(job); }
