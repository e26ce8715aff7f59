// The loadout's assists, game speed and rewinding.

#include "campaign.h"
#include "input/pace.h"
#include "replay/controller.h"

#include <stdlib.h>
#include <string.h>

#define NOW (SHOWN.now)

static void assist(assists_t assists) { step(1, 0, INPUT_ASSISTS | assists_buttons(assists)); }

static void rewind_by(int ticks) {
  assists_set_rewinding(game_session(&game), true);
  idle(ticks);
  assists_set_rewinding(game_session(&game), false);
}

static hash_t hash_now(void) { return room_hash(NOW, SHOWN.stage); }

static void expect_recording_verifies(void) {
  replay_t stored = {0};
  replay_copy(&stored, &SHOWN.replay);
  replay_result_t result = replay_verify(&stored, SHOWN.stage);
  hash_t last = stored.final_hash;
  replay_free(&stored);
  EXPECT_INT(REPLAY_VERIFIED, result.verdict);
  EXPECT_INT(NOW->tick, result.tick);
  EXPECT(last == hash_now());
}

static input_t next_input(input_t last) {
  PLAYER.box = NOW->players[0].body.box; // which random_input aims from
  return random_input(last);
}

// Every kind of danger, and no way out.
static void open_gauntlet(void) {
  open_box(8, 8, "");
  open_game();
  game_open_stage(
      &game,
      quoted(
          "{'version':1,'id':'t','grid':['====================','=..................=',"
          "'=..................=','=..................=','=..................=',"
          "'=.....^.......~~...=','===================='],'things':[{'kind':'start','id':'s','at':["
          "2,5]},"
          "{'kind':'cube','at':[3,5]},{'kind':'turret','at':[18,5]},{'kind':'walker','at':[11,5]},"
          "{'kind':'gel-dispenser','gel':'blue','at':[9,1],'every':9}],"
          "'abilities':['first-portal','second-portal','dash']}"));
  TEST_ASSERT_EQUAL_MESSAGE(SCREEN_PLAY, game_screen(&game), game.problems.text);
}

TEST(invulnerability_stands_enemies_bullets_and_lasers) {
  static const char *const DANGERS[] = {"{'kind':'walker','at':[8,4]}",
                                        "{'kind':'turret','at':[10,4]}",
                                        "{'kind':'laser','at':[12,4],'facing':'left'}"};
  for (int i = 0; i < 2 * COUNT_OF(DANGERS); i++) {
    open_box(14, 6, DANGERS[i / 2]);
    put(&PLAYER, (vec_t){240, 164}, (vec_t){0});
    room->players[0].health = FULL_HEALTH; // the room has had a tick already
    assist((assists_t){.invulnerable = i % 2});
    step_until(EVENT_HURT, 0, 0);
    TEST_ASSERT_EQUAL_MESSAGE(i % 2, room->players[0].health == FULL_HEALTH, DANGERS[i / 2]);
  }
}

TEST(invulnerability_stands_spikes_and_acid_but_not_pits_or_crushing) {
  open_room("............|............|.S..^^.~~...|##########..", "", "");
  assist((assists_t){.invulnerable = true});
  EXPECT(step_until(EVENT_DIED, 1, 0) != NONE);
  EXPECT(PLAYER.box.x > 9 * CELL && PLAYER.box.y > 3 * CELL);

  open_room("#########|#....CCC#|#.......#|#.......#|#.S.....#|#########",
            "{'kind':'crusher','at':'C','stroke':3}", "");
  assist((assists_t){.invulnerable = true});
  EXPECT(step_until(EVENT_DIED, 1, 0) != NONE);
}

TEST(each_extra_dash_is_one_more_before_landing) {
  for (int extra = 0; extra <= MOST_EXTRA_DASHES; extra++) {
    open_box(60, 120, "");
    room->abilities |= ABILITY_DASH;
    assist((assists_t){.extra_dashes = extra});
    put(&PLAYER, (vec_t){200, 200}, (vec_t){0});
    int dashes = 0;
    for (int tick = 0; tick < 6 * (DASH_TICKS + DASH_REST_TICKS); tick++) {
      step(1, 1, INPUT_DASH);
      dashes += happened(EVENT_DASHED);
    }
    EXPECT_NOT(PLAYER.grounded);
    EXPECT_INT(1 + extra, dashes);
  }
}

