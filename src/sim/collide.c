#include "sim/collide.h"

#include "sim/mouth.h"

bool collide_is_free(const stage_t *stage, const room_t *room, rect_t box) {
  box = mouth_trim(room, box);
  BUCKETS_EACH (near, &stage->near_solids, box) {
    if (collide_thing_is_solid(room, near.item)) {
      return false;
    }
  }
  return !(stage_traits_under(stage, box) & STOPS_BODIES);
}

static void stop_at(contact_t *contact, int distance, contact_kind_t kind, face_t face) {
  if (distance < contact->distance) {
    *contact = (contact_t){distance, kind, face};
  }
}

static void sweep_terrain(const stage_t *stage, rect_t box, dir_t dir, contact_t *contact) {
  int lead = rect_lead(box, dir);
  int gap = floor_div(lead + CELL - 1, CELL) * CELL - lead;
  for (; gap < contact->distance; gap += CELL) {
    rect_t cells = cells_under(rect_moved(rect_side(box, dir, 1), dir_vec(dir, gap + 1)));
    vec_t cell = {cells.x, cells.y};
    for (int i = 0; i < cells.w * cells.h; i++) {
      if (stage_traits(stage, cell) & STOPS_BODIES) {
        dir_t facing = dir_opposite(dir);
        stop_at(contact, gap, CONTACT_SOLID,
                (face_t){stage_face_id(stage, cell, facing), facing, NONE});
        return;
      }
      cell = vec_add(cell, dir_vec(dir_along(dir), 1));
    }
  }
}

static void sweep_things(const stage_t *stage, const room_t *room, rect_t box, dir_t dir,
                         contact_t *contact) {
  BUCKETS_EACH (near, &stage->near_solids, rect_extended(box, dir, contact->distance)) {
    int gap = rect_gap(box, stage->things[near.item].box, dir);
    if (gap >= 0 && collide_thing_is_solid(room, near.item)) {
      stop_at(contact, gap, CONTACT_SOLID, (face_t){NONE, dir_opposite(dir), near.item});
    }
  }
}

contact_t collide_sweep(const stage_t *stage, const room_t *room, rect_t box, dir_t dir,
                        int distance) {
  contact_t front = {.distance = distance}; // what is met in front of any portal's surface
  contact_t pocket = front;
  rect_t exposed = box;
  for (int which = 0; which < PORTAL_COUNT && portals_linked(room); which++) {
    const portal_t *portal = &room->portals[which];
    if (!mouth_faces(portal, box)) {
      continue;
    }
    int clearance = mouth_clearance(portal, box);
    face_t face = {NONE, dir_opposite(dir), which};
    if (clearance < 0) {
      exposed = rect_extended(box, dir_opposite(portal->facing), clearance);
    }
    if (face.facing == portal->facing) {
      front.distance = int_min(front.distance, clearance);
      stop_at(&pocket, mouth_height(portal, box), CONTACT_PORTAL, face);
    } else if (clearance < 0 && dir != portal->facing) {
      int offset = vec_toward(vec_sub(rect_centre(box), portal->centre), dir);
      stop_at(&pocket, mouth_slack(portal, box) - offset, CONTACT_LIP, face);
      front.distance = int_min(front.distance, pocket.distance);
    }
  }
  sweep_terrain(stage, exposed, dir, &front);
  if (stage->near_solids.count) {
    sweep_things(stage, room, exposed, dir, &front);
  }
  return front.kind == CONTACT_NONE ? pocket : front;
}
