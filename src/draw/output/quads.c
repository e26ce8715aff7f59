#include "draw/output/quads.h"

#include "draw/output/spans.h"

#include <wasm_simd128.h>

enum { MOST_WARMED = 4 };

// What varies across a triangle: a place in its sheet or, if it has none, its colour.
typedef struct {
  point_t origin;
  v128_t value, across, down;
} plane_t;

// The first pixel whose middle is at or past `edge`, as WebGL has it.
static int pixel_from(float edge, int least, int most) {
  return (int)ceilf(clamp(edge - 0.5F, (float)least, (float)most));
}

static v128_t value_of(const vertex_t *corner, const bitmap_t *sheet) {
  if (sheet) {
    return wasm_f32x4_make(corner->texture.x * (float)sheet->width - 0.5F,
                           corner->texture.y * (float)sheet->height - 0.5F, 0, 0);
  }
  ink_t ink = corner->ink;
  float thinning = (float)ink.a / UINT8_MAX;
  return wasm_f32x4_make((float)ink.r * thinning + 0.5F, (float)ink.g * thinning + 0.5F,
                         (float)ink.b * thinning + 0.5F, (float)ink.a + 0.5F);
}

static v128_t scaled(v128_t value, float by) { return wasm_f32x4_mul(value, wasm_f32x4_splat(by)); }

// With 16 bits of fraction.
static void store_fixed(int fixed[4], v128_t value) {
  wasm_v128_store(fixed, wasm_i32x4_trunc_sat_f32x4(scaled(value, PLACE_ONE)));
}

// False if the triangle has no area.
static bool find_plane(plane_t *plane, const vertex_t *a, const vertex_t *b, const vertex_t *c,
                       const bitmap_t *sheet) {
  point_t to_b = point_sub(b->at, a->at);
  point_t to_c = point_sub(c->at, a->at);
  float area = to_b.x * to_c.y - to_c.x * to_b.y;
  if (!(fabsf(area) > 1e-6F)) {
    return false;
  }
  v128_t value = value_of(a, sheet);
  v128_t at_b = scaled(wasm_f32x4_sub(value_of(b, sheet), value), 1 / area);
  v128_t at_c = scaled(wasm_f32x4_sub(value_of(c, sheet), value), 1 / area);
  *plane = (plane_t){a->at, value, wasm_f32x4_sub(scaled(at_b, to_c.y), scaled(at_c, to_b.y)),
                     wasm_f32x4_sub(scaled(at_c, to_b.x), scaled(at_b, to_c.x))};
  return true;
}

static v128_t plane_at(const plane_t *plane, int x, int y) {
  return wasm_f32x4_add(
      wasm_f32x4_add(plane->value, scaled(plane->across, (float)x + 0.5F - plane->origin.x)),
      scaled(plane->down, (float)y + 0.5F - plane->origin.y));
}

static float slope_of(point_t upper, point_t lower) {
  return (lower.x - upper.x) / greater(lower.y - upper.y, 1e-9F);
}

static void put_in_order(point_t *upper, point_t *lower) {
  if (upper->y > lower->y) {
    point_t was = *upper;
    *upper = *lower;
    *lower = was;
  }
}

// An edge is always followed from its upper end, so two triangles that share it agree on it.
static void draw_triangle(const bitmap_t *screen, rect_t box, const vertex_t *a, const vertex_t *b,
                          const vertex_t *c, const bitmap_t *sheet) {
  point_t top = a->at;
  point_t middle = b->at;
  point_t bottom = c->at;
  put_in_order(&top, &middle);
  put_in_order(&middle, &bottom);
  put_in_order(&top, &middle);
  int end = pixel_from(bottom.y, box.y, rect_bottom(box));
  int y = pixel_from(top.y, box.y, rect_bottom(box));
  plane_t plane;
  if (y == end || !find_plane(&plane, a, b, c, sheet)) {
    return;
  }
  const float slopes[] = {slope_of(top, middle), slope_of(middle, bottom), slope_of(top, bottom)};
  int step[4];
  store_fixed(step, plane.across);
  for (; y < end; y++) {
    float level = (float)y + 0.5F;
    float one = top.x + (level - top.y) * slopes[2];
    float other = level < middle.y ? top.x + (level - top.y) * slopes[0]
                                   : middle.x + (level - middle.y) * slopes[1];
    int left = pixel_from(lesser(one, other), box.x, rect_right(box));
    int count = pixel_from(greater(one, other), box.x, rect_right(box)) - left;
    if (count > 0) {
      int value[4];
      store_fixed(value, plane_at(&plane, left, y));
      if (sheet) {
        span_sample(bitmap_row(screen, y) + left, count, sheet,
                    (walk_t){value[0], value[1], step[0], step[1]}, a->ink);
      } else {
        span_shade(bitmap_row(screen, y) + left, count, value, step);
      }
    }
  }
}

