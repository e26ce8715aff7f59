// Two players and four portals in one room.

#include "draw/scene.h"
#include "random_room.h"
#include "sim/bosses/boss.h"
#include "sim/physics/harm.h"
#include "sim/physics/mouth.h"
#include "sim/physics/projectile.h"
#include "sim/things/cube.h"

#include <stdlib.h>

enum { FLOOR = 13 * CELL, EAST = 39 * CELL, STANDING = FLOOR - PLAYER_HEIGHT / 2 };

#define EITHER_WAY_ROUND(one, other) for (int one = 0, other = 1; (one) < 2; (one)++, (other)--)

static player_t *player(int index) { return &room->players[index]; }
static vec_t place_of(int index) { return rect_centre(player(index)->body.box); }
static void stand(int index, int x) { put(&player(index)->body, (vec_t){x, STANDING}, (vec_t){0}); }

static void add_second_player(uint64_t flags) {
  room_start(room, stage, (room_start_t){0, room->abilities, flags, .extra_players = 1});
}

static void open_for_two(const char *things) {
  open_box(40, 14, things);
  add_second_player(0);
}

static void act(int index, int ticks, int move, int buttons) {
  input_t inputs[MAX_PLAYERS] = {0};
  inputs[index] = (input_t){(int16_t)move, (uint16_t)buttons};
  for (int tick = 0; tick < ticks; tick++) {
    room_step(room, stage, inputs, &events);
    expect_bodies_legal();
  }
}

static const event_t *event_of(event_kind_t kind) {
  const event_t *event = events.list;
  EXPECT(happened(kind));
  while (event->kind != kind) {
    event++;
  }
  return event;
}

static void put_pair(int owner, vec_t first, dir_t first_faces, vec_t second, dir_t second_faces) {
  put_portal(portal_number(owner, 0), first, first_faces);
  put_portal(portal_number(owner, 1), second, second_faces);
}

static void put_all_four_on_the_ceiling(void) {
  EACH_PORTAL (which, room) {
    put_portal(which, (vec_t){200 + 200 * which, CELL}, DIR_DOWN);
  }
}

TEST(each_player_obeys_their_own_input_and_passes_through_the_other) {
  EITHER_WAY_ROUND (one, other) {
    open_for_two("");
    stand(one, 400);
    stand(other, 500);
    act(one, 40, 1, 0);
    EXPECT(place_of(one).x > 600);
    EXPECT_INT(500, place_of(other).x);
  }
}

TEST(each_gun_opens_its_owners_pair_and_each_player_goes_through_the_others) {
  EITHER_WAY_ROUND (owner, guest) {
    open_for_two("");
    stand(owner, 800);
    stand(guest, 200);
    shoot(portal_number(owner, 0), (vec_t){CELL, STANDING});
    shoot(portal_number(owner, 1), (vec_t){EAST, STANDING});
    EXPECT(ref_equal(ref_player(owner), event_of(EVENT_PORTAL_OPENED)->subject));
    EXPECT(portal_is_linked(room, portal_number(owner, 0)));
    EXPECT_NOT(room->portals[portal_number(guest, 0)].open);
    for (int tick = 0; tick < 60 && !happened(EVENT_TELEPORTED); tick++) {
      act(guest, 1, -1, 0);
    }
    EXPECT(ref_equal(ref_player(guest), event_of(EVENT_TELEPORTED)->subject));
    EXPECT_INT(portal_number(owner, 1), event_of(EVENT_TELEPORTED)->value);
    EXPECT(place_of(guest).x > EAST - CELL && place_of(owner).x == 800);
  }
}

TEST(portals_of_different_owners_do_not_link) {
  open_for_two("");
  put_portal(portal_number(0, 1), (vec_t){400, FLOOR}, DIR_UP);
  put_portal(portal_number(1, 0), (vec_t){800, FLOOR}, DIR_UP);
  stand(0, 400);
  stand(1, 800);
  step(30, 0, 0);
  EXPECT(place_of(0).y == STANDING && place_of(1).y == STANDING);
}

TEST(a_portal_slides_clear_of_the_other_players) {
  open_for_two("");
  stand(1, 800);
  put_pair(0, (vec_t){720, CELL}, DIR_DOWN, (vec_t){800, CELL}, DIR_DOWN);
  shoot(portal_number(1, 0), (vec_t){790, CELL}); // the near side is taken too
  EXPECT_INT(880, room->portals[portal_number(1, 0)].centre.x);
  shoot(portal_number(1, 1), (vec_t){800, CELL}); // and now both are
  EXPECT(happened(EVENT_SHOT_SPENT) && !room->portals[portal_number(1, 1)].open);
}

