// The CPU's output, against a plain and slow statement of what WebGL does.

#include "draw/output/raster.h"
#include "draw/paint/painter.h"
#include "harness.h"

#include <string.h>

enum { WIDTH = 61, HEIGHT = 47, SIDE = 32, SHEET = FIRST_ZONE_SHEET };

static const ink_t GROUND = {40, 90, 200, 255};
static const area_t FRAME = {-12, -12, 12, 12};

static raster_t raster;
static painter_t painter;

static void submit(const batch_t *batch) { raster_draw(&raster, batch); }

static float random_real(float low, float high) {
  return mix(low, high, (float)random_between(0, 9999) / 9999);
}

static ink_t random_ink(void) {
  return (ink_t){(uint8_t)random_between(0, 255), (uint8_t)random_between(0, 255),
                 (uint8_t)random_between(0, 255), (uint8_t)int_min(random_between(0, 400), 255)};
}

static void begin(void) {
  raster_resize(&raster, (vec_t){WIDTH, HEIGHT});
  painter.submit = submit;
  painter.state = (draw_state_t){{1, 0, 0, 1}, {0, 0, WIDTH, HEIGHT}};
  painter.batch.ground = GROUND;
}

// Before it is premultiplied. It is smooth, so that a slip of part of a pixel is a small error.
static ink_t texel_at(point_t at) {
  return (ink_t){(uint8_t)(7 * at.x), (uint8_t)(7 * at.y), 200, (uint8_t)(255 - 3 * (at.x + at.y))};
}

static void make_sheet(void) {
  raster_drop_sheet(&raster, SHEET);
  raster.sheets[SHEET] = bitmap_make(SIDE, SIDE);
  for (int i = 0; i < SIDE * SIDE; i++) {
    raster.sheets[SHEET].pixels[i] = texel_at(point_of((vec_t){i % SIDE, i / SIDE}));
  }
  bitmap_premultiply(&raster.sheets[SHEET]);
}

static ink_t pixel(int x, int y) { return bitmap_row(&raster.screen, y)[x]; }

static void expect_over_ground(ink_t drawn, ink_t above, ink_t tint, int tolerance) {
  float opacity = (float)(above.a * tint.a) / (255 * 255);
  EXPECT_NEAR((int)mix(GROUND.r, (float)(above.r * tint.r) / 255, opacity), tolerance, drawn.r);
  EXPECT_NEAR((int)mix(GROUND.g, (float)(above.g * tint.g) / 255, opacity), tolerance, drawn.g);
  EXPECT_NEAR((int)mix(GROUND.b, (float)(above.b * tint.b) / 255, opacity), tolerance, drawn.b);
  EXPECT_INT(255, drawn.a);
}

static void expect_sprite(transform_t pose, ink_t tint, int tolerance) {
  float area = pose.a * pose.d - pose.b * pose.c;
  for (int i = 0; i < WIDTH * HEIGHT; i++) {
    vec_t at = {i % WIDTH, i / WIDTH};
    point_t off = point_sub(point_add(point_of(at), (point_t){0.5F, 0.5F}), pose.shift);
    point_t in = {(off.x * pose.d - off.y * pose.c) / area,
                  (off.y * pose.a - off.x * pose.b) / area};
    float outside = greater(fabsf(in.x), fabsf(in.y)) - FRAME.right;
    if (outside > 0.01F) {
      EXPECT(ink_equal(GROUND, pixel(at.x, at.y)));
    } else if (outside < -0.01F) {
      expect_over_ground(pixel(at.x, at.y), texel_at(point_add(in, (point_t){15.5F, 15.5F})), tint,
                         tolerance);
    }
  }
}

