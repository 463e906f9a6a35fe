// Any bytes, as a saved picture to be loaded and drawn.
#include "fuzz.h"

#include "drawing/store.h"
#include "render/export.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static Typesetter *typesetter;
  if (!typesetter) typesetter = typesetter_new();
  FILE *stream = size > 0 ? fmemopen((void *)data, size, "r") : NULL;
  if (!stream) return 0;
  Drawing *drawing = drawing_new();
  Text error = {0};
  if (!drawing_read(drawing, stream, NULL))
    export_picture(size % 2 ? "fuzz.png" : "fuzz.svg",
                   &(Picture){drawing, &(Scene){.view = box_empty()}, typesetter, NULL}, NULL, (PictureSize){48, 48},
                   &error);
  text_free(&error);
  drawing_free(drawing);
  fclose(stream);
  return 0;
}
