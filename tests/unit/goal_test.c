// What counts as solving a room or a pack, for a link, a playtest and the solver.

#include "edit/play/playtest.h"
#include "solve/solve.h"
#include "workshop.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LEFT "[200,-1,0]"
#define RIGHT "[200,1,0]"
#define WEST "{'kind':'exit','id':'w','at':[0,0],'size':[1,3]"
#define EAST "{'kind':'exit','id':'e','at':[15,0],'size':[1,3]"
#define START "{'kind':'start','id':'s','at':[7,2]}"
#define PRIZE(x) "{'kind':'erratum','at':[" #x ",2]}"
#define OPEN "'................'"
#define WALLED "'..........#.....'"
#define ROOM_WITH(id, row, things, more)                                                           \
  "{'version':1,'id':'" id "','grid':[" row "," row "," row ",'################'],"                \
  "'things':[" things "]" more "}"
#define ROOM(id, row, things) ROOM_WITH(id, row, things, "")
#define CORRIDOR ROOM("a", OPEN, WEST "}," EAST "}")

static source_t pack_of(const char *rooms, const char *run) {
  return quoted("{'version':1,'rooms':[%s],'run':[%s]}", rooms, run);
}

static int proves(const char *rooms, const char *run) {
  pack_t pack;
  TEST_ASSERT_TRUE_MESSAGE(pack_parse(&pack, pack_of(rooms, run), &problems), problems.text);
  pack_free(&pack);
  return author_run_finish(pack_of(rooms, run)).ticks;
}

static void open_link(const char *rooms, const char *run) {
  open_game();
  game_open_link(&game, pack_of(rooms, run).text);
}

static void hold(int ticks, int move) {
  for (int i = 0; i < ticks && game_screen(&game) == SCREEN_PLAY; i++) {
    game_tick(&game, (input_t){.move = (int16_t)move});
  }
}

static void expect_view(const char *part) {
  static char *text;
  free(text);
  text = json_finish(view_of(&game).json);
  EXPECT_TEXT(quoted("%s", part).text, text);
}

TEST(walking_back_out_solves_nothing) {
  EXPECT(proves(CORRIDOR, RIGHT));
  EXPECT_NOT(proves(CORRIDOR, LEFT));
  EXPECT_NOT(proves(ROOM("a", OPEN, WEST "}"), LEFT));
  EXPECT_NOT(proves(ROOM("a", WALLED, WEST "}," EAST "}," PRIZE(5)), RIGHT "," LEFT));
}

TEST(exits_that_touch_the_way_in_are_the_way_in) {
#define SLICE(id, y) "{'kind':'exit','id':'" id "','at':[0," #y "],'arrive':[2,3]}"
  EXPECT_NOT(
      proves(ROOM("a", OPEN, SLICE("top", 0) "," SLICE("low", 2) "," SLICE("mid", 1)), LEFT));
  EXPECT_NOT(proves(ROOM("a", OPEN,
                         "{'kind':'exit','id':'in','at':[0,0],'size':[1,3],'arrive':[4,3]},"
                         "{'kind':'exit','id':'over','at':[0.5,0],'size':[1,3]}"),
                    LEFT));
}

TEST(a_dead_end_is_solved_by_its_prizes) {
  EXPECT(proves(ROOM("a", OPEN, WEST "}," PRIZE(5)), RIGHT));
  EXPECT_NOT(proves(ROOM("a", OPEN, WEST "}," PRIZE(5)), LEFT));
  EXPECT_NOT(proves(ROOM("a", WALLED, WEST "}," PRIZE(5) "," PRIZE(13)), RIGHT));
  EXPECT(proves(ROOM("a", WALLED, WEST "}," PRIZE(5) "," PRIZE(13)), RIGHT "," LEFT));
}

TEST(a_goal_that_is_held_from_the_start_solves_nothing) {
#define PICKUP WEST "},{'kind':'pickup','at':[5,2],'gives':'dash'}"
  EXPECT(proves(ROOM("a", OPEN, PICKUP), RIGHT));
  EXPECT_NOT(proves(ROOM_WITH("a", OPEN, PICKUP, ",'abilities':['dash']"), RIGHT "," LEFT));
  EXPECT_NOT(proves(ROOM_WITH("a", OPEN, START,
                              ",'cutscenes':[{'id':'c','entry':true,'lock':true,"
                              "'commands':[{'end':'now'}]}]"),
                    RIGHT));
}

