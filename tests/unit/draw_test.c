#include "campaign.h"
#include "draw/scene.h"
#include "draw/things/things.h"
#include "problems.h"

#include <string.h>

static const camera_input_t CAMERA_INPUT = {{1280, 720}, false, false};

static scene_t scene;
static area_t drawn;
static int batches;

static void inspect(const batch_t *batch) {
  batches++;
  for (int i = 0; i < QUAD * batch->count; i++) {
    const vertex_t *vertex = &batch->quads[i / QUAD].corners[i % QUAD];
    int sheet = batch->sheets[i / QUAD];
    EXPECT(isfinite(vertex->at.x) && isfinite(vertex->at.y));
    if (sheet == NO_SHEET) {
      EXPECT(vertex->texture.x < -0.9F);
    } else {
      EXPECT(scene.backdrop.uses_sheet[sheet]);
      EXPECT(area_holds((area_t){0, 0, 1, 1}, (area_t){vertex->texture.x, vertex->texture.y,
                                                       vertex->texture.x, vertex->texture.y}));
    }
    drawn = area_including(drawn, vertex->at);
  }
}

static void practise(const char *id) {
  game_practise(&game, id);
  scene.serial = NONE;
  scene.painter.submit = inspect;
  TEST_ASSERT_TRUE_MESSAGE(game_prepare_scene(&game, &scene, CAMERA_INPUT), game.problems.text);
}

static void draw_tick(void) {
  scene_step(&scene, (room_view_t[]){game_room_view(&game)}, CAMERA_INPUT);
  if (SHOWN.now->tick % 3 == 0) {
    batches = 0;
    scene_draw(&scene, (room_view_t[]){game_room_view(&game)}, 0.5F, CAMERA_INPUT.screen,
               &(point_t){640, 200});
    TEST_ASSERT_TRUE_MESSAGE(batches == 1, text_of("%s: %d batches", SHOWN.stage->id, batches));
  }
}

TEST(every_room_draws_all_through_its_solution_in_one_batch) {
  open_game();
  EACH_ROOM (id) {
    practise(*id);
    solve_room(draw_tick);
  }
  for (int i = 0; i < game.campaign.world.samples.count; i++) {
    practise(game.campaign.world.samples.names[i]);
    solve_room(draw_tick);
  }
}

static int quads_of_paint(const char *gel, char floor) {
  char rows[] = "#.....#|#.....#|#.S...#|###??##";
  memset(strchr(rows, '?'), floor, 2);
  open_room(rows, text_of("{'kind':'paint','gel':'%s','at':[3,2],'size':[2,1],'facing':'up'}", gel),
            "");
  scene.painter.batch.count = 0;
  scene.painter.state = (draw_state_t){{1, 0, 0, 1}, {0, 0, 1280, 720}};
  draw_paint(&(frame_t){&scene.painter, &scene.art, &scene.art.inks, stage, room, room,
                        .visible = stage->bounds});
  return scene.painter.batch.count;
}

TEST(white_gel_does_not_show_on_mesh_where_it_takes_no_portal) {
  open_game();
  practise("paper-01");
  EXPECT_INT(4, quads_of_paint("white", '#'));
  EXPECT_INT(4, quads_of_paint("blue", '+'));
  EXPECT_INT(0, quads_of_paint("white", '+'));
}

static batch_t picture;

static void keep_picture(const batch_t *batch) { picture = *batch; }

static void draw_picture(point_t screen) {
  scene.painter.submit = keep_picture;
  room_view_t view = game_room_view(&game);
  view.curtain_before = view.curtain_now = 0; // nothing is drawn behind it
  scene_draw(&scene, &view, 1, screen, NULL);
}

// Flat shapes reach past the screen as far as the region that was kept.
static area_t shown_part(const quad_t *quad, point_t screen) {
  return area_intersection(quad_bounds(quad), (area_t){0, 0, screen.x, screen.y});
}

static double weight_of_picture(point_t screen) {
  draw_picture(screen);
  double weight = 0;
  for (int i = 0; i < picture.count; i++) {
    area_t part = shown_part(&picture.quads[i], screen);
    weight += (double)(part.right - part.left) * (part.bottom - part.top) *
              (part.left + 2 * part.top + 1);
  }
  return weight;
}

TEST(kept_ground_is_the_picture_that_drawing_afresh_gives) {
  open_game();
  EACH_ROOM (id) {
    practise(*id);
    EXPECT_NOT(scene.ground.kept);
    for (int move = 0; move < 4; move++) {
      point_t screen = move < 3 ? CAMERA_INPUT.screen : (point_t){900, 700};
      draw_picture(CAMERA_INPUT.screen);
      EXPECT(scene.ground.kept);
      scene.camera.now.centre = point_add(scene.camera.now.centre,
                                          (point_t){(float)(90 * move * move), (float)(31 * move)});
      double kept = weight_of_picture(screen);
      scene.ground.kept = false;
      double fresh = weight_of_picture(screen);
      TEST_ASSERT_TRUE_MESSAGE(fabs(kept - fresh) < 1e-4 * fresh, *id);
    }
  }
}

