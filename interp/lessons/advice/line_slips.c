// Slips in a line that has drawn the wrong figure; see slips.h.
#include "lessons/advice/near_miss.h"
#include "lessons/advice/slips.h"
#include "lessons/vocabulary.h"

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
