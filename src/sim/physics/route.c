#include "sim/physics/route.h"

#include "sim/physics/collide.h"

enum { RADIUS = 15, SIDE = 2 * RADIUS + 3, MARGIN = 6 }; // a side includes a rim that is shut

static const vec_t STEPS[] = {{0, 0}, {1, 0},  {-1, 0}, {0, -1}, {0, 1},
                              {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

static bool is_open(const stage_t *stage, const room_t *room, vec_t cell) {
  rect_t box = rect_grown(cell_rect(cell), -MARGIN, -MARGIN);
  int traits = stage_traits(stage, cell);
  return stage_has_cell(stage, cell) && !(traits & (STOPS_BODIES | SLOPED | HURTS)) &&
         ((!(traits & NEAR_SOLID) && !room->span_count) || collide_is_free(stage, room, box));
}

// The cells round where a route begins. Each is looked at only once, and only if it is come to.
typedef enum { UNSEEN, SHUT, SHUT_FROM_ABOVE, OPEN } passage_t;
typedef struct {
  const stage_t *stage;
  const room_t *room;
  vec_t corner;
  uint8_t passages[SIDE][SIDE];
} chart_t;

static passage_t look_at(const chart_t *chart, vec_t place) {
  vec_t cell = vec_add(chart->corner, place);
  bool is_rim = !place.x || !place.y || place.x == SIDE - 1 || place.y == SIDE - 1;
  if (is_rim || !is_open(chart->stage, chart->room, cell)) {
    return SHUT;
  }
  return stage_traits(chart->stage, cell) & HOLDS_FROM_ABOVE ? SHUT_FROM_ABOVE : OPEN;
}

static inline bool can_enter(chart_t *chart, vec_t place, vec_t step) {
  uint8_t *passage = &chart->passages[place.y + step.y][place.x + step.x];
  if (*passage == UNSEEN) {
    *passage = (uint8_t)look_at(chart, vec_add(place, step));
  }
  return *passage >= (step.y > 0 ? OPEN : SHUT_FROM_ABOVE);
}

static inline bool can_step(chart_t *chart, vec_t place, vec_t step) {
  return can_enter(chart, place, step) && (!step.x || !step.y ||
                                           (can_enter(chart, place, (vec_t){step.x, 0}) &&
                                            can_enter(chart, place, (vec_t){0, step.y})));
}

static int squared_distance(vec_t a, vec_t b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

vec_t route_next_cell(const stage_t *stage, const room_t *room, vec_t from, vec_t goal) {
  vec_t middle = {SIDE / 2, SIDE / 2};
  chart_t chart = {stage, room, vec_sub(from, middle)};
  goal = vec_sub(goal, chart.corner);
  // For each place that has been reached: which of STEPS began the way there, plus one.
  uint8_t first_steps[SIDE][SIDE] = {0};
  vec_t queue[SIDE * SIDE];
  int count = 0;
  queue[count++] = middle;
  first_steps[middle.y][middle.x] = 1;
  int best_step = 0;
  int least = squared_distance(middle, goal);
  for (int next = 0; next < count && least > 0; next++) {
    vec_t place = queue[next];
    int began = first_steps[place.y][place.x] - 1;
    for (int step = 1; step < COUNT_OF(STEPS); step++) {
      vec_t there = vec_add(place, STEPS[step]);
      if (first_steps[there.y][there.x] || !can_step(&chart, place, STEPS[step])) {
        continue;
      }
      int first = began ? began : step;
      first_steps[there.y][there.x] = (uint8_t)(first + 1);
      queue[count++] = there;
      best_step = squared_distance(there, goal) < least ? first : best_step;
      least = int_min(least, squared_distance(there, goal));
    }
  }
  return vec_add(from, STEPS[best_step]);
}
