#include "lessons/advice/slips.h"

#include "lessons/advice/near_miss.h"
#include "lessons/advice/slip_search.h"
#include "lessons/vocabulary.h"
#include "read/language.h"
#include "read/tokens.h"

bool she_uses(const SlipSearch *search, const char *words) {
  return first_used(words, &search->judge->words, search->judge->exercise.pupil).length > 0;
}

bool add_slip(const SlipSearch *search, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_add_byte(&search->judge->slip, '\n');
  text_vformat(&search->judge->slip, format, arguments);
  va_end(arguments);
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
  return add_slip(
      search,
      "It was right for `%s`. Should one of your fixed numbers be worked out from an input?",
      part_text(judge->models.items[0].code));
}

static bool for_code_after_forever(const SlipSearch *search) {
  Store *store = logo_store(search->logo);
  const Procedure *procedure = name_public(store, search->hers->name)->procedure;
  LIST_EACH (line, store, procedure ? procedure->lines : EMPTY_LIST)
    LIST_EACH (token, store, line->first)
      if (token_means(store, token->first, "forever") && token->rest &&
          is_list(token->rest->first) && (token->rest->rest || line->rest))
        return add_slip(search,
                        "What comes after `forever [...]` never gets its turn. Should it be "
                        "inside the brackets?");
  return false;
}

