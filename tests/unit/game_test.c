// The campaign as a whole: pitfalls G2 to G4, and saves.

#include "campaign.h"
#include "problems.h"
#include "sim/cutscene.h"

#include <stdio.h>
#include <string.h>

CAUSE(is_not_safe)

static void open_campaign_room(const char *id) {
  char path[2 * NAME_SIZE];
  snprintf(path, sizeof path, "assets/stages/%s.json", id);
  open_stage(stage_load(path, &problems));
}

TEST(walking_back_through_an_exit_finds_a_solved_door_open) {
  play_up_to("paper-06");
  for (int tick = 0; tick < 100; tick++) {
    game_tick(&game, (input_t){.move = -1});
  }
  EXPECT_ROOM("paper-05");
  EXPECT(SHOWN.now->players[0].body.box.x < 26 * CELL);
}

TEST(g3_every_respawn_point_is_safe_for_five_idle_seconds) {
  open_game();
  EACH_ROOM (id) {
    open_campaign_room(*id);
    for (int i = 0; i < stage->thing_count; i++) {
      if (KINDS[stage->things[i].kind].traits & IS_ENTRANCE) {
        room_start(room, stage, (room_start_t){i, stage->abilities, 0});
        vec_t foot = rect_foot(PLAYER.box);
        step(5 * TICKS_PER_SECOND, 0, 0);
        if (PLAYER.warps != 1 || room->players[0].health < FULL_HEALTH || room->exit != NONE ||
            !vec_equal(foot, rect_foot(PLAYER.box))) {
          problems_add(&problems, *id, place_key(WHOLE_FILE, stage->things[i].id),
                       cause_is_not_safe());
        }
      }
    }
  }
  TEST_ASSERT_EQUAL_STRING("", problems.text);
}

TEST(g2_restarting_works_at_any_tick_and_keeps_what_was_collected) {
  for (int ticks = 0; ticks < 120; ticks += 3) {
    play_up_to("paper-03");
    for (int tick = 0; tick < ticks; tick++) {
      game_tick(&game, (input_t){1, tick > 25 ? INPUT_JUMP : 0, 0, 0});
    }
    int abilities = SHOWN.now->abilities;
    uint64_t seen = SHOWN.now->flags;
    game_restart_room(&game);
    EXPECT_INT(80, rect_centre(SHOWN.now->players[0].body.box).x);
    EXPECT(SHOWN.now->abilities == abilities && SHOWN.now->flags == seen);
    EXPECT_NOT(cutscenes_lock_controls(SHOWN.stage, SHOWN.now));
  }
  EXPECT_INT(ABILITY_FIRST_PORTAL, SHOWN.now->abilities);
}

TEST(g4_an_interruption_on_any_tick_of_a_room_change_advances_exactly_one_room) {
  enum { RESUME, RESTART, RELOAD, WAYS };
  for (int trial = 0; trial < WAYS * (2 * ROOM_CHANGE_TICKS + 2); trial++) {
    play_up_to("paper-01");
    solve_room(NULL);
    idle(trial / WAYS);
    game_pause(&game);
    idle(100);
    if (trial % WAYS == RESUME) {
      game_resume(&game);
    } else if (trial % WAYS == RESTART) {
      game_restart_room(&game);
    } else {
      continue_from(save_to_continue(&game));
    }
    idle(100);
    EXPECT_ROOM("paper-02");
    EXPECT_INT(2, game.own.progress.visited.count);
  }
}

TEST(continue_starts_at_the_checkpoint_and_restart_at_the_entrance) {
  continue_from(quoted("{'version':1,'room':'paper-08','entrance':'west','checkpoint':'across',"
                       "'abilities':[],'flags':[],'visited':[]}")
                    .text);
  EXPECT_INT(35, cell_of(rect_centre(SHOWN.now->players[0].body.box)).x);
  game_restart_room(&game);
  EXPECT_INT(2, cell_of(rect_centre(SHOWN.now->players[0].body.box)).x);
}

TEST(a_version_1_save_opens_whole) {
  arena_t arena = {0};
  source_t source;
  EXPECT(source_read(&source, "tests/fixtures/save-v1.json", &arena, &problems));
  continue_from(source.text);
  const char *members = strchr(source.text, ','); // all but the version
  bool unchanged =
      strncmp(strchr(save_to_continue(&game), ','), members, strcspn(members, "}")) == 0;
  arena_free(&arena);
  EXPECT(unchanged);
  EXPECT_ROOM("paper-06");
  EXPECT_INT(BOTH_PORTALS, SHOWN.now->abilities);
  EXPECT_INT(3, game.own.progress.statistics.values[STATISTIC_DEATHS]);
}

TEST(a_save_from_other_content_keeps_what_it_can) {
  continue_from(quoted("{'version':1,'room':'gone','checkpoint':'too','abilities':['first-portal'],"
                       "'flags':['later'],'visited':['gone']}")
                    .text);
  EXPECT_ROOM("paper-01");
  game_pause(&game);
  EXPECT_TEXT("\"abilities\":[\"first-portal\"],\"flags\":[\"later\"]", save_to_continue(&game));
}

static void expect_no_dialog(void) { EXPECT_INT(0, SHOWN.now->cutscenes.count); }

TEST(practice_has_the_rooms_abilities_no_cutscenes_and_no_saves) {
  open_game();
  game_practise(&game, "PAPER-07");
  EXPECT_INT(BOTH_PORTALS, SHOWN.now->abilities);
  solve_room(expect_no_dialog);
  idle(60);
  game_pause(&game);
  EXPECT(game.slots.serial == 0 && !save_to_continue(&game));
  game_practise(&game, "../title");
  EXPECT_INT(SCREEN_ERROR, game_screen(&game));
  EXPECT_PROBLEM("no_such_room id=../title", &game.problems);
}