TEST(assists_from_the_start_and_in_mid_room_are_recorded) {
  open_gauntlet();
  settings_step(&game.settings, "invulnerable", 1);
  game_restart_room(&game);
  EXPECT(NOW->assists.invulnerable);
  input_t input = {0};
  for (int tick = 1; tick <= 900; tick++) {
    if (tick % 200 == 0) {
      settings_step(&game.settings, tick % 400 ? "extra-dashes" : "invulnerable", 1);
    }
    game_tick(&game, input = next_input(input));
    EXPECT_INT(assists_buttons(settings_assists(&game.settings)), assists_buttons(NOW->assists));
  }
  EXPECT_INT(2, NOW->assists.extra_dashes);
  expect_recording_verifies();
  rewind_by(450); // to before a change, which the settings then make again
  idle(1);
  EXPECT_INT(2, NOW->assists.extra_dashes);
  expect_recording_verifies();
}

TEST(half_speed_is_half_the_ticks_and_only_a_long_rewind_is_faster) {
  open_gauntlet();
  settings_read(&game.settings, "{\"speed\":50}");
  pace_t pace = {0.25};
  int ticks = 0;
  for (int frame = 0; frame < 120; frame++) {
    ticks += pace_advance(&pace, 1000.0 / 60 * assists_speed(&game.own));
  }
  EXPECT_INT(60, ticks);
  idle(200);
  assists_set_rewinding(game_session(&game), true);
  idle(150);
  EXPECT(assists_speed(&game.own) > 1);
  assists_set_rewinding(game_session(&game), false);
  EXPECT(assists_speed(&game.own) == 0.5);
}

TEST(rewinding_retraces_every_tick_through_deaths_to_the_start) {
  enum { TICKS = 60 * TICKS_PER_SECOND };
  static hash_t hashes[TICKS + 1];
  open_gauntlet();
  hashes[0] = hash_now();
  for (input_t input = {0}; NOW->tick < TICKS;) {
    game_tick(&game, input = next_input(input));
    hashes[NOW->tick] = hash_now();
  }
  EXPECT(game.own.progress.statistics.values[STATISTIC_DEATHS] > 0);
  for (int tick = TICKS - 1; tick >= 0; tick--) {
    rewind_by(1);
    EXPECT(hashes[tick] == hash_now());
    EXPECT(hashes[int_max(tick - 1, 0)] == room_hash(SHOWN.before, SHOWN.stage));
    EXPECT_INT(0, SHOWN.events.count);
  }
  rewind_by(5);
  EXPECT_INT(FLOW_STILL, SHOWN.flow);
  EXPECT_INT(0, game.own.progress.statistics.values[STATISTIC_DEATHS]);
  expect_recording_verifies();
}

TEST(rewinding_then_playing_on_equals_playing_straight) {
  enum { TICKS = 1500 };
  static input_t kept[TICKS];
  open_gauntlet();
  for (input_t input = {0}; NOW->tick < TICKS;) {
    int tick = NOW->tick;
    game_tick(&game, kept[tick] = input = next_input(input));
    if (NOW->tick < TICKS && random_between(0, 150) == 0) {
      rewind_by(random_between(1, 160));
      expect_recording_verifies();
    }
  }
  char *wound = replay_write(&SHOWN.replay);
  statistics_t counted = game.own.progress.statistics;
  int mechanics = SHOWN.mechanics;

  open_gauntlet();
  for (int tick = 0; tick < TICKS; tick++) {
    game_tick(&game, kept[tick]);
  }
  char *straight = replay_write(&SHOWN.replay);
  bool same = strcmp(wound, straight) == 0;
  free(wound);
  free(straight);
  EXPECT(same);
  EXPECT_INT(SHOWN.mechanics, mechanics);
  EXPECT(counted.values[STATISTIC_TICKS] > TICKS);
  for (int which = STATISTIC_DEATHS; which <= STATISTIC_PAINTED; which++) {
    EXPECT_INT(game.own.progress.statistics.values[which], counted.values[which]);
  }
}

