#include "draw/paint/painter.h"

#include "draw/paint/clip.h"

#define TURNED_STEP 0.25F // in pixels of the screen, for scenery that snaps

static point_t snapped(const painter_t *painter, point_t point) {
  point_t exact = transform_apply(&painter->state.transform, point);
  return (point_t){floorf(exact.x + 0.5F), floorf(exact.y + 0.5F)};
}

area_t painter_on_screen(const painter_t *painter, area_t area) {
  point_t a = snapped(painter, (point_t){area.left, area.top});
  point_t b = snapped(painter, (point_t){area.right, area.bottom});
  return area_including((area_t){a.x, a.y, a.x, a.y}, b);
}

draw_state_t painter_transform(painter_t *painter, transform_t transform) {
  draw_state_t was = painter->state;
  painter->state.transform = transform_within(&was.transform, transform);
  return was;
}

draw_state_t painter_clip(painter_t *painter, area_t area) {
  draw_state_t was = painter->state;
  painter->state.clip = area_intersection(painter_on_screen(painter, area), was.clip);
  painter->state.cuts = true;
  return was;
}

static void flat_quad(painter_t *painter, const point_t at[QUAD], const ink_t inks[QUAD]) {
  quad_t quad;
  for (int i = 0; i < QUAD; i++) {
    quad.corners[i] = (vertex_t){at[i], inks[i], FLAT};
  }
  clip_quad(painter, &quad, NO_SHEET);
}

static void snapped_quad(painter_t *painter, const point_t corners[QUAD], ink_t top, ink_t bottom) {
  point_t at[QUAD];
  for (int i = 0; i < QUAD; i++) {
    at[i] = snapped(painter, corners[i]);
  }
  flat_quad(painter, at, (ink_t[]){top, top, bottom, bottom});
}

void paint_quad(painter_t *painter, const point_t corners[QUAD], ink_t ink) {
  snapped_quad(painter, corners, ink, ink);
}

void paint_gradient(painter_t *painter, area_t area, ink_t top, ink_t bottom) {
  const transform_t *transform = &painter->state.transform;
  if (transform_is_upright(transform) && transform->d > 0) {
    clip_upright(painter, &(upright_t){painter_on_screen(painter, area),
                                       {FLAT.x, FLAT.y, FLAT.x, FLAT.y},
                                       top,
                                       bottom,
                                       NO_SHEET});
    return;
  }
  point_t corners[QUAD] = {{area.left, area.top},
                           {area.right, area.top},
                           {area.right, area.bottom},
                           {area.left, area.bottom}};
  snapped_quad(painter, corners, top, bottom);
}

void paint_area(painter_t *painter, area_t area, ink_t ink) {
  paint_gradient(painter, area, ink, ink);
}

static upright_t upright_of(const transform_t *transform, area_t area, area_t texture, ink_t tint,
                            uint8_t sheet) {
  point_t a = transform_apply(transform, (point_t){area.left, area.top});
  point_t b = transform_apply(transform, (point_t){area.right, area.bottom});
  bool mirrored = a.x > b.x;
  bool inverted = a.y > b.y;
  return (upright_t){
      area_including((area_t){a.x, a.y, a.x, a.y}, b),
      {mirrored ? texture.right : texture.left, inverted ? texture.bottom : texture.top,
       mirrored ? texture.left : texture.right, inverted ? texture.top : texture.bottom},
      tint,
      tint,
      sheet};
}

static void paint_parts(painter_t *painter, const sprite_t *sprite, transform_t transform,
                        const upright_t *whole) {
  area_t spread = area_part(whole->area, area_shares(whole->texture, (area_t){0, 0, 1, 1}));
  if (painter->snaps_scenery) {
    point_t corner = {lesser(spread.left, spread.right), lesser(spread.top, spread.bottom)};
    point_t by = {floorf(corner.x + 0.5F) - corner.x, floorf(corner.y + 0.5F) - corner.y};
    transform.shift = point_add(transform.shift, by);
    spread =
        (area_t){spread.left + by.x, spread.top + by.y, spread.right + by.x, spread.bottom + by.y};
  }
  const windows_t *all = painter->state.windows;
  windows_t touched;
  if (all) {
    clip_windows(&touched, all, whole->area);
    painter->state.windows = &touched;
  }
  for (int i = 0; i < sprite->part_count && (!all || touched.count); i++) {
    area_t texture = area_part(sprite->texture, area_shares(sprite->inked, sprite->parts[i]));
    upright_t part = upright_of(&transform, sprite->parts[i], texture, whole->top, sprite->sheet);
    part.spread = spread;
    clip_upright(painter, &part);
  }
  painter->state.windows = all;
}

