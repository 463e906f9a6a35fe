// A sweep: many runs of one program, and the table, the plot and the sheet that are made of them.
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/batch.h"
#include "cli/sweep/measurement.h"
#include "cli/tasks.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"
#include "data/number.h"
#include "render/formats/csv.h"
#include "render/native/contact_sheet.h"

enum { MOST_PICTURES = 400 };

typedef struct {
  Options options; // with the text of standard input in place of that program
  Text input;
  Plan plan;
  Plot plot;
  ContactSheet sheet;
  size_t done, failures, unplotted;
  Text first_failure;
  int write_error; // the errno with which standard output failed
  bool shows_progress;
} Sweep;

// Before the runs.

static bool mentions(const char *text, const char *prefix, const char *name) {
  size_t before = strlen(prefix), length = strlen(name);
  for (const char *at = text; *at; at++)
    if (strncasecmp(at, prefix, before) == 0 && strncasecmp(at + before, name, length) == 0 &&
        !isalnum((unsigned char)at[before + length]) && at[before + length] != '.')
      return true;
  return false;
}

// Either mistake would give the same results for every value, and no error.
static void warn_of_idle_variables(const Sweep *sweep, const char *text) {
  ARRAY_EACH (const SweptVariable, variable, &sweep->plan.variables) {
    const char *name = variable->name;
    if (!mentions(text, "", name) && !mentions(text, "", "load"))
      print_error("The program never uses %s, so sweeping it changes nothing", name);
    else if (mentions(text, "\nmake \"", name) && !mentions(text, "default \"", name))
      print_error(
          "The program makes %s itself. To let --sweep set it, write default in place of make",
          name);
  }
}

// A program that cannot be read is reported once, and not in every row.
static Status read_programs(Sweep *sweep) {
  Options *options = &sweep->options;
  Logo *logo = workspace_new(options);
  if (!logo) return STATUS_MISUSED;
  Text all = {0};
  const Source *source = NULL;
  ARRAY_EACH (Program, program, &options->programs) {
    if (!(source = workspace_add(logo, options, *program))) break;
    text_format(&all, "\n%s", source->text);
    if (program->kind != PROGRAM_INPUT) continue;
    bool is_first = !sweep->input.length;
    if (is_first) text_add(&sweep->input, source->text);
    *program = (Program){PROGRAM_CODE, is_first ? text_string(&sweep->input) : ""};
  }
  ARRAY_EACH (const char *, measure, &options->sweep.measures) text_format(&all, " %s", *measure);
  if (source) warn_of_idle_variables(sweep, text_string(&all));
  if (!source) logo_report(logo);
  text_free(&all);
  workspace_free(logo);
  return source ? STATUS_OK : STATUS_FAILED;
}

static bool is_numeral(const char *text) { return number_parse(span_of(text), &(double){0}); }

// The first variable's values go along the x axis: as numbers if they all are, or else as words.
static void start_plot(Sweep *sweep) {
  const SweptVariable *first = &sweep->plan.variables.items[0];
  const char *measure = sweep->options.sweep.measures.items[0];
  bool are_numbers = true;
  ARRAY_EACH (char *, value, &first->values) are_numbers = are_numbers && is_numeral(*value);
  for (size_t i = 0; !are_numbers && i < first->values.count; i++)
    array_push(&sweep->plot.categories, memory_string(first->values.items[i]));
  plot_set_label(&sweep->plot, LABEL_X, first->name);
  plot_set_label(&sweep->plot, LABEL_Y, measure + (*measure == ':'));
  const SweepOptions *flags = &sweep->options.sweep;
  if (flags->runs < 2) return;
  Text title = {0};
  if (flags->parts > 1)
    text_add(&title, "Means, with 95% intervals");
  else
    text_format(&title, "Means of %" PRIu64 " runs, with 95%% intervals", flags->runs);
  plot_set_label(&sweep->plot, LABEL_TITLE, text_string(&title));
  text_free(&title);
}

