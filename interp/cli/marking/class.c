#include "cli/marking/class.h"

#include <errno.h>
#include <strings.h>

#include "base/memory.h"
#include "cli/batch.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"
#include "render/formats/csv.h"
#include "render/native/contact_sheet.h"

enum { USUAL_TIMEOUT = 10 };

Options marking_options(const Options *given) {
  Options options = *given;
  options.task = TASK_COMPARE;
  options.is_safe = true;
  options.outputs = (Strings){0};
  if (options.timeout == 0) options.timeout = USUAL_TIMEOUT;
  return options;
}

Outcome run_unseen(Console *console, const char *name, const Source *source) {
  Logo *logo = console->logo;
  Text printed = {.limit = 1};
  logo->streams.capture = &printed;
  logo->host.keyboard = NULL;
  logo->notes_about = name;
  signals_set_timeout(console->options->timeout);
  Outcome outcome = console_run(console, source);
  signals_reset();
  logo->streams.capture = NULL;
  logo->streams.column = 0;
  text_free(&printed);
  return outcome;
}

void add_run_error(Text *text, Store *store) {
  Position at = store->error.place.offset ? sources_locate(&store->sources, store->error.place)
                                          : (Position){0};
  const char *message = text_string(&store->error.message);
  text_add(text, "error");
  if (at.source && strcmp(at.source->name, "--call") == 0)
    text_add(text, " in --call");
  else if (at.source)
    text_format(text, " at line %zu", at.line);
  text_format(text, ": %.*s", (int)strcspn(message, "\n"), message);
}

static bool is_table(const char *path) { return strcasecmp(file_ending(path), "csv") == 0; }

bool check_marking_outputs(const Options *options) {
  Text error = {0};
  for (size_t i = 0; i < options->outputs.count && !error.length; i++)
    if (!is_table(options->outputs.items[i]))
      contact_sheet_check(options->outputs.items[i], &error);
  bool are_right = !error.length;
  if (!are_right) print_error("%s", text_string(&error));
  text_free(&error);
  return are_right;
}

typedef struct {
  const Options *options;
  Preparation *prepare;
  Text *result;
  Status status;
} Preparing;

// The status is sent as the last byte.
static bool do_preparation(void *data, size_t job, Text *result) {
  (void)job;
  const Preparing *preparing = data;
  FILE *out = open_memstream(&result->bytes, &result->length);
  return out && putc(preparing->prepare(preparing->options, out), out) != EOF && fclose(out) == 0;
}

static bool take_preparation(void *data, size_t job, const Text *result) {
  (void)job;
  Preparing *preparing = data;
  if (!result) print_error("The marking could not be prepared");
  preparing->status = result ? (unsigned char)result->bytes[result->length - 1] : STATUS_FAILED;
  if (result) text_add_bytes(preparing->result, result->bytes, result->length - 1);
  return true;
}

Status prepare_in_child(const Options *options, Preparation *prepare, Text *result) {
  Preparing preparing = {options, prepare, result, STATUS_INTERRUPTED};
  batch_run(
      &(Batch){.count = 1, .data = &preparing, .work = do_preparation, .take = take_preparation});
  return preparing.status;
}

typedef struct {
  const Options *options;
  const Marker *marker;
  bool wants_pictures, all_pass;
  FILE *table; // in memory
  ContactSheet sheet;
} Class;

// A child sends its verdict as strings, each ending in a zero byte: "yes" or "no", the summary, the
// details and the cells. A thumbnail may follow.
static void add_string(Text *result, const char *string) {
  text_add_bytes(result, string, strlen(string) + 1);
}

static const char *take_string(const char **at, const char *end) {
  const char *string = *at < end ? *at : "";
  if (*at < end) *at += strlen(string) + 1;
  return string;
}