static bool for_walk_before_forever(const SlipSearch *search) {
  const char *rest = after_word(search->hers->text, "forever", search->logo);
  return rest && times_used(span_of("forward"), search->hers->text, search->logo) &&
         !times_used(span_of("forward"), rest, search->logo) &&
         add_slip(search,
                  "A step that comes before `forever [...]` is taken only once. Should it be "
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
  text_format(&hers, "%.*s", (int)(definition_body(search->hers) - start), start);
  bool is_swapped = !same_words(text_string(&wanted), text_string(&hers)) &&
                    are_among(&wanted, &hers) && are_among(&hers, &wanted);
  if (is_swapped)
    add_slip(search, "The order of the inputs matters: `to %s`.", text_string(&wanted));
  text_free(&wanted);
  text_free(&hers);
  return is_swapped;
}

static bool for_lifted_pen(const SlipSearch *search) {
  const ModelRun *model = &search->judge->models.items[search->judge->at];
  return trial_went_well(search->judge->trial) && model->has_drawn && model->last_pose.pen_down &&
         she_uses(search, "penup") && !she_uses(search, "pendown") &&
         add_slip(search, "After `penup`, only `pendown` makes it draw again.");
}

static bool for_pen_never_lifted(const SlipSearch *search) {
  const char *hers = search->hers->text;
  // With no turn at all, she has a greater fault to mend first.
  return search->answer && trial_went_well(search->judge->trial) && !she_uses(search, "penup") &&
         (after_word(hers, "right", search->logo) || after_word(hers, "left", search->logo)) &&
         times_used(span_of("penup"), search->answer, search->logo) &&
         add_slip(search, "My turtle lifts its pen to cross a gap, and yours never uses `penup`.");
}

static bool for_misused_smell(const SlipSearch *search) {
  if (!she_uses(search, "smell") || !trial_went_well(search->judge->trial)) return false;
  if (!she_uses(search, "\"weaker \"stronger"))
    return add_slip(search, "`smell` is always `\"weaker` or `\"stronger`. Yours must be spelt "
                            "just so, with a quote before it and none after.");
  return times_used(span_of("smell"), search->hers->text, search->logo) > 1 &&
         add_slip(search, "Each `smell` uses up a sniff, so one that comes straight after "
                          "another finds no change. Use it just once in each step.");
}

static bool turns_left_first(const char *code, Logo *logo) {
  const char *left = after_word(code, "left", logo), *right = after_word(code, "right", logo);
  return left && (!right || left < right);
}

// A figure such as a tree may be begun on either side. Writes the answer as it would be from hers.
static void add_answer_her_way(const SlipSearch *search, Text *answer) {
  const ModelRun *model = search->judge->models.items;
  bool swaps = turns_left_first(search->answer, search->logo) !=
                   turns_left_first(search->hers->text, search->logo) &&
               figure_is_symmetrical(model->drawing, model->first_pose);
  const char *code = search->answer;
  for (Span token; (token = next_code_token(&code)).length;) {
    if (swaps && same_meaning(token, span_of("left"), search->logo))
      token = span_of("right");
    else if (swaps && same_meaning(token, span_of("right"), search->logo))
      token = span_of("left");
    text_format(answer, "%.*s ", (int)token.length, token.bytes);
  }
}

static bool for_near_miss(const SlipSearch *search) {
  bool has_been_told = !trial_went_well(search->judge->trial) &&
                       logo_store(search->logo)->error.code == ERROR_TOO_FEW_INPUTS;
  if (!search->answer || has_been_told) return false;
  Text answer = {0};
  add_answer_her_way(search, &answer);
  bool is_near = mention_near_miss(search->hers->text, text_string(&answer), search->logo,
                                   &search->judge->slip);
  text_free(&answer);
  return is_near;
}

static bool for_unused_input(const SlipSearch *search) {
  if (!trial_went_well(search->judge->trial)) return false;
  const char *title = search->hers->text, *body = definition_body(search->hers);
  Text unused = {0};
  for (Span input; (input = next_code_token(&title)).length && input.bytes < body;)
    if (*input.bytes == ':' && !times_used(input, body, search->logo))
      text_format(&unused, "%s`%.*s`", unused.length ? " or " : "", (int)input.length, input.bytes);
  bool has = unused.length &&
             add_slip(search, "It never uses %s. Which of your numbers should come from an input?",
                      text_string(&unused));
  text_free(&unused);
  return has;
}

// In `:size -5`, the -5 is a number of its own.
static bool for_minus_with_one_space(const SlipSearch *search) {
  if (!search->answer || !strstr(search->answer, " - ")) return false;
  for (const char *at = search->hers->text; (at = strstr(at + 1, " -"));) {
    const char *before = at;
    while (before > search->hers->text && !strchr(" \n[(", before[-1])) before--;
    if (!strspn(before, ":0123456789") || !strspn(at + 2, ":0123456789")) continue;
    return add_slip(search, "A minus needs a space on both sides. To subtract, write %.*s - %.*s",
                    (int)(at - before), before, (int)strcspn(at + 2, " \n])"), at + 2);
  }
  return false;
}

// make :angle :angle + 10
static bool for_colon_after_make(const SlipSearch *search) {
  const char *rest = after_word(search->hers->text, "make", search->logo);
  Span name = rest ? next_code_token(&rest) : span_of("");
  return *name.bytes == ':' &&
         add_slip(search, "The name after `make` takes a quote, not a colon: `make \"%.*s`.",
                  (int)name.length - 1, name.bytes + 1);
}

// :sides - 2 * 180
static bool for_difference_before_product(const SlipSearch *search) {
  const char *code = search->hers->text;
  for (Span input; (input = next_code_token(&code)).length;) {
    const char *rest = code;
    if (*input.bytes != ':' || !is_sign(next_code_token(&rest), "-")) continue;
    Span number = next_code_token(&rest);
    if (strspn(number.bytes, "0123456789") && is_sign(next_code_token(&rest), "*"))
      return add_slip(
          search, "Logo multiplies before it subtracts. To subtract first, write `(%.*s - %.*s)`.",
          (int)input.length, input.bytes, (int)number.length, number.bytes);
  }
  return false;
}

// Has her `ifelse` the answer's question, and then a list that starts as the answer's second does?
static bool for_swapped_lists(const SlipSearch *search) {
  const char *hers = after_word(search->hers->text, "ifelse", search->logo);
  const char *mine = search->answer ? after_word(search->answer, "ifelse", search->logo) : NULL;
  for (Span token = {0}; !is_sign(token, "[");)
    if (!hers || !mine || !(token = next_code_token(&mine)).length ||
        !same_meaning(token, next_code_token(&hers), search->logo))
      return false;
  Span my_first = next_code_token(&mine), her_first = next_code_token(&hers);
  hers = after_word(hers, "[", search->logo);
  return hers && !same_meaning(my_first, her_first, search->logo) &&
         same_meaning(my_first, next_code_token(&hers), search->logo) &&
         add_slip(search, "`ifelse` does its first list when the answer is true, and its second "
                          "when it is false. Are yours the right way round?");
}

// From the most certain to the least.
static SlipFinder *const FINDERS[] = {for_minus_with_one_space,
                                      for_colon_after_make,
                                      for_sum_taken_as_input,
                                      for_unreached_mistake,
                                      for_code_after_forever,
                                      for_walk_before_forever,
                                      for_misused_smell,
                                      for_swapped_inputs,
                                      for_unused_input,
                                      for_lifted_pen,
                                      for_pen_never_lifted,
                                      for_call_before_end,
                                      for_late_test,
                                      for_swapped_lists,
                                      for_missing_branch,
                                      for_near_miss,
                                      for_difference_before_product,
                                      for_fixed_number,
                                      for_recursion_with_number,
                                      for_endless_recursion,
                                      for_stop_at_once,
                                      for_recursion_that_strays};

void explain_with_slip(Judge *judge, const Definition *hers, const char *why) {
  const Part *answer = step_part(judge->exercise.step, PART_ANSWER);
  const SlipSearch search = {judge, hers, answer ? part_text(answer) : NULL, judge->trial->logo};
  if (!trial_went_well(judge->trial) && for_sum_taken_as_input(&search)) {
    text_add(&judge->how, "It never reached an answer."); // its error would blame the wrong thing
    return;
  }
  text_add(&judge->how, why);
  for (size_t i = 0; i < COUNT_OF(FINDERS); i++)
    if (FINDERS[i](&search)) return;
}
