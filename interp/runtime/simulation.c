#include "runtime/simulation.h"

void stage_init(Stage *stage, Store *store, Random *random) {
  stage->drawing = drawing_new();
  stage->world = world_new((Surroundings){stage->drawing, random, &store->interrupt});
  stage->typesetter = typesetter_new();
  stage->pace = PACE_UNSET;
  stage->turtle = name_private(store, "turtle.in.use");
  stage->turtle->value = number_value(FIRST_TURTLE);
  stage->outline = name_private(store, "filled.outline");
}

void stage_free(Stage *stage) {
  if (!stage->world) return;
  world_free(stage->world);
  drawing_free(stage->drawing);
  plot_free(&stage->plot);
  typesetter_free(stage->typesetter);
  array_free(&stage->launches);
  table_free(&stage->behaviour_names);
  scene_free(&stage->scene);
  array_free(&stage->path);
  text_free(&stage->text);
}

static void mark_opaque(void *heap, Opaque bits) { heap_mark(heap, (Value){bits}); }

void mark_cast(const World *world, const Launches *launches, Heap *heap) {
  world_visit(world, mark_opaque, heap);
  ARRAY_EACH (const Launch, launch, launches) heap_mark_object(heap, launch->process);
}

void stage_mark(const Stage *stage, Heap *heap) {
  mark_cast(stage->world, &stage->launches, heap);
  heap->root_bytes = stage->world->everyone.count * sizeof(Turtle) / 4;
}

bool stage_picture(Stage *stage, Picture *picture) {
  *picture =
      (Picture){stage->drawing, &stage->scene, stage->typesetter, stage->world->around.cancel};
  return world_scene(stage->world, &stage->scene);
}

void stage_reap(Stage *stage) {
  if (!stage->has_void_launches) return;
  size_t kept = 0;
  ARRAY_EACH (const Launch, launch, &stage->launches) {
    Turtle *turtle = launch_turtle(stage, launch);
    if (turtle && !process_is_over(launch->process))
      stage->launches.items[kept++] = *launch;
    else if (turtle)
      turtle->processes--;
  }
  stage->launches.count = kept;
  stage->has_void_launches = false;
}
