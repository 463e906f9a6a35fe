// The contact solver's bodies, and its fast path, which parts four pairs of them at once.
#ifndef ELSIE_WORLD_SPATIAL_CONTACT_BATCHES_H
#define ELSIE_WORLD_SPATIAL_CONTACT_BATCHES_H

#include "world/spatial/simd.h"
#include "world/spatial/space.h"
#include "world/turtle.h"

#define TOLERANCE 0.01 // an overlap of this part of the smaller radius does not matter
#define SKIN 0.25      // a body may drift this part of its radius before the pairs are listed again
#define UNMEASURED (-1.0)

typedef struct {
  Vec at;
  Vec drift;         // since the pairs were listed
  double clearance;  // it can drift this far without meeting a wall; or UNMEASURED
  double free_drift; // the square of a drift that is within both its skin and its clearance
  double radius;
  bool mobile;
  Turtle *turtle;
} Body;

typedef ARRAY(Body) Bodies;

typedef struct {
  uint32_t a, b; // `a` is no smaller than `b`
} BodyPair;

typedef ARRAY(BodyPair) Contacts;

enum { LANES = 4 };

// Pairs that have no mobile body in common. A spare lane has a pair that never touches.
typedef struct {
  BodyPair pairs[LANES];
  double touching[LANES], tolerance[LANES];
  double shares_a[LANES], shares_b[LANES]; // of the overlap, by which each body is moved
} ContactBatch;

// A zeroed one is empty.
typedef struct {
  ARRAY(ContactBatch) all;
  ARRAY(uint32_t) work;
} ContactBatches;

#ifdef WITH_AVX2
// `bodies` must have room for one more. If memory is short, no batches are made.
void contact_batches_make(ContactBatches *batches, Bodies *bodies, const Contacts *pairs);

// Parts the pairs of each batch from `first` on, and sets `*overlapping` if any overlap mattered.
// It stops at a batch that needs more care, as when a body nears a wall, and outputs its index.
size_t contact_batches_solve(const ContactBatches *batches, size_t first, Bodies *bodies,
                             const Space *space, bool *overlapping);
#endif

void contact_batches_free(ContactBatches *batches);

#endif
