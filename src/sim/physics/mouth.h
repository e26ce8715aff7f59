// How a box stands to a portal. A linked portal opens a pocket in its wall, for boxes that fit
// across its mouth and whose centres have not passed the surface.
#pragma once

#include "sim/state.h"

// Whether this portal and its owner's other one are both open.
static inline bool portal_is_linked(const room_t *room, int which) {
  return room->portals[which].open && room->portals[portal_twin(which)].open;
}

// The first linked portal from `which` on, which is a pair's first or is linked; or MAX_PORTALS.
static inline int portal_next_linked(const room_t *room, int which) {
  while (which < MAX_PORTALS && !portal_is_linked(room, which)) {
    which += PORTAL_COUNT;
  }
  return which;
}

// Any body goes through any of these, whoever owns it.
#define EACH_LINKED_PORTAL(which, room)                                                            \
  for (int which = portal_next_linked(room, 0); (which) < MAX_PORTALS;                             \
       (which) = portal_next_linked(room, (which) + 1))

// How far the box's centre is in front of the surface.
static inline int mouth_height(const portal_t *portal, rect_t box) {
  return vec_toward(vec_sub(rect_centre(box), portal->centre), portal->facing);
}

// How far the box is from touching the surface; negative once it has sunk in.
static inline int mouth_clearance(const portal_t *portal, rect_t box) {
  return mouth_height(portal, box) - rect_extent(box, portal->facing) / 2;
}

// How far the box's centre is to one side of the portal's.
static inline int mouth_offset(const portal_t *portal, rect_t box) {
  return vec_toward(vec_sub(rect_centre(box), portal->centre), dir_along(portal->facing));
}

// The greatest offset at which the box still fits.
static inline int mouth_slack(const portal_t *portal, rect_t box) {
  return (PORTAL_LENGTH - rect_extent(box, dir_along(portal->facing))) / 2;
}

// The sideways move that would line the box up with the mouth; 0 if it fits already.
static inline int mouth_misfit(const portal_t *portal, rect_t box) {
  int offset = mouth_offset(portal, box);
  int slack = mouth_slack(portal, box);
  return int_clamp(offset, -slack, slack) - offset;
}

static inline bool mouth_faces(const portal_t *portal, rect_t box) {
  return mouth_misfit(portal, box) == 0 && mouth_height(portal, box) >= 0;
}

// The portal in whose pocket the box is, or NONE.
static inline int mouth_holding(const room_t *room, rect_t box) {
  EACH_LINKED_PORTAL (which, room) {
    const portal_t *portal = &room->portals[which];
    if (mouth_clearance(portal, box) < 0 && mouth_faces(portal, box)) {
      return which;
    }
  }
  return NONE;
}

// The box less what has sunk into a portal: the part that can touch things.
static inline rect_t mouth_trim(const room_t *room, rect_t box) {
  int which = mouth_holding(room, box);
  if (which == NONE) {
    return box;
  }
  const portal_t *portal = &room->portals[which];
  return rect_extended(box, dir_opposite(portal->facing), mouth_clearance(portal, box));
}

// An offset from one portal's centre as an offset from the other's. Between portals that face the
// same way it is mirrored, not turned over, so that what goes in upright comes out upright.
static inline vec_t mouth_carry(const portal_t *from, const portal_t *to, vec_t offset) {
  if (from->facing == to->facing) {
    return vec_sub(offset, dir_vec(from->facing, 2 * vec_toward(offset, from->facing)));
  }
  return vec_turn(offset, dir_opposite(from->facing), to->facing);
}

// Where a box at one portal is at the other. Boxes never rotate.
static inline rect_t mouth_twin(const portal_t *from, const portal_t *to, rect_t box) {
  vec_t offset = mouth_carry(from, to, vec_sub(rect_centre(box), from->centre));
  rect_t twin = rect_around(vec_add(to->centre, offset), box.w, box.h);
  return rect_moved(twin, dir_vec(dir_along(to->facing), mouth_misfit(to, twin)));
}
