#include "harness.h"

enum { SIDE = 30 * CELL, WALL = SIDE - CELL };

static void open_gym(int abilities, const char *things) {
  open_box(30, 30, things);
  room->abilities |= abilities;
}

static void super_dash(int move) {
  step(SUPER_DASH_CHARGE_TICKS, move, INPUT_CHARGE);
  step(1, 0, 0);
}

TEST(each_ability_is_a_pickup_and_does_nothing_before_it) {
  static const struct {
    const char *name;
    int x, buttons;
    event_kind_t event;
  } CASES[] = {{"dash", 600, INPUT_DASH, EVENT_DASHED},
               {"double-jump", 600, INPUT_JUMP, EVENT_AIR_JUMPED},
               {"wall-jump", 64, INPUT_JUMP, EVENT_WALL_JUMPED},
               {"super-dash", 64, INPUT_CHARGE, EVENT_CHARGED}};
  for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
    open_gym(0, text_of("{'kind':'pickup','gives':'%s','at':[%d,28]}", CASES[i / 2].name,
                        i & 1 ? 2 : 9));
    put(&PLAYER, (vec_t){CASES[i / 2].x, 300}, (vec_t){0});
    step(1, 0, 0);
    EXPECT_INT(i & 1, step_until(CASES[i / 2].event, 0, CASES[i / 2].buttons) != NONE);
  }
}

TEST(a_dash_is_level_at_15_and_once_in_the_air) {
  open_gym(ABILITY_DASH, "");
  put(&PLAYER, (vec_t){200, 100}, (vec_t){0, 9});
  step(1, 1, INPUT_DASH);
  EXPECT_INT(FIXED(15), PLAYER.velocity.x);
  step(DASH_TICKS - 1, 0, 0);
  EXPECT(vec_equal(rect_centre(PLAYER.box), (vec_t){200 + 15 * DASH_TICKS, 100}));
  while (!PLAYER.grounded) {
    step(1, 0, INPUT_DASH);
    EXPECT_NOT(happened(EVENT_DASHED));
  }
  EXPECT_INT(1, step_until(EVENT_DASHED, 0, INPUT_DASH));
}

TEST(a_dash_never_slows_faster_motion) {
  open_gym(ABILITY_DASH, "");
  put(&PLAYER, (vec_t){100, 100}, (vec_t){24, 0});
  step(1, 1, INPUT_DASH);
  step(DASH_TICKS - 1, 1, 0);
  EXPECT_INT(FIXED(24), PLAYER.velocity.x);
}

TEST(a_double_jump_is_10_and_comes_back_on_landing) {
  open_gym(ABILITY_DOUBLE_JUMP, "");
  for (int round = 0; round < 2; round++) {
    step(25, 0, INPUT_JUMP);
    step(1, 0, 0);
    step(1, 0, INPUT_JUMP);
    EXPECT_INT(-FIXED(10), PLAYER.velocity.y);
    step(9, 0, 0);
    step(1, 0, INPUT_JUMP);
    EXPECT_NOT(happened(EVENT_AIR_JUMPED));
    step_until(EVENT_LANDED, 0, 0);
  }
}

TEST(a_wall_slows_a_fall_unless_it_is_orange) {
  for (int orange = 0; orange < 2; orange++) {
    open_gym(ABILITY_WALL_JUMP,
             orange ? "{'kind':'paint','gel':'orange','at':[1,1],'size':[1,28],'facing':'right'}"
                    : "");
    put(&PLAYER, (vec_t){64, 100}, (vec_t){0});
    step(30, -1, 0);
    EXPECT_INT(orange ? FIXED(15) : FIXED(3), PLAYER.velocity.y);
    step(1, -1, INPUT_JUMP);
    EXPECT_INT(orange ? FIXED(14) : FIXED(7), PLAYER.velocity.x);
    EXPECT(PLAYER.velocity.y < 0);
  }
}

TEST(a_wall_jump_reaches_twelve_pixels) {
  for (int gap = 12; gap <= 13; gap++) {
    open_gym(ABILITY_WALL_JUMP, "");
    put(&PLAYER, (vec_t){WALL - 24 - gap, 300}, (vec_t){0});
    step(1, 0, INPUT_JUMP);
    EXPECT_INT(gap == 12, happened(EVENT_WALL_JUMPED));
  }
}

TEST(a_wall_lined_with_spikes_cannot_be_kicked_from_any_distance) {
  for (int gap = 8; gap <= 12; gap++) {
    open_room("#^....#|#^....#|#^....#|#^....#|#^....#|#...S.#|#######", "", "");
    room->abilities |= ABILITY_WALL_JUMP;
    put(&PLAYER, (vec_t){CELL + 24 + gap, 100}, (vec_t){0});
    step(1, 0, INPUT_JUMP);
    EXPECT(PLAYER.present && !happened(EVENT_WALL_JUMPED));
  }
}

