// The mouse and the loudspeaker. A program that uses them still runs where there are none.
#include "words/world_words.h"

#define TOPIC "text"

// NULL if there is none.
static Mouse *read_mouse(const Call *call) {
  const Host *host = &logo_of(call)->host;
  if (host->poll_mouse) host->poll_mouse(host->data);
  if (host->mouse) host->mouse->is_used = true;
  return host->mouse;
}

REPORTER(mousepos, "mousepos", "",
         "Outputs the point that the mouse is over; [0 0] if there is no mouse.",
         "show mousepos ; => [0 0]") {
  const Mouse *mouse = read_mouse(call);
  return pair_value(call, mouse ? mouse->at : (Vec){0, 0});
}

REPORTER(clickpos, "clickpos", "", "Outputs the point where a mouse button was last pressed.",
         "show clickpos ; => [0 0]") {
  const Mouse *mouse = read_mouse(call);
  return pair_value(call, mouse ? mouse->clicked_at : (Vec){0, 0});
}

REPORTER(buttonp, "buttonp button?", "",
         "Is a mouse button down, or has one been clicked since this was last asked?",
         "print buttonp ; => false") {
  Mouse *mouse = read_mouse(call);
  bool is_down = mouse && (mouse->is_down || mouse->has_unseen_press);
  if (mouse) mouse->has_unseen_press = false;
  return truth_result(call, is_down);
}

REPORTER(button, "button", "",
         "Outputs the mouse button that has been pressed since this was last asked: 1 for the "
         "left, 2 for the right, 3 for the middle, or 0 for none.",
         "print button ; => 0") {
  Mouse *mouse = read_mouse(call);
  int pressed = mouse ? mouse->button : 0;
  if (mouse) mouse->button = 0;
  return number_value(pressed);
}

COMMAND(start_tone, "start.tone", "pitch length", NULL, NULL) {
  const Host *host = &logo_of(call)->host;
  double hertz, sixtieths;
  if (host->start_tone && to_number(call->inputs[0], &hertz) &&
      to_number(call->inputs[1], &sixtieths) && hertz > 0 && sixtieths > 0)
    host->start_tone(host->data, hertz, sixtieths / 60);
  return NOTHING;
}
