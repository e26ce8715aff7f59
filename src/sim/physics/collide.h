// Questions about solids: the terrain, things that are solid just now, and portals' pockets.
#pragma once

#include "sim/pools.h"

typedef enum {
  CONTACT_NONE,
  CONTACT_SOLID,
  CONTACT_LEDGE, // a one-way platform, from above
  CONTACT_SLOPE,
  CONTACT_LIP,    // the side of a portal's pocket
  CONTACT_PORTAL, // the box's centre has reached a portal's surface
} contact_kind_t;

typedef struct {
  int id; // among the stage's faces, or NONE for a thing's, a bridge's or the room's border
  dir_t facing;
  int owner; // a thing, a portal for a contact with one, or NONE for the terrain
} face_t;

typedef struct {
  int distance; // how far the box can go
  contact_kind_t kind;
  face_t face;
} contact_t;

// A quick yes for most of a room: nothing in `box` could stop a body. A no decides nothing.
static inline bool collide_is_empty(const stage_t *stage, const room_t *room, rect_t box) {
  for (int i = 0; i < room->span_count; i++) {
    if (rect_overlaps(room_spans(stage, room)[i], box)) {
      return false;
    }
  }
  return !(stage_traits_under(stage, box) & IN_THE_WAY);
}

// Whether a body may be at `box`.
bool collide_is_free(const stage_t *stage, const room_t *room, rect_t box);

// The same as trying collide_is_free a pixel at a time from a free box, but a cell at a time;
// and going down, it also stops on the top of a ledge.
contact_t collide_sweep(const stage_t *stage, const room_t *room, rect_t box, dir_t dir,
                        int distance);