static bool fits_outputs(const Sweep *sweep) {
  const Plan *plan = &sweep->plan;
  if (sweep->options.outputs.count && plan->combinations > MOST_PICTURES)
    print_error("That is too many pictures for -o: the limit is 400 combinations");
  else if (plan->flags->plot &&
           plan->combinations / plan->variables.items[0].values.count > PLOT_MOST_SERIES)
    print_error("That is too many series for --plot: the limit is 1,000");
  else
    return true;
  return false;
}

// The table.

static void put_cell(const char *text, char ending) {
  if (is_numeral(text))
    fputs(text, stdout);
  else
    csv_put_text(stdout, text);
  putchar(ending);
}

static void put_heading(const Plan *plan) {
  ARRAY_EACH (const SweptVariable, variable, &plan->variables) put_cell(variable->name, ',');
  put_cell("seed", ',');
  ARRAY_EACH (const char *const, measure, &plan->flags->measures) put_cell(*measure, ',');
  put_cell("error", '\n');
}

static void put_row(const Plan *plan, Run run, const Measurement *measurement) {
  for (size_t i = 0; i < plan->variables.count; i++)
    put_cell(plan_value(plan, run.combination, i), ',');
  printf("%" PRId64 ",", (int64_t)run.seed);
  ARRAY_EACH (const char *, measure, &measurement->measures) put_cell(*measure, ',');
  put_cell(measurement->error, '\n');
}

static void show_progress(const Sweep *sweep) {
  if (sweep->shows_progress)
    fprintf(stderr, "%zu of %zu runs", sweep->done, plan_count(&sweep->plan));
}

static void wipe_progress(const Sweep *sweep) {
  if (sweep->shows_progress) fputs("\r\033[K", stderr);
}

// The plot and the sheet.

// True counts as 1 and false as 0, so that the mean is the share of runs in which it held.
static bool to_height(const char *measure, double *height) {
  *height = strcasecmp(measure, "true") == 0;
  return *height || strcasecmp(measure, "false") == 0 ||
         (number_parse(span_of(measure), height) && world_takes(*height));
}

static bool add_point(Sweep *sweep, Run run, const char *measure) {
  const Plan *plan = &sweep->plan;
  Vec point = {(double)plan_choice(plan, run.combination, 0) + 1, 0};
  if (!sweep->plot.categories.count)
    number_parse(span_of(plan_value(plan, run.combination, 0)), &point.x);
  if (!to_height(measure, &point.y)) return false;
  Text name = {0};
  plan_describe(plan, run.combination, 1, &name);
  if (!name.length && sweep->plot.labels[LABEL_Y]) text_add(&name, sweep->plot.labels[LABEL_Y]);
  bool is_added = plot_add(&sweep->plot, text_string(&name), point) == DRAW_OK;
  if (is_added) plot_series(&sweep->plot, text_string(&name))->style = STYLE_MEAN;
  text_free(&name);
  return is_added;
}

static void add_picture(Sweep *sweep, Run run, const Measurement *measurement) {
  Text title = {0}, note = {0};
  plan_describe(&sweep->plan, run.combination, 0, &title);
  if (!title.length) text_format(&title, "seed %" PRId64, (int64_t)run.seed);
  text_add(&note, measurement->error);
  for (size_t i = 0; !*measurement->error && i < measurement->measures.count; i++) {
    const char *measure = measurement->measures.items[i];
    double number;
    text_format(&note, "%s%s: ", i ? ", " : "", sweep->plan.flags->measures.items[i]);
    if (number_parse(span_of(measure), &number))
      text_format(&note, "%.6g", number);
    else
      text_format(&note, "%.40s", measure);
  }
  contact_sheet_add(&sweep->sheet, &measurement->thumbnail, text_string(&title), text_string(&note),
                    *measurement->error ? NOTE_BAD : NOTE_PLAIN);
  text_free(&title);
  text_free(&note);
}

static bool write_files(Sweep *sweep) {
  const Options *options = &sweep->options;
  Text error = {0};
  if (options->sweep.plot) {
    Typesetter *typesetter = typesetter_new();
    export_plot(options->sweep.plot, &sweep->plot, typesetter, options->page, NULL, &error);
    typesetter_free(typesetter);
  }
  // With two variables or more, each row of the sheet goes through the last one's values.
  size_t across =
      sweep->plan.variables.count > 1 ? array_last(&sweep->plan.variables).values.count : 0;
  if (options->sweep.parts == 1 && across > 1 && across <= 12) sweep->sheet.columns = across;
  ARRAY_EACH (const char *, path, &options->outputs)
    if (!error.length && sweep->sheet.entries.count)
      contact_sheet_export(*path, &sweep->sheet, options->page, NULL, &error);
  bool written = !error.length;
  if (!written) print_error("%s", text_string(&error));
  text_free(&error);
  return written;
}

