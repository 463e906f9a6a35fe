#include "render/paint/sprites.h"

enum { MOST_KEYS = 20000, MOST_PIXELS = 8 << 20 };

Surface *sprites_find(Sprites *sprites, uint64_t key, PictureSize size, bool *is_blank) {
  uint32_t index = table_get(&sprites->by_key, key);
  if (index == NO_INDEX) {
    if (sprites->images.count < MOST_KEYS &&
        table_put(&sprites->by_key, key, (uint32_t)sprites->images.count))
      array_push(&sprites->images, NULL);
    return NULL;
  }
  Surface **image = &sprites->images.items[index];
  *is_blank = !*image && sprites->pixels < MOST_PIXELS;
  if (*is_blank) {
    *image = surface_new_image(size);
    sprites->pixels += (size_t)size.width * (size_t)size.height;
  }
  return *image && !surface_failed(*image) ? *image : NULL;
}

void sprites_trim(Sprites *sprites) {
  if (sprites->images.count >= MOST_KEYS || sprites->pixels >= MOST_PIXELS) sprites_free(sprites);
}

void sprites_free(Sprites *sprites) {
  ARRAY_EACH (Surface *, image, &sprites->images) surface_free(*image);
  array_free(&sprites->images);
  table_free(&sprites->by_key);
  *sprites = (Sprites){0};
}
