#include "lessons/advice/slips.h"

#include "diagnose/check.h"
#include "lessons/advice/near_miss.h"
#include "lessons/vocabulary.h"
#include "read/language.h"
#include "read/tokens.h"

typedef struct {
  Judge *judge;
  const Definition *hers;
  Logo *logo; // the trial's
  bool is_found;
} SlipSearch;

static bool uses(const SlipSearch *search, const char *words) {
  return first_used(words, &search->judge->words, search->judge->exercise.pupil).length > 0;
}

static bool say(const SlipSearch *search, const char *sentence) {
  text_format(&search->judge->how, "\n%s", sentence);
  return true;
}

static const Source *open_nothing(void *data, const Source *loader, const char *name) {
  (void)data, (void)loader, (void)name;
  return NULL;
}

static void note_finding(void *data) {
  SlipSearch *search = data;
  const Error *error = &logo_store(search->logo)->error;
  if (search->is_found || error->code == ERROR_NO_VALUE) return; // a caller may have the variable
  search->is_found = say(search, "It may be this:");
  say(search, text_string(&error->message));
}

// In `evens :n 2`, the call never returns, so the stray 2 is never reached. --check sees it. With
// no inputs, the call itself is the likelier slip.
static bool for_unreached_mistake(SlipSearch *search) {
  if (!trial_was_endless(search->judge->trial) || !search->hers->inputs) return false;
  Error *error = &logo_store(search->logo)->error;
  ErrorCode ending = error->code;
  // It has no doubts about a procedure that is defined only once.
  compiler_define(&search->logo->machine.compiler,
                  name_public(logo_store(search->logo), search->hers->name), NULL);
  const Source *source =
      logo_add_text(search->logo, "", span_of(search->hers->text), NOTATION_LOGO);
  if (source)
    check_source(&search->logo->machine.compiler, source,
                 (CheckHost){open_nothing, note_finding, search});
  error->code = ending;
  return search->is_found;
}

static bool for_endless_recursion(const SlipSearch *search) {
  if (!trial_was_endless(search->judge->trial) || !uses(search, search->hers->name)) return false;
  if (!search->hers->inputs) {
    text_format(&search->judge->how,
                "\n`%s` has its own name inside it, so it starts again each time.",
                search->hers->name);
    return say(search, "A line that only runs it belongs after `end`.");
  }
  return say(search, uses(search, "stop output") ? "Follow the input from one call to the next. "
                                                   "Does it ever meet a test that stops it first?"
                                                 : "What should make it stop?");
}

static bool for_code_after_forever(const SlipSearch *search) {
  Store *store = logo_store(search->logo);
  const Procedure *procedure = name_public(store, search->hers->name)->procedure;
  LIST_EACH (line, store, procedure ? procedure->lines : EMPTY_LIST)
    LIST_EACH (token, store, line->first)
      if (token_means(store, token->first, "forever") && token->rest &&
          is_list(token->rest->first) && (token->rest->rest || line->rest))
        return say(search, "What comes after `forever [...]` never gets its turn. Should it be "
                           "inside the brackets?");
  return false;
}

static bool for_walk_before_forever(const SlipSearch *search) {
  const char *rest = search->hers->text;
  for (Span token; (token = next_code_token(&rest)).length;)
    if (same_meaning(token, span_of("forever"), search->logo))
      return times_used(span_of("forward"), search->hers->text, search->logo) &&
             !times_used(span_of("forward"), rest, search->logo) &&
             say(search, "A step that comes before `forever [...]` is taken only once. Should it "
                         "be inside the brackets?");
  return false;
}

static bool are_among(const Text *words, const Text *others) {
  const char *rest = text_string(words);
  for (Span word; next_declared(&rest, &word);)
    if (!is_among(text_string(others), word)) return false;
  return true;
}

// Are her inputs the task's, in another order?
static bool for_swapped_inputs(const SlipSearch *search) {
  Span title = step_procedure(search->judge->exercise.step);
  Text wanted = {0}, hers = {0};
  text_format(&wanted, "%.*s", (int)strcspn(title.bytes, "\n;"), title.bytes);
  const char *start = search->hers->text + strcspn(search->hers->text, " ");
  text_format(&hers, "%.*s", (int)strcspn(start, "\n;"), start);
  bool is_swapped = !same_words(text_string(&wanted), text_string(&hers)) &&
                    are_among(&wanted, &hers) && are_among(&hers, &wanted);
  if (is_swapped)
    text_format(&search->judge->how, "\nThe order of the inputs matters: `to %s`.",
                text_string(&wanted));
  text_free(&wanted);
  text_free(&hers);
  return is_swapped;
}

static bool for_lifted_pen(const SlipSearch *search) {
  const ModelRun *model = &search->judge->models.items[search->judge->at];
  return model->has_drawn && model->last_pose.pen_down && uses(search, "penup") &&
         !uses(search, "pendown") &&
         say(search, "After `penup`, only `pendown` makes it draw again.");
}

static bool for_misused_smell(const SlipSearch *search) {
  if (!uses(search, "smell") || !trial_went_well(search->judge->trial)) return false;
  if (!uses(search, "\"weaker \"stronger"))
    return say(search, "`smell` is always `\"weaker` or `\"stronger`. Check the spelling, with no "
                       "quote at the end.");
  return times_used(span_of("smell"), search->hers->text, search->logo) > 1 &&
         say(search, "Each `smell` uses up a sniff, so one that comes straight after "
                     "another finds no change. Use it just once in each step.");
}

