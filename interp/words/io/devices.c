// The mouse and the loudspeaker. A program that uses them still runs where there are none.
#include "words/world_words.h"

#define TOPIC "text"

static Mouse mouse_of(const Call *call) {
  const Host *host = &logo_of(call)->host;
  return host->mouse ? host->mouse(host->data) : (Mouse){0};
}

REPORTER(mousepos, "mousepos", "",
         "Outputs the point that the mouse is over; [0 0] if there is no mouse.",
         "show mousepos ; => [0 0]") {
  return pair_value(call, mouse_of(call).at);
}

REPORTER(clickpos, "clickpos", "", "Outputs the point where a mouse button was last pressed.",
         "show clickpos ; => [0 0]") {
  return pair_value(call, mouse_of(call).clicked_at);
}

REPORTER(buttonp, "buttonp button?", "", "Is a mouse button down?", "print buttonp ; => false") {
  return truth_result(call, mouse_of(call).is_down);
}

REPORTER(
    button, "button", "",
    "Outputs the mouse button that was last pressed: 1 for the left, 2 for the right, 3 for the "
    "middle, or 0 if none has been.",
    "print button ; => 0") {
  return number_value(mouse_of(call).button);
}

COMMAND(start_tone, "start.tone", "pitch length", NULL, NULL) {
  const Host *host = &logo_of(call)->host;
  double hertz, sixtieths;
  if (host->start_tone && to_number(call->inputs[0], &hertz) &&
      to_number(call->inputs[1], &sixtieths) && hertz > 0 && sixtieths > 0)
    host->start_tone(host->data, hertz, sixtieths / 60);
  return NOTHING;
}
