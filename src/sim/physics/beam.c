#include "sim/physics/beam.h"

#include "sim/physics/mouth.h"
#include "sim/physics/ray.h"

// The same place in the last of the empty cells ahead, from which a ray has little left to do.
static vec_t skip_empty_cells(const stage_t *stage, vec_t from, dir_t dir) {
  int cells = 0;
  for (vec_t cell = cell_of(from);
       stage_has_cell(stage, cell) && !(stage_traits(stage, cell) & (STOPS_SHOTS | SLOPED));
       cell = vec_add(cell, dir_vec(dir, 1))) {
    cells++;
  }
  return vec_add(from, dir_vec(dir, int_max(cells - 1, 0) * CELL));
}

run_t beam_run(const stage_t *stage, const room_t *room, vec_t from, dir_t dir) {
  ray_t ray = {skip_empty_cells(stage, from, dir), dir_vec(dir, FIXED_ONE)};
  run_t run = {
      from, dir,
      vec_toward(vec_sub(ray_cast(stage, ray, STOPS_SHOTS, ANY_DISTANCE).point, from), dir)};
  BUCKETS_EACH (near, &stage->near_solids, beam_box(run, 2)) {
    if (room->things[near.item].body.present) {
      beam_stop_at(&run, 2, room->things[near.item].body.box);
    }
  }
  return run;
}

bool beam_stop_at(run_t *run, int width, rect_t box) {
  if (run->length <= 0 || !rect_overlaps(beam_box(*run, width), box)) {
    return false;
  }
  run->length =
      int_max(0, rect_gap(beam_box((run_t){run->from, run->dir, 0}, width), box, run->dir));
  return true;
}

int beam_portal(const room_t *room, run_t run) {
  rect_t tip = rect_side(beam_box(run, 2), run.dir, 0);
  EACH_LINKED_PORTAL (which, room) {
    const portal_t *portal = &room->portals[which];
    if (portal->facing == dir_opposite(run.dir) && mouth_height(portal, tip) == 0 &&
        mouth_misfit(portal, tip) == 0) {
      return which;
    }
  }
  return NONE;
}

vec_t beam_source(const portal_t *portal, int offset) {
  vec_t on_surface = vec_add(portal->centre, dir_vec(dir_along(portal->facing), offset));
  return vec_add(on_surface, dir_vec(portal->facing, portal->facing < DIR_DOWN));
}
