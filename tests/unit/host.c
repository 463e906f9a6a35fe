// A front end with no terminal and no clock, which resumes a run with the least fuel that it can.
#include "unit.h"

#undef fail // cmocka's, which is not Logo's

#include "runtime/logo.h"
#include "vm/debugger.h"
#include "words/library.h"

typedef struct {
  Logo *logo;
  InputQueue keyboard;
  const char *keys; // still to be typed, one at each wait
  Text log;         // what is printed, with each wait in angle brackets
} FrontEnd;

static bool write_text(void *data, Channel channel, Span text) {
  if (channel == CHANNEL_OUTPUT) text_add_bytes(&((FrontEnd *)data)->log, text.bytes, text.length);
  return true;
}

static bool always(__attribute__((unused)) void *data) { return true; }

static void log_call(void *log, const Procedure *procedure) {
  Span name = procedure ? word_span(as_text(procedure->name)) : span_of("top");
  text_format(log, " %.*s", (int)name.length, name.bytes);
}

static void log_variable(void *log, const Name *name, Value value) {
  text_format(log, ":%s=%g", name->key, as_number(value));
}

static void log_statement(FrontEnd *front) {
  Place place = machine_statement_place(&front->logo->machine);
  Position position = sources_locate(&logo_store(front->logo)->sources, place);
  text_format(&front->log, "<%.*s |", (int)place.width, position.at);
  machine_visit_calls(&front->logo->machine, 9, (CallVisitor){log_call, log_variable, &front->log});
  text_add(&front->log, ">");
}

static void attend(FrontEnd *front, Wait *wait) {
  if (wait->kind == WAIT_CLOCK) text_format(&front->log, "<%g s>", wait->seconds);
  if (wait->kind == WAIT_STEP) text_add(&front->log, "<step>");
  if (wait->kind == WAIT_STATEMENT) log_statement(front);
  if (wait->kind == WAIT_EDIT_TEXT) text_add(&wait->text, "print \"edited");
  if (wait->kind != WAIT_LINE && wait->kind != WAIT_KEY) return;
  front->keyboard.has_ended = !*front->keys;
  if (*front->keys) input_add(&front->keyboard, (Span){front->keys++, 1});
}

static void open_front_end(FrontEnd *front, const char *program, const char *keys) {
  *front = (FrontEnd){.logo = logo_new(1, library_install), .keys = keys};
  front->logo->host = (Host){.data = front,
                             .write = write_text,
                             .keyboard = &front->keyboard,
                             .holds_step = always,
                             .has_editor = true,
                             .is_watched = true};
  logo_start(front->logo, logo_add_text(front->logo, "test", span_of(program), NOTATION_LOGO));
}

static Outcome run_slices(FrontEnd *front, int most) {
  Outcome outcome = OUTCOME_PAUSED;
  while (most-- > 0 && (outcome = logo_resume(front->logo, 1, &(Value){0})) == OUTCOME_PAUSED)
    attend(front, &front->logo->wait);
  return outcome;
}

static void close_front_end(FrontEnd *front, const char *log) {
  assert_string_equal(text_string(&front->log), log);
  logo_free(front->logo);
  text_free(&front->log);
  text_free(&front->keyboard.bytes);
}

static void expect(const char *program, const char *keys, const char *log) {
  FrontEnd front;
  open_front_end(&front, program, keys);
  assert_int_equal(run_slices(&front, 10000), OUTCOME_DONE);
  close_front_end(&front, log);
}

TEST(words_that_read_wait_for_all_that_they_need) {
  expect("show readlist show readchars 2 show eofp show readword show eofp", "a [b\nc]\néxlast",
         "[a [b c]]\néx\nfalse\nlast\ntrue\n");
}

TEST(a_pause_a_stepped_procedure_and_the_editor_wait_too) {
  expect("to f :n pause end f 3", "to g\nprint :n\nend\ng oops\ncontinue\n", "3\n");
  expect("to f type 1 end step \"f f", "\n", "[type 1] >>> \n1");
  expect("edit []", "", "edited\n");
}

TEST(time_and_steps_are_left_to_the_front_end) {
  expect("wait 30 fd 1 invoke \"back 1 launch [fd 1 fd 1] simulate 2 print ycor", "",
         "<0.5 s><step><step><step><step>2\n");
}

TEST(no_loop_keeps_the_machine_from_pausing) {
  static const char *const LOOPS[] = {"forever []",
                                      "while [\"true] []",
                                      "to f f end f",
                                      "make \"a [run :a] run :a",
                                      "forever [catch \"error [oops]]",
                                      "to f\ntag \"a\ngoto \"a\nend\nf",
                                      "cruise 1 1 (simulate)",
                                      "launch [forever []] (simulate)",
                                      "for [i 1 1e9] []",
                                      "repeat 1e9 []"};
  for (size_t i = 0; i < COUNT_OF(LOOPS); i++) {
    FrontEnd front;
    open_front_end(&front, LOOPS[i], "");
    front.logo->host.holds_step = NULL;
    assert_int_equal(run_slices(&front, 500), OUTCOME_PAUSED);
    logo_interrupt(front.logo);
    assert_int_equal(run_slices(&front, 1), OUTCOME_INTERRUPTED);
    close_front_end(&front, "");
  }
}

TEST(single_stepping_shows_each_statement_and_each_calls_own_values) {
  FrontEnd front;
  open_front_end(&front, "to f :n if :n > 0 [f :n - 1 type :n] end repeat 1 [f 1]", "");
  machine_set_single_stepping(&front.logo->machine, true);
  assert_int_equal(run_slices(&front, 1000), OUTCOME_DONE);
  close_front_end(&front, "<repeat 1 [f 1] | top><f 1 | top:repcount=1>"
                          "<if :n > 0 [f :n - 1 type :n] | f:n=1 top:repcount=1>"
                          "<f :n - 1 | f:n=1 top:repcount=1>"
                          "<if :n > 0 [f :n - 1 type :n] | f:n=0 f:n=1 top:repcount=1>"
                          "<type :n | f:n=1 top:repcount=1>1");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(words_that_read_wait_for_all_that_they_need),
      cmocka_unit_test(a_pause_a_stepped_procedure_and_the_editor_wait_too),
      cmocka_unit_test(time_and_steps_are_left_to_the_front_end),
      cmocka_unit_test(no_loop_keeps_the_machine_from_pausing),
      cmocka_unit_test(single_stepping_shows_each_statement_and_each_calls_own_values)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
