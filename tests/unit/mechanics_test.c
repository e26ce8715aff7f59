// What a run is seen to use, when it is not the player that it acts on.

#include "campaign.h"
#include "replay/mechanics.h"
#include "sim/things/enemy.h"

static int used_in(int ticks) {
  int used = 0;
  for (int tick = 0; tick < ticks; tick++) {
    step(1, 0, 0);
    used |= mechanics_used(stage, room, &events);
  }
  return used;
}

TEST(a_laser_is_used_when_it_beats_an_enemy) {
  open_box(30, 8,
           "{'kind':'laser','at':[20,1],'facing':'down'},{'kind':'turret','id':'t','at':[25,6]}");
  EXPECT_INT(0, used_in(10));
  put(body_of("t"), (vec_t){820, 200}, (vec_t){0});
  EXPECT_INT(MECHANIC_LASER, used_in(10));

  open_box(30, 8,
           "{'kind':'laser','at':[20,1],'facing':'down'},{'kind':'turret','id':'t','at':[25,6]}");
  put(body_of("t"), (vec_t){1000, 200}, (vec_t){0, 20});
  EXPECT_INT(0, used_in(10));
  EXPECT(is_on("t"));
}

// Or else no way at all could do without it, in a room where a walker patrols on gel.
TEST(gel_under_an_enemy_is_used_only_once_the_player_has_stirred_it) {
  open_box(40, 8,
           "{'kind':'paint','gel':'orange','at':[15,6],'size':[24,1]},"
           "{'kind':'walker','id':'w','at':[30,6]}");
  EXPECT_INT(0, used_in(60));
  room->things[thing("w")].mode = MOOD_HUNTING;
  room->things[thing("w")].touched_at = room->tick;
  EXPECT_INT(MECHANIC_GEL | MECHANIC_ORANGE, used_in(20));

  open_box(40, 8,
           "{'kind':'paint','gel':'blue','at':[25,6],'size':[14,1]},"
           "{'kind':'turret','id':'t','at':[30,2]}");
  EXPECT_INT(0, used_in(60));
  put(body_of("t"), (vec_t){1200, 100}, (vec_t){0}); // as a portal would
  EXPECT_INT(MECHANIC_GEL | MECHANIC_BLUE, used_in(60));
}

TEST(a_cube_that_slides_on_orange_gel_uses_it) {
  open_box(30, 8,
           "{'kind':'paint','gel':'orange','at':[10,6],'size':[19,1]},"
           "{'kind':'cube','id':'c','at':[12,6]}");
  EXPECT_INT(0, used_in(10));
  body_of("c")->velocity.x = FIXED(5);
  EXPECT_INT(MECHANIC_GEL | MECHANIC_ORANGE, used_in(10));
}

static void expect_fight_uses(const char *id, int mechanics) {
  open_game();
  game_practise(&game, id);
  solve_room(NULL);
  EXPECT_INT(mechanics, SHOWN.mechanics & mechanics);
}

TEST(a_boss_is_beaten_by_using_what_hurts_it) {
  expect_fight_uses("ink-09", MECHANIC_GEL | MECHANIC_BLUE | MECHANIC_ORANGE);
  expect_fight_uses("press-09", MECHANIC_LASER);
}
