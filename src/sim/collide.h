// Questions about solids: the terrain, things that are solid just now, and portals' pockets.
#pragma once

#include "sim/state.h"

typedef enum {
  CONTACT_NONE,
  CONTACT_SOLID,
  CONTACT_LIP,    // the side of a portal's pocket
  CONTACT_PORTAL, // the box's centre has reached a portal's surface
} contact_kind_t;

typedef struct {
  int id; // among the stage's faces, or NONE for a thing's or the room's border
  dir_t facing;
  int owner; // a thing, a portal for a contact with one, or NONE for the terrain
} face_t;

typedef struct {
  int distance; // how far the box can go
  contact_kind_t kind;
  face_t face;
} contact_t;

// Whether a thing of a solid kind is solid just now.
static inline bool collide_thing_is_solid(const room_t *room, int thing) {
  return !room->things[thing].on;
}

// Whether a body may be at `box`.
bool collide_is_free(const stage_t *stage, const room_t *room, rect_t box);

// The same as trying collide_is_free a pixel at a time from a free box, but a cell at a time.
contact_t collide_sweep(const stage_t *stage, const room_t *room, rect_t box, dir_t dir,
                        int distance);
