#include "cli/repl/lesson_text.h"

#include "cli/terminal/terminal.h"

#define BOLD "\033[1m"
#define FAINT "\033[2m"
#define PLAIN "\033[m"

// Bold, in a blue that is as far from white as from black. A theme cannot change it, as it can
// cyan.
#define CODE "\033[0;1;38;5;31m"

// Stands for a space within code while lines are folded, so that a command is never cut in two.
#define TIE '\1'

// As `text_add_printable`, but it keeps the lines.
static void add_harmless(Text *out, const char *text) {
  while (*text) {
    size_t length = strcspn(text, "\n\t");
    text_add_printable(out, text, length);
    text += length;
    if (*text) text_add(out, *text++ == '\t' ? "  " : "\n");
  }
}

static const char *style(const char *code) { return terminal_takes_colour(stderr) ? code : ""; }

static void tie_code(Text *text) {
  bool is_code = false;
  for (size_t at = 0; at < text->length; at++) {
    is_code ^= text->bytes[at] == '`';
    if (is_code && text->bytes[at] == ' ') text->bytes[at] = TIE;
  }
}

// With no colour, the backticks stay.
static void add_coloured(Text *out, const char *text, size_t lead, const char *usual) {
  bool has_colour = terminal_takes_colour(stderr), is_code = false;
  text_format(out, "%s%.*s%s", style(BOLD), (int)lead, text, style(usual));
  for (text += lead; *text; text++) {
    is_code ^= *text == '`';
    if (*text == '`' && has_colour)
      text_add(out, is_code ? CODE : usual);
    else
      text_add_bytes(out, *text == TIE ? " " : text, 1);
  }
}

static void finish(Logo *logo, Text *out) {
  text_format(out, "%s\n", style(PLAIN));
  streams_tell(logo, text_string(out));
  text_free(out);
}

static void say_in(Logo *logo, const char *usual, const char *lead, const char *prose) {
  Text whole = {0}, folded = {0}, out = {0};
  text_add(&whole, lead);
  add_harmless(&whole, prose);
  tie_code(&whole);
  text_add_folded(&folded, text_string(&whole), terminal_size().columns - 1, 0);
  add_coloured(&out, text_string(&folded), strnlen(text_string(&folded), strlen(lead)), usual);
  text_free(&whole);
  text_free(&folded);
  finish(logo, &out);
}

void say_prose(Logo *logo, const char *lead, const char *prose) {
  say_in(logo, PLAIN, lead, prose);
}
void say_aside(Logo *logo, const char *prose) { say_in(logo, PLAIN FAINT, "", prose); }

void say_logo(Logo *logo, const char *lead, const char *code) {
  Text harmless = {0}, out = {0};
  add_harmless(&harmless, code);
  text_format(&out, "%s%s%s%s", style(BOLD), lead, style(PLAIN), style(CODE));
  for (const char *at = text_string(&harmless); *at; at++) {
    text_add_byte(&out, *at);
    if (*at == '\n') text_repeat(&out, ' ', strlen(lead));
  }
  text_free(&harmless);
  finish(logo, &out);
}

void say_step(Logo *logo, const Lesson *lesson, size_t index) {
  const Step *step = &lesson->steps.items[index];
  Text heading = {0};
  text_format(&heading, "\n%s", style(BOLD));
  add_harmless(&heading, lesson_title(lesson));
  text_format(&heading, "%s (step %zu of %zu)", style(PLAIN), index + 1, lesson->steps.count);
  finish(logo, &heading);
  say_prose(logo, "", part_text(step_part(step, PART_STEP)));
  PART_EACH (trying, step, PART_TRY) say_logo(logo, "Try:  ", part_text(trying));
  PART_EACH (task, step, PART_TASK) say_prose(logo, "Task: ", part_text(task));
}