// Down at 400, down again at 800, and out at 1200.
static void chain_both_pairs(int first) {
  put_pair(first, (vec_t){400, FLOOR}, DIR_UP, (vec_t){800, CELL}, DIR_DOWN);
  put_pair(!first, (vec_t){800, FLOOR}, DIR_UP, (vec_t){1200, CELL}, DIR_DOWN);
}

TEST(a_cube_a_laser_a_bridge_gel_and_bullets_chain_through_both_pairs) {
  for (int first = 0; first < 2; first++) {
    open_for_two("{'kind':'cube','id':'cube','at':[9.5,10]}");
    chain_both_pairs(first);
    step(120, 0, 0);
    EXPECT(body_of("cube")->grounded && rect_centre(body_of("cube")->box).x == 1200);

    open_for_two("{'kind':'laser','at':[9.5,2],'facing':'down'},{'kind':'receiver','id':'r','at':["
                 "29.5,12]}");
    chain_both_pairs(first);
    step(1, 0, 0);
    EXPECT(is_on("r"));

    open_for_two("{'kind':'bridge','at':[9,2],'facing':'down'}");
    chain_both_pairs(first);
    step(1, 0, 0);
    EXPECT_INT(3, room->span_count);
    EXPECT_NEAR(1200, CELL, room_spans(stage, room)[2].x);

    open_for_two("{'kind':'gel-dispenser','gel':'blue','at':[9.5,2]}");
    chain_both_pairs(first);
    projectile_fire_bullet(SIM, (vec_t){400, 400}, (vec_t){0, FIXED(20)});
    EXPECT(step_until(EVENT_BULLET_SPENT, 0, 0) != NONE);
    EXPECT_INT(1200, event_of(EVENT_BULLET_SPENT)->at.x);
    EXPECT(step_until(EVENT_SPLASHED, 0, 0) != NONE);
    EXPECT_INT(1200, event_of(EVENT_SPLASHED)->at.x);
  }
}

TEST(a_fizzler_closes_only_the_portals_of_whoever_passed_and_leaves_the_rest_in_use) {
  EITHER_WAY_ROUND (one, other) {
    open_for_two("{'kind':'fizzler','at':[25,10],'size':[1,3]}");
    put_all_four_on_the_ceiling();
    put_portal(portal_number(other, 0), (vec_t){CELL, FLOOR - CELL}, DIR_RIGHT);
    stand(other, CELL + 4); // in its pocket
    stand(one, 950);
    act(one, 20, 1, 0);
    EXPECT_NOT(room->portals[portal_number(one, 0)].open ||
               room->portals[portal_number(one, 1)].open);
    EXPECT(portal_is_linked(room, portal_number(other, 0)));
    EXPECT_INT(CELL + 4, place_of(other).x);
  }
}

TEST(a_cube_has_one_carrier_and_can_be_handed_over) {
  open_for_two("{'kind':'cube','id':'cube','at':[10,12]}");
  stand(0, 400);
  stand(1, 440);
  room_step(room, stage, (input_t[]){{0, INPUT_GRAB}, {0, INPUT_GRAB}}, &events);
  EXPECT(player(0)->carried == thing("cube") && player(1)->carried == NONE);
  act(1, 1, 0, INPUT_GRAB);
  EXPECT(cube_carrier(room, thing("cube")) == player(0) && player(1)->carried == NONE);
  act(0, 1, 0, INPUT_GRAB);
  act(1, 1, 0, INPUT_GRAB);
  act(1, 30, 1, 0);
  EXPECT(player(0)->carried == NONE && body_of("cube")->box.x > place_of(1).x);
}

TEST(a_player_dies_and_comes_back_alone_to_their_own_checkpoint) {
  EITHER_WAY_ROUND (one, other) {
    open_for_two("{'kind':'checkpoint','id':'a','at':[10,12]},{'kind':'checkpoint','id':'b','at':["
                 "15,12]},{'kind':'turret','id':'enemy','at':[35,12],'facing':'right'}");
    put_all_four_on_the_ceiling();
    stand(one, 420);
    stand(other, 620);
    step(1, 0, 0);
    stand(one, 800);
    stand(other, 900);
    body_of("enemy")->box.x = 1300;
    harm_kill(SIM, ref_player(one));
    EXPECT(player(other)->body.present);
    EXPECT_INT(RESPAWN_TICKS, step_until(EVENT_RESPAWNED, 0, 0));
    EXPECT(ref_equal(ref_player(one), event_of(EVENT_RESPAWNED)->subject));
    EXPECT(place_of(one).x == 420 && place_of(other).x == 900 && body_of("enemy")->box.x == 1300);

    harm_kill(SIM, ref_player(one));
    harm_kill(SIM, ref_player(other));
    step(RESPAWN_TICKS, 0, 0);
    EXPECT(place_of(one).x == 420 && place_of(other).x == 620 && body_of("enemy")->box.x > 1400);
  }
}

