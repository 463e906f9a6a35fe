// The colours of the pen, the background and the palette.
#include "drawing/colour_scheme.h"
#include "read/language.h"
#include "words/world_words.h"
#include "world/pen.h"

#define TOPIC "colours"

enum { BLACK = 0, WHITE = 7 };

static const char NEEDS_COLOUR[] =
    "a colour, such as \"red, \"lightblue, 4, \"#ff8800 or [100 50 0]";

static Colour colour_named(Call *call, size_t index) {
  Colour colour;
  if (colour_from_word(string_input(call, index), &colour)) return colour;
  Value english = word_in_english(call->store, call->inputs[index]);
  if (colour_from_word(value_string(call->store, english), &colour)) return colour;
  Suggestion suggestion = suggestion_for(label_text(label_input(call, index)));
  for (size_t i = 0; colour_name(i); i++) suggestion_offer(&suggestion, colour_name(i));
  if (!suggestion.best) reject(call, call->inputs[index], NEEDS_COLOUR);
  fail_unknown(call, "colour", suggestion, NULL);
}

Colour colour_input(Call *call, size_t index) {
  Value input = call->inputs[index];
  Colour colour;
  double parts[4];
  if (to_number(input, &parts[0])) {
    if (!colour_from_number(parts[0], &colour))
      reject(call, input, "a whole number from 0 to 511, or another kind of colour");
  } else if (is_word(input)) {
    colour = colour_named(call, index);
  } else if (!colour_from_parts(parts, numbers_from(call, input, parts, 3, 4, NEEDS_COLOUR),
                                &colour)) {
    reject(call, input, "a colour whose parts run from 0 to 100, or to 255");
  }
  Drawing *drawing = simulation_of(call)->drawing;
  drawing_notice_colour(drawing, colour);
  if (drawing_take_scale_note(drawing))
    logo_note(logo_of(call), "a part of a colour is over 100, so I read all of them as 0 to 255; "
                             "setcolorscale settles this");
  return colour;
}

// As it was typed. The colour is not unset.
static Value colour_value(Call *call, Colour colour) {
  if (colour.form == COLOUR_NUMBER) return number_value(colour.index);
  if (colour.form == COLOUR_NAME || colour.form == COLOUR_HEX) {
    Text *word = store_scratch(call->store);
    colour_add_word(word, colour);
    return word_from_text(call->store, word);
  }
  Value parts[4];
  for (size_t i = 0; i < COUNT_OF(parts); i++) parts[i] = number_value(colour_part(colour, i));
  return list_of(call->store, parts, colour.form == COLOUR_RGBA ? 4 : 3);
}

static Scheme scheme_of(const Call *call) {
  return scheme_resolve(&simulation_of(call)->drawing->colouring, &(InkSummary){0});
}

static Value ink_value(Call *call, Colour colour) {
  if (colour.form != COLOUR_UNSET) return colour_value(call, colour);
  return number_value(rgba_lightness(scheme_of(call).ink) > 0.5 ? WHITE : BLACK);
}

COMMAND(setpencolor, "setpencolor setpc setpencolour setcolor setcolour", "colour",
        "Sets the pen's colour: a number, a name such as \"tomato, \"#rrggbb, or [red green blue] "
        "with parts up to 100. A fourth part makes it translucent.",
        "setpencolor \"tomato forward 100", RESERVED_FIRST(2)) {
  self(call)->pen.colour = colour_input(call, 0);
  self(call)->colour_chosen = true;
  return NOTHING;
}

REPORTER(pencolor, "pencolor pc pencolour", "",
         "Outputs the pen's colour, in the form that it was given.",
         "setpencolor [100 50 0] show pencolor ; => [100 50 0]", RESERVED_FIRST(2)) {
  return ink_value(call, self(call)->pen.colour);
}

