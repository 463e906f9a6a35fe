#include "cli/terminal/screen.h"

#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"
#define SCROLL_ALL "\033[r"
#define HIDE_CURSOR "\033[?25l" // or xterm leaves holes where it has stood on an image
#define SHOW_CURSOR "\033[?25h"
#define ERASE_ABOVE "\033[1J"
#define GO_HOME "\033[H"
#define NEXT_ROW "\033D" // keeps the column, and scrolls at the bottom

enum { LEAST_PICTURE_ROWS = 5, LEAST_COLUMNS = 20, MOST_TEXT_ROWS = 16, RECENT_BYTES = 1 << 13 };

void screen_probe(Screen *screen) {
  if (screen->is_probed || screen->wanted == VIEW_NONE) return;
  screen->capabilities = capabilities_detect(screen->wanted, screen->will_read_keys);
  screen->is_probed = true;
}

static CanvasLayout layout_for(Screen *screen, int rows) {
  screen_probe(screen);
  bool has_pixels = screen->capabilities.trusts_driver && screen->size.cell_width > 0;
  return (CanvasLayout){
      .kind = screen->capabilities.kind,
      .columns = screen->size.columns,
      .rows = rows,
      .cell_width = has_pixels ? screen->size.cell_width : screen->capabilities.cell_width,
      .cell_height = has_pixels ? screen->size.cell_height : screen->capabilities.cell_height,
      .in_colour = terminal_takes_colour(stderr)};
}

// Leaves at least half of the rows to the picture.
static int choose_text_rows(const Screen *screen) {
  int rows = screen->size.rows;
  double share = lesser(rows * screen->least_text_rows / 32.0, MOST_TEXT_ROWS);
  return (int)lesser(greater(share, screen->least_text_rows), (rows - 1) / 2.0);
}

int screen_text_rows(const Screen *screen) { return terminal_size().rows - screen->rows_above; }

static void close_canvas(Screen *screen) {
  canvas_free(screen->canvas);
  screen->canvas = NULL;
  screen->rows_above = 0;
  text_free(&screen->caption);
}

// It first scrolls, so that there are enough blank rows below the cursor. Then it inserts that many
// at the top, which pushes the text down, and confines scrolling to the rows of the text.
bool screen_split(Screen *screen) {
  if (screen->canvas || screen->wanted == VIEW_NONE) return screen->canvas != NULL;
  screen->size = terminal_size();
  int above = screen->size.rows - choose_text_rows(screen);
  if (above - 1 < LEAST_PICTURE_ROWS || screen->size.columns < LEAST_COLUMNS) return false;
  screen_show_progress(screen, NULL);
  CanvasLayout layout = layout_for(screen, above - 1);
  layout.top = layout.left = 1;
  screen->canvas = canvas_new(layout);
  screen->rows_above = above;
  canvas_set_target(screen->canvas, screen->target);

  Text out = {0};
  for (int row = 0; row < above; row++) text_add(&out, NEXT_ROW);
  text_format(&out, "\033[%dA" SAVE_CURSOR GO_HOME "\033[%dL", above, above);
  text_format(&out, "\033[%d;%dr" RESTORE_CURSOR "\033[%dB", above + 1, screen->size.rows, above);
  terminal_note_mode(MODE_SPLIT, true);
  terminal_send(&out);
  return true;
}

// Lets the whole screen scroll again. `then` is sent before the cursor is put back.
static void reset_scrolling(Screen *screen, const char *then) {
  Text out = {0};
  text_format(&out, SAVE_CURSOR SCROLL_ALL "%s" RESTORE_CURSOR SHOW_CURSOR, then);
  terminal_send(&out);
  terminal_note_mode(MODE_SPLIT, false);
  close_canvas(screen);
}

void screen_unsplit(Screen *screen) {
  if (!screen->canvas) return;
  int above = screen->rows_above;
  Text removal = {0};
  canvas_remove(screen->canvas, &removal);
  text_format(&removal, "\033[%dH" ERASE_ABOVE GO_HOME "\033[%dM", above, above);
  reset_scrolling(screen, text_string(&removal));
  text_free(&removal);
  fprintf(stderr, "\033[%dA", above);
}

void screen_free(Screen *screen) {
  screen_show_progress(screen, NULL);
  if (screen->canvas) reset_scrolling(screen, "");
  text_free(&screen->recent);
}

