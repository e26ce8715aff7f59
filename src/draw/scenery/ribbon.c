#include "draw/scenery/ribbon.h"

enum {
  STEPS_PER_SPAN = 8,
  MAX_POINTS = PATH_MAX_POINTS * STEPS_PER_SPAN,
  RIBBON_WIDTH = 30,
  CORD_WIDTH = 3,
};

#define HALF_TWIST_LENGTH 340.0F

static point_t path_point(path_t path, int index) {
  return point_of(path.points[int_clamp(index, 0, path.count - 1)]);
}

// A Catmull-Rom curve, which passes through every point of the path.
static point_t curve_point(path_t path, int step) {
  int span = step / STEPS_PER_SPAN;
  float t = (float)(step % STEPS_PER_SPAN) / STEPS_PER_SPAN;
  const float weights[] = {t * (-1 + t * (2 - t)), 2 + t * t * (3 * t - 5),
                           t * (1 + t * (4 - 3 * t)), t * t * (t - 1)};
  point_t sum = {0};
  for (int i = 0; i < COUNT_OF(weights); i++) {
    sum = point_add(sum, point_scale(path_point(path, span + i - 1), weights[i] / 2));
  }
  return sum;
}

ribbon_t ribbon_prepare(arena_t *arena, const scenery_t *placed, ink_t front, ink_t back) {
  bool curves = placed->ribbon.count > 1;
  path_t path = curves ? placed->ribbon : placed->cord;
  if (path.count < 2) {
    return (ribbon_t){0};
  }
  int usual_width = curves ? RIBBON_WIDTH : CORD_WIDTH;
  int width = placed->width ? placed->width : usual_width;
  int count = curves ? (path.count - 1) * STEPS_PER_SPAN + 1 : path.count;
  stroke_point_t *points = ARENA_ARRAY(arena, stroke_point_t, count);
  ribbon_t ribbon = {points, count, rect_around(path.points[0], 1, 1), (float)placed->sway};
  float length = 0;
  for (int i = 0; i < count; i++) {
    point_t at = curves ? curve_point(path, i) : path_point(path, i);
    length += i && curves ? point_length(point_sub(at, points[i - 1].at)) : 0;
    float face = cosf(length / HALF_TWIST_LENGTH * TURN / 2);
    points[i] = (stroke_point_t){at, (float)width * greater(fabsf(face), 0.08F),
                                 ink_mix(back, front, clamp(0.5F + 4 * face, 0, 1))};
    int reach = width + 2 * placed->sway;
    ribbon.bounds = rect_union(ribbon.bounds, rect_around(point_floor(at), reach, reach));
  }
  return ribbon;
}

void draw_ribbon(const frame_t *frame, const ribbon_t *ribbon) {
  stroke_point_t points[MAX_POINTS];
  rect_t near = rect_grown(frame->visible, 3 * CELL, 3 * CELL);
  int first = 0;
  int last = ribbon->count - 1;
  if (ribbon->count > STEPS_PER_SPAN) { // a cord's points may all be far off, with it in view
    while (first < last && !rect_contains(near, point_floor(ribbon->points[first + 1].at))) {
      first++;
    }
    while (last > first && !rect_contains(near, point_floor(ribbon->points[last - 1].at))) {
      last--;
    }
  }
  for (int i = first; i <= last; i++) {
    points[i] = ribbon->points[i];
    if (ribbon->ripple > 0) {
      float free = lesser(1, (float)int_min(i, ribbon->count - 1 - i) / STEPS_PER_SPAN);
      points[i].at.y += ribbon->ripple * free * sinf(frame->idle_time / 40 - (float)i / 6);
    }
  }
  paint_stroke(frame->painter, points + first, last - first + 1);
}
