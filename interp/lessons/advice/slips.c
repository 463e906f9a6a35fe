#include "lessons/advice/slips.h"

#include "diagnose/check.h"
#include "lessons/advice/near_miss.h"
#include "lessons/vocabulary.h"
#include "read/language.h"
#include "read/tokens.h"

typedef struct {
  Judge *judge;
  const Definition *hers;
  const char *answer; // the step's, or NULL if it has none
  Logo *logo;         // the trial's
  bool is_found;
} SlipSearch;

static bool uses(const SlipSearch *search, const char *words) {
  return first_used(words, &search->judge->words, search->judge->exercise.pupil).length > 0;
}

static bool say(const SlipSearch *search, const char *sentence) {
  text_format(&search->judge->slip, "\n%s", sentence);
  return true;
}

// The code after its first use of a word, or NULL if it has none.
static const char *after_word(const char *code, const char *word, Logo *logo) {
  for (Span token; (token = next_code_token(&code)).length;)
    if (same_meaning(token, span_of(word), logo)) return code;
  return NULL;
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

static bool recurses_endlessly(const SlipSearch *search) {
  return trial_was_endless(search->judge->trial) && uses(search, search->hers->name);
}

static bool for_call_before_end(const SlipSearch *search) {
  if (search->hers->inputs || !recurses_endlessly(search)) return false;
  text_format(&search->judge->slip,
              "\n`%s` has its own name inside it, so it starts again each time.",
              search->hers->name);
  return say(search, "A line that only runs it belongs after `end`.");
}

// Has she a command before her `if`, where the answer has none?
static bool for_late_test(const SlipSearch *search) {
  const char *mine = search->answer ? strchr(search->answer, '\n') : NULL,
             *hers = search->hers->text;
  const char *test = after_word(hers, "if", search->logo);
  if (!mine || !test || !is_among("if", next_code_token(&mine))) return false;
  const char *late[] = {"forward", "right", "print", search->hers->name};
  for (size_t i = 0; i < COUNT_OF(late); i++) {
    const char *use = after_word(hers + strcspn(hers, "\n"), late[i], search->logo);
    if (use && use < test)
      return say(search, "What comes before the `if` is done even when it is time to stop. Should "
                         "the `if` come first?");
  }
  return false;
}

static bool for_endless_recursion(const SlipSearch *search) {
  if (!recurses_endlessly(search)) return false;
  const char *name = search->hers->name, *test = after_word(search->hers->text, "if", search->logo);
  if (!test) test = after_word(search->hers->text, "ifelse", search->logo);
  Span input = test ? next_code_token(&test) : span_of("");
  if (*input.bytes != ':') return say(search, "What should make it stop?");
  text_format(&search->judge->slip,
              "\nOnly `%.*s` can stop it. Look at where `%s` uses its own name. Does `%.*s` change "
              "there, so that the test comes true in the end?",
              (int)input.length, input.bytes, name, (int)input.length, input.bytes);
  return true;
}

static size_t uses_of_inputs(const char *code) {
  size_t count = 0;
  for (Span token; (token = next_code_token(&code)).length;) count += *token.bytes == ':';
  return count;
}

// She has passed one trial, and fails the next, which has other inputs.
static bool for_fixed_number(const SlipSearch *search) {
  const Judge *judge = search->judge;
  if (!judge->at || judge->models.items[judge->at].start || !trial_went_well(judge->trial) ||
      !search->answer || uses_of_inputs(search->hers->text) >= uses_of_inputs(search->answer))
    return false;
  text_format(
      &search->judge->slip,
      "\nIt was right for `%s`. Should one of your fixed numbers be worked out from an input?",
      part_text(judge->models.items[0].code));
  return true;
}

// tree 0.7
static bool for_recursion_with_number(const SlipSearch *search) {
  const char *code = search->hers->text, *name = search->hers->name;
  for (Span token; search->hers->inputs == 1 && (token = next_code_token(&code)).length;) {
    const char *rest = code;
    Span input = next_code_token(&rest);
    if (!is_among(name, token) || !strspn(input.bytes, "0123456789") ||
        is_sign(next_code_token(&rest), "+-*/"))
      continue;
    text_format(&search->judge->slip,
                "\nIn `%s %.*s`, the input is always just %.*s. Should it be worked out from the "
                "input that this `%s` was given?",
                name, (int)input.length, input.bytes, (int)input.length, input.bytes, name);
    return true;
  }
  return false;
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
  const char *rest = after_word(search->hers->text, "forever", search->logo);
  return rest && times_used(span_of("forward"), search->hers->text, search->logo) &&
         !times_used(span_of("forward"), rest, search->logo) &&
         say(search, "A step that comes before `forever [...]` is taken only once. Should it be "
                     "inside the brackets?");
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
    text_format(&search->judge->slip, "\nThe order of the inputs matters: `to %s`.",
                text_string(&wanted));
  text_free(&wanted);
  text_free(&hers);
  return is_swapped;
}

static bool for_lifted_pen(const SlipSearch *search) {
  const ModelRun *model = &search->judge->models.items[search->judge->at];
  return trial_went_well(search->judge->trial) && model->has_drawn && model->last_pose.pen_down &&
         uses(search, "penup") && !uses(search, "pendown") &&
         say(search, "After `penup`, only `pendown` makes it draw again.");
}

static bool for_pen_never_lifted(const SlipSearch *search) {
  const char *hers = search->hers->text;
  // With no turn at all, she has a greater fault to mend first.
  return search->answer && trial_went_well(search->judge->trial) && !uses(search, "penup") &&
         (after_word(hers, "right", search->logo) || after_word(hers, "left", search->logo)) &&
         times_used(span_of("penup"), search->answer, search->logo) &&
         say(search, "My turtle lifts its pen to cross a gap, and yours never uses `penup`.");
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
  return search->answer &&
         mention_near_miss(search->hers->text, search->answer, search->logo, &search->judge->slip);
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
    text_format(&search->judge->slip,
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
    text_format(&search->judge->slip,
                "\nIt never uses `%.*s`. Should that stand in place of a number?",
                (int)input.length, input.bytes);
    return true;
  }
  return false;
}

// In `:size -5`, the -5 is a number of its own.
static bool for_minus_with_one_space(const SlipSearch *search) {
  if (!search->answer || !strstr(search->answer, " - ")) return false;
  for (const char *at = search->hers->text; (at = strstr(at + 1, " -"));) {
    const char *before = at;
    while (before > search->hers->text && !strchr(" \n[(", before[-1])) before--;
    if (!strspn(before, ":0123456789") || !strspn(at + 2, ":0123456789")) continue;
    text_format(&search->judge->slip,
                "\nA minus needs a space on both sides. To subtract, write %.*s - %.*s",
                (int)(at - before), before, (int)strcspn(at + 2, " \n])"), at + 2);
    return true;
  }
  return false;
}

static bool for_missing_branch(const SlipSearch *search) {
  const char *name = search->hers->name;
  if (!search->answer || !trial_went_well(search->judge->trial) ||
      step_part(search->judge->exercise.step, PART_GOAL))
    return false;
  size_t hers = times_used(span_of(name), search->hers->text, search->logo) - 1; // less its title
  if (hers > 1 || hers + 1 >= times_used(span_of(name), search->answer, search->logo)) return false;
  text_format(&search->judge->slip, "\nMy `%s` uses its own name%s.", name,
              hers ? " in two places, and yours in only one" : ", and yours does not");
  return true;
}

static bool for_stop_at_once(const SlipSearch *search) {
  const TrialRun *trial = search->judge->trial;
  return trial_went_well(trial) && !trial_has_drawn(trial) && !trial->run.printed.length &&
         uses(search, "stop") && after_word(search->hers->text, "if", search->logo) &&
         say(search,
             "Does it stop at once? Try the test after `if` with the input that I gave it.");
}

// Unless each small tree brings the turtle back, every later one is misplaced.
static bool for_recursion_that_strays(const SlipSearch *search) {
  const Part *ends = step_part(search->judge->exercise.step, PART_ENDS);
  if (!ends || !search->answer || !trial_went_well(search->judge->trial) ||
      !uses(search, search->hers->name))
    return false;
  Text phrase = {0};
  bool strays = !pose_matches(search->judge->models.items[search->judge->at].last_pose,
                              logo_pose(search->logo), part_text(ends), &phrase);
  if (strays && times_used(span_of("back"), search->hers->text, search->logo) >
                    times_used(span_of("back"), search->answer, search->logo))
    text_format(
        &search->judge->slip,
        "\nEach smaller `%s` should bring the turtle back by itself. Do you need every `bk`?",
        search->hers->name);
  else if (strays)
    text_format(&search->judge->slip,
                "\nEach `%s` should leave the turtle just as it found it. Is a move or turn "
                "missing, or is there one too many?",
                search->hers->name);
  text_free(&phrase);
  return strays;
}

void explain_with_slip(Judge *judge, const Definition *hers, const char *why) {
  const Part *answer = step_part(judge->exercise.step, PART_ANSWER);
  SlipSearch search = {judge, hers, answer ? part_text(answer) : NULL, judge->trial->logo, false};
  if (!trial_went_well(judge->trial) && input_that_runs_on(hers).length) {
    text_add(&judge->how, "It never reached an answer."); // its error would blame the wrong thing
    for_sum_taken_as_input(&search);
    return;
  }
  text_add(&judge->how, why);
  (void)(for_minus_with_one_space(&search) || for_sum_taken_as_input(&search) ||
         for_misused_smell(&search) || for_unreached_mistake(&search) ||
         for_code_after_forever(&search) || for_walk_before_forever(&search) ||
         for_swapped_inputs(&search) || for_unused_input(&search) || for_lifted_pen(&search) ||
         for_pen_never_lifted(&search) || for_call_before_end(&search) || for_late_test(&search) ||
         for_near_miss(&search) || for_fixed_number(&search) ||
         for_recursion_with_number(&search) || for_endless_recursion(&search) ||
         for_stop_at_once(&search) || for_missing_branch(&search) ||
         for_recursion_that_strays(&search));
}

// rt 720
static bool mention_whole_turn(const char *line, Logo *logo, Text *how) {
  for (const char *rest = line; (rest = after_word(rest, "right", logo));) {
    long turn = strtol(next_code_token(&rest).bytes, NULL, 10);
    const char *beyond = rest;
    if (turn == 0 || turn % 360 != 0 || is_sign(next_code_token(&beyond), "+-*/")) continue;
    text_format(how,
                "\nA turn of %ld spins the turtle right round, to face the same way. Should all "
                "the corners share it?",
                turn);
    return true;
  }
  return false;
}

void mention_slip_in_line(Judge *judge, const char *line) {
  Logo *logo = judge->exercise.pupil;
  const char *answer = part_text(judge->models.items[0].code);
  const Span repeat = span_of("repeat");
  if (mention_whole_turn(line, logo, &judge->how)) return;
  if (times_used(repeat, line, logo) == 1 && times_used(repeat, answer, logo) > 1)
    text_add(&judge->how,
             "\nBefore you change a number: my way has a second `repeat`, and yours has only one.");
  else if (times_used(span_of("forever"), line, logo) && times_used(repeat, answer, logo))
    text_add(&judge->how, "\n`forever` never stops. With `repeat`, you say how many times.");
  else if (strchr(line, '[')) // a line of plain moves may be just one part of her figure
    mention_near_miss(line, answer, logo, &judge->how);
  else if (times_used(span_of("repcount"), line, logo))
    text_add(&judge->how, "\n`repcount` counts only inside the brackets of a `repeat`.");
}