static bool for_near_miss(const SlipSearch *search) {
  const Part *answer = step_part(search->judge->exercise.step, PART_ANSWER);
  return answer && mention_near_miss(search->hers->text, part_text(answer), search->logo,
                                     &search->judge->how);
}

// In `tips :n - 1 * 2`, and in `tips (:n - 1) * 2` too, the input of `tips` is all that follows.
// Outputs the `:n - 1` that she meant as the input, or an empty span if there is no such call.
static Span input_that_runs_on(const Definition *hers) {
  const char *code = hers->text;
  for (Span token; (token = next_code_token(&code)).length;) {
    if (!is_among(hers->name, token)) continue;
    const char *rest = code;
    Span first = next_code_token(&rest);
    bool is_enclosed = is_sign(first, "(");
    if (is_enclosed) first = next_code_token(&rest);
    if (!is_sign(next_code_token(&rest), "-")) continue;
    Span last = next_code_token(&rest);
    if ((!is_enclosed || is_sign(next_code_token(&rest), ")")) &&
        is_sign(next_code_token(&rest), "+*/"))
      return (Span){first.bytes, (size_t)(last.bytes + last.length - first.bytes)};
  }
  return span_of("");
}

static bool for_sum_taken_as_input(const SlipSearch *search) {
  const char *name = search->hers->name;
  Span input = input_that_runs_on(search->hers);
  if (input.length)
    text_format(&search->judge->how,
                "\n`%s` takes all the arithmetic after it as its input. To end it sooner, put "
                "parentheses round just this much: `(%s %.*s)`.",
                name, name, (int)input.length, input.bytes);
  return input.length > 0;
}

static bool for_unused_input(const SlipSearch *search) {
  if (!trial_went_well(search->judge->trial)) return false;
  const char *title = search->hers->text, *body = title + strcspn(title, "\n");
  for (Span input; (input = next_code_token(&title)).length && input.bytes < body;) {
    if (*input.bytes != ':' || times_used(input, body, search->logo)) continue;
    text_format(&search->judge->how,
                "\nIt never uses `%.*s`. Should that stand in place of a number?",
                (int)input.length, input.bytes);
    return true;
  }
  return false;
}

// In `:size -5`, the -5 is a number of its own.
static bool for_minus_with_one_space(const SlipSearch *search) {
  const Part *answer = step_part(search->judge->exercise.step, PART_ANSWER);
  if (!answer || !strstr(part_text(answer), " - ")) return false;
  for (const char *at = search->hers->text; (at = strstr(at + 1, " -"));) {
    const char *before = at;
    while (before > search->hers->text && !strchr(" \n[(", before[-1])) before--;
    if (!strspn(before, ":0123456789") || !strspn(at + 2, ":0123456789")) continue;
    text_format(&search->judge->how,
                "\nA minus needs a space on both sides. To subtract, write %.*s - %.*s",
                (int)(at - before), before, (int)strcspn(at + 2, " \n])"), at + 2);
    return true;
  }
  return false;
}

// Unless each small tree brings the turtle back, every later one is misplaced.
static bool for_recursion_that_strays(const SlipSearch *search) {
  const Part *ends = step_part(search->judge->exercise.step, PART_ENDS);
  if (!ends || !trial_went_well(search->judge->trial) || !uses(search, search->hers->name))
    return false;
  Text phrase = {0};
  bool strays = !pose_matches(search->judge->models.items[search->judge->at].last_pose,
                              logo_pose(search->logo), part_text(ends), &phrase);
  if (strays)
    text_format(&search->judge->how, "\nDoes each `%s` put the turtle back as it found it?",
                search->hers->name);
  text_free(&phrase);
  return strays;
}

void explain_with_slip(Judge *judge, const Definition *hers, const char *why) {
  SlipSearch search = {judge, hers, judge->trial->logo, false};
  if (!trial_went_well(judge->trial) && input_that_runs_on(hers).length) {
    text_add(&judge->how, "It never reached an answer."); // its error would blame the wrong thing
    for_sum_taken_as_input(&search);
    return;
  }
  text_add(&judge->how, why);
  (void)(for_minus_with_one_space(&search) || for_sum_taken_as_input(&search) ||
         for_misused_smell(&search) || for_unreached_mistake(&search) ||
         for_code_after_forever(&search) || for_walk_before_forever(&search) ||
         for_near_miss(&search) || for_endless_recursion(&search) || for_swapped_inputs(&search) ||
         for_unused_input(&search) || for_lifted_pen(&search) ||
         for_recursion_that_strays(&search));
}

void mention_slip_in_line(Judge *judge, const char *line) {
  Logo *logo = judge->exercise.pupil;
  const char *answer = part_text(judge->models.items[0].code);
  const Span repeat = span_of("repeat");
  if (times_used(repeat, line, logo) == 1 && times_used(repeat, answer, logo) > 1)
    text_add(&judge->how,
             "\nBefore you change a number: my way has a second `repeat`, and yours has only one.");
  else if (strchr(line, '[')) // a line of plain moves may be just one part of her figure
    mention_near_miss(line, answer, logo, &judge->how);
  else if (times_used(span_of("repcount"), line, logo))
    text_add(&judge->how, "\n`repcount` counts only inside the brackets of a `repeat`.");
}
