// Cubes, buttons and doors: pitfalls P5 and G2.

#include "harness.h"
#include "sim/things/cube.h"

static const char CUBE[] = "{'kind':'cube','id':'cube','at':[3,8]}";

static void open_gate_room(void) {
  open_room("################|#..........D...#|#.S.C..B...D...#|################",
            "{'kind':'cube','at':'C'},{'kind':'button','at':'B'},{'kind':'door','at':'D'}",
            "'wires':[{'from':'b','to':'d'}]");
}

TEST(a_cube_slides_214_pixels_from_20) {
  open_box(20, 10, CUBE);
  body_t *cube = body_of("cube");
  int from = cube->box.x;
  cube->velocity.x = FIXED(20);
  step(100, 0, 0);
  EXPECT_FIGURE(214, cube->box.x - from);
  put(cube, (vec_t){100, 100}, (vec_t){20, 0});
  step(1, 0, 0);
  EXPECT_INT(995, fixed_round(cube->velocity.x * 50));
}

TEST(p5_a_carried_cube_never_enters_a_wall) {
  open_box(6, 10, CUBE);
  step(1, 0, INPUT_GRAB);
  for (int move = -1; move <= 1; move += 2) {
    for (int tick = 0; tick < 60; tick++) {
      step(1, move, tick & 16 ? INPUT_JUMP : 0);
      EXPECT_INT(thing("cube"), room->players[0].carried);
      EXPECT_NOT(stage_traits_under(stage, body_of("cube")->box) & STOPS_BODIES);
    }
  }
}

TEST(p5_a_carried_cube_teleports_with_its_carrier) {
  for (dir_t out = 0; out < DIR_COUNT; out++) {
    static const vec_t MOUTHS[] = {{200, 360}, {760, 150}, {400, 40}, {40, 150}};
    open_box(20, 10, CUBE);
    step(1, 0, INPUT_GRAB);
    put_portal(0, (vec_t){40, 320}, DIR_RIGHT);
    put_portal(1, MOUTHS[out], out);
    while (!happened(EVENT_TELEPORTED)) {
      step(1, -1, 0);
    }
    EXPECT_INT(thing("cube"), room->players[0].carried);
    EXPECT(rect_overlaps(PLAYER.box, body_of("cube")->box));
    step(1, 0, INPUT_GRAB);
    expect_bodies_legal();
  }
}

TEST(p5_a_cube_drops_with_its_carriers_speed_and_not_its_own) {
  open_box(20, 10, CUBE);
  body_t *cube = body_of("cube");
  put(cube, vec_add(rect_centre(PLAYER.box), (vec_t){30, -20}), (vec_t){-25, -20});
  step(1, 0, INPUT_GRAB);
  step(1, 0, INPUT_GRAB);
  EXPECT(cube->present && vec_equal(cube->velocity, (vec_t){0}));
  step(1, 0, INPUT_GRAB);
  step(10, 1, 0);
  step(1, 1, INPUT_GRAB);
  EXPECT_INT(FIXED(6), cube->velocity.x);
}

TEST(a_cube_cannot_be_taken_through_a_thin_door) {
  open_room("#######|#.....#|#.S.C.#|#######",
            "{'kind':'cube','at':'C'},{'kind':'door','at':[3.7,1],'size':[0.2,2]}", "");
  step(20, 1, 0);
  EXPECT_INT(NONE, cube_in_reach(stage, room, &room->players[0]));
}

TEST(g2_a_cube_lost_to_a_pit_spikes_or_its_carriers_death_comes_back) {
  static const vec_t HAZARDS[] = {{260, 60}, {380, 60}};
  for (int trial = 0; trial < 4; trial++) {
    open_room("...........|...........|.SC......^.|#####...###", "{'kind':'cube','at':'C'}", "");
    bool carried = trial & 2;
    step(1, 0, carried ? INPUT_GRAB : 0);
    put(carried ? &PLAYER : body_of("c"), HAZARDS[trial & 1], (vec_t){0});
    while (!happened(EVENT_CUBE_LOST)) {
      step(1, 0, 0);
    }
    step(CUBE_RETURN_TICKS, 0, 0);
    EXPECT(body_of("c")->present);
    EXPECT_INT(100, rect_centre(body_of("c")->box).x);
  }
}

TEST(a_door_is_open_only_while_its_button_is_held_down) {
  open_gate_room();
  step(30, 1, 0);
  EXPECT(room->things[thing("d")].on);
  step(60, 1, 0);
  EXPECT_INT(440, rect_right(PLAYER.box));
  put(body_of("c"), (vec_t){300, 104}, (vec_t){0});
  step(30, 1, 0);
  EXPECT(PLAYER.box.x > 480);
}

TEST(a_signal_acts_when_it_changes_and_not_while_it_stays_on) {
  open_gate_room();
  put(body_of("c"), (vec_t){300, 104}, (vec_t){0});
  put(&PLAYER, (vec_t){300, 84}, (vec_t){0});
  step(1, 0, 0);
  EXPECT(happened(EVENT_SWITCHED));
  for (int tick = 0; tick < 30; tick++) {
    step(1, -1, 0);
    EXPECT_NOT(happened(EVENT_SWITCHED));
    EXPECT_INT(1, room->things[thing("d")].inputs);
  }
}

TEST(a_closing_door_pushes_a_body_out_by_the_nearer_side) {
  for (int side = -1; side <= 1; side += 2) {
    open_gate_room();
    put(body_of("c"), (vec_t){300, 104}, (vec_t){0});
    step(1, 0, 0);
    put(&PLAYER, (vec_t){460 + 5 * side, 84}, (vec_t){0});
    put(body_of("c"), (vec_t){100, 104}, (vec_t){0});
    step(1, 0, 0);
    EXPECT_NOT(room->things[thing("d")].on);
    EXPECT_INT(460 + 44 * side, rect_centre(PLAYER.box).x);
  }
}

TEST(g3_a_portal_under_the_respawn_point_is_closed) {
  open_room("......==.|.........|.........|.S....^^.|===######", "", "");
  put_portal(0, (vec_t){60, 160}, DIR_UP);
  put_portal(1, (vec_t){280, 40}, DIR_DOWN);
  while (!happened(EVENT_RESPAWNED)) {
    step(1, 0, 0);
  }
  for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
    step(1, 0, 0);
    EXPECT(PLAYER.present);
  }
  EXPECT(room->portals[1].open);
}