TEST(a_sprite_covers_the_right_pixels_in_the_right_inks_however_it_is_posed) {
  static const area_t HALVES[] = {{-12, -12, 12, 1}, {-12, 1, 12, 12}};
  make_sheet();
  for (int trial = 0; trial < trials(1500); trial++) {
    bool is_turned = trial % 3 == 0;
    bool is_stamped = trial % 3 == 1;
    sprite_t sprite = {.frame = FRAME,
                       .inked = FRAME,
                       .texture = {0.125F, 0.125F, 0.875F, 0.875F},
                       .parts = HALVES,
                       .part_count = is_stamped ? 2 : 0,
                       .sheet = SHEET};
    point_t stretch = {random_real(0.6F, 3) * (random_between(0, 1) ? 1.0F : -1.0F),
                       random_real(0.6F, 3) * (random_between(0, 1) ? 1.0F : -1.0F)};
    transform_t pose = transform_pose((point_t){random_real(-20, 80), random_real(-20, 70)},
                                      is_turned ? random_real(0, TURN) : 0, stretch);
    ink_t tint = random_ink();
    begin();
    paint_posed(&painter, &sprite, pose, tint);
    painter_flush(&painter);
    expect_sprite(pose, tint, is_stamped ? 11 : 5);
  }
}

TEST(a_shape_cut_by_windows_has_neither_cracks_nor_overlaps) {
  static const windows_t WINDOWS = {3,
                                    {{0, 0, 30, 20}, {30, 0, WIDTH, 20}, {0, 20, WIDTH, HEIGHT}}};
  static const ink_t THIN = {250, 10, 10, 128};
  for (int trial = 0; trial < trials(500); trial++) {
    begin();
    painter.state.windows = &WINDOWS;
    painter_transform(&painter, transform_pose((point_t){random_real(0, 60), random_real(0, 40)},
                                               random_real(0, TURN), (point_t){1, 1}));
    paint_area(&painter, (area_t){-90, -90, 90, 90}, THIN);
    painter_flush(&painter);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
      expect_over_ground(raster.screen.pixels[i], THIN, UNTINTED, 3);
    }
  }
}

TEST(a_slanting_line_has_smooth_edges_and_the_same_weight_all_along) {
  begin();
  paint_line(&painter, (point_t){-5, 10}, (point_t){70, 25}, 4, (ink_t){240, 90, 200, 255});
  painter_flush(&painter);
  for (int x = 0; x < WIDTH; x++) {
    int weight = 0;
    int shades = 0;
    for (int y = 0; y < HEIGHT; y++) {
      weight += pixel(x, y).r - GROUND.r;
      shades += pixel(x, y).r > GROUND.r + 2 && pixel(x, y).r < 238;
    }
    EXPECT_FIGURE(4 * 204, weight);
    EXPECT(shades >= 1);
  }
}

TEST(a_gradient_goes_evenly_from_top_to_bottom) {
  begin();
  paint_gradient(&painter, (area_t){0, 0, WIDTH, 40}, (ink_t){0, 0, 0, 255},
                 (ink_t){200, 0, 0, 255});
  painter_flush(&painter);
  for (int y = 0; y < 40; y++) {
    EXPECT_NEAR(5 * y + 2, 1, pixel(WIDTH - 1, y).r);
  }
  EXPECT(ink_equal(GROUND, pixel(0, 40)));
}

// The sanitizers are the judge of this one.
TEST(no_size_or_place_of_a_sprite_reaches_outside_its_sheet_or_the_screen) {
  static const float SCALES[] = {0, 1e-6F, 0.01F, 0.1F, 1, 30, 3000, 1e7F};
  make_sheet();
  for (int trial = 0; trial < trials(5000); trial++) {
    sprite_t sprite = {.frame = FRAME,
                       .inked = FRAME,
                       .texture = {0, 0, 1, 1},
                       .parts = &FRAME,
                       .part_count = trial & 1,
                       .sheet = SHEET};
    point_t stretch = {SCALES[random_between(0, COUNT_OF(SCALES) - 1)] * random_real(-1, 1),
                       SCALES[random_between(0, COUNT_OF(SCALES) - 1)] * random_real(-1, 1)};
    begin();
    paint_posed(&painter, &sprite,
                transform_pose((point_t){random_real(-9, 70), random_real(-9, 60)},
                               trial & 2 ? random_real(0, TURN) : 0, stretch),
                UNTINTED);
    painter_flush(&painter);
    EXPECT_INT(255, pixel(WIDTH - 1, HEIGHT - 1).a);
  }
}

