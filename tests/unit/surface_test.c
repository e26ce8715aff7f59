// A portal needs its surface.

#include "harness.h"
#include "sim/physics/projectile.h"
#include "sim/things/gel.h"

#include <stdio.h>

enum { FLOOR = 6 * CELL, MIDDLE = 10 * CELL };

// A door just over the second portal, which is open until the room's flag is cleared.
#define LID ",{'kind':'door','at':[9,5],'size':[2,0.4],'open_if':'open'}"

// The first portal is on the paper of the left wall, and the second on the floor at MIDDLE.
static void open_portals(const char *floor, const char *things) {
  char all[512];
  snprintf(all, sizeof all,
           "{'kind':'paint','gel':'white','at':[8,5],'size':[4,1]},{'kind':'cube','id':'c',"
           "'at':[5,5]},{'kind':'gel-dispenser','gel':'water','at':[14,1],'delay':3600}%s",
           things);
  open_room(text_of("################|#..............#|#..............#|#..............#|"
                    "=..............#|=.S............#|########%s####|################",
                    floor),
            all, "");
  room->flags = 1;
  shoot(0, (vec_t){CELL, 5 * CELL});
  put(&PLAYER, (vec_t){MIDDLE, 3 * CELL}, (vec_t){0});
  shoot(1, (vec_t){MIDDLE, FLOOR});
  put(&PLAYER, (vec_t){4 * CELL, FLOOR - PLAYER_HEIGHT / 2}, (vec_t){0});
  EXPECT(room->portals[0].open && room->portals[1].open);
  EXPECT_INT(MIDDLE, room->portals[1].centre.x);
}

static void paint_floor(int low, int high, gel_t gel) {
  gel_paint(SIM, stage_face_id(stage, (vec_t){10, 6}, DIR_UP), low, high, gel);
  step(1, 0, 0);
  expect_bodies_legal();
}

TEST(a_portal_closes_when_any_of_its_white_gel_is_washed_off_or_covered) {
  for (gel_t gel = 0; gel < GEL_COUNT; gel++) {
    open_portals("####", "");
    paint_floor(0, MIDDLE - CELL, gel);
    paint_floor(MIDDLE + CELL, 2 * MIDDLE, gel);
    EXPECT(room->portals[1].open);
    paint_floor(0, MIDDLE - CELL + 1, gel);
    EXPECT_INT(gel == GEL_WHITE, room->portals[1].open);
    EXPECT_INT(gel != GEL_WHITE, happened(EVENT_SHOT_SPENT));
    EXPECT(room->portals[0].open);
  }
}

TEST(a_splash_beside_it_closes_it_on_that_tick) {
  open_portals("####", "");
  projectile_throw_blob(SIM, (vec_t){MIDDLE + 60, FLOOR - 60}, (vec_t){0}, GEL_WATER);
  EXPECT(step_until(EVENT_SPLASHED, 0, 0) != NONE);
  EXPECT_NOT(room->portals[1].open);
}

TEST(only_the_part_that_is_not_on_paper_needs_gel) {
  open_portals("==##", "");
  paint_floor(0, MIDDLE, GEL_WATER);
  EXPECT(room->portals[1].open);
  paint_floor(MIDDLE, MIDDLE + 1, GEL_BLUE);
  EXPECT_NOT(room->portals[1].open);
  open_portals("====", "");
  paint_floor(0, 2 * MIDDLE, GEL_ORANGE);
  EXPECT(room->portals[1].open);
}

TEST(a_portal_that_the_stage_places_needs_no_gel) {
  open_portals("####", ",{'kind':'portal','which':'second','at':[9,5],'size':[2,1],'facing':'up'}");
  room_start(room, stage, (room_start_t){0});
  paint_floor(0, 2 * MIDDLE, GEL_WATER);
  EXPECT(room->portals[1].open);
}

TEST(whatever_is_in_a_portal_when_it_closes_ends_up_whole_on_one_side) {
  for (int ticks = 0; ticks < 30; ticks++) {
    open_portals("####", "");
    put(&PLAYER, (vec_t){MIDDLE, FLOOR - 50}, (vec_t){0});
    put(body_of("c"), (vec_t){MIDDLE, FLOOR - 50}, (vec_t){0});
    projectile_throw_blob(SIM, (vec_t){MIDDLE, FLOOR - 20}, (vec_t){0}, GEL_BLUE);
    step(ticks, 0, 0);
    paint_floor(0, 2 * MIDDLE, GEL_WATER);
    EXPECT(!room->portals[1].open && PLAYER.present && body_of("c")->present);
  }
}

// The cube is half in the portal, under a lid that leaves it no room to come out.
static void trap_the_cube(const char *things) {
  char all[256];
  snprintf(all, sizeof all, LID "%s", things);
  open_portals("####", all);
  room->flags = 0;
  step(1, 0, 0);
  put(body_of("c"), (vec_t){MIDDLE, FLOOR - 6}, (vec_t){0});
}

TEST(a_body_with_no_way_out_cannot_hold_a_portal_open) {
  trap_the_cube("");
  paint_floor(0, 2 * MIDDLE, GEL_WATER);
  EXPECT(!room->portals[1].open && happened(EVENT_CUBE_LOST));

  trap_the_cube(",{'kind':'fizzler','at':[6,1],'size':[1,1]}");
  put(&PLAYER, (vec_t){6 * CELL, 2 * CELL}, (vec_t){0});
  step(1, 0, 0);
  EXPECT(!room->portals[0].open && !room->portals[1].open && happened(EVENT_CUBE_LOST));
}

TEST(nothing_comes_out_of_a_portal_while_a_door_is_shut_over_it) {
  for (int shut = 0; shut < 2; shut++) {
    open_portals("====", LID ",{'kind':'laser','at':[2,4],'facing':'left'},"
                             "{'kind':'receiver','id':'x','at':[9,1],'size':[2,1]}");
    put(&PLAYER, (vec_t){7 * CELL, 5 * CELL}, (vec_t){0});
    room->flags = !shut;
    step(2, 0, 0);
    EXPECT_INT(!shut, is_on("x"));
    put(body_of("c"), (vec_t){2 * CELL, FLOOR - CUBE_SIZE / 2}, (vec_t){-12, 0});
    EXPECT_INT(!shut, step_until(EVENT_TELEPORTED, 0, 0) != NONE);
  }
}
