#include "edit/state/trail.h"

enum { TRAIL_MAX = 1 << 14, TRAIL_PITCH = 4 };

void trail_follow(trail_t *trail, const body_t *body) {
  trail_point_t *last = trail->count ? &trail->points[trail->count - 1] : NULL;
  trail_point_t point = {rect_centre(body->box),
                         trail->warps != body->warps || (last && last->died)};
  if (last && !body->present) {
    last->died = true;
  }
  if (!body->present || trail->count == TRAIL_MAX ||
      (last && !point.jumps && vec_length(vec_sub(point.at, last->at)) < TRAIL_PITCH)) {
    return;
  }
  point.jumps = point.jumps || !last || vec_length(vec_sub(point.at, last->at)) > 2 * CELL;
  trail->warps = body->warps;
  trail->points = list_grown(trail->points, trail->count, sizeof point);
  trail->points[trail->count++] = point;
}
