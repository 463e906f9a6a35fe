#include "render/animation.h"

// A crowd gets fewer snapshots, so that the film of a million turtles fits in memory.
enum { MOST_FIGURES = 2000000, FEWEST_SNAPSHOTS = 2 };

static void snapshot_free(Snapshot *snapshot) {
  drawing_mark_release(&snapshot->mark);
  array_free(&snapshot->figures);
}

static void thin(Film *film) {
  size_t kept = 0;
  for (size_t i = 0; i < film->snapshots.count; i++) {
    if (i % 2 == 0)
      film->snapshots.items[kept++] = film->snapshots.items[i];
    else
      snapshot_free(&film->snapshots.items[i]);
  }
  film->snapshots.count = kept;
  if (film->halvings < 63) film->halvings++;
}

static bool is_full(const Film *film, size_t figures) {
  size_t count = film->snapshots.count;
  return count >= FILM_MOST_FRAMES - 1 ||
         (count > FEWEST_SNAPSHOTS && count * figures > MOST_FIGURES);
}

void film_add(Film *film, const Drawing *drawing, const Scene *scene) {
  Figures figures = {0};
  if (!array_copy(&figures, &scene->figures)) return;
  array_push(&film->snapshots, (Snapshot){drawing_mark(drawing), figures});
  if (is_full(film, figures.count)) thin(film);
}

void film_free(Film *film) {
  ARRAY_EACH (Snapshot, snapshot, &film->snapshots) snapshot_free(snapshot);
  array_free(&film->snapshots);
  *film = (Film){0};
}
