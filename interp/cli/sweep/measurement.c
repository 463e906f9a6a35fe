#include "cli/sweep/measurement.h"

#include "cli/terminal/signals.h"
#include "cli/workspace.h"
#include "data/print.h"
#include "render/native/contact_sheet.h"
#include "session/session.h"

enum { LONGEST_MEASURE = 16 << 20 };

static Outcome run_source(Session *session, const Source *source) {
  if (!source) return OUTCOME_FAILED;
  session_start(session, source);
  Outcome outcome;
  while ((outcome = session_resume(session, INT32_MAX)) == OUTCOME_PAUSED) continue;
  return outcome;
}

static void add_error(Store *store, Text *error) {
  const char *message = text_string(&store->error.message);
  text_add_bytes(error, message, strcspn(message, "\n"));
}

static Outcome run_programs_unseen(Session *session, const Options *options, Text *error) {
  Store *store = logo_store(session->logo);
  Outcome outcome = OUTCOME_DONE;
  ARRAY_EACH (const Program, program, &options->programs) {
    outcome = run_source(session, workspace_add(session->logo, options, *program));
    if (outcome != OUTCOME_DONE && outcome != OUTCOME_STOPPED) break;
  }
  if (outcome != OUTCOME_FAILED) return outcome;
  if (store->error.place.offset)
    text_format(error, "line %zu: ", sources_locate(&store->sources, store->error.place).line);
  add_error(store, error);
  return outcome;
}

typedef struct {
  const Session *session;
  Text *shown;
} MeasuredValue;

static void show_left_over(void *data) {
  const MeasuredValue *showing = data;
  Store *store = logo_store(showing->session->logo);
  if (same(showing->session->left_over, NOTHING)) fail(store, ERROR_NO_OUTPUT, "it gives no value");
  print_value(store, showing->shown, showing->session->left_over, (PrintStyle){.bare = true});
  if (showing->shown->full) fail(store, ERROR_LIMIT, "its value is too long");
}

// It is run as a line at the prompt, which may leave a value over. The first error is the one kept.
static Outcome add_measure(Session *session, Notation notation, const char *expression,
                           Text *results, Text *error) {
  Store *store = logo_store(session->logo);
  Text shown = {.limit = LONGEST_MEASURE};
  Outcome outcome =
      run_source(session, logo_add_text(session->logo, "", span_of(expression), notation));
  if (status_of(outcome) == STATUS_OK &&
      error_guard(&store->error, show_left_over, &(MeasuredValue){session, &shown})) {
    text_add_printable(results, text_string(&shown), shown.length);
  } else if (!error->length) {
    text_format(error, "--measure %s: ", expression);
    add_error(store, error);
  }
  text_free(&shown);
  return outcome;
}

// The process ends with the run, so nothing here is freed but the Logo, which has files to close.
bool measure_run(const Options *given, const Plan *plan, Run run, Text *results) {
  Options options = *given;
  options.seed = run.seed;
  for (size_t i = 0; i < plan->variables.count; i++) {
    Text setting = {0};
    text_format(&setting, "%s=%s", plan->variables.items[i].name,
                plan_value(plan, run.combination, i));
    array_push(&options.variables, text_take(&setting));
  }
  Logo *logo = workspace_new(&options);
  if (!logo) return false;
  logo->host = (Host){.time = logo->host.time, .run_shell = logo->host.run_shell};
  Session session;
  session_open(&session, logo, options.seed, options_notation(&options));
  session_limit_steps(&session, options.most_steps);
  Text error = {0};
  signals_set_timeout(options.timeout);
  Outcome outcome = run_programs_unseen(&session, &options, &error);
  bool has_worked = status_of(outcome) == STATUS_OK;
  ARRAY_EACH (const char *, expression, &options.sweep.measures) {
    if (has_worked && outcome != OUTCOME_INTERRUPTED) {
      signals_set_timeout(options.timeout);
      outcome = add_measure(&session, options_notation(&options), *expression, results, &error);
    }
    text_add_byte(results, '\0');
  }
  signals_reset();
  text_add_printable(results, text_string(&error), error.length);
  text_add_byte(results, '\0');
  Picture picture;
  Text thumbnail = {0};
  if (outcome != OUTCOME_INTERRUPTED && run.is_first && options.outputs.count &&
      simulation_picture(&logo->simulation, &picture) && thumbnail_make(&picture, &thumbnail))
    text_add_bytes(results, text_string(&thumbnail), thumbnail.length);
  session_close(&session);
  return workspace_free(logo) && outcome != OUTCOME_INTERRUPTED;
}

Measurement measurement_from(const Text *results, size_t measures) {
  Measurement measurement = {.error = "it could not be run to the end"};
  char *at = results ? results->bytes : NULL;
  for (size_t i = 0; i < measures; i++) {
    array_push(&measurement.measures, at ? at : "");
    if (at) at += strlen(at) + 1;
  }
  if (!at) return measurement;
  measurement.error = at;
  at += strlen(at) + 1;
  measurement.thumbnail =
      (Text){.bytes = at, .length = results->length - (size_t)(at - results->bytes)};
  return measurement;
}
