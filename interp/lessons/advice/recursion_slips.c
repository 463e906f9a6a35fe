// Slips in a procedure that uses its own name, or should; see slip_search.h.
#include "diagnose/check.h"
#include "lessons/advice/slip_search.h"
#include "lessons/vocabulary.h"

static const Source *open_nothing(void *data, const Source *loader, const char *name) {
  (void)data, (void)loader, (void)name;
  return NULL;
}

static void note_finding(void *data) {
  const SlipSearch *search = data;
  const Error *error = &logo_store(search->logo)->error;
  if (error->code == ERROR_NO_VALUE) return; // a caller may have the variable
  if (!search->judge->slip.length)
    add_slip(search, "It may be this:\n%s", text_string(&error->message));
}

// In `evens :n 2`, the call never returns, so the stray 2 is never reached. --check sees it. With
// no inputs, the call itself is the likelier slip.
bool for_unreached_mistake(const SlipSearch *search) {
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
                 (CheckHost){open_nothing, note_finding, (void *)search});
  error->code = ending;
  return search->judge->slip.length > 0;
}

static bool recurses_endlessly(const SlipSearch *search) {
  return trial_was_endless(search->judge->trial) && she_uses(search, search->hers->name);
}

bool for_call_before_end(const SlipSearch *search) {
  if (search->hers->inputs || !recurses_endlessly(search)) return false;
  add_slip(search, "`%s` has its own name inside it, so it starts again each time.",
           search->hers->name);
  return add_slip(search, "A line that only runs it belongs after `end`.");
}

// Has she a command before her `if`, where the answer has none?
bool for_late_test(const SlipSearch *search) {
  const char *mine = search->answer ? strchr(search->answer, '\n') : NULL,
             *hers = search->hers->text;
  const char *test = after_word(hers, "if", search->logo);
  if (!mine || !test || !is_among("if", next_code_token(&mine))) return false;
  const char *late[] = {"forward", "right", "print", search->hers->name};
  for (size_t i = 0; i < COUNT_OF(late); i++) {
    const char *use = after_word(definition_body(search->hers), late[i], search->logo);
    if (use && use < test)
      return add_slip(search,
                      "What comes before the `if` is done even when it is time to stop. Should "
                      "the `if` come first?");
  }
  return false;
}

bool for_endless_recursion(const SlipSearch *search) {
  if (!recurses_endlessly(search)) return false;
  const char *name = search->hers->name, *test = after_word(search->hers->text, "if", search->logo);
  if (!test) test = after_word(search->hers->text, "ifelse", search->logo);
  Span input = test ? next_code_token(&test) : span_of("");
  if (*input.bytes != ':') return add_slip(search, "What should make it stop?");
  return add_slip(
      search,
      "Only `%.*s` can stop it. Look at where `%s` uses its own name. Does `%.*s` change "
      "there, so that the test comes true in the end?",
      (int)input.length, input.bytes, name, (int)input.length, input.bytes);
}

// tree 0.7
bool for_recursion_with_number(const SlipSearch *search) {
  const char *code = search->hers->text, *name = search->hers->name;
  if (!trial_went_well(search->judge->trial) && !trial_was_endless(search->judge->trial))
    return false;
  for (Span token; search->hers->inputs == 1 && (token = next_code_token(&code)).length;) {
    const char *rest = code;
    Span input = next_code_token(&rest);
    if (!is_among(name, token) || !strspn(input.bytes, "0123456789") ||
        is_sign(next_code_token(&rest), "+-*/"))
      continue;
    return add_slip(search,
                    "In `%s %.*s`, the input is always just %.*s. Should it be worked out from the "
                    "input that this `%s` was given?",
                    name, (int)input.length, input.bytes, (int)input.length, input.bytes, name);
  }
  return false;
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

bool for_sum_taken_as_input(const SlipSearch *search) {
  const char *name = search->hers->name;
  Span input = input_that_runs_on(search->hers);
  if (input.length)
    add_slip(search,
             "`%s` takes all the arithmetic after it as its input. To end it sooner, put ( before "
             "the word `%s`, like this: `(%s %.*s)`.",
             name, name, name, (int)input.length, input.bytes);
  return input.length > 0;
}

bool for_missing_branch(const SlipSearch *search) {
  const char *name = search->hers->name;
  if (!search->answer || !trial_went_well(search->judge->trial) ||
      step_part(search->judge->exercise.step, PART_GOAL))
    return false;
  size_t hers = times_used(span_of(name), search->hers->text, search->logo) - 1; // less its title
  if (hers > 1 || hers + 1 >= times_used(span_of(name), search->answer, search->logo)) return false;
  return add_slip(search, "My `%s` uses its own name%s.", name,
                  hers ? " in two places, and yours in only one"
                       : " to do the rest of the job, and yours does not");
}

bool for_stop_at_once(const SlipSearch *search) {
  const TrialRun *trial = search->judge->trial;
  return trial_went_well(trial) && !trial_has_drawn(trial) && !trial->run.printed.length &&
         she_uses(search, "stop") && after_word(search->hers->text, "if", search->logo) &&
         add_slip(search,
                  "Does it stop at once? Try the test after `if` with the input that I gave it.");
}

// Unless each small tree brings the turtle back, every later one is misplaced.
bool for_recursion_that_strays(const SlipSearch *search) {
  const Part *ends = step_part(search->judge->exercise.step, PART_ENDS);
  if (!ends || !search->answer || !trial_went_well(search->judge->trial) ||
      !she_uses(search, search->hers->name))
    return false;
  Text phrase = {0};
  bool strays = !pose_matches(search->judge->models.items[search->judge->at].last_pose,
                              logo_pose(search->logo), part_text(ends), &phrase);
  size_t hers = times_used(span_of("back"), search->hers->text, search->logo);
  size_t mine = times_used(span_of("back"), search->answer, search->logo);
  if (strays && hers > mine)
    add_slip(search,
             "Each smaller `%s` should bring the turtle back by itself. You have %zu `bk`, and I "
             "need only %zu.",
             search->hers->name, hers, mine);
  else if (strays)
    add_slip(search,
             "Each `%s` should leave the turtle just as it found it. Do its right turns add up to "
             "its left turns? Does it go back as far as it went forward?",
             search->hers->name);
  text_free(&phrase);
  return strays;
}