TEST(a_light_bridge_is_a_wall_to_jump_off) {
  open_gym(ABILITY_WALL_JUMP, "{'kind':'bridge','at':[9,28],'facing':'up'}");
  put(&PLAYER, (vec_t){392 - 24, 300}, (vec_t){0});
  step(1, 0, INPUT_JUMP);
  EXPECT_INT(-FIXED(7), PLAYER.velocity.x);
}

TEST(a_super_dash_needs_a_full_charge_and_flies_level_from_a_wall_until_stopped) {
  open_gym(ABILITY_SUPER_DASH, "");
  step(SUPER_DASH_CHARGE_TICKS - 1, 0, INPUT_CHARGE);
  step(1, 0, 0);
  EXPECT_INT(0, PLAYER.velocity.x);
  put(&PLAYER, (vec_t){WALL - 24, 300}, (vec_t){0});
  super_dash(0);
  step(45, 1, 0);
  EXPECT(vec_equal(rect_centre(PLAYER.box), (vec_t){WALL - 24 - 46 * 22, 300}));
  step(10, 0, 0);
  EXPECT(PLAYER.box.x == CELL && PLAYER.velocity.y > 0);
}

TEST(only_a_super_dash_breaks_a_cracked_wall_and_it_stays_broken) {
  open_gym(ABILITY_DASH | ABILITY_SUPER_DASH,
           "{'kind':'cracked','id':'w','at':[9,26],'size':[1,3],'sets':'broken'}");
  step(200, 1, INPUT_DASH);
  EXPECT_INT(360, rect_right(PLAYER.box));
  step(20, -1, 0);
  super_dash(1);
  step(60, 0, 0);
  EXPECT_INT(WALL, rect_right(PLAYER.box));
  room_start(room, stage, (room_start_t){0, 0, room->flags});
  EXPECT(is_on("w") && !body_of("w")->present);
}

TEST(a_dash_and_a_super_dash_keep_their_speed_through_a_portal_facing_any_way) {
  static const vec_t MOUTHS[] = {{600, WALL}, {WALL, 600}, {600, CELL}, {CELL, 600}};
  for (int trial = 0; trial < 2 * DIR_COUNT; trial++) {
    dir_t out = trial / 2;
    open_gym(ABILITY_DASH | ABILITY_SUPER_DASH, "");
    put_portal(0, (vec_t){CELL, WALL - 40}, DIR_RIGHT);
    put_portal(1, MOUTHS[out], out);
    if (trial & 1) {
      super_dash(-1);
    }
    step_until(EVENT_TELEPORTED, -1, INPUT_DASH);
    EXPECT_INT(trial & 1 ? FIXED(22) : FIXED(15), vec_toward(PLAYER.velocity, out));
    step(14, 0, 0);
    if (trial & 1) {
      EXPECT(vec_equal(PLAYER.velocity, dir_vec(out, FIXED(22))));
    } else {
      EXPECT(vec_toward(PLAYER.velocity, out) >= FIXED(8));
    }
  }
}

TEST(jumps_keep_their_speed_through_a_portal) {
  open_gym(ABILITY_DOUBLE_JUMP | ABILITY_WALL_JUMP, "");
  put_portal(0, (vec_t){600, CELL}, DIR_DOWN);
  put_portal(1, (vec_t){CELL, 600}, DIR_RIGHT);
  put(&PLAYER, (vec_t){600, 45}, (vec_t){0});
  step(1, 0, INPUT_JUMP);
  EXPECT(happened(EVENT_TELEPORTED) && PLAYER.velocity.x == FIXED(10));

  step(20, 0, 0);
  put_portal(0, (vec_t){WALL, 300}, DIR_LEFT);
  put(&PLAYER, (vec_t){64, 900}, (vec_t){0, -20}); // flung up beside a wall, then a kick off it
  step(1, 0, INPUT_JUMP);
  EXPECT(happened(EVENT_WALL_JUMPED) && PLAYER.velocity.y == -FIXED(19.5));
}

TEST(the_jump_key_ends_a_super_dash_that_would_loop_for_ever) {
  open_gym(ABILITY_SUPER_DASH, "");
  put_portal(0, (vec_t){CELL, WALL - 40}, DIR_RIGHT);
  put_portal(1, (vec_t){WALL, WALL - 40}, DIR_LEFT);
  super_dash(1);
  step(600, 0, 0);
  EXPECT_INT(FIXED(22), PLAYER.velocity.x);
  step(100, 0, INPUT_JUMP);
  EXPECT_INT(0, PLAYER.velocity.x);
}