TEST(a_pack_is_not_solved_by_leaving_a_later_room_the_way_one_came) {
#define TWO ROOM("a", OPEN, START "," EAST ",'to':'b/w'}") "," ROOM("b", OPEN, WEST "}," EAST "}")
  EXPECT(proves(TWO, RIGHT));
  EXPECT_NOT(proves(TWO, "[50,1,0]," LEFT));
}

TEST(an_exit_to_an_entrance_that_is_not_there_makes_the_first_one_the_way_in) {
#define TO(entrance) ROOM("a", OPEN, START "," EAST ",'to':'b/" entrance "'}") ","
  EXPECT_NOT(proves(TO("gone") ROOM("b", OPEN, EAST "}"), RIGHT "," RIGHT));
  EXPECT(
      proves(TO("c") ROOM("b", OPEN, EAST "},{'kind':'checkpoint','id':'c','at':[3,2]}"), RIGHT));
}

TEST(a_room_or_a_pack_that_nothing_could_solve_has_a_problem) {
  open_workshop();
  ask_with("open", quoted(ROOM("a", OPEN, WEST "}")).text);
  EXPECT_INT(1, editor.fault_count);
  TEST_ASSERT_EQUAL_STRING("no-exit", editor.faults[0].text);
  ask_with("open", pack_of(TO("w") ROOM("b", OPEN, WEST ",'to':'a/e'}"), "").text);
  EXPECT_INT(1, editor.fault_count);
  TEST_ASSERT_EQUAL_STRING("no-goal", editor.faults[0].text);
}

TEST(a_run_may_double_back_through_a_pack) {
#define HUB ROOM("a", OPEN, WEST "}," EAST ",'to':'b/w'}") ","
  EXPECT_NOT(proves(HUB ROOM("b", OPEN, WEST ",'to':'a/e'}"), RIGHT "," LEFT "," LEFT));
  EXPECT(proves(HUB ROOM("b", OPEN, WEST ",'to':'a/e'}," PRIZE(5)), RIGHT));
  EXPECT(proves(ROOM("a", OPEN, START "," WEST "}," EAST ",'to':'b/w'}") "," ROOM(
                    "b", OPEN, WEST ",'to':'a/e'}"),
                RIGHT "," LEFT "," LEFT));
}

TEST(a_room_that_no_exit_leads_to_is_a_problem_and_leaves_the_pack_unproven) {
  open_workshop();
  ask_with("open", pack_of(CORRIDOR "," ROOM("b", OPEN, WEST "}," EAST "}"), RIGHT).text);
  EXPECT_INT(0, editor_proven_ticks(&editor));
  EXPECT_INT(1, editor.fault_count);
  TEST_ASSERT_EQUAL_STRING("unreached", editor.faults[0].text);
  TEST_ASSERT_EQUAL_STRING("b", editor.faults[0].key);
}

TEST(a_run_that_leaves_out_a_side_room_says_so) {
  open_link(ROOM("a", OPEN, START "," WEST "}," EAST ",'to':'b/w'}") "," ROOM("b", OPEN,
                                                                              WEST ",'to':'a/e'}"),
            LEFT);
  expect_view("'verified':true,'rooms':[1,2]");
}

TEST(whoever_walks_back_out_is_turned_back_and_starts_afresh) {
  open_link(CORRIDOR, RIGHT);
  while (!SHOWN.was_turned_back) {
    EXPECT_INT(SCREEN_PLAY, game_screen(&game));
    hold(1, -1);
  }
  expect_view("'prompt':'shared.way-in'");
  hold(400, 1);
  expect_view("'verdict':'level'");
}

TEST(a_stage_that_is_being_worked_on_has_no_false_end_either) {
  open_game();
  game_open_stage(&game, quoted(CORRIDOR));
  hold(100, -1);
  EXPECT_INT(SCREEN_PLAY, game_screen(&game));
  hold(400, 1);
  EXPECT_INT(SCREEN_END, game_screen(&game));
}

TEST(the_clock_waits_for_the_first_move_of_author_and_player_alike) {
  EXPECT_INT(proves(CORRIDOR, RIGHT), proves(CORRIDOR, "[90,0,0]," RIGHT));
  open_link(CORRIDOR, RIGHT);
  hold(120, 0);
  EXPECT_INT(0, game_clock(&game));
  hold(10, 1);
  EXPECT_INT(10, game_clock(&game));
  game_restart_room(&game);
  hold(30, 0);
  hold(400, 1);
  EXPECT_INT(game.own.attempt.authors.ticks, game_clock(&game));
}

