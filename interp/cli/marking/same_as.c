// --same-as: compares each file's drawing with the model's.
#include "base/memory.h"
#include "cli/marking/class.h"
#include "cli/tasks.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"
#include "drawing/compare.h"
#include "drawing/picture_file.h"

// Runs the file and then, on a clear screen with the pen down, the code of --call.
static Outcome draw(Console *console, Program program) {
  const Options *options = console->options;
  Logo *logo = console->logo;
  const char *name = program_name(program);
  Outcome outcome = run_unseen(console, name, workspace_add(logo, options, program));
  if (!options->call || status_of(outcome) != STATUS_OK) return outcome;
  run_unseen(console, name,
             logo_add_text(logo, "", span_of("clearscreen penpaint"), NOTATION_LOGO));
  logo->simulation.drawing->most_cleaned = 0;
  return run_unseen(
      console, name,
      logo_add_text(logo, "--call", span_of(options->call), options_notation(options)));
}

// The last of them, which is likeliest to be the one that calls the others.
static const Name *uncalled_procedure(const Store *store) {
  const Name *last = NULL;
  ARRAY_EACH (Name *const, name, &store->names.all) {
    const Procedure *procedure = (*name)->procedure;
    if (is_own_procedure(*name) && !procedure->run && !procedure->was_called &&
        (!last || procedure->title.offset > last->procedure->title.offset))
      last = *name;
  }
  return last;
}

// Slips that explain a picture, but that the picture does not show.
static void add_slips(Text *summary, Logo *logo, bool is_same) {
  const Name *uncalled = uncalled_procedure(logo_store(logo));
  const Drawing *drawing = logo->simulation.drawing;
  if (uncalled) text_format(summary, " (it defines %s, but never calls it)", uncalled->key);
  if (!is_same && drawing->most_cleaned > drawing_count(drawing))
    text_add(summary, " (it clears its own drawing)");
}

static bool compare(void *model, Console *console, Program program, Verdict *verdict) {
  enum { LEAST_PATIENCE = 10 };
  Logo *logo = console->logo;
  Outcome outcome = draw(console, program);
  if (outcome == OUTCOME_FAILED) add_run_error(&verdict->summary, logo_store(logo));
  if (status_of(outcome) != STATUS_OK) return outcome != OUTCOME_INTERRUPTED;
  Text how = {0};
  signals_set_timeout(greater(console->options->timeout, LEAST_PATIENCE));
  Likeness likeness =
      drawing_compare_ignoring(model, logo->simulation.drawing, console->options->ignored,
                               &logo_store(logo)->interrupt, &how);
  signals_reset();
  verdict->passes = likeness == LIKENESS_SAME;
  if (likeness == LIKENESS_UNKNOWN)
    text_add(&verdict->summary, "error: the drawing is too large to compare in time");
  else
    text_format(&verdict->summary, verdict->passes ? "same" : "different: %s", text_string(&how));
  add_slips(&verdict->summary, logo, verdict->passes);
  text_free(&how);
  return true;
}

// Every file that drew nothing would pass.
static bool refuse_if_blank(Console *console) {
  SegmentIndex ink = {0};
  bool is_blank =
      ink_gather_some(&ink, console->logo->simulation.drawing, console->options->ignored, NULL) &&
      ink.all.count == 0;
  segment_index_free(&ink);
  if (!is_blank) return false;
  const Name *uncalled =
      console->options->call ? NULL : uncalled_procedure(logo_store(console->logo));
  print_error("The model, %s, draws nothing, so nothing was compared", console->options->model);
  if (uncalled)
    print_error("It defines %s, but never calls it. Say how to call it with --call", uncalled->key);
  return true;
}

static Status draw_model(const Options *given, FILE *out) {
  Options options = marking_options(given);
  Console console;
  if (!console_open(&console, &options)) return STATUS_MISUSED;
  Status status = status_of(draw(&console, (Program){PROGRAM_FILE, options.model}));
  if (status == STATUS_FAILED) {
    logo_report(console.logo);
    print_error("The model must run without an error, so nothing was compared");
  }
  if (status == STATUS_OK && refuse_if_blank(&console)) status = STATUS_FAILED;
  if (status == STATUS_OK) drawing_write(console.logo->simulation.drawing, out, NULL);
  console_close(&console);
  return status;
}

static Status fetch_model(const Options *options, Drawing *model) {
  Text picture = {0};
  Status status = prepare_in_child(options, draw_model, &picture);
  FILE *stream = status == STATUS_OK ? fmemopen(picture.bytes, picture.length, "rb") : NULL;
  if (status == STATUS_OK && (!stream || drawing_read(model, stream, NULL))) memory_exhausted();
  if (stream) fclose(stream);
  text_free(&picture);
  return status;
}

Status compare_programs(const Options *options) {
  if (!check_marking_outputs(options)) return STATUS_MISUSED;
  Drawing *model = drawing_new();
  Status status = fetch_model(options, model);
  if (status == STATUS_OK) status = mark_class(options, &(Marker){.mark = compare, .data = model});
  drawing_free(model);
  return status;
}
