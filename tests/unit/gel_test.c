#include "harness.h"
#include "sim/physics/projectile.h"
#include "sim/things/gel.h"

enum { FLOOR = 19 * CELL };

static void open_painted(const char *gel, const char *place) {
  open_box(60, 20,
           text_of("{'kind':'cube','id':'cube','at':[50,18]},{'kind':'paint','gel':'%s',%s}", gel,
                   place));
}

static const char WHOLE_FLOOR[] = "'at':[1,18],'size':[58,1]";

static int rise_to_peak(const body_t *body, int buttons) {
  int start = body->box.y;
  int peak = start;
  do {
    step(1, 0, buttons);
    peak = int_min(peak, body->box.y);
  } while (body->velocity.y < 0);
  return start - peak;
}

TEST(intervals_match_a_model_that_keeps_every_pixel) {
  enum { LOW = CELL, HIGH = 9 * CELL };
  open_box(10, 6,
           "{'kind':'gel-dispenser','gel':'blue','at':[5,1]},{'kind':'gel-dispenser','gel':'blue','"
           "at':[6,1]}");
  const int faces[] = {stage_face_id(stage, (vec_t){3, 5}, DIR_UP),
                       stage_face_id(stage, (vec_t){3, 0}, DIR_DOWN)};
  gel_t model[2][HIGH + CELL] = {0};
  for (int stroke = 0; stroke < 1500; stroke++) {
    int side = random_between(0, 1);
    int low = random_between(-20, HIGH + 20) / 4 * 4;
    int high = low + random_between(0, 20) * 4;
    gel_t gel = random_between(0, GEL_COUNT - 1);
    gel_paint(SIM, faces[side], low, high, gel);
    int runs = 0;
    for (int i = 0; i < 2; i++) {
      for (int x = 1; x < HIGH + CELL; x++) {
        model[i][x] =
            i == side && x >= int_max(low, LOW) && x < int_min(high, HIGH) ? gel : model[i][x];
        const paint_t *paint = gel_paint_at(stage, room, faces[i], x);
        EXPECT_INT(model[i][x], paint ? paint->gel : GEL_WATER);
        runs += model[i][x] != GEL_WATER && model[i][x] != model[i][x - 1];
      }
    }
    EXPECT_INT(runs, room->paint_count); // the same gel always merges
  }
}

TEST(a_dispensers_blob_paints_80_pixels_clipped_to_the_face_and_water_washes_it_off) {
  open_room("##########|#...A...B#|#........#|#.S......#|##########",
            "{'kind':'gel-dispenser','gel':'blue','at':'A'},{'kind':'gel-dispenser','gel':'white','"
            "at':'B'}",
            "");
  step(60, 0, 0);
  const paint_t *paint = room_paint(stage, room);
  EXPECT(room->paint_count == 2 && paint[0].low == 140 && paint[0].high == 220);
  EXPECT(paint[1].low == 300 && paint[1].high == 360 && paint[1].gel == GEL_WHITE);
  projectile_throw_blob(SIM, (vec_t){150, 120}, (vec_t){0}, GEL_WATER);
  step(15, 0, 0);
  EXPECT_INT(190, paint[0].low);
}

TEST(a_blob_keeps_its_heading_turned_through_a_portal) {
  open_box(20, 20, "{'kind':'gel-dispenser','gel':'blue','at':[1,1],'delay':3600}");
  put_portal(0, (vec_t){400, FLOOR}, DIR_UP);
  put_portal(1, (vec_t){CELL, 300}, DIR_RIGHT);
  projectile_throw_blob(SIM, (vec_t){400, FLOOR - 10}, (vec_t){FIXED(3), FIXED(15.5)}, GEL_BLUE);
  step(1, 0, 0);
  const body_t *blob = &room_projectiles(stage, room)->body;
  EXPECT(blob->box.x < 2 * CELL && vec_equal(blob->velocity, (vec_t){FIXED(16), -FIXED(3)}));
}

TEST(a_full_jump_off_blue_reaches_351) {
  open_painted("blue", WHOLE_FLOOR);
  EXPECT_FIGURE(351, rise_to_peak(&PLAYER, INPUT_JUMP));
}

TEST(landing_on_blue_with_jump_held_gives_the_full_jump_every_time) {
  static const int DROPS[] = {6, 40, 150, 300};
  for (int i = 0; i < COUNT_OF(DROPS); i++) {
    open_painted("blue", WHOLE_FLOOR);
    put(&PLAYER, (vec_t){400, FLOOR - PLAYER_HEIGHT / 2 - DROPS[i]}, (vec_t){0});
    room->players[0].jump_held = true; // since long before
    room->players[0].coyote = 0;
    for (int bounce = 0; bounce < 3; bounce++) {
      EXPECT(step_until(EVENT_JUMPED, 0, INPUT_JUMP) != NONE);
      rise_to_peak(&PLAYER, INPUT_JUMP);
      int height = FLOOR - rect_bottom(PLAYER.box);
      TEST_ASSERT_TRUE_MESSAGE(height >= 345 && height < 460, text_of("%d", height));
    }
  }
}