TEST(a_stamp_is_not_kept_when_its_sheet_is_replaced) {
  sprite_t sprite = {.frame = FRAME,
                     .inked = FRAME,
                     .texture = {0, 0, 1, 1},
                     .parts = &FRAME,
                     .part_count = 1,
                     .sheet = SHEET};
  for (int grey = 0; grey <= 255; grey += 255) {
    raster_drop_sheet(&raster, SHEET);
    raster.sheets[SHEET] = bitmap_make(SIDE, SIDE);
    memset(raster.sheets[SHEET].pixels, grey, sizeof(ink_t) * SIDE * SIDE);
    begin();
    paint_sprite(&painter, &sprite, (point_t){20, 20}, UNTINTED);
    painter_flush(&painter);
    EXPECT(raster.stamps.latest);
    EXPECT(ink_equal(grey ? UNTINTED : GROUND, pixel(20, 20)));
  }
}

typedef struct {
  point_t at;
  float turn, scale;
  ink_t ink;
  int kind;
} shape_t;

static shape_t random_shape(void) {
  return (shape_t){{random_real(0, WIDTH), random_real(0, HEIGHT)},
                   random_between(0, 1) ? random_real(0, TURN) : 0,
                   random_real(0.2F, 0.7F),
                   random_ink(),
                   random_between(0, 3)};
}

// The last two are in a batch of their own, as the workshop's marks are.
static void paint_shapes(const shape_t *shapes, int count) {
  painter.batch.ground = GROUND;
  for (const shape_t *shape = shapes; shape < shapes + count; shape++) {
    sprite_t sprite = {.frame = FRAME,
                       .inked = FRAME,
                       .texture = {0.125F, 0.125F, 0.875F, 0.875F},
                       .parts = &FRAME,
                       .part_count = shape->kind & 1,
                       .sheet = SHEET};
    if (shape->kind == 2) {
      paint_line(&painter, shape->at, point_add(shape->at, point_polar(shape->turn, 9)), 3,
                 shape->ink);
    } else {
      paint_turned(&painter, &sprite, shape->at, shape->turn, shape->scale, shape->ink);
    }
    if (shape == shapes + count - 3) {
      painter_flush(&painter);
    }
  }
  painter_flush(&painter);
}

// As the page does. Gives the number of pixels.
static int copy_changes(ink_t canvas[HEIGHT][WIDTH]) {
  rect_t boxes[MOST_CHANGES];
  int count = changes_take(&raster.changes, boxes);
  int pixels = 0;
  for (const rect_t *box = boxes; box < boxes + count; box++) {
    for (int y = box->y; y < rect_bottom(*box); y++) {
      memcpy(&canvas[y][box->x], bitmap_row(&raster.screen, y) + box->x, sizeof(ink_t) * box->w);
    }
    pixels += box->w * box->h;
  }
  return pixels;
}

TEST(a_canvas_that_is_given_only_the_changes_shows_what_drawing_it_whole_would) {
  static ink_t canvas[HEIGHT][WIDTH];
  static raster_t kept;
  shape_t shapes[9];
  for (int i = 0; i < COUNT_OF(shapes); i++) {
    shapes[i] = random_shape();
  }
  make_sheet();
  begin();
  painter.snaps_scenery = true;
  int copied = 0;
  int frames = trials(1500);
  for (int frame = 0; frame < frames; frame++) {
    shape_t *one = &shapes[random_between(0, COUNT_OF(shapes) - 1)];
    shape_t *other = &shapes[random_between(0, COUNT_OF(shapes) - 1)];
    shape_t was = *one;
    if (frame % 4 == 0) {
      *one = random_shape();
    } else if (frame % 4 == 1) {
      one->at.x += random_real(-1, 1);
    } else if (frame % 4 == 2) {
      one->ink = random_ink();
    } else {
      *one = *other;
      *other = was;
    }
    paint_shapes(shapes, COUNT_OF(shapes));
    if (frame % 7 == 0) {
      continue; // as when a frame is drawn, but never shown
    }
    copied += copy_changes(canvas);
    kept.screen = raster.screen;
    kept.changes = raster.changes;
    raster.screen = (bitmap_t){0};
    begin();
    paint_shapes(shapes, COUNT_OF(shapes));
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
      expect_over_ground(canvas[i / WIDTH][i % WIDTH], raster.screen.pixels[i], UNTINTED, 2);
    }
    bitmap_free(&raster.screen);
    raster.screen = kept.screen;
    raster.changes = kept.changes;
  }
  painter.snaps_scenery = false;
  EXPECT(copied < frames * WIDTH * HEIGHT / 3);
}