// The runs.

static bool make_run(void *data, size_t number, Text *results) {
  const Sweep *sweep = data;
  return measure_run(&sweep->options, &sweep->plan, plan_run(&sweep->plan, number), results);
}

static bool wants_files(const Options *options) {
  return options->sweep.plot || options->outputs.count;
}

// A reader such as `head` may have had enough of the table; the runs then go on only for the files.
static bool take_run(void *data, size_t number, const Text *results) {
  Sweep *sweep = data;
  Run run = plan_run(&sweep->plan, number);
  Measurement measurement = measurement_from(results, sweep->plan.flags->measures.count);
  wipe_progress(sweep);
  put_row(&sweep->plan, run, &measurement);
  if (fflush(stdout) != 0) sweep->write_error = errno;
  sweep->done++;
  show_progress(sweep);
  if (*measurement.error && sweep->failures++ == 0)
    text_add(&sweep->first_failure, measurement.error);
  if (sweep->plan.flags->plot && !*measurement.error)
    sweep->unplotted += !add_point(sweep, run, measurement.measures.items[0]);
  if (run.is_first && sweep->options.outputs.count) add_picture(sweep, run, &measurement);
  array_free(&measurement.measures);
  return !sweep->write_error || (sweep->write_error == EPIPE && wants_files(&sweep->options));
}

static Status report(const Sweep *sweep) {
  if (sweep->failures)
    print_error("%zu of %zu runs failed. The first: %s", sweep->failures, sweep->done,
                text_string(&sweep->first_failure));
  if (sweep->unplotted)
    print_error("%zu of %zu runs are not in the plot, as their first measure is not a number",
                sweep->unplotted, sweep->done);
  return sweep->failures || sweep->unplotted ? STATUS_FAILED : STATUS_OK;
}

// The limit on processor time backs up the time-outs: the program's, and each measure's.
static Status make_runs(Sweep *sweep) {
  const Options *options = &sweep->options;
  double timeouts = options->timeout * (double)(options->sweep.measures.count + 1);
  if (options->sweep.plot) start_plot(sweep);
  put_heading(&sweep->plan);
  fflush(stdout);
  sweep->shows_progress = isatty(STDERR_FILENO);
  show_progress(sweep);
  bool is_whole = batch_run(&(Batch){.count = plan_count(&sweep->plan),
                                     .at_once = (size_t)options->sweep.jobs,
                                     .most_seconds = timeouts ? 2 * timeouts + 20 : 0,
                                     .data = sweep,
                                     .work = make_run,
                                     .take = take_run});
  wipe_progress(sweep);
  clearerr(stdout);
  if (sweep->write_error == EPIPE && !wants_files(options)) return STATUS_OK;
  if (sweep->write_error && sweep->write_error != EPIPE) {
    print_error("I can't write to standard output: %s", strerror(sweep->write_error));
    return STATUS_FAILED;
  }
  Status status = report(sweep);
  if (!signals_are_ending() && sweep->done && !write_files(sweep)) status = STATUS_FAILED;
  return is_whole ? status : STATUS_INTERRUPTED;
}

Status sweep_programs(const Options *options) {
  Sweep sweep = {.options = *options};
  sweep.options.programs.items =
      memory_copy(options->programs.items, options->programs.count * sizeof(Program));
  Status status = plan_make(&sweep.plan, options) && fits_outputs(&sweep) ? read_programs(&sweep)
                                                                          : STATUS_MISUSED;
  if (status == STATUS_OK) status = make_runs(&sweep);
  array_free(&sweep.options.programs);
  text_free(&sweep.input);
  text_free(&sweep.first_failure);
  plan_free(&sweep.plan);
  plot_free(&sweep.plot);
  contact_sheet_free(&sweep.sheet);
  return status;
}