TEST(an_enemy_goes_for_the_nearest_player_who_is_there_and_hurts_only_that_one) {
  static const char *const ENEMIES[] = {"walker", "flyer", "turret"};
  for (int i = 0; i < COUNT_OF(ENEMIES); i++) {
    EITHER_WAY_ROUND (near, far) {
      open_for_two(text_of("{'kind':'%s','id':'enemy','at':[20,12]}", ENEMIES[i]));
      stand(near, 650);
      stand(far, 530);
      EXPECT(step_until(EVENT_HURT, 0, 0) != NONE);
      EXPECT(player(near)->health < FULL_HEALTH && player(far)->health == FULL_HEALTH);
      stand(near, 650);
      harm_kill(SIM, ref_player(near));
      step(2, 0, 0);
      EXPECT_INT(530, room->things[thing("enemy")].aim.x);
    }
  }
}

TEST(a_laser_hurts_both) {
  open_for_two("{'kind':'laser','at':[30,12],'facing':'left'}");
  step(1, 0, 0);
  EXPECT(player(0)->health == FULL_HEALTH - 1 && player(1)->health == FULL_HEALTH - 1);
}

TEST(buttons_switches_pickups_and_ropes_work_for_either) {
  EITHER_WAY_ROUND (one, other) {
    open_for_two("{'kind':'button','id':'button','at':[10,12]},{'kind':'switch','id':'switch','at':"
                 "[15,12]},{'kind':'pickup','gives':'dash','at':[20,12]},{'kind':'rope','id':'rope'"
                 ",'at':[30,2],'size':[1,6]}");
    stand(one, 420);
    step(1, 0, 0);
    EXPECT(is_on("button"));
    stand(one, 620);
    act(other, 1, 0, INPUT_GRAB);
    EXPECT_NOT(is_on("switch"));
    act(one, 1, 0, INPUT_GRAB);
    EXPECT(is_on("switch"));
    stand(one, 820);
    step(1, 0, 0);
    act(other, 1, 0, INPUT_DASH);
    EXPECT(ref_equal(ref_player(other), event_of(EVENT_DASHED)->subject));
    put(&player(one)->body, (vec_t){1220, 250}, (vec_t){0});
    step(1, 0, 0);
    put(&player(other)->body, (vec_t){1220, 250}, (vec_t){0});
    step(1, 0, 0);
    EXPECT(player(one)->rope == thing("rope") && player(other)->rope == NONE);
  }
}

TEST(a_room_ends_when_both_have_left_and_the_first_leaves_cube_and_portals_behind) {
  EITHER_WAY_ROUND (first, last) {
    open_for_two("{'kind':'exit','id':'out','at':[38,10],'size':[1,3]},{'kind':'cube','id':'cube','"
                 "at':[35,12]}");
    put_all_four_on_the_ceiling();
    stand(first, 1400);
    stand(last, 1300);
    act(first, 1, 0, INPUT_GRAB);
    act(first, 300, 1, 0);
    EXPECT(room->exit == NONE && player(first)->has_left && !player(first)->body.present);
    EXPECT(body_of("cube")->present && portal_is_linked(room, portal_number(first, 0)));
    act(last, 60, 1, 0);
    EXPECT_INT(thing("out"), room->exit);
  }
}

TEST(a_cutscene_plays_once_for_both_holds_both_and_either_can_skip_it) {
  EITHER_WAY_ROUND (one, other) {
    open_room("========|=......=|=.S....=|========",
              "{'kind':'trigger','at':[1,1],'size':[6,2],'cutscene':'c'}",
              "'cutscenes':[{'id':'c','lock':true,'repeat':true,'commands':[{'delay':600}]}]");
    add_second_player(0);
    step(1, 0, 0);
    int x = place_of(one).x;
    act(one, 5, 1, 0);
    EXPECT_INT(x, place_of(one).x);
    act(other, 1, 0, INPUT_SKIP);
    act(one, 5, 1, 0);
    EXPECT(place_of(one).x > x);
  }
}

