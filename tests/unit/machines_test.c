// Logic, fizzlers, lasers and bridges: pitfall P6.

#include "harness.h"
#include "sim/player/gun.h"
#include "sim/pools.h"
#include "sim/things/laser.h"

#define SWITCH "{'kind':'switch','id':'a','at':[2,8]}"

static void press(void) {
  step(1, 0, INPUT_GRAB);
  step(2, 0, 0);
}

TEST(a_switch_toggles_or_stays_on_for_its_time) {
  open_box(12, 10, SWITCH);
  press();
  step(500, 0, 0);
  EXPECT(is_on("a"));
  press();
  EXPECT_NOT(is_on("a"));
  open_box(12, 10, "{'kind':'switch','id':'a','at':[2,8],'ticks':50}");
  step(1, 0, INPUT_GRAB);
  EXPECT_INT(50, step_until(EVENT_SWITCHED, 0, 0));
}

TEST(a_timer_runs_once_for_each_rise_or_repeats) {
  open_wired_box(12, 10, SWITCH ",{'kind':'timer','id':'t','at':[5,5],'ticks':40}",
                 "{'from':'a','to':'t'}");
  step(1, 0, INPUT_GRAB);
  EXPECT(is_on("t"));
  EXPECT_INT(40, step_until(EVENT_SWITCHED, 0, 0));
  EXPECT_INT(NONE, step_until(EVENT_SWITCHED, 0, 0));
  open_box(12, 10, "{'kind':'timer','id':'t','at':[5,5],'ticks':40,'repeat':true}");
  for (int i = 0; i < 3; i++) {
    EXPECT_INT(40, step_until(EVENT_SWITCHED, 0, 0));
  }
}

TEST(gates_follow_their_truth_tables) {
  open_wired_box(20, 10,
                 "{'kind':'button','id':'a','at':[6,8]},{'kind':'button','id':'b','at':[10,8]},"
                 "{'kind':'cube','id':'x','at':[15,8]},{'kind':'cube','id':'y','at':[16,8]},"
                 "{'kind':'gate','id':'and','logic':'and','at':[1,0]},{'kind':'gate','id':'or','"
                 "logic':'or','at':[2,0]},"
                 "{'kind':'gate','id':'not','logic':'not','at':[3,0]}",
                 "{'from':'a','to':'and'},{'from':'b','to':'and'},{'from':'a','to':'or'},{'from':'"
                 "b','to':'or'},{'from':'a','to':'not'}");
  for (int inputs = 0; inputs < 4; inputs++) {
    put(body_of("x"), (vec_t){inputs & 1 ? 260 : 600, 344}, (vec_t){0});
    put(body_of("y"), (vec_t){inputs & 2 ? 420 : 600, 344}, (vec_t){0});
    step(2, 0, 0);
    EXPECT(is_on("and") == (inputs == 3) && is_on("or") == (inputs != 0) &&
           is_on("not") == !(inputs & 1));
  }
}

TEST(a_wiring_loop_settles_the_same_way_every_time_and_an_odd_one_does_not_hang) {
  static const char GATES[] =
      SWITCH ",{'kind':'gate','id':'p','logic':'not','at':[1,0]},{'kind':'gate','id':'q','logic':'"
             "not','at':[2,0]},{'kind':'gate','id':'r','logic':'not','at':[3,0]}";
  open_wired_box(
      12, 10, GATES,
      "{'from':'p','to':'q'},{'from':'q','to':'p'},{'from':'a','to':'p'},{'from':'r','to':'r'}");
  for (int tick = 0; tick < 10; tick++) {
    EXPECT(is_on("p") && !is_on("q"));
    EXPECT_INT(room->tick & 1, is_on("r"));
    step(1, 0, 0);
  }
  press();
  press(); // the pair is a latch, and remembers
  EXPECT(!is_on("a") && !is_on("p") && is_on("q"));
}

TEST(a_dispenser_drops_one_cube_for_each_signal_and_takes_the_old_one_back) {
  open_wired_box(12, 10,
                 "{'kind':'switch','id':'a','at':[2,8],'ticks':1},{'kind':'cube-dispenser','id':'c'"
                 ",'at':[8,1]}",
                 "{'from':'a','to':'c'}");
  EXPECT_INT(NONE, step_until(EVENT_CUBE_RETURNED, 0, 0));
  for (int i = 0; i < 2; i++) {
    press();
    step(100, 0, 0);
    EXPECT(body_of("c")->grounded && rect_centre(body_of("c")->box).x == 340);
    put(body_of("c"), (vec_t){250, 344}, (vec_t){0});
  }
}

TEST(p6_a_teleport_triggers_nothing_between_the_portals) {
  open_box(20, 4,
           "{'kind':'fizzler','at':[6,1],'size':[1,2]},{'kind':'button','at':[8,2]},{'kind':'"
           "pickup','gives':'dash','at':[10,2]},"
           "{'kind':'laser','at':[12,1],'facing':'down'},{'kind':'checkpoint','id':'k','at':[14,1],"
           "'size':[1,2]}");
  put_portal(0, (vec_t){40, 80}, DIR_RIGHT);
  put_portal(1, (vec_t){760, 80}, DIR_LEFT);
  step_until(EVENT_TELEPORTED, -1, 0);
  EXPECT_INT(1, events.count);
  step(3, 0, 0);
  EXPECT(room->portals[0].open && room->abilities == BOTH_PORTALS &&
         room->players[0].checkpoint == 0 && room->players[0].health == FULL_HEALTH);
}

