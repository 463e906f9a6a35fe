// Whether a world is still the same as a copy of it.
//
// No field is named here unless it points to memory. Each struct is compared byte by byte, after
// its pointers have been followed and then made to match. So a new plain field is compared without
// any change here. A new pointer that is forgotten makes a world differ from its own copy, which
// `world_copy` asserts against. No change can go unnoticed.
#include <string.h>

#include "world/world.h"

static bool same_bytes(const void *a, const void *b, size_t size) {
  return size == 0 || memcmp(a, b, size) == 0;
}

// In each function, `a` is a scratch copy, which these macros overwrite with parts of `b`.
#define ADOPT(part) (memcpy(&a.part, &b->part, sizeof a.part), true)

// An array of plain items.
#define SAME_ARRAY(part)            \
  (a.part.count == b->part.count && \
   same_bytes(a.part.items, b->part.items, a.part.count * sizeof *a.part.items) && ADOPT(part))

// An array whose items have pointers of their own.
#define SAME_EACH(part, same)                                                          \
  (a.part.count == b->part.count &&                                                    \
   same_each(a.part.items, b->part.items, a.part.count, sizeof *a.part.items, same) && \
   ADOPT(part))

// A block of `size` bytes, or NULL.
#define SAME_BLOCK(part, size)                                              \
  (!a.part == !b->part && (!a.part || same_bytes(a.part, b->part, size)) && \
   (a.part = b->part, true))

#define SAME_STRING(part) (strcmp(a.part, b->part) == 0 && (a.part = b->part, true))

// Defines a function that compares two of a type, given the test of their pointers.
#define COMPARISON(name, Type, same_parts)                  \
  static bool name(const void *first, const void *second) { \
    Type a;                                                 \
    const Type *b = second;                                 \
    memcpy(&a, first, sizeof a);                            \
    return (same_parts) && same_bytes(&a, b, sizeof a);     \
  }

static bool same_each(const void *a, const void *b, size_t count, size_t size,
                      bool (*same)(const void *, const void *)) {
  for (size_t at = 0; at < count * size; at += size)
    if (!same((const char *)a + at, (const char *)b + at)) return false;
  return true;
}

static size_t lesser_size(const PathFollower *a, const PathFollower *b) {
  return path_follower_size(a->count < b->count ? a : b);
}

COMPARISON(same_symbol, Symbol, SAME_ARRAY(history))
COMPARISON(same_rule, Rule, SAME_ARRAY(conditions) && SAME_ARRAY(conclusions))
COMPARISON(same_rule_set, RuleSet,
           SAME_EACH(symbols, same_symbol) && SAME_EACH(rules, same_rule) && SAME_ARRAY(effectors))

COMPARISON(same_turtle, Turtle,
           ADOPT(name) && SAME_ARRAY(behaviours) && SAME_ARRAY(smells) &&
               SAME_BLOCK(eyes, 2 * sizeof(Eye)) &&
               SAME_BLOCK(follower, lesser_size(a.follower, b->follower)) &&
               !a.rule_set == !b->rule_set &&
               (!a.rule_set || same_rule_set(a.rule_set, b->rule_set)) &&
               (a.rule_set = b->rule_set, true))

COMPARISON(same_kind, Kind,
           SAME_STRING(name) && SAME_ARRAY(members.ids) && (a.index = b->index, true))
COMPARISON(same_own_variable, OwnVariable, SAME_ARRAY(values))

// The two share a field's values until one of them writes.
COMPARISON(same_field, Field, SAME_STRING(kind_name))

// What is merely adopted is a cache or an index, which follows from the rest.
COMPARISON(same_world, World,
           ADOPT(fault) && (a.scratch = b->scratch, true) && ADOPT(by_name) &&
               ADOPT(kinds_by_name) && ADOPT(waypoints.by_place) && SAME_ARRAY(everyone.ids) &&
               SAME_EACH(turtles, same_turtle) && SAME_EACH(kinds, same_kind) &&
               SAME_EACH(own, same_own_variable) && SAME_EACH(fields, same_field) &&
               SAME_ARRAY(walls.list) && ADOPT(walls) && SAME_ARRAY(map.blocked) &&
               ADOPT(map.edged) && SAME_ARRAY(waypoints.points) && SAME_ARRAY(waypoints.edges) &&
               SAME_ARRAY(searched))

bool world_equal(const World *a, const World *b) { return same_world(a, b); }