// Where the last few lines start.
static const char *last_lines(const Text *text, int count) {
  const char *start = text_string(text), *at = start + text->length;
  while (at > start && (at[-1] != '\n' || --count > 0)) at--;
  return at;
}

void screen_redraw_all(Screen *screen) {
  if (!screen->canvas) return;
  Text out = {0};
  canvas_remove(screen->canvas, &out);
  text_add(&out, SCROLL_ALL GO_HOME "\033[2J");
  terminal_send(&out);
  close_canvas(screen);
  screen_split(screen);
  text_add(&out, last_lines(&screen->recent, screen_text_rows(screen)));
  terminal_send(&out);
}

void screen_set_target(Screen *screen, const Drawing *target) {
  screen->target = target;
  if (screen->canvas) canvas_set_target(screen->canvas, target);
}

static void add_dim(Text *out, const char *text) {
  text_format(out, terminal_takes_colour(stderr) ? "\033[2m%s\033[m" : "%s", text);
}

// The caption is ASCII.
static void add_rule(Screen *screen, const char *caption, Text *out) {
  if (screen->caption.bytes && strcmp(screen->caption.bytes, caption) == 0) return;
  text_free(&screen->caption);
  text_add(&screen->caption, caption);
  enum { TRIM = 4 }; // a space on each side, and the end of the rule
  int columns = screen->size.columns, width = (int)strlen(caption) + TRIM;
  if (width == TRIM || width > columns) width = 0;
  Text rule = {0};
  for (int column = width; column < columns; column++) text_add(&rule, "─");
  if (width) text_format(&rule, " %s ──", caption);
  text_format(out, "\033[%dH", screen->rows_above);
  add_dim(out, text_string(&rule));
  text_free(&rule);
}

void screen_draw(Screen *screen, const Picture *picture, const char *caption) {
  Text out = {0};
  text_add(&out, SAVE_CURSOR HIDE_CURSOR "\033[m");
  size_t empty = out.length;
  if (!canvas_frame(screen->canvas, picture, &out)) canvas_forget(screen->canvas);
  add_rule(screen, caption, &out);
  bool has_changed = out.length > empty;
  text_add(&out, RESTORE_CURSOR SHOW_CURSOR);
  if (has_changed) terminal_send(&out);
  text_free(&out);
}

void screen_print(Screen *screen, const Picture *picture, int rows_of_text) {
  enum { SPARED_ROWS = 2, MOST_ROWS = 40, COLUMNS_A_ROW = 4 };
  if (screen->wanted == VIEW_NONE) return;
  screen_show_progress(screen, NULL);
  screen->size = terminal_size();
  double room = greater(screen->size.rows - SPARED_ROWS - rows_of_text, screen->size.rows / 2.0);
  int rows = (int)clamp(room, LEAST_PICTURE_ROWS, MOST_ROWS);
  CanvasLayout layout = layout_for(screen, rows);
  layout.columns = (int)lesser(layout.columns, rows * COLUMNS_A_ROW);
  Canvas *canvas = canvas_new(layout);
  Text out = {0};
  if (canvas_frame(canvas, picture, &out)) terminal_send(&out);
  text_free(&out);
  canvas_free(canvas);
}

void screen_note_output(Screen *screen, Span text) {
  screen_show_progress(screen, NULL);
  Text *recent = &screen->recent;
  if (text.length > RECENT_BYTES) text = span_from(text, text.length - RECENT_BYTES);
  if (recent->length > 2 * (size_t)RECENT_BYTES) {
    memmove(recent->bytes, recent->bytes + recent->length - RECENT_BYTES, RECENT_BYTES);
    text_truncate(recent, RECENT_BYTES);
  }
  size_t start = recent->length;
  text_add_bytes(recent, text.bytes, text.length);
  if (strstr(text_string(recent) + start, "H\033[J")) text_truncate(recent, 0); // `cleartext`
}

void screen_show_progress(Screen *screen, const char *remark) {
  if (!remark && !screen->shows_progress) return;
  Text out = {0}, cut = {0};
  text_format(&cut, "%.*s", terminal_size().columns - 1, remark ? remark : "");
  text_add(&out, "\r");
  if (remark) add_dim(&out, text_string(&cut));
  text_add(&out, "\033[K\r");
  terminal_send(&out);
  text_free(&cut);
  screen->shows_progress = remark != NULL;
}
