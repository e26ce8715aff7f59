// Bodies going through portals: pitfalls P1 to P4.

#include "harness.h"
#include "sim/physics/mouth.h"
#include "sim/physics/portal.h"

enum { SIDE = 20 * CELL, FLOOR = SIDE - CELL };

static const char CUBE[] = "{'kind':'cube','id':'cube','at':[9,18]}";

// On the wall of a 20 x 20 box that faces `facing`, `along` from its low end.
static void wall_portal(int which, dir_t facing, int along) {
  int surface = facing >= DIR_DOWN ? CELL : SIDE - CELL;
  put_portal(which, dir_is_level(facing) ? (vec_t){surface, along} : (vec_t){along, surface},
             facing);
}

static void throw_at_portal(body_t *body, int offset, int speed) {
  const portal_t *portal = &room->portals[0];
  int height = rect_extent(body->box, portal->facing) / 2 + 1;
  vec_t centre =
      vec_add(dir_vec(portal->facing, height), dir_vec(dir_along(portal->facing), offset));
  put(body, vec_add(portal->centre, centre), dir_vec(portal->facing, -speed));
}

static bool teleports_within(const body_t *body, int ticks) {
  for (uint8_t warps = body->warps; ticks > 0; ticks--) {
    step(1, 0, 0);
    if (body->warps != warps) {
      return true;
    }
  }
  return false;
}

static void try_every_entry(body_t *body) {
  static const int SPEEDS[] = {1, 5, 11, 24, 30};
  int teleports = 0;
  for (int offset = -60; offset <= 60; offset++) {
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
      throw_at_portal(body, offset, SPEEDS[i]);
      uint8_t warps = body->warps;
      for (int tick = 0; tick < 14; tick++) {
        step(1, 0, 0);
        expect_bodies_legal();
        EXPECT(rect_bottom(body->box) <= SIDE);
      }
      teleports += body->warps != warps;
    }
  }
  EXPECT(teleports > 60);
}

TEST(p1_every_entry_over_all_sixteen_pairs_of_facings_ends_outside_solids) {
  for (int pair = 0; pair < DIR_COUNT * DIR_COUNT; pair++) {
    open_box(20, 20, CUBE);
    wall_portal(0, pair / DIR_COUNT, 250);
    wall_portal(1, pair % DIR_COUNT, 550);
    try_every_entry(&PLAYER);
    try_every_entry(body_of("cube"));
  }
}

TEST(p1_portals_that_share_a_corner) {
  for (int trial = 0; trial < 400; trial++) {
    open_box(20, 20, CUBE);
    bool left = trial & 1;
    wall_portal(trial >> 1 & 1, DIR_UP, left ? 80 : FLOOR - 40);
    wall_portal(~trial >> 1 & 1, left ? DIR_RIGHT : DIR_LEFT, FLOOR - 40);
    for (int i = 0; i < 2; i++) {
      int x = random_between(64, 160);
      put(i ? &PLAYER : body_of("cube"),
          (vec_t){left ? x : SIDE - x, FLOOR - random_between(36, 160)},
          (vec_t){random_between(-30, 30), random_between(-9, 24)});
    }
    input_t input = {0};
    for (int tick = 0; tick < 60; tick++) {
      input = random_input(input);
      step(1, input.move, input.buttons & ~INPUT_FIRE);
      expect_bodies_legal();
    }
  }
}

TEST(a_body_leaves_along_the_exits_normal_with_its_speed) {
  for (int pair = 0; pair < DIR_COUNT * DIR_COUNT; pair++) {
    open_box(20, 20, CUBE);
    dir_t out = pair % DIR_COUNT;
    wall_portal(0, pair / DIR_COUNT, 250);
    wall_portal(1, out, 550);
    body_t *cube = body_of("cube");
    throw_at_portal(cube, 0, 20);
    EXPECT(teleports_within(cube, 2));
    EXPECT_FIGURE(FIXED(20), vec_toward(cube->velocity, out));
    EXPECT_INT(0, vec_toward(cube->velocity, dir_along(out)));
  }
}

