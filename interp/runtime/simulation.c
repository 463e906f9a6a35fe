#include "runtime/simulation.h"

enum { MOST_SENSE_VIEWS = 100 };

void simulation_init(Simulation *simulation, Store *store, Random *random) {
  simulation->drawing = drawing_new();
  simulation->world = world_new((WorldContext){simulation->drawing, random, &store->interrupt});
  simulation->typesetter = typesetter_new();
  simulation->mask = mask_new();
  simulation->pace = PACE_UNSET;
  simulation->turtle = name_private(store, "turtle.in.use");
  simulation->turtle->value = number_value(FIRST_TURTLE);
  simulation->outline = name_private(store, "filled.outline");
}

void simulation_free(Simulation *simulation) {
  if (!simulation->world) return;
  world_free(simulation->world);
  backup_free(&simulation->backup);
  drawing_free(simulation->drawing);
  plot_free(&simulation->plot);
  typesetter_free(simulation->typesetter);
  mask_free(simulation->mask);
  array_free(&simulation->launches);
  array_free(&simulation->sense_log);
  array_free(&simulation->turn_order);
  table_free(&simulation->behaviour_names);
  scene_free(&simulation->scene);
  array_free(&simulation->path);
  text_free(&simulation->text);
  text_free(&simulation->name_text);
}

static void mark_opaque(void *heap, Opaque bits) { heap_mark(heap, (Value){bits}); }

static void mark_world_and_launches(const World *world, const Launches *launches, Heap *heap) {
  world_visit(world, mark_opaque, heap);
  ARRAY_EACH (const Launch, launch, launches) heap_mark_object(heap, launch->process);
}

void backup_mark(const Backup *backup, Heap *heap) {
  if (backup->world) mark_world_and_launches(backup->world, &backup->launches, heap);
}

void backup_free(Backup *backup) {
  world_free(backup->world);
  array_free(&backup->launches);
  *backup = (Backup){0};
}

void simulation_back_up(Simulation *simulation) {
  Backup *backup = &simulation->backup;
  assert(!backup->was_wanted);
  simulation->is_watched = false;
  backup->was_wanted = true;
  if (array_copy(&backup->launches, &simulation->launches))
    backup->world = world_copy(simulation->world);
}

void simulation_mark(const Simulation *simulation, Heap *heap) {
  backup_mark(&simulation->backup, heap);
  mark_world_and_launches(simulation->world, &simulation->launches, heap);
  heap->root_bytes = simulation->world->everyone.count * sizeof(Turtle) / 2;
}

static void add_sense_view(Simulation *simulation, const Turtle *turtle) {
  SenseViews *views = &simulation->scene.senses;
  if (views->count == MOST_SENSE_VIEWS || !array_reserve(views, 1)) return;
  sense_view_describe(&views->items[views->count++], simulation->world, turtle,
                      sense_log_entry(&simulation->sense_log, turtle->id));
}

// A turtle that is only clicked on must not move the view, so it asks for no room.
static void describe_senses(Simulation *simulation) {
  SenseViews *views = &simulation->scene.senses;
  const Turtle *inspected =
      simulation->is_inspecting ? world_turtle(simulation->world, simulation->inspected) : NULL;
  views->count = 0;
  if (inspected) add_sense_view(simulation, inspected);
  if (views->count) views->items[0].is_inspected = true;
  if (views->count && !inspected->shows_senses) views->items[0].room = box_empty();
  if (!simulation->has_shown_senses) return;
  KIND_EACH (turtle, simulation->world, KIND_ANY)
    if (turtle->shows_senses && turtle != inspected) add_sense_view(simulation, turtle);
}

bool simulation_picture(Simulation *simulation, Picture *picture) {
  *picture = (Picture){simulation->drawing, &simulation->scene, simulation->typesetter,
                       simulation->world->around.cancel};
  describe_senses(simulation);
  return world_scene(simulation->world, &simulation->scene);
}

void simulation_drop_ended_launches(Simulation *simulation) {
  if (!simulation->has_void_launches) return;
  size_t kept = 0;
  ARRAY_EACH (const Launch, launch, &simulation->launches) {
    Turtle *turtle = launch_turtle(simulation, launch);
    if (turtle && !process_is_over(launch->process))
      simulation->launches.items[kept++] = *launch;
    else if (turtle)
      turtle->processes--;
  }
  simulation->launches.count = kept;
  simulation->has_void_launches = false;
}
