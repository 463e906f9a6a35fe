#include "render/graphics.h"

#include <chafa.h>
#include <string.h>

// Each live frame has the same number, so it replaces the one before.
enum { KITTY_IMAGE = 51513, KITTY_CHUNK = 4096 };

static cairo_status_t gather_bytes(void *png, const unsigned char *bytes, unsigned length) {
  text_add_bytes(png, (const char *)bytes, length);
  return ((Text *)png)->full ? CAIRO_STATUS_NO_MEMORY : CAIRO_STATUS_SUCCESS;
}

static void send_kitty(const char *base64, const CanvasLayout *layout, Text *out) {
  text_format(out, "\033_Ga=T,f=100,q=2,c=%d,r=%d,", layout->columns, layout->rows);
  if (layout->top) text_format(out, "i=%d,p=1,C=1,", KITTY_IMAGE);
  for (size_t left = strlen(base64); left > 0;) {
    size_t length = left < KITTY_CHUNK ? left : KITTY_CHUNK;
    left -= length;
    text_format(out, "m=%d;%.*s\033\\%s", left > 0, (int)length, base64, left ? "\033_G" : "");
    base64 += length;
  }
}

static bool send_png(cairo_t *image, const CanvasLayout *layout, Text *out) {
  Text png = {0};
  bool made = !cairo_surface_write_to_png_stream(cairo_get_target(image), gather_bytes, &png);
  char *base64 = made ? g_base64_encode((const guchar *)png.bytes, png.length) : NULL;
  if (made && layout->kind == CANVAS_KITTY)
    send_kitty(base64, layout, out);
  else if (made)
    text_format(out, "\033]1337;File=inline=1;size=%zu;width=%d;height=%d:%s\a", png.length,
                layout->columns, layout->rows, base64);
  g_free(base64);
  text_free(&png);
  return made;
}

// Cells one pixel wide and one band tall keep Chafa from scaling the image.
static void send_sixel(Pixels pixels, Text *out) {
  ChafaCanvasConfig *config = chafa_canvas_config_new();
  chafa_canvas_config_set_pixel_mode(config, CHAFA_PIXEL_MODE_SIXELS);
  chafa_canvas_config_set_dither_mode(config, CHAFA_DITHER_MODE_NONE);
  chafa_canvas_config_set_cell_geometry(config, 1, SIXEL_BAND);
  chafa_canvas_config_set_geometry(config, pixels.width, pixels.height / SIXEL_BAND);
  ChafaCanvas *canvas = chafa_canvas_new(config);
  chafa_canvas_draw_all_pixels(canvas,
                               G_BYTE_ORDER == G_LITTLE_ENDIAN ? CHAFA_PIXEL_BGRA8_PREMULTIPLIED
                                                               : CHAFA_PIXEL_ARGB8_PREMULTIPLIED,
                               (const guint8 *)pixels.data, pixels.width, pixels.height,
                               pixels.width * 4);
  GString *sixels = chafa_canvas_print(canvas, NULL);
  text_add_bytes(out, sixels->str, sixels->len);
  g_string_free(sixels, TRUE);
  chafa_canvas_unref(canvas);
  chafa_canvas_config_unref(config);
}

bool graphics_send(cairo_t *image, const CanvasLayout *layout, Text *out) {
  if (layout->kind != CANVAS_SIXEL) return send_png(image, layout, out);
  send_sixel(image_pixels(image), out);
  return true;
}

void graphics_remove(const CanvasLayout *layout, Text *out) {
  if (layout->kind == CANVAS_KITTY) text_format(out, "\033_Ga=d,d=I,q=2,i=%d\033\\", KITTY_IMAGE);
}
