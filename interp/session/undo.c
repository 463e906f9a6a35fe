#include "session/undo.h"

// Old turnings are forgotten sooner when they hold a great deal.
enum { MOST_TURNINGS = 1000, MOST_BYTES = 256 << 20, BYTES_AN_ITEM = 32 };

void diary_forget_turnings(Diary *diary) {
  ARRAY_EACH (Turning, turning, &diary->turnings) moment_free(&turning->moment);
  array_free(&diary->turnings);
}

void diary_free(Diary *diary) {
  diary_forget_turnings(diary);
  moment_free(&diary->before);
  transcript_free(&diary->transcript);
}

void diary_mark(const Diary *diary, Heap *heap) {
  ARRAY_EACH (const Turning, turning, &diary->turnings) moment_mark(&turning->moment, heap);
  moment_mark(&diary->before, heap);
}

static void take_before(Diary *diary, const Logo *logo) {
  moment_free(&diary->before);
  diary->before = moment_take(logo);
}

void diary_begin_line(Diary *diary, Logo *logo) {
  diary->is_aside = diary->has_undone = false;
  take_before(diary, logo);
  transcript_begin_line(&diary->transcript, logo);
}

// Roughly. A sheet that was cleaned away counts against the last turning that holds it.
static size_t bytes_held(const Diary *diary) {
  size_t bytes = 0;
  for (size_t i = 0; i + 1 < diary->turnings.count; i++) {
    const Moment *moment = &diary->turnings.items[i].moment;
    const World *world = moment->world;
    bytes += world->turtles.count * sizeof(Turtle) + world->walls.list.count * sizeof(Wall) +
             world->map.blocked.count;
    if (moment->drawing.sheet != diary->turnings.items[i + 1].moment.drawing.sheet)
      bytes += sheet_end(moment->drawing.sheet).count * BYTES_AN_ITEM;
  }
  return bytes;
}

static void add_turning(Diary *diary) {
  if (!diary->before.world) {
    diary_forget_turnings(diary); // or `undo` would take back two lines for one
    return;
  }
  array_push(&diary->turnings, (Turning){diary->before, diary->transcript.lines.count});
  diary->before = (Moment){0};
  while (diary->turnings.count > MOST_TURNINGS || bytes_held(diary) > MOST_BYTES) {
    Turning *oldest = diary->turnings.items;
    moment_free(&oldest->moment);
    memmove(oldest, oldest + 1, --diary->turnings.count * sizeof *oldest);
  }
}

bool diary_end_line(Diary *diary, Logo *logo, const char *text) {
  bool has_drawn = moment_has_passed(&diary->before, logo);
  if (has_drawn) add_turning(diary);
  moment_free(&diary->before);
  transcript_end_line(&diary->transcript, logo, diary->is_aside ? NULL : text, has_drawn);
  return has_drawn || diary->has_undone;
}

bool diary_undo(Diary *diary, Logo *logo) {
  if (moment_has_passed(&diary->before, logo)) add_turning(diary);
  if (diary->turnings.count == 0) return false;
  Turning turning = array_pop(&diary->turnings);
  moment_restore(&turning.moment, logo);
  take_before(diary, logo);
  transcript_take_back(&diary->transcript, logo, turning.line);
  diary->is_aside = diary->has_undone = true;
  return true;
}

bool diary_save(Diary *diary, Logo *logo, const char *path) {
  transcript_end_line(&diary->transcript, logo, NULL, false);
  transcript_begin_line(&diary->transcript, logo);
  diary->is_aside = true;
  return transcript_save(&diary->transcript, path);
}
