// Pictures that are painted once: downloads, and the gallery's thumbnails.
#include "render/formats/export.h"
#include "render/paint/still.h"
#include "runtime/loader.h"
#include "web/host/page.h"

IMPORT(void, show, (Surface *, int what));

// The name's ending gives the format. A failure is told as a note.
EXPORT(bool, export, (const char *path, bool is_plot)) {
  enum { SIDE = 1600 };
  Simulation *simulation = &page.logo->simulation;
  volatile sig_atomic_t cancel = 0;
  Picture picture;
  Text error = {0};
  if (!simulation_picture(simulation, &picture)) return false;
  picture.cancel = &cancel;
  bool is_written =
      is_plot ? export_plot(path, &simulation->plot, picture.typesetter,
                            (PageSetup){.pixels = {SIDE, SIDE * 5 / 8}}, &cancel, &error)
              : export_picture(path, &picture, NULL, (PageSetup){.pixels = {SIDE, SIDE}}, &error);
  if (!is_written) send_text("note", text_string(&error));
  text_free(&error);
  return is_written;
}

// An example that is slow, or waits for keys, is shown as far as it has got.
EXPORT(void, thumbnail, (const char *path, int side)) {
  enum { FUEL = 20000, MOST_WORK = 30000000 };
  const double end = browser_now() + 1;
  Logo *logo = page_new_logo(1);
  const Source *source = logo_add_file(logo, path, notation_of(path));
  if (source) logo_start(logo, source);
  while (source && logo_resume(logo, FUEL, &(Value){0}) == OUTCOME_PAUSED)
    if (browser_now() > end || machine_work(&logo->machine) > MOST_WORK) logo_interrupt(logo);
  logo_store(logo)->interrupt = INTERRUPT_NONE;
  PictureSize size = {side, side};
  Surface *surface = surface_new_image(size);
  Picture picture;
  if (simulation_picture(&logo->simulation, &picture)) paint_picture(surface, &picture, size);
  browser_show(surface, 0);
  surface_free(surface);
  logo_free(logo);
}