// The process then ends, so nothing is freed.
static bool mark_in_child(void *data, size_t job, Text *result) {
  const Class *class = data;
  Options options = marking_options(class->options);
  Console console;
  Verdict verdict = {0};
  if (!console_open(&console, &options) ||
      !class->marker->mark(class->marker->data, &console, options.programs.items[job], &verdict))
    return false;
  add_string(result, verdict.passes ? "yes" : "no");
  add_string(result, text_string(&verdict.summary));
  add_string(result, text_string(&verdict.details));
  for (size_t i = 0; i < class->marker->columns.count; i++)
    add_string(result, i < verdict.cells.count ? verdict.cells.items[i] : "");
  Picture picture;
  signals_set_timeout(USUAL_TIMEOUT);
  if (class->wants_pictures && simulation_picture(&console.logo->simulation, &picture))
    thumbnail_make(&picture, result);
  return true;
}

static void print_verdict(const char *name, const char *summary, const char *details) {
  Text lines = {0};
  text_add_printable(&lines, name, strlen(name));
  text_add(&lines, ": ");
  text_add_printable(&lines, summary, strlen(summary));
  for (; *details; details += strspn(details, "\n")) {
    text_add(&lines, "\n  ");
    text_add_printable(&lines, details, strcspn(details, "\n"));
    details += strcspn(details, "\n");
  }
  puts(text_string(&lines));
  fflush(stdout);
  text_free(&lines);
}

static void put_cell(FILE *table, const char *text) {
  putc(',', table);
  csv_put_text(table, text);
}

static bool take_verdict(void *data, size_t job, const Text *result) {
  static const char DIED[] = "no\0error: it could not be run to the end";
  Class *class = data;
  const char *name = program_name(class->options->programs.items[job]);
  const char *at = result ? text_string(result) : DIED,
             *end = at + (result ? result->length : sizeof DIED);
  const char *passes = take_string(&at, end), *summary = take_string(&at, end);
  print_verdict(name, summary, take_string(&at, end));
  csv_put_text(class->table, name);
  put_cell(class->table, passes);
  put_cell(class->table, summary);
  for (size_t i = 0; i < class->marker->columns.count; i++)
    put_cell(class->table, take_string(&at, end));
  putc('\n', class->table);
  class->all_pass &= *passes == 'y';
  Text thumbnail = {.bytes = (char *)at, .length = (size_t)(end - at)};
  if (class->wants_pictures)
    contact_sheet_add(&class->sheet, &thumbnail, name, summary,
                      *passes == 'y' ? NOTE_GOOD : NOTE_BAD);
  return true;
}

static bool write_output(const Class *class, const char *path, Span table) {
  Text error = {0};
  if (!is_table(path))
    contact_sheet_export(path, &class->sheet, class->options->page, NULL, &error);
  else if (!file_write(path, table.bytes, table.length))
    text_format(&error, "I can't write %s: %s", path, strerror(errno));
  bool written = !error.length;
  if (!written) print_error("%s", text_string(&error));
  text_free(&error);
  return written;
}

// The limit on processor time backs up the time-outs.
Status mark_class(const Options *options, const Marker *marker) {
  char *table = NULL;
  size_t length = 0;
  Class class = {.options = options,
                 .marker = marker,
                 .all_pass = true,
                 .table = open_memstream(&table, &length)};
  if (!class.table) memory_exhausted();
  ARRAY_EACH (const char *const, path, &options->outputs) class.wants_pictures |= !is_table(*path);
  fputs("file,passes,verdict", class.table);
  ARRAY_EACH (char *const, column, &marker->columns) put_cell(class.table, *column);
  putc('\n', class.table);
  double seconds = (4 + (double)marker->columns.count) * (options->timeout + USUAL_TIMEOUT);
  bool is_whole =
      batch_run(&(Batch){options->programs.count, 0, seconds, &class, mark_in_child, take_verdict});
  fclose(class.table);
  for (size_t i = 0; is_whole && i < options->outputs.count; i++)
    class.all_pass &= write_output(&class, options->outputs.items[i], (Span){table, length});
  free(table);
  contact_sheet_free(&class.sheet);
  return !is_whole ? STATUS_INTERRUPTED : class.all_pass ? STATUS_OK : STATUS_FAILED;
}
