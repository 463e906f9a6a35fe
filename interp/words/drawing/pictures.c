// Writing pictures and plots to files, and reading pictures back.
#include "drawing/picture_file.h"
#include "render/formats/export.h"
#include "runtime/sandbox.h"
#include "words/world_words.h"

#define TOPIC "pictures and plots"

enum { PLOT_COLUMNS = 72, PLOT_ROWS = 20 };

static Text *fresh_text(const Call *call) {
  text_truncate(&simulation_of(call)->text, 0);
  return &simulation_of(call)->text;
}

// The simulation's text holds the reason for a failure, and perhaps a warning after a success.
static Value check_file(Call *call, bool succeeded) {
  const Text *message = &simulation_of(call)->text;
  if (succeeded && message->length) logo_note(logo_of(call), "%s", text_string(message));
  if (succeeded) return NOTHING;
  store_poll(call->store);
  fail(call->store, ERROR_CANNOT_OPEN, "%s", text_string(message));
}

// A pupil's program that ends by exporting its picture should still pass under --safe.
static bool is_skipped(Call *call) {
  if (!is_sandboxed(logo_of(call))) return false;
  logo_note(logo_of(call), "%s is skipped under --safe", call_name(call));
  return true;
}

static Picture picture_of(Call *call) {
  Picture picture;
  if (!simulation_picture(simulation_of(call), &picture)) heap_fail_exhausted(&call->store->heap);
  return picture;
}

COMMAND(export, "export", "file",
        "Writes the picture to a file. Its ending gives the format: .png, .svg, .pdf, .eps, .gif "
        "or .csv.",
        "circle 50 export \"circle.svg") {
  if (is_skipped(call)) return NOTHING;
  const Simulation *simulation = simulation_of(call);
  Picture picture = picture_of(call);
  return check_file(call, export_picture(path_to_write(call, 0), &picture, simulation->animation,
                                         simulation->page, fresh_text(call)));
}

COMMAND(epspict, "epspict", "file",
        "Writes the picture as Encapsulated PostScript, whatever the file is called.",
        "circle 50 epspict \"circle.eps", RESERVED) {
  if (is_skipped(call)) return NOTHING;
  Picture picture = picture_of(call);
  return check_file(call, export_eps(path_to_write(call, 0), &picture, simulation_of(call)->page,
                                     fresh_text(call)));
}

COMMAND(savepict, "savepict", "file", "Keeps the drawing itself in a file, for loadpict.",
        "circle 50 savepict \"circle.pict", RESERVED) {
  return check_file(call, drawing_save(simulation_of(call)->drawing, path_to_write(call, 0),
                                       &call->store->interrupt, fresh_text(call)));
}

COMMAND(loadpict, "loadpict", "file",
        "Replaces the drawing with one that savepict kept, to be drawn on again.",
        "circle 50 savepict \"circle.pict clean loadpict \"circle.pict", RESERVED) {
  return check_file(call, drawing_load(simulation_of(call)->drawing, path_to_read(call, 0),
                                       &call->store->interrupt, fresh_text(call)));
}

COMMAND(plot, "plot", "name value (x)",
        "Adds a point to the series of that name: at x, or else at the present tick or, before any "
        "tick, at the next whole number.",
        "repeat 10 [plot \"square repcount * repcount]") {
  Plot *plot = &simulation_of(call)->plot;
  const World *world = world_of(call);
  const char *name = value_string(call->store, call->inputs[0]);
  double value = amount_input(call, 1);
  double x = amount_input_or(
      call, 2, world->ticks || world->ticking ? (double)world->ticks : plot_next_x(plot, name));
  DrawStatus status = plot_add(plot, name, (Vec){x, value});
  if (status == DRAW_FULL) fail(call->store, ERROR_LIMIT, PLOT_FULL_TEXT);
  if (status != DRAW_OK) heap_fail_exhausted(&call->store->heap);
  return NOTHING;
}

COMMAND(clearplot, "clearplot", "", "Forgets every series of the plot, with its styles and labels.",
        "plot \"height 3 clearplot") {
  plot_free(&simulation_of(call)->plot);
  return NOTHING;
}

COMMAND(exportplot, "exportplot", "file",
        "Writes the plot, with axes and a legend, as .png, .svg or .pdf; or its numbers as .csv.",
        "repeat 10 [plot \"root sqrt repcount] exportplot \"root.svg") {
  if (is_skipped(call)) return NOTHING;
  Simulation *simulation = simulation_of(call);
  return check_file(call,
                    export_plot(path_to_write(call, 0), &simulation->plot, simulation->typesetter,
                                simulation->page, &call->store->interrupt, fresh_text(call)));
}

COMMAND(showplot, "showplot", "", "Draws the plot in the terminal.",
        "repeat 36 [plot \"wave sin 10 * repcount] showplot") {
  Logo *logo = logo_of(call);
  int room = logo->host.columns ? logo->host.columns(logo->host.data) : PLOT_COLUMNS;
  bool in_colour = !logo->streams.writer && logo->host.takes_colour[CHANNEL_OUTPUT];
  Text *lines = fresh_text(call);
  plot_show(&logo->simulation.plot, room < PLOT_COLUMNS ? room : PLOT_COLUMNS, PLOT_ROWS, in_colour,
            lines);
  streams_write(logo, (Span){text_string(lines), lines->length});
  return NOTHING;
}
