// How a box stands to a portal. A linked portal opens a pocket in its wall, for boxes that fit
// across its mouth and whose centres have not passed the surface.
#pragma once

#include "sim/state.h"

// Whether this portal and its owner's other one are both open.
static inline bool portal_is_linked(const room_t *room, int which) {
  return room->portals[which].open && room->portals[portal_twin(which)].open;
}

// Any body goes through any of these, whoever owns it.
#define EACH_LINKED_PORTAL(which, room)                                                            \
  for (int which##_pair = 0; which##_pair < MAX_PORTALS; which##_pair += PORTAL_COUNT)             \
    for (int which = which##_pair;                                                                 \
         (which) < which##_pair + PORTAL_COUNT && portal_is_linked(room, which##_pair); (which)++)

// A quick no for most of a room: the box could not touch the mouth by going `distance`.
static inline bool mouth_is_far(const portal_t *portal, rect_t box, int distance) {
  int reach = PORTAL_LENGTH + distance;
  return !rect_contains(rect_grown(box, reach, reach), portal->centre);
}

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

// mouth_holding, the long way.
int mouth_search(const room_t *room, rect_t box);

// The portal in whose pocket the box is, or NONE.
static inline int mouth_holding(const room_t *room, rect_t box) {
  bool any_linked = false;
  for (int owner = 0; owner < MAX_PLAYERS; owner++) {
    any_linked = any_linked || portal_is_linked(room, portal_number(owner, 0));
  }
  return any_linked ? mouth_search(room, box) : NONE;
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
