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
  for (int i = 0; i < batch->index_count; i++) {
    EXPECT(batch->indices[i] < batch->vertex_count);
    const vertex_t *vertex = &batch->vertices[batch->indices[i]];
    EXPECT(isfinite(vertex->at.x) && isfinite(vertex->at.y));
    // SDL refuses a whole batch if one texture coordinate is out of range.
    EXPECT(vertex->texture.x >= 0 && vertex->texture.x <= 1);
    EXPECT(vertex->texture.y >= 0 && vertex->texture.y <= 1);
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
    TEST_ASSERT_TRUE_MESSAGE(batches >= 2 && batches <= 8,
                             text_of("%s: %d batches", SHOWN.stage->id, batches));
  }
}

TEST(every_room_draws_all_through_its_solution_in_a_few_batches) {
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
  scene.painter.batch.vertex_count = scene.painter.batch.index_count = 0;
  scene.painter.state = (draw_state_t){{1, 0, 0, 1}, {0, 0, 1280, 720}};
  draw_paint(&(frame_t){&scene.painter, &scene.art, &scene.art.inks, stage, room, room,
                        .visible = stage->bounds});
  return scene.painter.batch.vertex_count / 4;
}

TEST(white_gel_does_not_show_on_mesh_where_it_takes_no_portal) {
  open_game();
  practise("paper-01");
  EXPECT_INT(4, quads_of_paint("white", '#'));
  EXPECT_INT(4, quads_of_paint("blue", '+'));
  EXPECT_INT(0, quads_of_paint("white", '+'));
}

static hash_t picture;

static void fingerprint(const batch_t *batch) {
  for (int i = 0; i < batch->index_count; i++) {
    const vertex_t *vertex = &batch->vertices[batch->indices[i]];
    picture = HASH(picture, (int)batch->slot, (int)vertex->at.x, (int)vertex->at.y,
                   (int)(vertex->texture.x * 4096), (int)(vertex->texture.y * 4096));
  }
}

static hash_t draw_picture(point_t screen) {
  picture = HASH_START;
  scene.painter.submit = fingerprint;
  scene_draw(&scene, (room_view_t[]){game_room_view(&game)}, 1, screen, NULL);
  return picture;
}

TEST(kept_ground_is_the_picture_that_drawing_afresh_gives) {
  open_game();
  EACH_ROOM (id) {
    practise(*id);
    EXPECT_NOT(scene.ground.kept);
    hash_t first = draw_picture(CAMERA_INPUT.screen);
    draw_picture(CAMERA_INPUT.screen);
    EXPECT(scene.ground.kept);
    EXPECT(draw_picture(CAMERA_INPUT.screen) == first);
    hash_t resized = draw_picture((point_t){900, 700});
    scene.ground.kept = false;
    EXPECT(draw_picture((point_t){900, 700}) == resized);
    draw_picture(CAMERA_INPUT.screen);
    draw_picture(CAMERA_INPUT.screen); // left kept, for the next room to discard
  }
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

static void follow(camera_t *camera, int ticks, camera_input_t input) {
  for (int tick = 0; tick < ticks; tick++) {
    step(1, 0, 0);
    camera_step(camera, stage, room, input);
  }
}

static camera_t camera_in_hall(vec_t centre, vec_t velocity) {
  open_box(200, 60, "");
  put(&PLAYER, centre, velocity);
  camera_t camera;
  camera_start(&camera, stage, room, CAMERA_INPUT);
  return camera;
}

TEST(the_camera_leads_a_fling) {
  camera_t camera = camera_in_hall((vec_t){2000, 600}, (vec_t){0});
  PLAYER.velocity.x = FIXED(24);
  follow(&camera, 30, CAMERA_INPUT);
  EXPECT(camera.now.centre.x > (float)rect_centre(PLAYER.box).x);
}

TEST(the_camera_eases_across_a_teleport) {
  camera_t camera = camera_in_hall((vec_t){2000, 2324}, (vec_t){0});
  put(&PLAYER, (vec_t){3000, 2324}, (vec_t){0});
  for (int tick = 0; tick < 60; tick++) {
    follow(&camera, 1, CAMERA_INPUT);
    float moved = camera.now.centre.x - camera.before.centre.x;
    EXPECT(moved > -5 && moved < 100);
  }
  TEST_ASSERT_FLOAT_WITHIN(5, 3000, camera.now.centre.x);
}

TEST(the_camera_holds_still_while_a_standing_player_aims) {
  camera_t camera = camera_in_hall((vec_t){2000, 2324}, (vec_t){0});
  put(&PLAYER, (vec_t){2100, 2324}, (vec_t){0});
  follow(&camera, 60, (camera_input_t){CAMERA_INPUT.screen, .aiming = true});
  TEST_ASSERT_EQUAL_FLOAT(2000, camera.now.centre.x);
  follow(&camera, 60, CAMERA_INPUT);
  TEST_ASSERT_FLOAT_WITHIN(1, 2100, camera.now.centre.x);
}

TEST(the_overview_shows_the_whole_room) {
  camera_t camera = camera_in_hall((vec_t){100, 2324}, (vec_t){0});
  follow(&camera, 150, (camera_input_t){CAMERA_INPUT.screen, .overview = true});
  transform_t view = camera_transform(&camera, 1, CAMERA_INPUT.screen);
  TEST_ASSERT_FLOAT_WITHIN(1, 0, transform_apply(&view, (point_t){0}).x);
  TEST_ASSERT_FLOAT_WITHIN(1, 1280, transform_apply(&view, (point_t){8000, 0}).x);
}
