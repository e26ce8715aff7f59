#include "sim/physics/route.h"

#include "sim/physics/collide.h"

enum { RADIUS = 15, SIDE = 2 * RADIUS + 1, MARGIN = 6 };

static const vec_t STEPS[] = {{0, 0}, {1, 0},  {-1, 0}, {0, -1}, {0, 1},
                              {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

static bool is_open(const stage_t *stage, const room_t *room, vec_t cell) {
  rect_t box = rect_grown(cell_rect(cell), -MARGIN, -MARGIN);
  int traits = stage_traits(stage, cell);
  return stage_has_cell(stage, cell) && !(traits & (STOPS_BODIES | SLOPED | HURTS)) &&
         ((!(traits & NEAR_SOLID) && !room->span_count) || collide_is_free(stage, room, box));
}

static bool can_step(const stage_t *stage, const room_t *room, vec_t cell, vec_t step) {
  vec_t next = vec_add(cell, step);
  if (!is_open(stage, room, next) ||
      (step.y > 0 && (stage_traits(stage, next) & HOLDS_FROM_ABOVE))) {
    return false;
  }
  return !step.x || !step.y ||
         (can_step(stage, room, cell, (vec_t){step.x, 0}) &&
          can_step(stage, room, cell, (vec_t){0, step.y}));
}

static int squared_distance(vec_t a, vec_t b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

vec_t route_next_cell(const stage_t *stage, const room_t *room, vec_t from, vec_t goal) {
  // For each cell that has been reached: which of STEPS began the way there, plus one.
  uint8_t first_steps[SIDE][SIDE] = {0};
  vec_t queue[SIDE * SIDE];
  int count = 0;
  queue[count++] = from;
  first_steps[RADIUS][RADIUS] = 1;
  int best_step = 0;
  int least = squared_distance(from, goal);
  for (int next = 0; next < count && least > 0; next++) {
    vec_t cell = queue[next];
    int began = first_steps[cell.y - from.y + RADIUS][cell.x - from.x + RADIUS] - 1;
    for (int step = 1; step < COUNT_OF(STEPS); step++) {
      vec_t there = vec_add(cell, STEPS[step]);
      vec_t offset = vec_sub(there, from);
      if (int_abs(offset.x) > RADIUS || int_abs(offset.y) > RADIUS ||
          first_steps[offset.y + RADIUS][offset.x + RADIUS] ||
          !can_step(stage, room, cell, STEPS[step])) {
        continue;
      }
      int first = began ? began : step;
      first_steps[offset.y + RADIUS][offset.x + RADIUS] = (uint8_t)(first + 1);
      queue[count++] = there;
      best_step = squared_distance(there, goal) < least ? first : best_step;
      least = int_min(least, squared_distance(there, goal));
    }
  }
  return vec_add(from, STEPS[best_step]);
}