TEST(a_boss_waits_for_both_and_fights_on_while_either_is_in_its_arena) {
  EITHER_WAY_ROUND (one, other) {
    open_stage(stage_load("assets/stages/press-09.json", &problems));
    add_second_player(stage_cutscene_flags(stage));
    put(&player(one)->body, (vec_t){500, 600}, (vec_t){0});
    step(10, 0, 0);
    EXPECT_INT(BOSS_ASLEEP, boss_mode(stage, room));
    put(&player(other)->body, (vec_t){1200, 600}, (vec_t){0});
    step(10, 0, 0);
    harm_kill(SIM, ref_player(one));
    EXPECT(step_until(EVENT_BOSS_WARNED, 0, 0) != NONE);
    EXPECT_INT(1200, room_boss(stage, room)->at.x);
    harm_kill(SIM, ref_player(other));
    step(RESPAWN_TICKS, 0, 0);
    EXPECT_INT(BOSS_ASLEEP, boss_mode(stage, room));
  }
}

static int vertices;

static void count_vertices(const batch_t *batch) { vertices += QUAD * batch->count; }

// How much there is in the picture, and where its middle is.
static int draw_for(int local_player, float *camera_x) {
  static const camera_input_t INPUT = {{1280, 720}};
  static const ghost_t NO_GHOST;
  static scene_t scene;
  room_view_t view = {
      scene.serial + 1, stage, room, room, room, &events, &NO_GHOST, .local_player = local_player};
  EXPECT(scene_prepare(&scene, &view, INPUT, "build/assets", &problems));
  scene.painter.submit = count_vertices;
  scene_step(&scene, &view, INPUT);
  vertices = 0;
  scene_draw(&scene, &view, 1, INPUT.screen, NULL);
  *camera_x = scene.camera.now.centre.x;
  return vertices;
}

TEST(both_figures_and_both_pairs_are_drawn_and_the_camera_follows_the_local_player) {
  EITHER_WAY_ROUND (local, other) {
    float x = 0;
    open_box(100, 14, "");
    add_second_player(0);
    step(30, 0, 0);
    stand(local, 2000);
    stand(other, 200);
    int alone = draw_for(local, &x);
    EXPECT_NEAR(2000, CELL, (int)x);
    stand(other, 2200);
    int together = draw_for(local, &x);
    put_portal(portal_number(other, 1), (vec_t){1800, FLOOR}, DIR_UP);
    EXPECT(together > alone && draw_for(local, &x) > together);
  }
}

static void expect_portals_apart(void) {
  EACH_PORTAL (which, room) {
    const portal_t *a = &room->portals[which];
    for (const portal_t *b = room->portals; b < a; b++) {
      vec_t between = vec_sub(a->centre, b->centre);
      EXPECT_NOT(a->open && b->open && a->facing == b->facing && !vec_toward(between, a->facing) &&
                 vec_length(between) < PORTAL_LENGTH);
    }
  }
}

// Counts each player's teleports through the other's pair.
static void play_randomly(input_t inputs[MAX_PLAYERS], int visits[MAX_PLAYERS]) {
  for (int i = 0; i < MAX_PLAYERS; i++) {
    inputs[i] = random_input_at(inputs[i], place_of(i));
  }
  room_step(room, stage, inputs, &events);
  expect_bodies_legal();
  expect_barriers_hold();
  expect_portals_apart();
  EXPECT(player(0)->carried == NONE || player(0)->carried != player(1)->carried);
  for (const event_t *event = events.list; event < events.list + events.count; event++) {
    if (event->kind == EVENT_TELEPORTED && event->subject.tag == REF_PLAYER) {
      visits[event->subject.index] += portal_owner(event->value) != event->subject.index;
    }
  }
}

TEST(in_random_play_nobody_is_in_a_solid_and_a_copy_steps_alike) {
  static room_t *copy; // which a failure would otherwise leak
  int visits[MAX_PLAYERS] = {0};
  for (int trial = 0; trial < trials(150); trial++) {
    open_random_room();
    add_second_player(0);
    free(copy);
    copy = room_allocate(stage);
    input_t inputs[MAX_PLAYERS] = {0};
    for (int tick = 0; tick < 2000; tick++) {
      if (tick % 500 == 0) {
        room_copy(copy, room, stage);
      }
      play_randomly(inputs, visits);
      room_step(copy, stage, inputs, &events);
      EXPECT(tick % 50 != 49 || room_hash(copy, stage) == room_hash(room, stage));
    }
  }
  EXPECT(visits[0] > trials(150) && visits[1] > trials(150));
}