TEST(waiting_out_a_fall_saves_no_time) {
#define SHAFT                                                                                      \
  ROOM("a", OPEN "," OPEN "," OPEN,                                                                \
       "{'kind':'start','id':'s','at':[7,2]},{'kind':'exit','id':'e','at':[15,0],'size':[1,9]}")
  EXPECT(proves(SHAFT, "[90,0,0]," RIGHT) > proves(SHAFT, RIGHT) + 20);
}

TEST(times_are_compared_only_to_the_same_end) {
#define FORK ROOM("a", OPEN, START "," WEST "}," EAST "}")
  static const struct {
    int pause, move;
    const char *verdict;
  } GOES[] = {{0, 1, "'faster'"}, {90, 1, "'slower'"}, {0, -1, "'elsewhere'"}};
  for (int i = 0; i < COUNT_OF(GOES); i++) {
    open_link(FORK, "[1,1,0],[30,0,0]," RIGHT);
    hold(1, GOES[i].move);
    hold(GOES[i].pause, 0);
    hold(400, GOES[i].move);
    expect_view(GOES[i].verdict);
  }
}

TEST(every_assist_marks_a_go_though_it_is_switched_off_before_the_end) {
  static const struct {
    setting_t setting;
    int value;
    const char *mark;
  } ASSISTS[] = {{SETTING_SPEED, 50, "'assists':['speed']"},
                 {SETTING_AIM_TIME, AIM_TIME_FROZEN, "'assists':['aim-time']"},
                 {SETTING_INVULNERABLE, 1, "'assists':['invulnerable']"},
                 {SETTING_EXTRA_DASHES, 1, "'assists':['extra-dashes']"}};
  for (int i = 0; i < COUNT_OF(ASSISTS); i++) {
    open_link(ROOM_WITH("a", OPEN, WEST "}," EAST "}", ",'abilities':['dash']"), RIGHT);
    game.settings.values[ASSISTS[i].setting] = ASSISTS[i].value;
    hold(10, 1);
    game.settings = settings_default();
    hold(400, 1);
    expect_view(ASSISTS[i].mark);
  }
  open_link(CORRIDOR, RIGHT);
  hold(10, 1);
  assists_set_rewinding(game_session(&game), true);
  hold(3, 0);
  assists_set_rewinding(game_session(&game), false);
  hold(400, 1);
  expect_view("'assists':['rewind']");
}

static void run_aided_trial(bool with_hint, int pause) {
  game_start_trial(&game, "paper-02/west/east", "");
  EXPECT_INT(SCREEN_PLAY, game_screen(&game));
  if (with_hint) {
    game_ask_hint(&game);
  }
  game_tick(&game, (input_t){.buttons = INPUT_GRAB});
  hold(pause, 0);
  controller_t controller = controller_begin(game.side.trial.course.script, SHOWN.stage, SHOWN.now);
  while (game_screen(&game) == SCREEN_PLAY && !controller.stuck) {
    game_tick(&game, controller_step(&controller, SHOWN.stage, SHOWN.now));
  }
}

TEST(a_best_time_in_a_trial_is_marked_until_it_is_beaten_unaided) {
  play_up_to("paper-03");
  game_pause(&game);
  game_show_trials(&game);
  run_aided_trial(true, 20);
  expect_view("'assists':['hint']");
  expect_view("'assisted':true");
  run_aided_trial(false, 0);
  expect_view("'assists':[]");
  EXPECT_NOT(records_is_assisted(&game.records, game.side.trial.course.record.text));
}

static void playtest(int ticks, int move) {
  for (int i = 0; i < ticks && game_screen(&game) == SCREEN_PLAY; i++) {
    game_tick(&game, playtest_steer(&editor, (input_t){.move = (int16_t)move}));
  }
  playtest_follow(&editor);
}

TEST(a_playtest_goes_on_after_a_pause_and_after_walking_back_out) {
  open_workshop();
  ask_with("open", quoted(CORRIDOR).text);
  ask("'do':'play','fromStart':true");
  playtest(60, -1);
  EXPECT_INT(0, editor_proven_ticks(&editor));
  game_pause(&game);
  playtest_follow(&editor);
  EXPECT_INT(SCREEN_PAUSE, game_screen(&game));
  game_resume(&game);
  playtest(400, 1);
  EXPECT(editor_proven_ticks(&editor) > 0);
}

