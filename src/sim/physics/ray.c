#include "sim/physics/ray.h"

#include "stage/slopes.h"

enum { PRECISION = 256, PIT_DEPTH_ROWS = 4 };

ray_t ray_toward(vec_t origin, vec_t target) {
  vec_t offset = vec_scale(vec_sub(target, origin), PRECISION, 1);
  return (ray_t){origin, vec_scale(offset, FIXED_ONE, vec_length(offset))};
}

vec_t ray_point(ray_t ray, int distance) {
  return vec_add(ray.origin, vec_scale(ray.heading, distance, FIXED_ONE));
}

// In half pixels, from the middle of the pixel `origin` to where it leaves `cell`.
static int to_cell_side(int origin, int heading, int cell) {
  return int_abs(2 * (cell + (heading > 0)) * CELL - (2 * origin + 1));
}

// Follows the ray a pixel at a time from `distance`, where it is in a sloping cell.
static bool meets_slope(const stage_t *stage, ray_t ray, vec_t cell, int distance, ray_hit_t *hit) {
  for (int end = distance + 2 * CELL; distance < end; distance++) {
    vec_t point = ray_point(ray, distance);
    if (vec_equal(cell_of(point), cell) && point.y >= slope_top(stage, cell, point.x)) {
      *hit = (ray_hit_t){distance, point, DIR_UP};
      return true;
    }
  }
  return false;
}

ray_hit_t ray_cast(const stage_t *stage, ray_t ray, int traits, int limit) {
  vec_t cell = cell_of(ray.origin);
  vec_t rate = {int_abs(ray.heading.x), int_abs(ray.heading.y)};
  ray_hit_t hit = {0};
  while (!((stage_traits(stage, cell) & SLOPED) &&
           meets_slope(stage, ray, cell, hit.distance, &hit))) {
    vec_t gap = {to_cell_side(ray.origin.x, ray.heading.x, cell.x),
                 to_cell_side(ray.origin.y, ray.heading.y, cell.y)};
    bool level = (int64_t)gap.x * rate.y < (int64_t)gap.y * rate.x;
    dir_t sideways = ray.heading.x < 0 ? DIR_LEFT : DIR_RIGHT;
    dir_t upright = ray.heading.y < 0 ? DIR_UP : DIR_DOWN;
    hit.facing = dir_opposite(level ? sideways : upright);
    hit.distance = int_scale(level ? gap.x : gap.y, FIXED_ONE / 2, level ? rate.x : rate.y);
    cell = vec_add(cell, dir_vec(hit.facing, -1));
    if ((stage_traits(stage, cell) & traits) || hit.distance > limit ||
        cell.y > stage->rows + PIT_DEPTH_ROWS) {
      rect_t side = rect_side(cell_rect(cell), hit.facing, 1);
      vec_t point = ray_point(ray, hit.distance);
      hit.point = (vec_t){int_clamp(point.x, side.x, rect_right(side) - 1),
                          int_clamp(point.y, side.y, rect_bottom(side) - 1)};
      break;
    }
  }
  return hit;
}

// Narrows [*from, *to] to where the ray is between `low` and `high` on one axis.
static void clip_axis(int origin, fixed_t heading, int low, int high, int64_t *from, int64_t *to) {
  if (heading == 0) {
    *to = origin >= low && origin < high ? *to : -1;
    return;
  }
  int64_t enters = (int64_t)((heading > 0 ? low : high) - origin) * FIXED_ONE / heading;
  int64_t leaves = (int64_t)((heading > 0 ? high : low) - origin) * FIXED_ONE / heading;
  *from = enters > *from ? enters : *from;
  *to = leaves < *to ? leaves : *to;
}

int ray_meets_box(ray_t ray, rect_t box, int from, int to) {
  int64_t enters = from;
  int64_t leaves = to;
  clip_axis(ray.origin.x, ray.heading.x, box.x, rect_right(box), &enters, &leaves);
  clip_axis(ray.origin.y, ray.heading.y, box.y, rect_bottom(box), &enters, &leaves);
  return enters <= leaves ? (int)enters : NONE;
}

int ray_meets_thing(const stage_t *stage, const room_t *room, ray_t ray, int from, int to,
                    bool is_shot) {
  rect_t reach =
      rect_union(rect_around(ray_point(ray, from), 4, 4), rect_around(ray_point(ray, to), 4, 4));
  int nearest = NONE;
  BUCKETS_EACH (near, is_shot ? &stage->near_things : &stage->near_solids, reach) {
    const thing_state_t *state = &room->things[near.item];
    if (!state->body.present && !(stage->things[near.item].kind == KIND_FIZZLER && state->on)) {
      continue;
    }
    int distance = ray_meets_box(ray, state->body.box, from, nearest == NONE ? to : nearest);
    nearest = distance == NONE ? nearest : distance;
  }
  return nearest;
}

bool ray_is_clear(const stage_t *stage, const room_t *room, vec_t from, vec_t to) {
  int distance = vec_length(vec_sub(to, from));
  if (distance == 0) {
    return true;
  }
  ray_t ray = ray_toward(from, to);
  return ray_cast(stage, ray, STOPS_BODIES, distance).distance >= distance &&
         ray_meets_thing(stage, room, ray, 0, distance, false) == NONE;
}
