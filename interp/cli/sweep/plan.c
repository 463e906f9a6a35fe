#include "cli/sweep/plan.h"

#include <strings.h>

#include "base/memory.h"
#include "cli/workspace.h"
#include "data/list.h"
#include "data/number.h"
#include "data/print.h"
#include "read/reader.h"

enum { MOST_VALUES = 1000000, MOST_RUNS = 1000000000 };

// Each of these outputs what is wrong, or NULL.

// Each value is worked out afresh and rounded, so that 0:1:0.1 has 0.3 and ends at 1.
static const char *add_range(SweptVariable *variable, const char *text) {
  double parts[] = {0, 0, 1}; // from, to and step
  size_t count = 0;
  do {
    Span part = {text, strcspn(text, ":")};
    if (count == COUNT_OF(parts) || !number_parse(part, &parts[count++])) count = 0;
    text += part.length;
  } while (count && *text++);
  if (count < 2)
    return "write from:to:step, as in turn=10:90:20, or a list, as in 'turn=[10 45 90]'";
  double from = parts[0], step = parts[2], steps = floor((parts[1] - from) / step + 1e-9);
  if (step == 0 || steps < 0) return "that step never gets from the first number to the second";
  if (!(steps < MOST_VALUES)) return "the limit is 1,000,000 values";
  for (int i = 0; i <= steps; i++) {
    double value = from + i * step;
    Text shown = {0};
    text_format(&shown, value == floor(value) ? "%.15g" : "%.13g",
                fabs(value) < 1e-9 * fabs(step) ? 0 : value);
    array_push(&variable->values, text_take(&shown));
  }
  return NULL;
}

typedef struct {
  Store *store;
  SweptVariable *variable;
  const char *text;
} ListReading;

static void read_members(void *data) {
  const ListReading *reading = data;
  Store *store = reading->store;
  const Pair *read =
      as_pair(read_word_as_list(store, word_from_string(store, reading->text), false));
  if (read->rest) fail(store, ERROR_BAD_INPUT, "there is more after the list");
  if (!is_pair(read->first)) fail(store, ERROR_BAD_INPUT, "the list is empty");
  LIST_EACH (cell, store, read->first) {
    Text shown = {0};
    print_value(store, &shown, cell->first, (PrintStyle){.readable = is_list(cell->first)});
    array_push(&reading->variable->values, memory_string(text_string(&shown)));
    text_free(&shown);
  }
}

static const char *add_variable(Plan *plan, Store *store, const char *flag) {
  size_t length = strcspn(flag, "=");
  const char *text = flag + length + 1;
  array_push(&plan->variables,
             (SweptVariable){.name = memcpy(memory_zeroed(length + 1), flag, length)});
  SweptVariable *variable = &array_last(&plan->variables);
  for (const SweptVariable *other = plan->variables.items; other < variable; other++)
    if (strcasecmp(other->name, variable->name) == 0) return "that variable is swept twice";
  if (*text != '[') return add_range(variable, text);
  return error_guard(&store->error, read_members, &(ListReading){store, variable, text})
             ? NULL
             : text_string(&store->error.message);
}

bool plan_make(Plan *plan, const Options *options) {
  *plan = (Plan){.flags = &options->sweep};
  Logo *logo = workspace_new(options);
  if (!logo) return false;
  const char *fault = NULL;
  double combinations = 1;
  for (size_t i = 0; i < options->sweep.variables.count && !fault; i++) {
    const char *flag = options->sweep.variables.items[i];
    fault = add_variable(plan, logo_store(logo), flag);
    if (fault) print_error("I can't sweep %s: %.*s", flag, (int)strcspn(fault, "\n"), fault);
    combinations *= (double)array_last(&plan->variables).values.count;
  }
  workspace_free(logo);
  if (fault) return false;
  bool fits = combinations * (double)options->sweep.runs <= MOST_RUNS;
  if (!fits) print_error("That sweep is too large: the limit is 1,000,000,000 runs");
  plan->combinations = fits ? (size_t)combinations : 0;
  return fits;
}

void plan_free(Plan *plan) {
  ARRAY_EACH (SweptVariable, variable, &plan->variables) {
    ARRAY_EACH (char *, value, &variable->values) free(*value);
    array_free(&variable->values);
    free(variable->name);
  }
  array_free(&plan->variables);
}

size_t plan_count(const Plan *plan) {
  const SweepOptions *flags = plan->flags;
  return (size_t)((plan->combinations * flags->runs + flags->parts - flags->part) / flags->parts);
}

Run plan_run(const Plan *plan, size_t number) {
  const SweepOptions *flags = plan->flags;
  uint64_t run = flags->part - 1 + number * flags->parts, repeat = run % flags->runs;
  return (Run){(size_t)(run / flags->runs), flags->first_seed + repeat, repeat < flags->parts};
}

size_t plan_choice(const Plan *plan, size_t combination, size_t variable) {
  for (size_t later = variable + 1; later < plan->variables.count; later++)
    combination /= plan->variables.items[later].values.count;
  return combination % plan->variables.items[variable].values.count;
}

const char *plan_value(const Plan *plan, size_t combination, size_t variable) {
  return plan->variables.items[variable].values.items[plan_choice(plan, combination, variable)];
}

void plan_describe(const Plan *plan, size_t combination, size_t first_variable, Text *text) {
  for (size_t i = first_variable; i < plan->variables.count; i++)
    text_format(text, "%s%s = %s", i > first_variable ? ", " : "", plan->variables.items[i].name,
                plan_value(plan, combination, i));
}
