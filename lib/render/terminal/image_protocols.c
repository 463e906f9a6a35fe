#include "render/terminal/image_protocols.h"

#include <chafa.h>
#include <string.h>

enum { KITTY_FIRST_IMAGE = 51513, KITTY_CHUNK = 4096 };

static cairo_status_t gather_bytes(void *png, const unsigned char *bytes, unsigned length) {
  text_add_bytes(png, (const char *)bytes, length);
  return ((Text *)png)->full ? CAIRO_STATUS_NO_MEMORY : CAIRO_STATUS_SUCCESS;
}

static void send_kitty(Berth berth, const char *base64, Text *out) {
  text_format(out, "\033_Ga=T,f=100,q=2,c=%d,r=%d,", berth.columns, berth.rows);
  if (berth.top) text_format(out, "i=%d,p=1,C=1,", KITTY_FIRST_IMAGE + berth.number);
  for (size_t left = strlen(base64); left > 0;) {
    size_t length = left < KITTY_CHUNK ? left : KITTY_CHUNK;
    left -= length;
    text_format(out, "m=%d;%.*s\033\\%s", left > 0, (int)length, base64, left ? "\033_G" : "");
    base64 += length;
  }
}

static int stride_in_bytes(Cutting cutting) { return cutting.stride * (int)sizeof *cutting.data; }

static bool make_png(Cutting cutting, Text *png) {
  cairo_surface_t *image = cairo_image_surface_create_for_data(
      (unsigned char *)cutting.data, CAIRO_FORMAT_RGB24, cutting.size.width, cutting.size.height,
      stride_in_bytes(cutting));
  cairo_status_t status = cairo_surface_write_to_png_stream(image, gather_bytes, png);
  cairo_surface_destroy(image);
  return status == CAIRO_STATUS_SUCCESS;
}

static bool send_png(Berth berth, Cutting cutting, Text *out) {
  Text png = {0};
  bool made = make_png(cutting, &png);
  char *base64 = made ? g_base64_encode((const guchar *)png.bytes, png.length) : NULL;
  if (made && berth.kind == CANVAS_KITTY)
    send_kitty(berth, base64, out);
  else if (made)
    text_format(out, "\033]1337;File=inline=1;size=%zu;width=%d;height=%d:%s\a", png.length,
                berth.columns, berth.rows, base64);
  g_free(base64);
  text_free(&png);
  return made;
}

// Cells one pixel wide and one band tall keep Chafa from scaling the image. With a fixed palette,
// a patch matches what is round it.
static void send_sixel(Cutting cutting, Text *out) {
  ChafaCanvasConfig *config = chafa_canvas_config_new();
  chafa_canvas_config_set_pixel_mode(config, CHAFA_PIXEL_MODE_SIXELS);
  chafa_canvas_config_set_canvas_mode(config, CHAFA_CANVAS_MODE_INDEXED_240);
  chafa_canvas_config_set_dither_mode(config, CHAFA_DITHER_MODE_NONE);
  chafa_canvas_config_set_cell_geometry(config, 1, SIXEL_BAND);
  chafa_canvas_config_set_geometry(config, cutting.size.width, cutting.size.height / SIXEL_BAND);
  ChafaCanvas *canvas = chafa_canvas_new(config);
  chafa_canvas_draw_all_pixels(canvas,
                               G_BYTE_ORDER == G_LITTLE_ENDIAN ? CHAFA_PIXEL_BGRA8_PREMULTIPLIED
                                                               : CHAFA_PIXEL_ARGB8_PREMULTIPLIED,
                               (const guint8 *)cutting.data, cutting.size.width,
                               cutting.size.height, stride_in_bytes(cutting));
  GString *sixels = chafa_canvas_print(canvas, NULL);
  text_add_bytes(out, sixels->str, sixels->len);
  g_string_free(sixels, TRUE);
  chafa_canvas_unref(canvas);
  chafa_canvas_config_unref(config);
}

bool graphics_send(Berth berth, Cutting cutting, Text *out) {
  if (berth.top) text_format(out, "\033[%d;%dH", berth.top, berth.left);
  if (berth.kind == CANVAS_SIXEL)
    send_sixel(cutting, out);
  else if (!send_png(berth, cutting, out))
    return false;
  if (!berth.top) text_add_byte(out, '\n');
  return true;
}

void graphics_remove(Berth berth, Text *out) {
  if (berth.kind == CANVAS_KITTY)
    text_format(out, "\033_Ga=d,d=I,q=2,i=%d\033\\", KITTY_FIRST_IMAGE + berth.number);
}
