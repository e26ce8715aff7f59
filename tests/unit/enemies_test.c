#include "harness.h"
#include "sim/physics/projectile.h"
#include "sim/things/enemy.h"

#define ENEMY (room->things[thing("e")])

static int enemy_x(void) { return rect_centre(ENEMY.body.box).x; }

static void expect_patrol(int left, int right) {
  vec_t range = {enemy_x(), enemy_x()};
  for (int tick = 0; tick < 900; tick++) {
    step(1, 0, 0);
    range = (vec_t){int_min(range.x, enemy_x()), int_max(range.y, enemy_x())};
    EXPECT(ENEMY.body.grounded);
  }
  EXPECT_NEAR(left, 8, range.x);
  EXPECT_NEAR(right, 8, range.y);
}

TEST(a_walker_turns_at_a_ledge_and_a_wall_and_walks_over_a_hill) {
  open_room("...............#|...............#|......./#//"
            "..E.#|....############|................|.S..............|################",
            "{'kind':'walker','at':'E'}", "");
  put(&PLAYER, (vec_t){500, 204}, (vec_t){0}); // out of sight
  expect_patrol(180, 580);
}

TEST(a_walker_keeps_to_its_route) {
  open_box(40, 6, "{'kind':'walker','id':'e','at':[25,4],'route':[[22,5],[30,5]]}");
  expect_patrol(880, 1200);
}

TEST(a_walker_notices_only_ahead_then_chases_and_gives_up) {
  open_box(60, 6, "{'kind':'walker','id':'e','at':[5,4],'facing':'right'}");
  step(30, 0, 0);
  EXPECT_INT(MOOD_CALM, ENEMY.mode);
  put(&PLAYER, (vec_t){560, 164}, (vec_t){0});
  EXPECT_INT(1, step_until(EVENT_NOTICED, 0, 0));
  step(ENEMY_NOTICE_TICKS + 10, 0, 0);
  EXPECT_INT(WALKER_CHASE_SPEED, ENEMY.body.velocity.x);
  put(&PLAYER, (vec_t){2200, 164}, (vec_t){0});
  step(ENEMY_PATIENCE_TICKS + 10, 0, 0);
  EXPECT(ENEMY.mode == MOOD_CALM && int_abs(ENEMY.body.velocity.x) == WALKER_PATROL_SPEED);
}

TEST(a_patrolling_walker_walks_into_a_floor_portal) {
  open_box(40, 10, "{'kind':'walker','id':'e','at':[25,8]}");
  put_portal(0, (vec_t){900, 360}, DIR_UP);
  put_portal(1, (vec_t){1400, 40}, DIR_DOWN);
  EXPECT(step_until(EVENT_TELEPORTED, 0, 0) != NONE);
  EXPECT(enemy_x() > 1300);
}

TEST(a_flyer_finds_its_way_round_a_wall_and_home_again) {
  open_room("################################|#..............................#|#....#####.........."
            "...........#|#....#...#.....................#|"
            "#....#.E.#.....................#|#....#.........................#|#.S..#.............."
            "...........#|################################",
            "{'kind':'flyer','at':'E'}", "");
  EXPECT(step_until(EVENT_HURT, 0, 0) != NONE);
  put(&PLAYER, (vec_t){1200, 244}, (vec_t){0});
  step(900, 0, 0);
  EXPECT(vec_length(
             vec_sub(rect_centre(ENEMY.body.box), rect_centre(stage->things[thing("e")].box))) < 6);
}

TEST(a_turret_needs_a_line_of_sight_and_warns_before_a_burst_of_three) {
  open_room("############|#....D.....#|#.S..D...E.#|############",
            "{'kind':'turret','at':'E'},{'kind':'door','at':'D','open_if':'f'}", "");
  EXPECT_INT(NONE, step_until(EVENT_NOTICED, 0, 0));
  room->flags = 1;
  step(1, 0, 0); // the door opens
  EXPECT_INT(1, step_until(EVENT_NOTICED, 0, 0));
  EXPECT_INT(TURRET_WARNING_TICKS, step_until(EVENT_BULLET_FIRED, 0, 0));
  EXPECT_INT(TURRET_BURST_INTERVAL, step_until(EVENT_BULLET_FIRED, 0, 0));
  EXPECT_INT(TURRET_BURST_INTERVAL, step_until(EVENT_BULLET_FIRED, 0, 0));
  EXPECT(step_until(EVENT_BULLET_FIRED, 0, 0) > TURRET_RELOAD_TICKS + TURRET_WARNING_TICKS);
}

