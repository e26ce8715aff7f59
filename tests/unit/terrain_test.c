// Ledges, slopes, moving solids and ropes: pitfalls P7 and P8.

#include "harness.h"

static const char LEDGES[] = "..........|..........|..........|..........|...----...|..........|..."
                             ".......|..........|.S........|##########";
static const char HILLS[] =
    "........................|........................|........................|..................."
    ".....|"
    "......./##//............|.S..../######//...//#/..|########################";

TEST(p7_a_ledge_never_blocks_from_the_side_or_below_at_any_speed) {
  open_room(LEDGES, "{'kind':'cube','id':'cube','at':[8,8]}", "");
  body_t *cube = body_of("cube");
  for (int speed = 1; speed <= 30; speed++) {
    for (int offset = -14; offset <= 54; offset++) {
      put(cube, (vec_t){120 - 16, 160 + offset}, (vec_t){speed, 0});
      put(&PLAYER, (vec_t){200, 160 + 36 + offset}, (vec_t){0, -speed - 1});
      step(1, 0, 0);
      EXPECT(cube->velocity.x > 0 && !cube->grounded && PLAYER.velocity.y < 0);
    }
  }
}

TEST(a_ledge_holds_from_above_at_any_speed_until_down_and_jump) {
  open_room(LEDGES, "", "");
  for (int trial = 0; trial < 30 * 30; trial++) {
    put(&PLAYER, (vec_t){200, 124 - trial % 30}, (vec_t){0, trial / 30});
    step(12, 0, INPUT_DOWN);
    EXPECT_INT(160, rect_bottom(PLAYER.box));
  }
  step(40, 0, INPUT_DOWN | INPUT_JUMP);
  EXPECT_INT(360, rect_bottom(PLAYER.box));
}

TEST(slopes_are_walked_both_ways_without_a_bump) {
  open_room(HILLS, "", "");
  step(4, 1, 0);
  for (int move = 1; move >= -1; move -= 2) {
    step(4, move, 0);
    int highest = PLAYER.box.y;
    for (int tick = 0; tick < 135; tick++) {
      rect_t was = PLAYER.box;
      step(1, move, 0);
      expect_bodies_legal();
      EXPECT(PLAYER.grounded && int_abs(PLAYER.box.y - was.y) <= 6);
      EXPECT_INT(6 * move, PLAYER.box.x - was.x);
      highest = int_min(highest, PLAYER.box.y);
    }
    EXPECT_INT(160 - 72, highest);
  }
}

TEST(a_slope_launches_a_fast_runner_along_itself) {
  open_room(HILLS, "{'kind':'paint','gel':'orange','at':[0,4],'size':[8,2]}", "");
  do {
    step(1, 1, 0);
  } while (PLAYER.grounded);
  EXPECT_FIGURE(FIXED(12.73), PLAYER.velocity.x);
  EXPECT_FIGURE(FIXED(12.73), -PLAYER.velocity.y);
}

TEST(a_slope_stops_a_shot_and_takes_no_portal) {
  open_room("......=|......=|.S.../=|#######", "", "");
  shoot(0, (vec_t){240, 100});
  EXPECT_NOT(room->portals[0].open);
}

TEST(a_platform_carries_its_riders_out_and_back) {
  open_box(30, 20,
           "{'kind':'platform','id':'p','at':[5,10],'size':[3,1],'speed':7.5,'path':[[15,15],[20,4]"
           "]},{'kind':'cube','id':'cube','at':[7,9]}");
  put(&PLAYER, (vec_t){230, 364}, (vec_t){0});
  room->things[thing("p")].timer = -2; // a pause, for them to settle in
  body_of("p")->box = stage->things[thing("p")].box;
  put(body_of("cube"), (vec_t){300, 384}, (vec_t){0});
  int farthest = 0;
  for (int tick = 0; tick < 600; tick++) {
    step(1, 0, 0);
    rect_t deck = body_of("p")->box;
    EXPECT(PLAYER.grounded && rect_bottom(PLAYER.box) == deck.y && PLAYER.box.x == deck.x + 6);
    EXPECT_INT(deck.x + 84, body_of("cube")->box.x);
    farthest = int_max(farthest, deck.x);
  }
  EXPECT_INT(800, farthest);
}

TEST(p8_a_crushed_body_dies_or_is_pushed_clear_and_never_passes_through) {
  static const char *const SOLIDS[] = {
      "'crusher','at':[8,4],'size':[2,2],'stroke':3,'rest':5",
      "'platform','at':[8,4],'size':[2,2],'speed':12,'path':[[8,7]]",
  };
  int deaths = 0;
  int escapes = 0;
  for (int trial = 0; trial < 2 * 126; trial++) {
    open_box(20, 10, text_of("{'id':'solid','kind':%s}", SOLIDS[trial & 1]));
    put(&PLAYER, (vec_t){297 + trial / 2, 324}, (vec_t){0});
    for (int tick = 0; tick < 16 && PLAYER.present; tick++) {
      step(1, 0, 0);
      expect_bodies_legal();
      EXPECT_INT(360, rect_bottom(PLAYER.box));
    }
    deaths += !PLAYER.present;
    escapes += PLAYER.present && !rect_overlaps(PLAYER.box, body_of("solid")->box);
  }
  EXPECT_INT(2 * 126, deaths + escapes);
  EXPECT_INT(2 * (12 + 11), escapes); // those clipped by no more than a corner's worth
}

