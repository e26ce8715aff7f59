#include "sim/physics/collide.h"

#include "sim/physics/mouth.h"
#include "stage/slopes.h"

bool collide_is_free(const stage_t *stage, const room_t *room, rect_t box) {
  box = mouth_trim(room, box);
  EACH_CELL (cell, box) {
    int traits = stage_traits(stage, cell);
    if ((traits & STOPS_BODIES) ||
        ((traits & SLOPED) && rect_overlaps(box, slope_obstacle(stage, cell, box, DIR_DOWN)))) {
      return false;
    }
  }
  BUCKETS_EACH (near, &stage->near_solids, box) {
    const body_t *solid = &room->things[near.item].body;
    if (solid->present && rect_overlaps(solid->box, box)) {
      return false;
    }
  }
  for (int i = 0; i < room->span_count; i++) {
    if (rect_overlaps(room_spans(stage, room)[i], box)) {
      return false;
    }
  }
  return true;
}

static void stop_at(contact_t *contact, int distance, contact_kind_t kind, face_t face) {
  if (distance < contact->distance) {
    *contact = (contact_t){distance, kind, face};
  }
}

static void meet(contact_t *contact, rect_t box, dir_t dir, rect_t obstacle, contact_kind_t kind,
                 int id, int owner) {
  int gap = rect_gap(box, obstacle, dir);
  // Level with a ledge or a slope's end, a solid is what is met.
  int wins_ties =
      kind == CONTACT_SOLID && contact->kind != CONTACT_NONE && contact->kind != CONTACT_SOLID;
  if (gap >= 0 && gap < contact->distance + wins_ties && obstacle.w > 0 &&
      rect_overlaps(rect_extended(box, dir, gap + 1), obstacle)) {
    *contact = (contact_t){gap, kind, {id, dir_opposite(dir), owner}};
  }
}

// Returns the traits of the cells in the way.
static int sweep_terrain(const stage_t *stage, rect_t box, dir_t dir, contact_t *contact) {
  rect_t ahead =
      rect_moved(rect_side(box, dir, contact->distance), dir_vec(dir, contact->distance));
  int all_traits = 0;
  EACH_CELL (cell, ahead) {
    int traits = stage_traits(stage, cell);
    all_traits |= traits;
    if ((traits & STOPS_BODIES) || ((traits & HOLDS_FROM_ABOVE) && dir == DIR_DOWN)) {
      meet(contact, box, dir, cell_rect(cell),
           traits & STOPS_BODIES ? CONTACT_SOLID : CONTACT_LEDGE,
           stage_face_id(stage, cell, dir_opposite(dir)), NONE);
    } else if (traits & SLOPED) {
      meet(contact, box, dir, slope_obstacle(stage, cell, box, dir), CONTACT_SLOPE,
           stage_face_id(stage, cell, DIR_UP), NONE);
    }
  }
  return all_traits;
}

static void sweep_solids(const stage_t *stage, const room_t *room, rect_t box, dir_t dir,
                         contact_t *contact) {
  if (sweep_terrain(stage, box, dir, contact) & NEAR_SOLID) {
    BUCKETS_EACH (near, &stage->near_solids, rect_extended(box, dir, contact->distance + 1)) {
      const body_t *solid = &room->things[near.item].body;
      if (solid->present) {
        meet(contact, box, dir, solid->box, CONTACT_SOLID, NONE, near.item);
      }
    }
  }
  for (int i = 0; i < room->span_count; i++) {
    meet(contact, box, dir, room_spans(stage, room)[i], CONTACT_SOLID, NONE, NONE);
  }
}

contact_t collide_sweep(const stage_t *stage, const room_t *room, rect_t box, dir_t dir,
                        int distance) {
  contact_t front = {.distance = distance}; // what is met in front of any portal's surface
  contact_t pocket = front;
  rect_t exposed = box;
  EACH_LINKED_PORTAL (which, room) {
    const portal_t *portal = &room->portals[which];
    if (mouth_is_far(portal, box, distance) || !mouth_faces(portal, box)) {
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
  if (front.distance > 0) {
    sweep_solids(stage, room, exposed, dir, &front);
  }
  return front.kind == CONTACT_NONE ? pocket : front;
}