TEST(a_hit_costs_one_health_knocks_back_and_leaves_a_moment_of_invulnerability) {
  open_box(14, 6, "{'kind':'turret','id':'e','at':[10,4]}");
  put(&PLAYER, (vec_t){240, 164}, (vec_t){0});
  step_until(EVENT_HURT, 0, 0);
  EXPECT(room->players[0].health == 4 && PLAYER.velocity.x < 0 && PLAYER.velocity.y < 0);
  for (int health = 3; health > 0; health--) {
    EXPECT(step_until(EVENT_HURT, 0, 0) >= INVULNERABLE_TICKS);
    EXPECT_INT(health, room->players[0].health);
  }
  step_until(EVENT_RESPAWNED, 0, 0);
  EXPECT(room->players[0].health == FULL_HEALTH && room->projectile_count == 0 && ENEMY.timer <= 1);
}

TEST(a_bullet_is_the_players_once_it_has_been_through_a_portal) {
  open_wired_box(20, 10,
                 "{'kind':'turret','id':'e','at':[15,8],'facing':'right'},{'kind':'door','id':'d','"
                 "at':[18,1]}",
                 "{'from':'e','to':'d'}");
  projectile_fire_bullet(SIM, (vec_t){700, 340}, (vec_t){-FIXED(8), 0});
  step_until(EVENT_HURT, 0, 0); // through the turret, and into the player
  EXPECT(ENEMY.body.present);
  step(INVULNERABLE_TICKS, 0, 0);
  put(&PLAYER, (vec_t){300, 324}, (vec_t){0});
  put_portal(0, (vec_t){200, 40}, DIR_DOWN);
  put_portal(1, (vec_t){40, 320}, DIR_RIGHT);
  projectile_fire_bullet(SIM, (vec_t){200, 100}, (vec_t){0, -FIXED(8)});
  EXPECT(step_until(EVENT_BEATEN, 0, 0) != NONE); // through the player, and into the turret
  step(1, 0, 0);
  EXPECT(room->players[0].health == 4 && is_on("d"));
}

TEST(a_carried_cube_is_a_shield) {
  open_box(14, 6, "{'kind':'turret','at':[10,4]},{'kind':'cube','at':[3,4]}");
  step(1, 0, INPUT_GRAB);
  EXPECT(step_until(EVENT_BULLET_SPENT, 0, 0) != NONE);
  EXPECT_INT(NONE, step_until(EVENT_HURT, 0, 0));
}

TEST(a_falling_cube_beats_any_enemy_and_a_resting_one_does_not) {
  static const char *const KINDS_OF_ENEMY[] = {"walker", "flyer", "turret"};
  for (int i = 0; i < COUNT_OF(KINDS_OF_ENEMY); i++) {
    open_box(40, 10,
             text_of("{'kind':'%s','id':'e','at':[30,8]},{'kind':'cube','id':'cube','at':[30,8]}",
                     KINDS_OF_ENEMY[i]));
    step(5, 0, 0);
    EXPECT(ENEMY.body.present);
    put(body_of("cube"), (vec_t){enemy_x(), 250}, (vec_t){0, 9});
    EXPECT(step_until(EVENT_BEATEN, 0, 0) != NONE);
  }
}

TEST(a_long_fall_breaks_a_turret) {
  for (int cells = 3; cells <= 5; cells += 2) {
    open_box(40, 10, text_of("{'kind':'turret','id':'e','at':[30,%d]}", 8 - cells));
    step(60, 0, 0);
    EXPECT_INT(cells == 3, ENEMY.body.present);
  }
}