// With the mass under everything, sky in the wrong place is a hole in a wall.
static void expect_sky_in_just_the_open_cells(void) {
  draw_picture(CAMERA_INPUT.screen);
  const stage_t *shown = SHOWN.stage;
  EACH_CELL (cell, shown->bounds) {
    point_t at = transform_apply(&scene.last_transform, point_of(rect_centre(cell_rect(cell))));
    area_t spot = {at.x, at.y, at.x + 0.1F, at.y + 0.1F};
    int skies = 0;
    for (int i = 0; i < picture.count && picture.sheets[i] == NO_SHEET &&
                    picture.quads[i].corners[0].ink.a == 255;
         i++) {
      skies += area_overlaps(quad_bounds(&picture.quads[i]), spot);
    }
    if (area_holds((area_t){0, 0, 1280, 720}, spot)) {
      TEST_ASSERT_EQUAL_INT_MESSAGE(!(stage_traits(shown, cell) & STOPS_SHOTS), skies, shown->id);
    }
  }
}

TEST(the_backdrop_is_drawn_once_in_each_open_cell_and_never_behind_the_mass) {
  open_game();
  EACH_ROOM (id) {
    practise(*id);
    expect_sky_in_just_the_open_cells();
    EXPECT(ink_equal(scene.art.inks.mass, picture.ground));
  }
}

TEST(with_too_many_openings_the_mass_is_drawn_over_the_backdrop) {
  enum { COLUMNS = 32, ROWS = 18 };
  static const ghost_t NO_GHOST;
  char rows[ROWS * (COLUMNS + 1)] = "";
  for (int i = 0; i < COUNT_OF(rows) - 1; i++) {
    int row = i / (COLUMNS + 1);
    int column = i % (COLUMNS + 1);
    rows[i] = ".#|"[column == COLUMNS ? 2 : row > 2 && (row == 3 || (row + column) % 2)];
  }
  rows[2 * (COLUMNS + 1) + 2] = 'S';
  open_room(rows, "", "");
  room_view_t view = {scene.serial + 1, stage, room, room, room, &events, &NO_GHOST};
  EXPECT(scene_prepare(&scene, &view, CAMERA_INPUT, "build/assets", &problems));
  scene.painter.submit = keep_picture;
  scene_draw(&scene, &view, 1, CAMERA_INPUT.screen, NULL);
  float mass = 0;
  for (const quad_t *quad = picture.quads; quad < picture.quads + picture.count; quad++) {
    area_t part = shown_part(quad, CAMERA_INPUT.screen);
    bool is_mass =
        quad->corners[0].texture.x < 0 && ink_equal(quad->corners[0].ink, scene.art.inks.mass);
    mass += is_mass ? (part.right - part.left) * (part.bottom - part.top) : 0;
  }
  EXPECT_INT(COLUMNS + (ROWS - 4) * COLUMNS / 2, (int)mass / (CELL * CELL));
}

TEST(scenery_that_does_not_exist_is_an_error) {
  open_game();
  practise("paper-01");
  open_room("...|.S.|###", "", "'scenery':[{'art':'teapot'},{'art':'arch','ink':'puce'}]");
  EXPECT_NOT(backdrop_prepare(&scene.backdrop, stage, &scene.art, &problems));
  EXPECT_PROBLEM("test.json: scenery[0]: no_such_art zone=paper-store name=teapot", &problems);
  EXPECT_PROBLEM("scenery[1]: no_such_ink zone=paper-store name=puce", &problems);
}

TEST(a_clip_cuts_a_turned_sprite) {
  open_game();
  practise("paper-01");
  scene.painter.state = (draw_state_t){{1, 0, 0, 1, {0}}, {0, 0, 1280, 720}, false};
  painter_clip(&scene.painter, (area_t){100, 0, 1280, 105});
  drawn = (area_t){101, 101, 101, 101};
  paint_turned(&scene.painter, scene.art.sprites[SPRITE_cube], (point_t){100, 100}, 0.7F, 1,
               UNTINTED);
  painter_flush(&scene.painter);
  TEST_ASSERT_FLOAT_WITHIN(0.01F, 100, drawn.left);
  TEST_ASSERT_FLOAT_WITHIN(0.01F, 105, drawn.bottom);
  EXPECT(drawn.right > 120);
}

TEST(drawing_blends_between_ticks_but_never_across_a_teleport) {
  open_box(20, 10, "");
  frame_t frame = {.stage = stage, .now = room, .blend = 0.5F};
  body_t before = {.box = {0, 0, 32, 32}};
  body_t now = {.box = {500, 0, 32, 32}, .velocity = {FIXED(10), 0}};
  TEST_ASSERT_EQUAL_FLOAT(266, frame_centre(&frame, &before, &now).x);
  now.warps++;
  TEST_ASSERT_EQUAL_FLOAT(511, frame_centre(&frame, &before, &now).x);
}
