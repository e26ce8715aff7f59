// Talk that is cut short, by any means, is in the journal; and a scene that was not shown plays
// again.

#include "campaign.h"
#include "sim/cutscene.h"
#include "sim/physics/harm.h"

#include <stdlib.h>
#include <string.h>

static int times_in_journal(const char *line) {
  EXPECT(game_read_graph(&game));
  cJSON *journal = journal_view_of(&game.own).json;
  int times = 0;
  const cJSON *entry = NULL;
  cJSON_ArrayForEach (entry, cJSON_GetObjectItem(journal, "log")) {
    times += strcmp(cJSON_GetObjectItem(entry, "line")->valuestring, line) == 0;
  }
  cJSON_Delete(journal);
  return times;
}

// At the bench of the room with the flood, whose trigger lies to the left, past some chatter.
static void come_to_the_flood(const char *flags, const char *log) {
  continue_from(quoted("{'version':2,'room':'ink-06','entrance':'east','checkpoint':'bench',"
                       "'abilities':[],'flags':[%s],'visited':['ink-05','ink-06'],"
                       "'benches':['ink-06'],'log':[%s]}",
                       flags, log)
                    .text);
}

static bool walks_into_a_scene(void) {
  for (int tick = 0; tick < 100 && !cutscenes_lock_controls(SHOWN.stage, SHOWN.now); tick++) {
    game_tick(&game, (input_t){.move = -1});
  }
  return cutscenes_lock_controls(SHOWN.stage, SHOWN.now);
}

static void reload(void) { continue_from(save_to_continue(&game)); }

static void quit_to_the_title(void) {
  game_pause(&game);
  game_show_title(&game);
  game_continue(&game);
}

static void restart(void) { game_restart_room(&game); }
static void go_to_the_bench(void) { game_return_to_bench(&game); }

static void practise(void) {
  game_practise(&game, "paper-02");
  quit_to_the_title();
}

static void open_a_bad_link(void) {
  game_open_link(&game, "{}");
  quit_to_the_title();
}

static void quit_from_a_trial(void) {
  game_pause(&game);
  game_show_trials(&game);
  game_start_trial(&game, "ink-06/east/west", "");
  quit_to_the_title();
}

static void rewind_and_restart(void) {
  assists_set_rewinding(game_session(&game), true);
  idle(SHOWN.now->tick);
  assists_set_rewinding(game_session(&game), false);
  restart();
}

static void (*const CUTS[])(void) = {
    reload,   quit_to_the_title, restart,           go_to_the_bench,
    practise, open_a_bad_link,   quit_from_a_trial, rewind_and_restart};

static void expect_whole_flood(void) {
  static const char *const LINES[] = {"ink-06.a", "flood.a", "flood.b", "flood.c"};
  for (int i = 0; i < COUNT_OF(LINES); i++) {
    TEST_ASSERT_EQUAL_INT_MESSAGE(1, times_in_journal(LINES[i]), LINES[i]);
  }
}

TEST(g5_a_scene_cut_short_at_any_step_is_in_the_journal_and_plays_again) {
  for (int cut = 0; cut < COUNT_OF(CUTS); cut++) {
    for (int steps = 0; steps < 6; steps++) {
      come_to_the_flood("", "");
      EXPECT(walks_into_a_scene());
      for (int i = 0; i < steps; i++) {
        game_tick(&game, (input_t){.buttons = INPUT_ADVANCE});
      }
      CUTS[cut]();
      expect_whole_flood();
      EXPECT_NOT(progress_has_flag(&game.own.progress, "ink-06/", "flood"));
      game_return_to_bench(&game);
      EXPECT(walks_into_a_scene());
    }
  }
}

TEST(a_scene_that_is_cut_short_stays_together_in_the_journal) {
  come_to_the_flood("", "");
  EXPECT(walks_into_a_scene());
  EXPECT(SHOWN.now->cutscenes.count > 1);
  int playing = SHOWN.now->cutscenes.queue[0];
  restart();
  const cutscene_t *flood = &SHOWN.stage->cutscenes[playing];
  const logged_line_t *line = NULL;
  for (const command_t *it = flood->commands; it < flood->commands + flood->command_count; it++) {
    if (it->kind == COMMAND_DIALOG && !line) {
      for (line = game.own.progress.log; strcmp(line->line, it->line) != 0; line++) {
      }
    } else if (it->kind == COMMAND_DIALOG) {
      TEST_ASSERT_EQUAL_STRING(it->line, (++line)->line);
    }
  }
}