// As clip_upright makes them: from the top left, with the texture square and each row of one ink.
static bool is_upright(const vertex_t *at) {
  return at[0].at.y == at[1].at.y && at[1].at.x == at[2].at.x && at[2].at.y == at[3].at.y &&
         at[3].at.x == at[0].at.x && at[0].at.x < at[2].at.x && at[0].at.y < at[2].at.y &&
         at[0].texture.y == at[1].texture.y && at[1].texture.x == at[2].texture.x &&
         ink_equal(at[0].ink, at[1].ink) && ink_equal(at[2].ink, at[3].ink);
}

static uint8_t channel_of(int fixed) { return (uint8_t)int_clamp(fixed >> 16, 0, UINT8_MAX); }

rect_t quad_pixels(const bitmap_t *screen, const quad_t *quad) {
  area_t area = quad_bounds(quad);
  vec_t first = {pixel_from(area.left, 0, screen->width), pixel_from(area.top, 0, screen->height)};
  return (rect_t){first.x, first.y, pixel_from(area.right, 0, screen->width) - first.x,
                  pixel_from(area.bottom, 0, screen->height) - first.y};
}

static void draw_upright(const bitmap_t *screen, rect_t box, const vertex_t *corners,
                         const bitmap_t *sheet) {
  plane_t plane;
  if (!find_plane(&plane, &corners[0], &corners[1], &corners[2], sheet)) {
    return;
  }
  int value[4];
  if (sheet) {
    int across[4];
    int down[4];
    store_fixed(value, plane_at(&plane, box.x, box.y));
    store_fixed(across, plane.across);
    store_fixed(down, plane.down);
    spans_stretch(screen, box, sheet, (walk_t){value[0], value[1], across[0], down[1]},
                  corners[0].ink);
    return;
  }
  for (int y = box.y; y < rect_bottom(box); y++) {
    store_fixed(value, plane_at(&plane, box.x, y));
    span_fill(bitmap_row(screen, y) + box.x, box.w,
              (ink_t){channel_of(value[0]), channel_of(value[1]), channel_of(value[2]),
                      channel_of(value[3])});
  }
}

// Unless it is drawn so small that most of its texels are passed over.
static void warm_texels(const bitmap_t *sheet, const quad_t *quad, rect_t pixels) {
  quad_t in_sheet = *quad;
  for (int i = 0; i < QUAD; i++) {
    point_t texture = quad->corners[i].texture;
    in_sheet.corners[i].at =
        (point_t){texture.x * (float)sheet->width, texture.y * (float)sheet->height};
  }
  rect_t texels = area_covering(quad_bounds(&in_sheet));
  if (texels.w + texels.h < MOST_WARMED * (pixels.w + pixels.h)) {
    bitmap_warm(sheet, texels);
  }
}

void quad_draw(const bitmap_t *screen, rect_t box, const quad_t *quad, const bitmap_t *sheet) {
  const vertex_t *corners = quad->corners;
  if (sheet) {
    warm_texels(sheet, quad, box);
  }
  if (is_upright(corners)) {
    draw_upright(screen, box, corners, sheet);
  } else {
    draw_triangle(screen, box, &corners[0], &corners[1], &corners[2], sheet);
    draw_triangle(screen, box, &corners[0], &corners[2], &corners[3], sheet);
  }
}
