// A question put to an index of walls, such as "which is nearest?" or "which does this ray hit?".
#ifndef ELSIE_WORLD_WALLS_WALL_QUERY_H
#define ELSIE_WORLD_WALLS_WALL_QUERY_H

#include "base/segment_tree.h"

typedef Segment Wall;
typedef SegmentQuery WallQuery;

// The id of every edge of a map. Unlike other walls these have one face, on their left.
#define MAP_EDGE (UINT32_MAX - 1)

#endif