TEST(rewinding_works_after_the_recording_is_full) {
  open_game();
  game_practise(&game, "paper-01");
  idle(REPLAY_MAX_TICKS + 100);
  rewind_by(30 * TICKS_PER_SECOND);
  EXPECT_INT(REPLAY_MAX_TICKS + 100 - 30 * TICKS_PER_SECOND, NOW->tick);
  EXPECT_INT(NOW->tick, SHOWN.replay.ticks);
}

static int count_notices(notice_kind_t kind) {
  int count = 0;
  for (int i = 0; i < game.own.notices.count; i++) {
    count += game.own.notices.list[i].kind == kind;
  }
  return count;
}

// In a new game, up to the tick on which the first ability is picked up.
static void play_to_first_ability(void) {
  play_up_to("paper-03");
  const world_graph_room_t *here =
      &game.campaign.graph.rooms[world_find_room(&game.campaign.world, "paper-03")];
  controller_t controller = controller_begin(here->solution.scripts, SHOWN.stage, NOW);
  while (!NOW->abilities && !controller.stuck) {
    game_tick(&game, controller_step(&controller, SHOWN.stage, NOW));
  }
}

TEST(what_is_rewound_past_is_kept_and_is_not_announced_twice) {
  play_to_first_ability();
  int ability = NOW->abilities;
  input_t last = SHOWN.timeline.inputs[NOW->tick - 1];
  rewind_by(1);
  EXPECT_INT(0, NOW->abilities);
  game_tick(&game, last);
  EXPECT_INT(ability, NOW->abilities);
  EXPECT_INT(1, count_notices(NOTICE_ABILITY));
  EXPECT_INT(1, game.own.progress.splits.count);

  rewind_by(NOW->tick);
  idle(60);
  progress_absorb(&game.own.progress, SHOWN.stage, NOW->abilities, NOW->flags,
                  NOW->players[0].checkpoint); // as a checkpoint or an exit would
  game_pause(&game);
  continue_from(save_to_continue(&game));
  EXPECT_INT(ability, NOW->abilities);
}

TEST(a_room_that_has_been_left_is_not_rewound) {
  open_game();
  game_new(&game);
  solve_room(NULL);
  rewind_by(3 * ROOM_CHANGE_TICKS);
  EXPECT_ROOM("paper-02");
  EXPECT_INT(0, NOW->tick);
}

static bool prompts(const char *key) {
  char *view = json_finish(view_of(&game).json);
  bool found = strstr(view, key);
  free(view);
  return found;
}

TEST(an_invulnerable_player_in_a_deep_pit_of_acid_or_spikes_is_offered_a_way_back) {
  for (const char *hazard = "~^"; *hazard; hazard++) {
    open_game();
    settings_step(&game.settings, "invulnerable", 1);
    game_open_stage(&game,
                    quoted("{'version':1,'id':'t','grid':['.....#','.S...#','###..#','###..#',"
                           "'###..#','###..#','###..#','###%c%c#','######'],"
                           "'things':[{'kind':'start','at':'S'}]}",
                           *hazard, *hazard));
    game_tick(&game, (input_t){.buttons = INPUT_DOWN});
    EXPECT_NOT(prompts("prompt.give-in"));
    for (int tick = 0; tick < 200; tick++) {
      game_tick(&game, (input_t){.move = 1});
    }
    EXPECT(NOW->players[0].body.box.y > 5 * CELL && prompts("prompt.give-in"));
    game_tick(&game, (input_t){.buttons = INPUT_DOWN});
    idle(RESPAWN_TICKS);
    EXPECT(NOW->players[0].body.box.y < CELL && NOW->assists.invulnerable);
    EXPECT_NOT(prompts("prompt.give-in"));
    expect_recording_verifies();
  }
}