TEST(a_playtest_with_an_assist_proves_nothing) {
  open_workshop();
  game.settings.values[SETTING_SPEED] = 50;
  ask("'do':'play','fromStart':true");
  playtest(400, 1);
  TEST_ASSERT_EQUAL_STRING("assisted", editor.notice);
  EXPECT_INT(0, editor_proven_ticks(&editor));
}

TEST(the_first_release_s_pack_is_still_proven) {
  arena_t arena = {0};
  source_t source;
  EXPECT(source_read(&source, "tests/fixtures/pack-v1.json", &arena, &problems));
  int ticks = author_run_finish(source).ticks;
  arena_free(&arena);
  EXPECT(ticks > 0);
}

// A corridor with a sealed cellar of so many things. The caller frees it.
static char *crowded(int lasers, int cubes, int idle_ticks) {
  cJSON *pack = cJSON_Parse(
      quoted("{'version':1,'run':[[%d,0,0]," RIGHT "],'rooms':[{'version':1,'id':'a','grid':[" OPEN
             "," OPEN "," OPEN ",'################','#.#.############','################'],"
             "'things':[" WEST "}," EAST "}]}]}",
             idle_ticks)
          .text);
  cJSON *things = list_in(list_in(pack, "rooms")->child, "things");
  for (int i = 0; i < lasers + cubes; i++) {
    const char *thing =
        i < lasers ? "{'kind':'laser','facing':'up','at':[1,4]}" : "{'kind':'cube','at':[3,4]}";
    cJSON_AddItemToArray(things, cJSON_Parse(quoted("%s", thing).text));
  }
  return json_finish(pack);
}

static bool crowd_is_proven(int lasers, int cubes, int idle_ticks) {
  char *text = crowded(lasers, cubes, idle_ticks);
  int ticks = author_run_finish(source_of_text("", text)).ticks;
  free(text);
  return ticks;
}

TEST(a_proof_pays_for_each_laser_against_each_cube) {
  EXPECT(crowd_is_proven(400, 30, 1));
  EXPECT(crowd_is_proven(430, 0, 1100));
  EXPECT_NOT(crowd_is_proven(400, 30, 1100));
}

static struct {
  int64_t last, longest_gap, budget;
} asked;

static bool note_question(void *context, solve_progress_t progress) {
  (void)context;
  asked.longest_gap = int_max((int)asked.longest_gap, (int)(progress.ticks - asked.last));
  asked.last = progress.ticks;
  return progress.ticks < asked.budget;
}

static bool solves_within(int budget, solve_result_t *result) {
  asked.last = asked.longest_gap = 0;
  asked.budget = budget;
  return solve(&(solve_request_t){stage, {0}, NONE, .seed = 1, .goes_on = note_question}, result);
}

TEST(a_search_in_a_crowded_room_asks_for_time_after_every_few_ticks_to_its_very_end) {
  static solve_result_t result;
  char *text = crowded(700, 0, 1);
  cJSON *pack = cJSON_Parse(text);
  free(text);
  text = cJSON_PrintUnformatted(list_in(pack, "rooms")->child);
  open_stage(stage_parse(source_of_text("", text), &problems));
  free(text);
  cJSON_Delete(pack);
  EXPECT_NOT(solves_within(1500, &result)); // enough to come upon the way, but not to examine it
  EXPECT(asked.last >= 1500 && asked.longest_gap <= 4);
}

TEST(a_way_that_there_was_no_time_to_smooth_is_still_given_and_a_seed_gives_one_answer) {
  static solve_result_t first;
  static solve_result_t again;
  open_stage(stage_load("assets/stages/paper-01.json", &problems));
  EXPECT(solves_within(INT32_MAX, &first));
  int needed = (int)asked.last;
  EXPECT(solves_within(2 * needed, &again));
  EXPECT_INT(first.move_count, again.move_count);
  EXPECT_INT(0, memcmp(first.moves, again.moves, sizeof(move_t) * (size_t)first.move_count));
  EXPECT(solves_within(needed - 2000, &again));
  EXPECT(again.successes >= HUMAN_SUCCESSES);
}
