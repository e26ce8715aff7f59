#include "campaign.h"
#include "draw/paint/camera.h"

static const camera_input_t CAMERA_INPUT = {{1280, 720}};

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

static area_t on_screen(const camera_t *camera, rect_t box, point_t screen) {
  transform_t view = camera_transform(camera, 1, screen);
  point_t corner = transform_apply(&view, point_of((vec_t){box.x, box.y}));
  return (area_t){corner.x, corner.y, corner.x + (float)box.w * view.a,
                  corner.y + (float)box.h * view.a};
}

static bool is_clear(const camera_t *camera, rect_t box, point_t screen) {
  area_t clear = camera_clear_area(camera, screen);
  return area_holds(clear, on_screen(camera, rect_grown(box, -2, -2), screen));
}

static camera_t camera_in_box(int columns, int rows, camera_input_t input) {
  open_box(columns, rows, "");
  camera_t camera;
  camera_start(&camera, stage, room, input);
  follow(&camera, 60, input);
  return camera;
}

TEST(a_room_is_framed_whole_below_the_running_head_while_the_player_stays_large_enough) {
  camera_input_t desk = {{1280, 720}, .covered = {[DIR_UP] = 40}};
  camera_t camera = camera_in_box(48, 28, desk);
  EXPECT(is_clear(&camera, camera.extent, desk.screen));
  EXPECT(on_screen(&camera, camera.extent, desk.screen).top >= 39);

  camera_input_t phone = {{1688, 780}, .css_pixel = 2};
  camera = camera_in_box(48, 28, phone);
  EXPECT_NOT(is_clear(&camera, camera.extent, phone.screen));
  area_t player = on_screen(&camera, PLAYER.box, phone.screen);
  EXPECT(player.bottom - player.top >= 60);
}

TEST(a_long_room_shows_all_of_its_height) {
  camera_t camera = camera_in_box(90, 24, CAMERA_INPUT);
  area_t all = on_screen(&camera, camera.extent, CAMERA_INPUT.screen);
  EXPECT(all.top >= -1 && all.bottom <= 721 && all.right > 1280);
}

TEST(a_new_room_is_shown_whole_until_the_player_has_had_a_look_and_set_off) {
  camera_input_t input = {{1280, 720}, .introduces = true};
  camera_t camera = camera_in_box(100, 50, input);
  follow(&camera, 600, input);
  EXPECT(is_clear(&camera, camera.extent, input.screen));
  for (int tick = 0; tick < 90; tick++) {
    step(1, 1, 0);
    camera_step(&camera, stage, room, input);
  }
  TEST_ASSERT_EQUAL_FLOAT(1, camera.now.zoom);

  camera_start(&camera, stage, room, input);
  for (int tick = 0; tick < 120; tick++) { // one who keeps walking gets a look too
    step(1, 1, 0);
    camera_step(&camera, stage, room, input);
  }
  EXPECT(is_clear(&camera, camera.extent, input.screen));
}

TEST(the_room_keeps_its_place_between_two_lines_of_talk) {
  camera_input_t talk = {{1280, 720}, .covered = {[DIR_DOWN] = 120}};
  camera_t camera = camera_in_box(32, 18, talk);
  float zoom = camera.now.zoom;
  EXPECT(zoom < 0.9F);
  follow(&camera, 120, CAMERA_INPUT);
  TEST_ASSERT_EQUAL_FLOAT(zoom, camera.now.zoom);
  follow(&camera, 180, CAMERA_INPUT);
  TEST_ASSERT_EQUAL_FLOAT(1, camera.now.zoom);
}

TEST(the_room_does_not_swell_while_the_player_aims) {
  camera_t camera = camera_in_box(32, 18, (camera_input_t){{1280, 720}, .covered = {120}});
  float zoom = camera.now.zoom;
  follow(&camera, 400, (camera_input_t){{1280, 720}, .aiming = true});
  TEST_ASSERT_EQUAL_FLOAT(zoom, camera.now.zoom);
  follow(&camera, 60, CAMERA_INPUT);
  EXPECT(camera.now.zoom > zoom);
}

TEST(a_phone_that_is_turned_forgets_its_covers) {
  camera_input_t sideways = {{844, 390}, .covered = {[DIR_LEFT] = 121, [DIR_RIGHT] = 121}};
  camera_t camera = camera_in_box(32, 18, sideways);
  camera_input_t upright = {{390, 650}};
  follow(&camera, 1, upright);
  TEST_ASSERT_EQUAL_FLOAT(0, camera_clear_area(&camera, upright.screen).left);
}

TEST(talk_that_has_gone_does_not_push_the_room_under_a_choice) {
  camera_t camera =
      camera_in_box(32, 18, (camera_input_t){{667, 340}, .covered = {[DIR_UP] = 150}});
  camera_input_t choice = {{667, 340}, .covered = {[DIR_DOWN] = 150}};
  follow(&camera, 1, choice);
  TEST_ASSERT_EQUAL_FLOAT(190, camera_clear_area(&camera, choice.screen).bottom);
}

TEST(the_player_is_uncovered_at_once) {
  camera_t camera = camera_in_box(100, 50, CAMERA_INPUT);
  follow(&camera, 1, (camera_input_t){{1280, 720}, .covered = {0, 300, 300, 0}});
  EXPECT(is_clear(&camera, PLAYER.box, CAMERA_INPUT.screen));
}

TEST(the_player_is_uncovered_between_two_ticks_too) {
  camera_t camera = camera_in_box(100, 50, CAMERA_INPUT);
  camera_make_way(&camera, stage, room, (camera_input_t){{1280, 720}, .covered = {0, 300, 300, 0}});
  EXPECT(camera_clear_area(&camera, CAMERA_INPUT.screen).bottom < 720);
  camera.now = camera.before; // as a frame that is drawn at once shows it
  EXPECT(is_clear(&camera, PLAYER.box, CAMERA_INPUT.screen));
}

static camera_t fight_camera;
static float least_player_height;

static void watch_fight_upright(void) {
  camera_input_t input = {{375, 375}};
  camera_step(&fight_camera, SHOWN.stage, SHOWN.now, input);
  area_t player = on_screen(&fight_camera, SHOWN.now->players[0].body.box, input.screen);
  least_player_height = lesser(least_player_height, player.bottom - player.top);
}

TEST(on_an_upright_phone_the_player_is_30_pixels_tall_all_through_a_fight) {
  open_game();
  static const char *const ARENAS[] = {"ink-09", "press-09", "bind-13"};
  for (int i = 0; i < COUNT_OF(ARENAS); i++) {
    game_practise(&game, ARENAS[i]);
    camera_start(&fight_camera, SHOWN.stage, SHOWN.now, (camera_input_t){{375, 375}});
    least_player_height = INFINITY;
    solve_room(watch_fight_upright);
    TEST_ASSERT_FLOAT_WITHIN(0.1F, 30, least_player_height);
  }
}