static float in_steps(float value, float step) { return floorf(value / step + 0.5F) * step; }

// No corner moves by more than a step or so.
static transform_t snapped_pose(transform_t pose, area_t frame) {
  float step =
      TURNED_STEP / greater(greater(-frame.left, frame.right), greater(-frame.top, frame.bottom));
  return (transform_t){in_steps(pose.a, step),
                       in_steps(pose.b, step),
                       in_steps(pose.c, step),
                       in_steps(pose.d, step),
                       {in_steps(pose.shift.x, TURNED_STEP), in_steps(pose.shift.y, TURNED_STEP)}};
}

void paint_posed(painter_t *painter, const sprite_t *sprite, transform_t pose, ink_t tint) {
  transform_t whole = transform_within(&painter->state.transform, pose);
  area_t frame = sprite->inked;
  area_t texture = sprite->texture;
  if (transform_is_upright(&whole)) {
    upright_t shape = upright_of(&whole, frame, texture, tint, sprite->sheet);
    if (sprite->part_count) {
      paint_parts(painter, sprite, whole, &shape);
    } else {
      clip_upright(painter, &shape);
    }
    return;
  }
  if (painter->snaps_scenery && sprite->part_count) {
    whole = snapped_pose(whole, frame);
  }
  // In one piece, since cracks could open between turned parts.
  quad_t quad;
  for (int i = 0; i < QUAD; i++) {
    bool right = i == 1 || i == 2;
    bool low = i >= 2;
    point_t at = {right ? frame.right : frame.left, low ? frame.bottom : frame.top};
    quad.corners[i] =
        (vertex_t){transform_apply(&whole, at),
                   tint,
                   {right ? texture.right : texture.left, low ? texture.bottom : texture.top}};
  }
  clip_quad(painter, &quad, sprite->sheet);
}

// Across the stroke at one point: clear, solid, solid, clear, with a pixel of fade on each side.
static void cross_section(const painter_t *painter, const stroke_point_t *points, int count,
                          int index, point_t at[QUAD], ink_t inks[QUAD]) {
  const transform_t *transform = &painter->state.transform;
  point_t middle = transform_apply(transform, points[index].at);
  point_t way = point_sub(transform_apply(transform, points[int_min(index + 1, count - 1)].at),
                          transform_apply(transform, points[int_max(index - 1, 0)].at));
  point_t across = point_resized((point_t){-way.y, way.x}, 1);
  float width = points[index].width * point_length((point_t){transform->a, transform->b});
  float solid = greater(width - 1, 0) / 2;
  const float reach[QUAD] = {-solid - 1, -solid, solid, solid + 1};
  for (int i = 0; i < QUAD; i++) {
    at[i] = point_add(middle, point_scale(across, reach[i]));
    inks[i] = ink_faded(points[index].ink, i == 1 || i == 2 ? width : 0);
  }
}

void paint_stroke(painter_t *painter, const stroke_point_t *points, int count) {
  point_t at[2][QUAD];
  ink_t inks[2][QUAD];
  for (int index = 0; index < count; index++) {
    int now = index & 1;
    int was = now ^ 1;
    cross_section(painter, points, count, index, at[now], inks[now]);
    for (int i = 0; index > 0 && i + 1 < QUAD; i++) {
      flat_quad(painter, (point_t[]){at[was][i], at[was][i + 1], at[now][i + 1], at[now][i]},
                (ink_t[]){inks[was][i], inks[was][i + 1], inks[now][i + 1], inks[now][i]});
    }
  }
}