TEST(speed_through_a_portal_is_capped_at_thirty) {
  open_box(20, 20, "");
  wall_portal(0, DIR_LEFT, 250);
  wall_portal(1, DIR_RIGHT, 250);
  throw_at_portal(&PLAYER, 0, 39);
  EXPECT(teleports_within(&PLAYER, 1));
  EXPECT_INT(FIXED(30), PLAYER.velocity.x);
}

TEST(a_body_sinks_in_and_changes_sides_when_its_centre_passes) {
  open_box(20, 20, "");
  wall_portal(0, DIR_LEFT, FLOOR - 40);
  wall_portal(1, DIR_RIGHT, 250);
  put(&PLAYER, (vec_t){FLOOR - 60, FLOOR - 36}, (vec_t){6, 0});
  step(10, 1, 0);
  EXPECT_INT(FLOOR, rect_centre(PLAYER.box).x);
  step(1, 1, 0);
  EXPECT_INT(CELL + 6, rect_centre(PLAYER.box).x);
}

static void expect_steady_peak(body_t *body, int drop) {
  put(body, (vec_t){200, FLOOR - drop}, (vec_t){0});
  int start = body->box.y;
  for (int pass = 0; pass < 1000; pass++) {
    EXPECT(teleports_within(body, 200));
    while (body->velocity.y < 0) {
      step(1, 0, 0);
    }
    EXPECT(body->box.y >= start);
  }
  EXPECT_NEAR(start, 1, body->box.y);
}

TEST(p2_a_thousand_floor_to_floor_passes_never_raise_the_peak) {
  static const int DROPS[] = {130, 211, 333, 517};
  for (int i = 0; i < COUNT_OF(DROPS); i++) {
    open_box(20, 20, CUBE);
    wall_portal(0, DIR_UP, 200);
    wall_portal(1, DIR_UP, 600);
    expect_steady_peak(i & 1 ? &PLAYER : body_of("cube"), DROPS[i]);
  }
}

TEST(p2_steering_cannot_pump_two_floor_portals) {
  open_box(20, 20, "");
  wall_portal(0, DIR_UP, 200);
  wall_portal(1, DIR_UP, 600);
  put(&PLAYER, (vec_t){200, 500}, (vec_t){0});
  for (int tick = 0; tick < 3000; tick++) {
    int x = rect_centre(PLAYER.box).x;
    int back = int_sign((x < 400 ? 190 : 590) - x);
    step(1, PLAYER.velocity.y > 0 && rect_bottom(PLAYER.box) > FLOOR - 30 ? 1 : back, 0);
    EXPECT(rect_centre(PLAYER.box).y >= 500);
  }
  EXPECT(PLAYER.warps > 20);
}

TEST(p2_ten_minutes_of_falling_stays_capped) {
  open_box(20, 20, "");
  wall_portal(0, DIR_UP, 400);
  wall_portal(1, DIR_DOWN, 400);
  put(&PLAYER, (vec_t){400, 400}, (vec_t){0});
  for (int tick = 0; tick < 10 * 60 * TICKS_PER_SECOND; tick++) {
    step(1, 0, 0);
    EXPECT(PLAYER.velocity.y <= FIXED(24));
    EXPECT(int_abs(rect_centre(PLAYER.box).y - 400) <= 360);
  }
  EXPECT_INT(FIXED(24), PLAYER.velocity.y);
}

TEST(p3_the_slowest_entry_still_lets_the_player_climb_out) {
  for (int move = -1; move <= 1; move += 2) {
    open_box(20, 20, "");
    wall_portal(0, DIR_UP, rect_centre(PLAYER.box).x);
    wall_portal(1, DIR_UP, 500);
    EXPECT(teleports_within(&PLAYER, 20)); // from standing on it
    while (rect_bottom(PLAYER.box) > FLOOR) {
      step(1, move, 0);
    }
    EXPECT(-PLAYER.velocity.y >= FIXED(7.2));
    step(35, move, 0);
    EXPECT(PLAYER.grounded);
    EXPECT(int_abs(rect_centre(PLAYER.box).x - 500) > 64);
  }
}

