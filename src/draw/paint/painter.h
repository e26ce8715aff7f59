// Shapes and sprites to batches of quads, under a transform and a clip.
#pragma once

#include "draw/paint/painter_state.h"

// A point on a stroke.
typedef struct {
  point_t at;
  float width;
  ink_t ink;
} stroke_point_t;

// The whole pixels of the screen that paint_area would fill. The transform must keep it square.
area_t painter_on_screen(const painter_t *painter, area_t area);

// Each of these narrows the draw state, and returns it as it was.
draw_state_t painter_transform(painter_t *painter, transform_t transform);
draw_state_t painter_clip(painter_t *painter, area_t area);

// Edges fall on whole pixels of the screen, so they are sharp.
void paint_area(painter_t *painter, area_t area, ink_t ink);
void paint_gradient(painter_t *painter, area_t area, ink_t top, ink_t bottom);

// Its slanting edges are not smoothed: cover them with a stroke.
void paint_quad(painter_t *painter, const point_t corners[4], ink_t ink);

void paint_posed(painter_t *painter, const sprite_t *sprite, transform_t pose, ink_t tint);

// A smooth-edged line through `count` points.
void paint_stroke(painter_t *painter, const stroke_point_t *points, int count);

static inline void paint_line(painter_t *painter, point_t from, point_t to, float width,
                              ink_t ink) {
  paint_stroke(painter, (stroke_point_t[]){{from, width, ink}, {to, width, ink}}, 2);
}

static inline void paint_rect(painter_t *painter, rect_t rect, ink_t ink) {
  paint_area(painter, area_of(rect), ink);
}

static inline void paint_turned(painter_t *painter, const sprite_t *sprite, point_t at, float angle,
                                float scale, ink_t tint) {
  paint_posed(painter, sprite, transform_pose(at, angle, (point_t){scale, scale}), tint);
}

static inline void paint_sprite(painter_t *painter, const sprite_t *sprite, point_t at,
                                ink_t tint) {
  paint_turned(painter, sprite, at, 0, 1, tint);
}
