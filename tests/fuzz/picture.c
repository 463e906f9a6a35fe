// Any bytes, as a saved picture to be loaded and drawn.
#include "fuzz.h"

#include "base/hash.h"
#include "base/memory.h"
#include "drawing/picture_file.h"
#include "render/formats/export.h"

// The file ends in a hash, which must be made right or no changed file would get as far as being
// drawn.
static uint8_t *with_right_hash(const uint8_t *data, size_t size) {
  uint8_t *copy = memory_copy(data, size);
  uint64_t hash = hash_bytes(HASH_START, data, size - sizeof(uint64_t));
  for (size_t i = 0; i < sizeof hash; i++) copy[size - sizeof hash + i] = (uint8_t)(hash >> 8 * i);
  return copy;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static Typesetter *typesetter;
  if (!typesetter) typesetter = typesetter_new();
  if (size < sizeof(uint64_t)) return 0;
  uint8_t *bytes = with_right_hash(data, size);
  FILE *stream = fmemopen(bytes, size, "r");
  Drawing *drawing = drawing_new();
  Text error = {0};
  if (!drawing_read(drawing, stream, NULL))
    export_picture(size % 2 ? "fuzz.png" : "fuzz.svg",
                   &(Picture){drawing, &(Scene){.view = box_empty()}, typesetter, NULL}, NULL,
                   (PageSetup){.pixels = {48, 48}}, &error);
  text_free(&error);
  drawing_free(drawing);
  fclose(stream);
  free(bytes);
  return 0;
}
