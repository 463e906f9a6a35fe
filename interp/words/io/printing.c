// Printing, and what a terminal allows beyond it.
#include "words/declare.h"

#define TOPIC "text"

static bool limit_in(const Name *variable, size_t *limit) {
  double number;
  if (!to_number(variable->value, &number) || number < 0 || number > UINT32_MAX) return false;
  *limit = (size_t)number;
  return true;
}

static Value print_inputs(Call *call, bool bare, const char *between, const char *after) {
  Store *store = call->store;
  PrintStyle style = {.bare = bare, .readable = is_true(store, store->fullprintp->value)};
  style.limit_depth = limit_in(store->printdepthlimit, &style.depth);
  style.limit_width = limit_in(store->printwidthlimit, &style.width);
  Text *text = store_scratch(store);
  for (size_t i = 0; i < call->count; i++) {
    if (i > 0) text_add(text, between);
    print_value(store, text, call->inputs[i], style);
  }
  text_add(text, after);
  if (text->full) heap_fail_limit(&store->heap);
  streams_write(logo_of(call), (Span){text_string(text), text->length});
  return NOTHING;
}

COMMAND(
    print, "print pr", "thing? ...",
    "Prints things on a line, with spaces between. A list is printed without its outer brackets.",
    "(print [I am] 3 + 4) ; => I am 7", RESERVED) {
  return print_inputs(call, true, " ", "\n");
}

COMMAND(show, "show", "thing? ...", "Like print, but a list keeps its brackets.",
        "show [a [b]] ; => [a [b]]", RESERVED) {
  return print_inputs(call, false, " ", "\n");
}

COMMAND(type, "type", "thing? ...", "Like print, but with no spaces between and no new line after.",
        "type \"ab print \"cd ; => abcd", RESERVED) {
  return print_inputs(call, true, "", "");
}

static bool has_screen(const Call *call) {
  const Logo *logo = logo_of(call);
  return logo->host.move_cursor && !logo->streams.capture && !logo->paths.safe_folder;
}

REPORTER(standout, "standout", "thing",
         "Outputs a word that prints as the thing does, but in reverse video on a terminal.",
         "print standout \"look ; => look", RESERVED) {
  const char *text = value_string(call->store, call->inputs[0]);
  return word_format(call->store, has_screen(call) ? "\033[7m%s\033[27m" : "%s", text);
}

static Value move_cursor(Call *call, size_t column, size_t row, bool clears) {
  Streams *streams = &logo_of(call)->streams;
  const Host *host = &logo_of(call)->host;
  if (has_screen(call)) host->move_cursor(host->data, column, row, clears);
  streams->column = column;
  streams->row = row;
  streams_flush(logo_of(call));
  return NOTHING;
}

COMMAND(cleartext, "cleartext ct", "", "Clears the text from the terminal.", "cleartext",
        RESERVED) {
  return move_cursor(call, 0, 0, true);
}

COMMAND(setcursor, "setcursor", "place",
        "Moves the terminal's cursor to [column row], counting from [0 0] at the top left.",
        "setcursor [10 2]", RESERVED) {
  static const char NEED[] = "a place such as [10 2]: a column and a row, from 0";
  double place[2];
  numbers_from(call, call->inputs[0], place, 2, 2, NEED);
  if (place[0] < 0 || place[1] < 0 || place[0] > UINT16_MAX || place[1] > UINT16_MAX)
    reject(call, call->inputs[0], NEED);
  return move_cursor(call, (size_t)place[0], (size_t)place[1], false);
}

REPORTER(cursor, "cursor", "", "Outputs [column row], where printing has left the cursor.",
         "type \"abc print first cursor ; => abc3") {
  const Streams *streams = &logo_of(call)->streams;
  return LIST(call->store, number_value((double)streams->column),
              number_value((double)streams->row));
}

// With no clock, as in a lesson's trial, time passes as work is done.
REPORTER(time, "time", "", "Outputs the seconds since the start of 1970, with a fraction.",
         "make \"start time print time - :start < 60 ; => true", RESERVED) {
  const Host *host = &logo_of(call)->host;
  return number_value(host->time ? host->time(host->data)
                                 : (double)machine_work(call->machine) / 1e8);
}
