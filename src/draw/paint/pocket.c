#include "draw/paint/pocket.h"

#include "sim/physics/mouth.h"

enum { FAR = 20000, OVERHANG = 14 }; // a hat or an arm reaches a little out of the box

draw_state_t pocket_clip(const frame_t *frame, const portal_t *portal) {
  rect_t front = rect_side(rect_around(portal->centre, 2 * FAR, 2 * FAR), portal->facing, FAR);
  return painter_clip(frame->painter, area_of(front));
}

transform_t pocket_passage(const portal_t *from, const portal_t *to, float scale) {
  point_t x = point_scale(point_of(mouth_carry(from, to, (vec_t){1, 0})), scale);
  point_t y = point_scale(point_of(mouth_carry(from, to, (vec_t){0, 1})), scale);
  transform_t passage = {x.x, x.y, y.x, y.y, {0}};
  passage.shift =
      point_sub(point_of(to->centre), transform_apply(&passage, point_of(from->centre)));
  return passage;
}

// Blending may put the centre a little past the surface, which the rules never do.
static int pocket_near(const room_t *room, rect_t box) {
  EACH_LINKED_PORTAL (which, room) {
    const portal_t *portal = &room->portals[which];
    if (mouth_misfit(portal, box) == 0 && mouth_clearance(portal, box) < OVERHANG &&
        mouth_height(portal, box) > -CELL) {
      return which;
    }
  }
  return NONE;
}

void pocket_draw_body(const frame_t *frame, point_t centre, rect_t box, draw_at_t *draw,
                      const void *subject) {
  box = rect_around(point_floor(centre), box.w, box.h);
  int which = pocket_near(frame->now, box);
  if (which == NONE) {
    if (rect_overlaps(rect_grown(box, CELL, CELL), frame->visible)) {
      draw(frame, centre, subject);
    }
    return;
  }
  const portal_t *here = &frame->now->portals[which];
  const portal_t *there = &frame->now->portals[portal_twin(which)];
  draw_state_t saved = pocket_clip(frame, here);
  draw(frame, centre, subject);
  frame->painter->state = saved;
  if (mouth_clearance(here, box) < 0) {
    pocket_clip(frame, there);
    draw(frame, point_of(rect_centre(mouth_twin(here, there, box))), subject);
    frame->painter->state = saved;
  }
}