TEST(the_story_counts_as_told_only_at_an_ending) {
  open_stage(stage_load("assets/stages/bind-14.json", &problems));
  int sets = 0;
  for (const cutscene_t *it = stage->cutscenes; it < stage->cutscenes + stage->cutscene_count;
       it++) {
    for (int step = 0; step < it->command_count; step++) {
      int flag = it->commands[step].flag;
      if (flag != NONE && strcmp(stage->flags[flag], "story.told") == 0) {
        EXPECT_INT(COMMAND_END, it->commands[step + 1].kind);
        sets++;
      }
    }
  }
  EXPECT_INT(2, sets);
}

TEST(a_scene_that_was_watched_or_skipped_is_in_the_journal_and_does_not_play_again) {
  for (int cut = 0; cut < 2 * COUNT_OF(CUTS); cut++) {
    come_to_the_flood("", "");
    EXPECT(walks_into_a_scene());
    while (SHOWN.now->cutscenes.count) {
      game_tick(&game, (input_t){.buttons = cut % 2 ? INPUT_SKIP : INPUT_ADVANCE});
    }
    CUTS[cut / 2]();
    expect_whole_flood();
    game_return_to_bench(&game);
    EXPECT_NOT(walks_into_a_scene());
  }
}

TEST(g3_dying_or_asking_for_a_hint_neither_cuts_talk_short_nor_repeats_it) {
  come_to_the_flood("", "");
  EXPECT(walks_into_a_scene());
  game_tick(&game, (input_t){.buttons = INPUT_ADVANCE});
  const command_t *line = cutscenes_command(SHOWN.stage, SHOWN.now);
  game_ask_hint(&game);
  harm_kill(&(sim_t){SHOWN.stage, SHOWN.now, &events}, ref_player(0));
  idle(2 * RESPAWN_TICKS);
  EXPECT(line == cutscenes_command(SHOWN.stage, SHOWN.now));
  game_tick(&game, (input_t){.buttons = INPUT_SKIP});
  expect_whole_flood();
  EXPECT_NOT(walks_into_a_scene());
}

TEST(the_first_line_of_a_new_game_survives_a_reload_and_the_next_is_not_given_away) {
  open_game();
  game_new(&game);
  idle(60);
  EXPECT(times_in_journal("paper-01.a") && !times_in_journal("paper-01.b"));
  reload();
  EXPECT(times_in_journal("paper-01.a") && times_in_journal("paper-01.b"));
  idle(60);
  TEST_ASSERT_EQUAL_STRING("paper-01.a", cutscenes_command(SHOWN.stage, SHOWN.now)->line);
}

TEST(talk_that_is_walked_out_on_is_in_the_journal_as_the_flags_would_have_had_it) {
  open_game();
  game_open_stage(
      &game, quoted("{'version':1,'id':'t','grid':['....E','....E','.S..E','#####'],'things':["
                    "{'kind':'start','at':'S'},{'kind':'exit','at':'E'}],'cutscenes':[{'id':'a',"
                    "'entry':true,'commands':[{'delay':200},{'say':'One','unless':'x'},{'set':'x'},"
                    "{'say':'Two','if':'x'},{'say':'Never','unless':'x'}]}]}"));
  while (game_screen(&game) == SCREEN_PLAY) {
    game_tick(&game, (input_t){.move = 1});
  }
  EXPECT(times_in_journal("One") && times_in_journal("Two") && !times_in_journal("Never"));
}

TEST(a_scene_that_an_old_save_marked_and_never_logged_is_in_the_journal_and_plays_once) {
  come_to_the_flood("'ink-06/alembic','ink-06/flood','ink-06/morning'", "'proofreader','ink-06.a'");
  expect_whole_flood();
  EXPECT(times_in_journal("ink-06.b") && !times_in_journal("ink-06.c"));
  EXPECT(walks_into_a_scene());
  game_tick(&game, (input_t){.buttons = INPUT_SKIP});
  reload();
  expect_whole_flood();
  EXPECT_NOT(walks_into_a_scene());
}
