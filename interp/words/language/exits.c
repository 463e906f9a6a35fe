// Leaving procedures, lists and Logo itself.
#include "runtime/loader.h"
#include "words/declare.h"

#define TOPIC "control"

COMMAND(stop, "stop", "", "Ends the procedure, with no value.",
        "to down :n if :n = 0 [stop] type :n down :n - 1 end\ndown 3 ; => 321", RESERVED) {
  return leave_procedure(call, NOTHING);
}

COMMAND(output, "output op", "value", "Ends the procedure, and hands the value to its caller.",
        "to double :n output :n * 2 end\nprint double 21 ; => 42", RESERVED) {
  return leave_procedure(call, call->inputs[0]);
}

COMMAND(dot_maybeoutput, ".maybeoutput", "value",
        "Like output if its input gives a value, and like stop if it does not.",
        "to do :it .maybeoutput run :it end\ndo [print do [3]] ; => 3", RESERVED) {
  return leave_procedure(call, call->inputs[0]);
}

COMMAND(goto, "goto", "name", "Goes on from the tag with that name, in the same procedure.",
        "to skip\ngoto \"out\nprint 1\ntag \"out\nprint 2\nend\nskip ; => 2", RESERVED) {
  word_input(call, 0);
  return go_to_tag(call, call->inputs[0]);
}

COMMAND(tag, "tag", "name", "Marks a place for goto. The name must be a quoted word.",
        "to skip\ngoto \"out\nprint 1\ntag \"out\nprint 2\nend\nskip ; => 2", RESERVED) {
  return NOTHING;
}

RESUME(end_catch) { return result; }

CONTROL(catch, "catch", "tag [instructions]",
        "Runs the list, which a throw of the same tag ends early. With the tag \"error, any error "
        "ends it, and error then describes that.",
        "print catch \"found [(throw \"found 7) print \"unreached] ; => 7", RESERVED) {
  Value instructions = call->inputs[1];
  bool takes_errors = word_is(call->inputs[0], "error");
  call->inputs[0] = name_value(name_input(call, 0));
  if (takes_errors) call_bind(call, call->machine->erract, NOTHING);
  call_then(call, call_want(call) == WANT_NOTHING ? WANT_NOTHING : WANT_EITHER, end_catch);
  if (takes_errors) call_catch_errors(call, false);
  return run_list(call, instructions);
}

static bool has_tag_thrown(Call *call, const Value *kept) {
  return as_name(kept[0]) == name_input(call, 0);
}

COMMAND(throw, "throw", "tag (value)",
        "Ends the innermost catch of that tag, which outputs the value. (throw \"error message) is "
        "an error of your own, "
        "\"toplevel ends the run, and \"system leaves Logo.",
        "catch \"out [repeat 9 [type repcount if repcount = 3 [throw \"out]]] ; => 123", RESERVED) {
  Value tag = call->inputs[0], value = call->count > 1 ? call->inputs[1] : NOTHING;
  if (word_is(tag, "error") && call->count > 1)
    fail_in_caller(call, value_string(call->store, value));
  if (word_is(tag, "error")) fail(call->store, ERROR_THROWN, "Throw \"Error");
  word_input(call, 0);
  Frame *catcher = frame_find(call, end_catch, has_tag_thrown);
  if (catcher) return frame_resume(call, catcher, value);
  if (word_is(tag, "toplevel")) fail(call->store, HALT_QUIETLY, "Stopped");
  if (word_is(tag, "system")) fail(call->store, HALT_BYE, "Goodbye");
  fail(call->store, ERROR_NO_CATCH, "Can't find catch tag for %s", describe(call->store, tag));
}

REPORTER(error, "error", "",
         "Outputs the error that was last caught, once, as [number message procedure line]; or [] "
         "if there is none. Each turtle's process has its own.",
         "catch \"error [print 1 / 0] print first error ; => 4", RESERVED) {
  return take_caught_error(call);
}

COMMAND(bye, "bye", "", "Leaves Logo.", "print \"done bye print \"unreached ; => done", RESERVED) {
  fail(call->store, HALT_BYE, "Goodbye");
}

// A pause keeps its prompt, and then what `continue` gave it.
enum { PAUSE_PROMPT, PAUSE_RESULT };

// NOTHING at the end of input, and PENDING if more must be typed first.
static Value read_paused(Call *call) {
  Logo *logo = logo_of(call);
  TypedEntry *entry = &logo->paused_entry;
  for (;; text_add_byte(&entry->text, '\n')) {
    bool was_read = streams_read_typed_line(logo, &entry->text);
    if (!streams_finish_reading(logo, WAIT_LINE)) {
      const char *prompt = value_string(call->store, call->inputs[PAUSE_PROMPT]);
      logo_wait_for(logo, WAIT_LINE, entry->text.length ? "> " : prompt);
      return PENDING;
    }
    if (!was_read) return NOTHING;
    if (!entry_is_unfinished(entry, call->store, NOTATION_LOGO))
      return word_from_text(call->store, &entry->text);
  }
}

RESUME(prompt_in_pause) {
  if (!same(call->inputs[PAUSE_RESULT], PENDING)) return call->inputs[PAUSE_RESULT];
  Value typed = read_paused(call);
  if (same(typed, PENDING)) return pause_then(call, prompt_in_pause);
  entry_free(&logo_of(call)->paused_entry);
  if (same(typed, NOTHING)) return NOTHING;
  const Source *source =
      source_from_text(call->store, "", word_span(as_text(typed)), NOTATION_LOGO);
  call_then(call, WANT_NOTHING, prompt_in_pause);
  call_catch_errors(call, true);
  return run_source(call, source);
}

CONTROL(
    pause, "pause", "",
    "Gives a prompt inside the running procedure, where its variables can be seen, until continue. "
    "After make \"erract [pause], every error does so.",
    "to peek :n pause print :n end\npeek 3 ; => 3", RESERVED) {
  Value name = running_procedure_name(call);
  streams_tell(logo_of(call), "Pausing. Type continue to go on.\n");
  call_keep(call, word_format(call->store, "%s? ",
                              same(name, NOTHING) ? "pause" : describe(call->store, name)));
  entry_free(&logo_of(call)->paused_entry);
  logo_of(call)->has_conversed = true;
  call_keep(call, PENDING);
  call_bind(call, call->machine->erract, NOTHING);
  return prompt_in_pause(call, NOTHING);
}

COMMAND(continue, "continue co", "value?", "Ends a pause, which outputs the value if one is given.",
        "catch \"error [continue] print first error ; => 14", RESERVED) {
  Frame *pause = frame_find(call, prompt_in_pause, NULL);
  if (!pause) fail(call->store, ERROR_NO_CATCH, "There is no pause to continue from");
  frame_kept(pause)[PAUSE_RESULT] = call->count ? call->inputs[0] : NOTHING;
  return frame_resume(call, pause, NOTHING);
}
