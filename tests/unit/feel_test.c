// The figures that classic rooms depend on, and the forgiveness on top of them.

#include "harness.h"

static const char LEDGE[] = "............|............|............|............|............|"
                            ".S..........|####........|####........|####........|####........|"
                            "####........|####........|############";

static int jump_height(int hold, int *ticks) {
  open_box(12, 12, "");
  int floor = PLAYER.box.y;
  int peak = floor;
  *ticks = 0;
  do {
    step(1, 0, (*ticks)++ < hold ? INPUT_JUMP : 0);
    peak = int_min(peak, PLAYER.box.y);
  } while (PLAYER.box.y < floor);
  return floor - peak;
}

TEST(running_reaches_six_in_four_ticks) {
  open_box(30, 6, "");
  EXPECT_INT(48, PLAYER.box.w);
  EXPECT_INT(72, PLAYER.box.h);
  step(3, 1, 0);
  EXPECT(PLAYER.velocity.x < FIXED(6));
  step(1, 1, 0);
  EXPECT_INT(FIXED(6), PLAYER.velocity.x);
  int from = PLAYER.box.x;
  step(50, 1, 0);
  EXPECT_INT(300, PLAYER.box.x - from);
}

TEST(running_stops_in_eight_pixels_and_reverses_at_once) {
  open_box(30, 6, "");
  step(20, 1, 0);
  int from = PLAYER.box.x;
  step(20, 0, 0);
  EXPECT_INT(8, PLAYER.box.x - from);
  step(20, 1, 0);
  step(1, -1, 0);
  EXPECT(PLAYER.velocity.x < 0);
}

TEST(a_jump_is_charged_while_held) {
  int ticks = 0;
  EXPECT_FIGURE(25, jump_height(1, &ticks));
  EXPECT_FIGURE(71, jump_height(5, &ticks));
  EXPECT_FIGURE(141, jump_height(100, &ticks));
  EXPECT_FIGURE(50, ticks);
}

TEST(a_held_key_jumps_only_once) {
  open_box(12, 12, "");
  step(90, 0, INPUT_JUMP);
  EXPECT(PLAYER.grounded);
}

TEST(a_fall_gains_half_a_pixel_a_tick_up_to_24) {
  open_box(6, 60, "");
  put(&PLAYER, (vec_t){120, 100}, (vec_t){0});
  step(10, 0, 0);
  EXPECT_INT(FIXED(5), PLAYER.velocity.y);
  step(60, 0, 0);
  EXPECT_INT(FIXED(24), PLAYER.velocity.y);
}

static bool jumps_after_leaving_ledge(int airborne_ticks) {
  open_room(LEDGE, "", "");
  do {
    step(1, 1, 0);
  } while (PLAYER.grounded);
  step(airborne_ticks - 1, 1, 0);
  step(1, 1, INPUT_JUMP);
  return happened(EVENT_JUMPED);
}

TEST(coyote_time_is_eight_ticks) {
  EXPECT(jumps_after_leaving_ledge(8));
  EXPECT_NOT(jumps_after_leaving_ledge(9));
}

static bool jumps_if_pressed_before_landing(int early) {
  open_box(6, 14, "");
  put(&PLAYER, (vec_t){120, 100}, (vec_t){0});
  int fall = 0;
  for (; !PLAYER.grounded; fall++) {
    step(1, 0, 0);
  }
  put(&PLAYER, (vec_t){120, 100}, (vec_t){0});
  step(fall - early, 0, 0);
  step(early + 1, 0, INPUT_JUMP);
  return happened(EVENT_JUMPED);
}

TEST(the_jump_buffer_is_fifteen_ticks) {
  EXPECT(jumps_if_pressed_before_landing(15));
  EXPECT_NOT(jumps_if_pressed_before_landing(16));
}

static int thousandths_kept(bool grounded, int move) {
  open_box(30, 12, "");
  if (!grounded) {
    put(&PLAYER, (vec_t){200, 200}, (vec_t){0});
  }
  PLAYER.velocity.x = FIXED(20);
  step(1, move, 0);
  return fixed_round(PLAYER.velocity.x * 50);
}

TEST(a_fling_keeps_its_speed_by_how_it_is_steered) {
  EXPECT_INT(990, thousandths_kept(false, 0));
  EXPECT_INT(995, thousandths_kept(false, 1));
  EXPECT_INT(949, thousandths_kept(false, -1));
  EXPECT_INT(825, thousandths_kept(true, 0));
  EXPECT_INT(837, thousandths_kept(true, 1));
  EXPECT_INT(707, thousandths_kept(true, -1));
}

static bool passes_overhang(int clipped_by, int side) {
  open_room("........|........|...##...|........|........|.S......|########", "", "");
  int x = side < 0 ? 120 + clipped_by - 24 : 200 - clipped_by + 24;
  put(&PLAYER, (vec_t){x, 204}, (vec_t){0});
  step(1, 0, 0);
  step(20, 0, INPUT_JUMP);
  return PLAYER.box.y < 120;
}

TEST(a_jump_slips_past_a_corner_clipped_by_twelve_pixels) {
  for (int side = -1; side <= 1; side += 2) {
    EXPECT(passes_overhang(12, side));
    EXPECT_NOT(passes_overhang(13, side));
  }
}

static bool gets_onto_ledge(int clipped_by) {
  open_room(LEDGE, "", "");
  put(&PLAYER, (vec_t){160 + 24, 240 - 36 + clipped_by}, (vec_t){-6, 0});
  step(10, -1, 0);
  return PLAYER.grounded && rect_bottom(PLAYER.box) == 240;
}

TEST(feet_that_clip_a_ledge_by_twelve_pixels_get_onto_it) {
  EXPECT(gets_onto_ledge(12));
  EXPECT_NOT(gets_onto_ledge(13));
}

TEST(grazing_a_ceiling_does_not_end_a_jump) {
  open_room("........|........|........|###.....|........|.S......|########", "", "");
  put(&PLAYER, (vec_t){120 + 24 - 36, 204}, (vec_t){6, 0});
  step(1, 1, 0);
  step(2, 1, INPUT_JUMP);
  EXPECT_INT(160, PLAYER.box.y);
  step(20, 1, INPUT_JUMP);
  EXPECT(PLAYER.box.y < 80);
}

TEST(spikes_hurt_a_box_smaller_than_the_body_and_respawn_is_under_half_a_second) {
  open_room("........|........|.S...^..|########", "", "");
  put(&PLAYER, (vec_t){200 - 24 + 12, 84}, (vec_t){0});
  step(5, 0, 0);
  EXPECT(PLAYER.present);
  step(1, 1, 0);
  EXPECT(happened(EVENT_DIED));
  step(29, 0, 0);
  EXPECT(PLAYER.present);
  EXPECT_INT(60, rect_centre(PLAYER.box).x);
}

TEST(a_pit_sends_the_player_back_to_the_last_checkpoint) {
  open_room("..........|..........|.S..C.....|######....", "{'kind':'checkpoint','at':'C'}", "");
  while (PLAYER.present) {
    step(1, 1, 0);
  }
  step(29, 0, 0);
  EXPECT_INT(180, rect_centre(PLAYER.box).x);
}
