// Shapes and sprites to batches of triangles, under a transform and a clip. It knows no renderer:
// a batch goes to `submit` when the atlas changes, when it is full, and at painter_flush.
#pragma once

#include "draw/paint/atlas.h"

enum { BATCH_VERTICES = 8192, BATCH_INDICES = 3 * BATCH_VERTICES };

typedef struct {
  point_t at; // in the screen's own pixels
  ink_t ink;
  point_t texture;
} vertex_t;

typedef struct {
  atlas_slot_t slot;
  int vertex_count, index_count;
  vertex_t vertices[BATCH_VERTICES];
  uint16_t indices[BATCH_INDICES];
} batch_t;

// Saved and restored by assignment.
typedef struct {
  transform_t transform; // to the screen
  area_t clip;           // on the screen
  bool cuts;             // false while the clip is the whole screen, which needs no cutting
} draw_state_t;

typedef struct {
  draw_state_t state;
  const atlas_t *atlases; // ATLAS_COUNT of them
  void (*submit)(const batch_t *batch);
  unsigned flushes;
  batch_t batch;
} painter_t;

// A point on a stroke.
typedef struct {
  point_t at;
  float width;
  ink_t ink;
} stroke_point_t;

void painter_flush(painter_t *painter);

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
