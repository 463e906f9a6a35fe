#include "render/terminal/image_protocols.h"

#include <cairo.h>
#include <chafa.h>
#include <string.h>

enum { KITTY_FIRST_IMAGE = 51513, KITTY_CHUNK = 4096 };

// iTerm2 asks before it shows each image, until it is told to remember the answer, and its question
// quotes the image's name. This is "Elsie's picture (tick Remember)" in base 64.
#define ITERM_NAME "RWxzaWUncyBwaWN0dXJlICh0aWNrIFJlbWVtYmVyKQ=="

static cairo_status_t gather_bytes(void *png, const unsigned char *bytes, unsigned length) {
  text_add_bytes(png, (const char *)bytes, length);
  return ((Text *)png)->full ? CAIRO_STATUS_NO_MEMORY : CAIRO_STATUS_SUCCESS;
}

static void send_kitty(ImagePlacement placement, const char *base64, Text *out) {
  text_format(out, "\033_Ga=T,f=100,q=2,c=%d,r=%d,", placement.columns, placement.rows);
  if (placement.top) text_format(out, "i=%d,p=1,C=1,", KITTY_FIRST_IMAGE + placement.number);
  for (size_t left = strlen(base64); left > 0;) {
    size_t length = left < KITTY_CHUNK ? left : KITTY_CHUNK;
    left -= length;
    text_format(out, "m=%d;%.*s\033\\%s", left > 0, (int)length, base64, left ? "\033_G" : "");
    base64 += length;
  }
}

static int stride_in_bytes(SubImage sub_image) {
  return sub_image.stride * (int)sizeof *sub_image.data;
}

static bool make_png(SubImage sub_image, Text *png) {
  cairo_surface_t *image = cairo_image_surface_create_for_data(
      (unsigned char *)sub_image.data, CAIRO_FORMAT_RGB24, sub_image.size.width,
      sub_image.size.height, stride_in_bytes(sub_image));
  cairo_status_t status = cairo_surface_write_to_png_stream(image, gather_bytes, png);
  cairo_surface_destroy(image);
  return status == CAIRO_STATUS_SUCCESS;
}

static bool send_png(ImagePlacement placement, SubImage sub_image, Text *out) {
  Text png = {0};
  bool made = make_png(sub_image, &png);
  char *base64 = made ? g_base64_encode((const guchar *)png.bytes, png.length) : NULL;
  if (made && placement.kind == CANVAS_KITTY)
    send_kitty(placement, base64, out);
  else if (made)
    text_format(out, "\033]1337;File=inline=1;name=" ITERM_NAME ";size=%zu;width=%d;height=%d:%s\a",
                png.length, placement.columns, placement.rows, base64);
  g_free(base64);
  text_free(&png);
  return made;
}

// Cells one pixel wide and one band tall keep Chafa from scaling the image. With a fixed palette,
// a patch matches what is round it.
static void send_sixel(SubImage sub_image, Text *out) {
  ChafaCanvasConfig *config = chafa_canvas_config_new();
  chafa_canvas_config_set_pixel_mode(config, CHAFA_PIXEL_MODE_SIXELS);
  chafa_canvas_config_set_canvas_mode(config, CHAFA_CANVAS_MODE_INDEXED_240);
  chafa_canvas_config_set_dither_mode(config, CHAFA_DITHER_MODE_NONE);
  chafa_canvas_config_set_cell_geometry(config, 1, SIXEL_BAND);
  chafa_canvas_config_set_geometry(config, sub_image.size.width,
                                   sub_image.size.height / SIXEL_BAND);
  ChafaCanvas *canvas = chafa_canvas_new(config);
  chafa_canvas_draw_all_pixels(canvas,
                               G_BYTE_ORDER == G_LITTLE_ENDIAN ? CHAFA_PIXEL_BGRA8_PREMULTIPLIED
                                                               : CHAFA_PIXEL_ARGB8_PREMULTIPLIED,
                               (const guint8 *)sub_image.data, sub_image.size.width,
                               sub_image.size.height, stride_in_bytes(sub_image));
  GString *sixels = chafa_canvas_print(canvas, NULL);
  text_add_bytes(out, sixels->str, sixels->len);
  g_string_free(sixels, TRUE);
  chafa_canvas_unref(canvas);
  chafa_canvas_config_unref(config);
}

bool graphics_send(ImagePlacement placement, SubImage sub_image, Text *out) {
  if (placement.top) text_format(out, "\033[%d;%dH", placement.top, placement.left);
  if (placement.kind == CANVAS_SIXEL)
    send_sixel(sub_image, out);
  else if (!send_png(placement, sub_image, out))
    return false;
  if (!placement.top) text_add_byte(out, '\n');
  return true;
}

void graphics_remove(ImagePlacement placement, Text *out) {
  if (placement.kind == CANVAS_KITTY)
    text_format(out, "\033_Ga=d,d=I,q=2,i=%d\033\\", KITTY_FIRST_IMAGE + placement.number);
}