TEST(p8_a_door_with_no_room_to_push_waits) {
  open_room(
      "########|#.....D#|#.S.B.D#|########",
      "{'kind':'button','at':'B'},{'kind':'door','at':'D'},{'kind':'cube','id':'cube','at':[4,2]}",
      "'wires':[{'from':'b','to':'d'}]");
  step(2, 0, 0);
  put(body_of("cube"), (vec_t){264, 104}, (vec_t){0});
  put(&PLAYER, (vec_t){64, 84}, (vec_t){0});
  step(30, 0, 0);
  expect_bodies_legal();
  EXPECT(is_on("d") && !is_on("b"));
}

TEST(a_moving_solid_pushes_a_body_through_a_portal) {
  open_box(20, 10,
           "{'kind':'crusher','at':[14,7],'size':[1,2],'facing':'right','stroke':4,'rest':5}");
  put_portal(0, (vec_t){760, 320}, DIR_LEFT);
  put_portal(1, (vec_t){200, 40}, DIR_DOWN);
  put(&PLAYER, (vec_t){700, 324}, (vec_t){0});
  step(25, 0, 0);
  EXPECT(PLAYER.present && PLAYER.box.x < 300);
}

TEST(a_crumbling_platform_gives_way_and_comes_back_when_there_is_room) {
  open_box(12, 10, "{'kind':'crumbling','id':'c','at':[5,7],'size':[2,1]}");
  step(100, 0, 0);
  put(&PLAYER, (vec_t){240, 244}, (vec_t){0});
  EXPECT_NEAR(CRUMBLE_TICKS, 2, step_until(EVENT_CRUMBLED, 0, 0));
  step(2 * CRUMBLE_RETURN_TICKS, 0, 0);
  EXPECT(rect_bottom(PLAYER.box) == 360 && !body_of("c")->present);
  step(20, 1, 0);
  EXPECT(body_of("c")->present);
}

static void hang_on_rope(void) {
  open_box(30, 14, "{'kind':'rope','at':[14,1],'size':[1,8]}");
  put(&PLAYER, (vec_t){580, 300}, (vec_t){0});
  step(30, 0, 0);
  EXPECT_NEAR(300, 2, rect_centre(PLAYER.box).y);
}

static int widest_swing(int ticks, bool pumps) {
  int widest = 0;
  for (int tick = 0; tick < ticks; tick++) {
    step(1, pumps ? int_sign(PLAYER.velocity.x | 1) : 0, 0);
    vec_t offset = vec_sub(rect_centre(PLAYER.box), (vec_t){580, 40});
    EXPECT(vec_length(offset) <= 263);
    widest = int_max(widest, int_abs(offset.x));
  }
  return widest;
}

TEST(a_rope_is_pumped_by_steering_and_gains_nothing_without) {
  hang_on_rope();
  int pumped = widest_swing(200, true);
  EXPECT(pumped > 200);
  int coasting = widest_swing(150, false);
  EXPECT(widest_swing(600, false) <= coasting);
}

TEST(letting_go_keeps_the_swings_speed) {
  for (int button = 0; button < 2; button++) {
    hang_on_rope();
    widest_swing(200, true);
    while (PLAYER.velocity.x < FIXED(9)) {
      step(1, 0, 0);
    }
    fixed_t speed = PLAYER.velocity.x;
    step(1, 0, button ? INPUT_JUMP : INPUT_DOWN);
    EXPECT_INT(NONE, room->players[0].rope);
    EXPECT_NEAR(speed, speed / 50, PLAYER.velocity.x);
    EXPECT_INT(button, PLAYER.velocity.y <= -FIXED(4.5));
  }
}

TEST(a_swing_into_a_portal_becomes_a_fling) {
  open_box(12, 14, "{'kind':'rope','at':[8,1],'size':[1,8]}");
  put_portal(0, (vec_t){440, 280}, DIR_LEFT);
  put_portal(1, (vec_t){200, 520}, DIR_UP);
  put(&PLAYER, (vec_t){320, 300}, (vec_t){14, 0});
  step(1, 0, 0);
  EXPECT(room->players[0].rope != NONE);
  step_until(EVENT_TELEPORTED, 0, 0);
  EXPECT(room->players[0].rope == NONE && PLAYER.velocity.y < -FIXED(11));
}