TEST(a_drop_of_300_onto_blue_comes_back_231_and_ends_at_rest) {
  for (int i = 0; i < 2; i++) {
    open_painted("blue", WHOLE_FLOOR);
    body_t *body = i ? body_of("cube") : &PLAYER;
    put(body, (vec_t){600, FLOOR - 300 - body->box.h / 2}, (vec_t){0});
    step_until(EVENT_BOUNCED, 0, 0);
    EXPECT_FIGURE(231, rise_to_peak(body, 0));
    step(900, 0, 0);
    EXPECT(body->grounded);
  }
}

TEST(blue_gives_back_95_percent_off_a_wall_and_90_off_a_ceiling) {
  open_painted("blue", "'at':[1,1],'size':[1,18],'facing':'right'");
  body_t *cube = body_of("cube");
  put(cube, (vec_t){60, 300}, (vec_t){-20, 0});
  step(1, 0, 0);
  EXPECT_NEAR(FIXED(18.905), FIXED(0.001), cube->velocity.x); // after a tick of air
  open_painted("blue", "'at':[1,1],'size':[58,1],'facing':'down'");
  put(&PLAYER, (vec_t){300, 80}, (vec_t){0, -20});
  step(1, 0, 0);
  EXPECT_NEAR(FIXED(17.55), FIXED(0.001), PLAYER.velocity.y); // after a tick of gravity
}

TEST(coyote_time_is_longer_off_blue) {
  for (int late = 10; late <= 11; late++) {
    open_room("........|........|.S......|###.....|###.....|###.....|########",
              "{'kind':'paint','gel':'blue','at':[0,2],'size':[3,1]}", "");
    do {
      step(1, 1, 0);
    } while (PLAYER.grounded);
    step(late - 1, 1, 0);
    step(1, 1, INPUT_JUMP);
    EXPECT_INT(late == 10, happened(EVENT_JUMPED));
  }
}

TEST(blue_on_a_slope_turns_a_fall_sideways) {
  open_room("..........|..........|..........|..........|#/........|##/.....S.|##########",
            "{'kind':'cube','id':'cube','at':[5,5]},{'kind':'paint','gel':'blue','at':[1,4],'size':"
            "[2,2]}",
            "");
  EXPECT_INT(1, room->paint_count);
  put(body_of("cube"), (vec_t){90, 60}, (vec_t){0, 16});
  step_until(EVENT_BOUNCED, 0, 0);
  EXPECT(body_of("cube")->velocity.x > FIXED(16) &&
         int_abs(body_of("cube")->velocity.y) < FIXED(2));
}

TEST(orange_reaches_18_within_five_ticks_and_slides_328) {
  open_painted("orange", WHOLE_FLOOR);
  step(5, 1, 0);
  EXPECT_INT(FIXED(18), PLAYER.velocity.x);
  body_t *cube = body_of("cube");
  cube->velocity.x = -FIXED(18);
  vec_t from = {PLAYER.box.x, cube->box.x};
  step(200, 0, 0);
  EXPECT_FIGURE(328, PLAYER.box.x - from.x);
  EXPECT_FIGURE(328, from.y - cube->box.x);
}

TEST(orange_speeds_a_player_who_is_against_a_ceiling) {
  open_painted("orange", "'at':[1,1],'size':[58,1],'facing':'down'");
  put(&PLAYER, (vec_t){300, 78}, (vec_t){6, -9});
  step(5, 1, 0);
  EXPECT(PLAYER.velocity.x >= FIXED(18));
}

TEST(white_takes_a_portal_and_joins_the_paper_beside_it) {
  static const char HALL[] = "#####=######|#..........#|#..........#|#.S........#|############";
  static const struct {
    const char *gel, *width;
    bool opens;
  } CASES[] = {{"white", "1", true}, {"white", "0.9", false}, {"blue", "1", false}};
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    open_room(HALL,
              text_of("{'kind':'paint','gel':'%s','at':[6,1],'size':[%s,1],'facing':'down'}",
                      CASES[i].gel, CASES[i].width),
              "");
    shoot(0, (vec_t){260, 40});
    EXPECT_INT(CASES[i].opens, room->portals[0].open);
    EXPECT(!CASES[i].opens || room->portals[0].centre.x == 240);
  }
}

TEST(with_a_pool_full_the_newcomer_is_left_out) {
  open_box(100, 6, "{'kind':'gel-dispenser','gel':'blue','at':[1,1],'delay':3600}");
  int floor = stage_face_id(stage, (vec_t){3, 5}, DIR_UP);
  for (int i = 0; i < 2 * MAX_PROJECTILES; i++) {
    gel_paint(SIM, floor, CELL + 2 * i, CELL + 2 * i + 1, GEL_BLUE);
    projectile_throw_blob(SIM, (vec_t){500, 100}, (vec_t){0}, GEL_ORANGE);
  }
  EXPECT_INT(paint_capacity(stage), room->paint_count);
  EXPECT_INT(MAX_PROJECTILES, room->projectile_count);
  EXPECT(gel_paint_at(stage, room, floor, CELL) && !gel_paint_at(stage, room, floor, 2000));
  gel_paint(SIM, floor, 0, 100, GEL_WHITE); // paint that covers more than it adds still takes
  EXPECT_INT(GEL_WHITE, gel_paint_at(stage, room, floor, 50)->gel);
  step(30, 0, 0);
  EXPECT_INT(0, room->projectile_count);
}