REPORTER(inkat, "inkat", "point",
         "Outputs the colour of the topmost ink at a point, as pencolor gave it, or [] if there is "
         "none.",
         "setpencolor \"red forward 50 (show inkat [0 20] inkat [9 20]) ; => red []") {
  World *world = world_of(call);
  Vec place;
  bool is_found = false;
  Colour ink;
  must(call, target_place(world, self(call), target_input(call, 0), &place) &&
                 ink_at(world, place, &is_found, &ink));
  if (!is_found) return EMPTY_LIST;
  return ink.looked_up ? number_value(ink.looked_up - 1) : ink_value(call, ink);
}

COMMAND(setbackground, "setbackground setbg setscreencolor setsc setscreencolour", "colour",
        "Sets the colour behind the whole drawing. Until you choose the pen's colour, it is black "
        "(0) on a light background and white (7) on a dark one.",
        "setbackground \"navy print pencolor ; => 7", RESERVED_FIRST(2)) {
  drawing_set_background(simulation_of(call)->drawing, colour_input(call, 0));
  return NOTHING;
}

REPORTER(background, "background bg screencolor screencolour", "",
         "Outputs the background's colour, in the form that it was given.",
         "setbackground 2 print background ; => 2", RESERVED_FIRST(2)) {
  Colour colour = simulation_of(call)->drawing->colouring.background;
  return colour.form == COLOUR_UNSET ? number_value(WHITE) : colour_value(call, colour);
}

COMMAND(setfloodcolor, "setfloodcolor setfc setfloodcolour", "colour",
        "Sets the colour that fill uses in place of the pen's.",
        "circle 50 setfloodcolor \"gold fill") {
  world_of(call)->flood = colour_input(call, 0);
  return NOTHING;
}

REPORTER(floodcolor, "floodcolor floodcolour", "", "Outputs the colour that fill uses.",
         "setfloodcolor \"gold print floodcolor ; => gold") {
  Colour flood = world_of(call)->flood;
  return ink_value(call, flood.form == COLOUR_UNSET ? self(call)->pen.colour : flood);
}

COMMAND(setpalette, "setpalette", "number colour",
        "Says which colour a number from 8 to 511 stands for, in what is drawn from now on.",
        "setpalette 20 [100 50 0] setpencolor 20 forward 100", RESERVED) {
  double number = number_input(call, 0);
  if (!drawing_set_palette(simulation_of(call)->drawing, number, colour_input(call, 1)))
    reject(call, call->inputs[0], "a whole number from 8 to 511");
  return NOTHING;
}

REPORTER(palette, "palette", "colour",
         "Outputs the [red green blue] that a colour's number or name stands for.",
         "show palette 4 ; => [100 0 0]", RESERVED) {
  Colour colour =
      colouring_look_up(&simulation_of(call)->drawing->colouring, colour_input(call, 0));
  if (colour.form == COLOUR_RGB || colour.form == COLOUR_RGBA) return colour_value(call, colour);
  Scheme scheme = scheme_of(call);
  Rgba rgb = scheme_colour(&scheme, colour);
  double parts[] = {rgb.red, rgb.green, rgb.blue};
  Value rounded[3];
  for (size_t i = 0; i < 3; i++)
    rounded[i] = number_value(round(parts[i] * scheme.scale * 1000) / 1000);
  return list_of(call->store, rounded, 3);
}

COMMAND(setcolorscale, "setcolorscale setcolourscale", "most",
        "Says what the parts of a colour run up to, in the whole picture: 100 as in Berkeley Logo, "
        "or 255 as in FMSLogo.",
        "setcolorscale 255 show palette 4 ; => [255 0 0]") {
  simulation_of(call)->drawing->colouring.scale = positive_input(call, 0);
  return NOTHING;
}

REPORTER(colorscale, "colorscale colourscale", "", "Outputs what the parts of a colour run up to.",
         "print colorscale ; => 100") {
  return number_value(colouring_scale(&simulation_of(call)->drawing->colouring));
}