TEST(p6_passing_a_fizzler_clears_portals_the_cube_and_shots_in_flight) {
  open_box(20, 60,
           "{'kind':'fizzler','at':[5,55],'size':[1,4]},{'kind':'cube','id':'cube','at':[3,58]}");
  step(1, 0, INPUT_GRAB);
  put_portal(1, (vec_t){40, 400}, DIR_RIGHT);
  room_step(room, stage, &(input_t){0, INPUT_FIRE_FIRST, 100, 0}, &events);
  step_until(EVENT_FIZZLED, 1, 0);
  EXPECT(gun_is_idle(&room->players[0].gun) && room->players[0].carried == NONE);
  step(200, 1, 0);
  EXPECT(!room->portals[0].open && !room->portals[1].open);
  shoot(0, (vec_t){0, rect_centre(PLAYER.box).y}); // nor does a shot get through it
  EXPECT_NOT(room->portals[0].open);
}

TEST(a_laser_reaches_a_receiver_through_portals_and_a_prism) {
  open_box(20, 10,
           "{'kind':'laser','at':[10,2],'facing':'left'},{'kind':'receiver','id':'r','at':[17,8]},{"
           "'kind':'cube','id':'prism','prism':true,'at':[12,8]}");
  EXPECT_NOT(is_on("r"));
  put_portal(0, (vec_t){40, 100}, DIR_RIGHT);
  put_portal(1, (vec_t){500, 40}, DIR_DOWN);
  step(1, 0, 0);
  EXPECT(is_on("r"));
  room->things[thing("prism")].facing = DIR_UP;
  step(1, 0, 0);
  EXPECT_NOT(is_on("r"));
}

TEST(a_carried_prism_points_where_its_carrier_faces_or_up) {
  open_box(20, 10, "{'kind':'cube','id':'prism','prism':true,'at':[3,8]}");
  step(1, 0, INPUT_GRAB);
  step(2, -1, 0);
  EXPECT_INT(DIR_LEFT, room->things[thing("prism")].facing);
  step(1, 0, INPUT_GRAB | INPUT_DOWN);
  step(9, 1, 0);
  EXPECT_INT(DIR_UP, room->things[thing("prism")].facing);
}

TEST(an_erratum_is_taken_by_touch_and_a_lamp_by_a_shot_and_both_stay_taken) {
  open_box(20, 10,
           "{'kind':'erratum','id':'e','at':[6,8],'sets':'slip'},{'kind':'lamp','id':'l','at':[12,"
           "8],'sets':'lamp'}");
  step(100, 1, 0);
  EXPECT(is_on("e") && !is_on("l"));
  shoot(0, (vec_t){500, 330});
  EXPECT(is_on("l") && room->portals[0].open);
  room_start(room, stage, (room_start_t){0, 0, room->flags});
  EXPECT(is_on("e") && is_on("l"));
}

TEST(a_beam_that_loops_ends) {
  open_box(20, 10,
           "{'kind':'laser','id':'l','at':[10,2],'facing':'left'},{'kind':'bridge','at':[10,3],'"
           "facing':'left'}");
  put_portal(0, (vec_t){40, 120}, DIR_RIGHT);
  put_portal(1, (vec_t){760, 120}, DIR_LEFT);
  step(1, 0, 0);
  laser_t laser;
  laser_trace(stage, room, thing("l"), &laser);
  EXPECT_INT(2, laser.count);
  EXPECT_INT(2, room->span_count);
}

TEST(a_bridge_comes_out_of_a_portal_where_the_player_can_walk_onto_it) {
  open_box(20, 20, "{'kind':'bridge','at':[10,18],'facing':'left'}");
  put(&PLAYER, (vec_t){300, 700}, (vec_t){0});
  put_portal(0, (vec_t){40, 720}, DIR_RIGHT);
  put_portal(1, (vec_t){760, 300}, DIR_LEFT);
  step(20, 0, 0);
  step_until(EVENT_TELEPORTED, -1, 0);
  step(60, -1, 0);
  EXPECT(PLAYER.grounded && rect_bottom(PLAYER.box) == 332 && PLAYER.box.x < 400);
  room->portals[0].open = false;
  step(60, 0, 0);
  EXPECT(rect_bottom(PLAYER.box) > 740);
}

TEST(a_bridge_stops_short_of_a_body_in_its_way) {
  open_box(20, 10, "{'kind':'bridge','at':[10,7],'facing':'left'}");
  EXPECT_INT(rect_right(PLAYER.box), room_spans(stage, room)->x);
  step(30, 0, INPUT_JUMP);
  step(40, 0, 0);
  EXPECT(room_spans(stage, room)->x == CELL && rect_bottom(PLAYER.box) == 312);
}

TEST(a_launcher_aimed_far_out_of_reach_throws_as_hard_as_it_can) {
  open_box(12, 40, "{'kind':'launcher','at':[6,38],'to':[6.5,-400],'height':400}");
  EXPECT(step_until(EVENT_LAUNCHED, 1, 0) != NONE);
  EXPECT_INT(-PORTAL_MAX_EXIT_SPEED, PLAYER.velocity.y);
}