TEST(p4_moving_or_closing_a_portal_mid_teleport_leaves_bodies_legal) {
  for (int trial = 0; trial < DIR_COUNT * DIR_COUNT * 12 * 4; trial++) {
    open_box(20, 20, CUBE);
    wall_portal(0, trial & 3, 250);
    wall_portal(1, trial >> 2 & 3, 550);
    throw_at_portal(&PLAYER, 0, 9);
    throw_at_portal(body_of("cube"), 7, 6);
    step(trial >> 6, 0, 0);
    portal_t elsewhere = {{400, CELL}, DIR_DOWN, trial >> 5 & 1, 0};
    if (elsewhere.open) {
      EXPECT(portal_replace(SIM, trial >> 4 & 1, elsewhere));
    } else {
      portal_close(SIM, trial >> 4 & 1);
    }
    for (int tick = 0; tick < 5; tick++) {
      expect_bodies_legal();
      step(1, 0, 0);
    }
  }
}

TEST(a_teleport_needs_both_portals) {
  open_box(20, 20, "");
  wall_portal(0, DIR_UP, rect_centre(PLAYER.box).x);
  EXPECT_NOT(teleports_within(&PLAYER, 60));
  EXPECT_INT(FLOOR, rect_bottom(PLAYER.box));
}

TEST(a_blocked_exit_refuses_the_teleport) {
  open_room("##########|#.......##|#......#.=|#.S....#.=|#===######", "", "");
  put_portal(0, (vec_t){100, 160}, DIR_UP);
  put_portal(1, (vec_t){360, 120}, DIR_LEFT);
  EXPECT_NOT(teleports_within(&PLAYER, 60));
  expect_bodies_legal();
  step(14, 0, INPUT_JUMP);
  EXPECT(rect_bottom(PLAYER.box) < 160);
}

TEST(a_pocket_does_not_open_the_back_of_a_thin_wall) {
  open_room("=========|=...=...=|=...=.S.=|=========", "", "");
  put_portal(0, (vec_t){160, 80}, DIR_LEFT);
  put_portal(1, (vec_t){40, 80}, DIR_RIGHT);
  step(30, -1, 0);
  EXPECT_INT(200, PLAYER.box.x);
}

TEST(a_near_miss_is_funnelled_in_and_a_wide_one_is_not) {
  open_box(20, 20, "");
  wall_portal(0, DIR_UP, 300);
  wall_portal(1, DIR_RIGHT, 200);
  throw_at_portal(&PLAYER, 40, 20);
  EXPECT(teleports_within(&PLAYER, 4));
  throw_at_portal(&PLAYER, 52, 20);
  EXPECT_NOT(teleports_within(&PLAYER, 30));
}

static int ticks_before_steering(int speed) {
  open_box(20, 20, "");
  wall_portal(0, DIR_LEFT, 250);
  wall_portal(1, DIR_UP, 400);
  throw_at_portal(&PLAYER, 0, speed);
  EXPECT(teleports_within(&PLAYER, 6));
  int ticks = -1;
  for (; !PLAYER.velocity.x; ticks++) {
    step(1, 1, 0);
  }
  return ticks;
}

TEST(steering_is_off_for_three_ticks_unless_faster_than_eighteen) {
  EXPECT_INT(3, ticks_before_steering(12));
  EXPECT_INT(0, ticks_before_steering(22));
}

TEST(a_key_still_held_from_walking_in_does_not_walk_straight_back) {
  open_box(20, 20, "");
  wall_portal(0, DIR_RIGHT, FLOOR - 40);
  wall_portal(1, DIR_RIGHT, 300);
  while (!happened(EVENT_TELEPORTED)) {
    step(1, -1, 0);
  }
  step(U_TURN_GRACE_TICKS, -1, 0);
  EXPECT(PLAYER.velocity.x > 0);
  step(4, -1, 0);
  EXPECT(PLAYER.velocity.x < 0);
}
