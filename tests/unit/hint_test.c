// Hints: the line, the way on from the room as it is, and the room that waits meanwhile.

#include "../support/stray.h"
#include "campaign.h"
#include "replay/mechanics.h"
#include "session/assists/assists.h"
#include "session/assists/hint_line.h"
#include "session/assists/hint_search.h"
#include "sim/bosses/boss.h"

#include <stdlib.h>
#include <string.h>

#define HINT (SHOWN.hint)
#define GHOST (HINT.shown.now)

enum { SECOND = TICKS_PER_SECOND };

static void press(void) {
  idle(HINT.holds_room ? SECOND / 2 : 0);
  game_ask_hint(&game);
}

static hash_t own_hash(void) { return room_hash(SHOWN.now, SHOWN.stage); }

static void expect_step(void) {
  ask_for_step(&game);
  TEST_ASSERT_EQUAL_MESSAGE(HINT_STEP, HINT.phase, SHOWN.stage->id);
}

static void watch_step(void) {
  while (GHOST->tick < HINT.shown.first_tick + HINT.shown.end && GHOST->exit == NONE) {
    idle(1);
  }
}

static void watch_every_step(void) {
  for (watch_step(); hint_has_more(&HINT); watch_step()) {
    int step = HINT.shown.step;
    int reached = GHOST->tick;
    press();
    EXPECT_INT(step + 1, HINT.shown.step);
    EXPECT(GHOST->tick >= reached);
  }
}

// Plays what the ghost does in its first step, or in all of them, in the player's own room.
static void copy_ghost(bool wholly) {
  int length = wholly ? HINT.shown.length : HINT.shown.end;
  input_t *inputs = memory_take(sizeof *inputs * (size_t)length);
  memcpy(inputs, HINT.shown.inputs, sizeof *inputs * (size_t)length);
  game_tick(&game, (input_t){.buttons = INPUT_FIRE_FIRST}); // which only puts the hint away
  for (int tick = 0; tick < length; tick++) {
    game_tick(&game, inputs[tick]);
  }
  free(inputs);
  while (game_screen(&game) == SCREEN_PLAY && SHOWN.now->exit != NONE) {
    idle(1);
  }
}

static void expect_hint_arrives(const char *id) {
  game_practise(&game, id);
  expect_step();
  watch_every_step();
  TEST_ASSERT_TRUE_MESSAGE(errand_is_done(&HINT.plan.errand, SHOWN.stage, GHOST), id);
  EXPECT_INT(0, SHOWN.now->tick);
}

TEST(every_rooms_hint_arrives) {
  open_game();
  EACH_ROOM (id) {
    expect_hint_arrives(*id);
  }
  for (int i = 0; i < game.campaign.world.samples.count; i++) {
    expect_hint_arrives(game.campaign.world.samples.names[i]);
  }
}

TEST(every_puzzle_begins_with_its_line_and_every_line_has_its_puzzle) {
  arena_t arena = {0};
  source_t text;
  EXPECT(source_read(&text, "assets/text/en.json", &arena, &problems));
  int unused = 0;
  for (const char *at = text.text; (at = strstr(at, "\"idea.")); at++) {
    unused++;
  }
  open_game();
  EACH_ROOM (id) {
    game_practise(&game, *id);
    press();
    TEST_ASSERT_EQUAL_MESSAGE(puzzle_of(&game, *id) != NULL, HINT.phase == HINT_LINE, *id);
    const world_graph_room_t *place =
        &game.campaign.graph.rooms[world_find_room(&game.campaign.world, *id)];
    for (int i = 0; i < place->solution.script_count; i++) {
      const script_t *script = &place->solution.scripts[i];
      if (hint_line_puzzle(place, script->to) == script) {
        hint_key_t key = hint_line_key(place->stage, script->to);
        TEST_ASSERT_TRUE_MESSAGE(strstr(text.text, text_of("\"%s\"", key.text)), key.text);
        unused--;
      }
    }
  }
  EXPECT_INT(0, unused);
  arena_free(&arena);
}

// Each hint is asked for afresh, so one that undid the last would go round for ever.
TEST(doing_only_the_step_that_each_hint_shows_finishes_the_game) {
  open_game();
  game_new(&game);
  int detours = 0;
  int warnings = 0;
  for (int serial = 0, hints = 0; game_screen(&game) == SCREEN_PLAY; hints++) {
    hints = serial == SHOWN.serial ? hints : 0;
    serial = SHOWN.serial;
    TEST_ASSERT_TRUE_MESSAGE(hints < 40, game.own.progress.room);
    TEST_ASSERT_TRUE_MESSAGE(session_clock(&game.own) < 3600 * SECOND, game.own.progress.room);
    expect_step();
    EXPECT_INT(0, HINT.plan.lacks & SHOWN.now->abilities);
    detours += HINT.plan.detour;
    warnings += HINT.plan.lacks != 0;
    copy_ghost(false);
  }
  EXPECT_INT(SCREEN_END, game_screen(&game));
  EXPECT_INT(1, progress_count_flags(&game.own.progress, ENDING_FLAG));
  EXPECT(detours > 0 && warnings > 0);
}

TEST(off_the_path_most_rooms_are_joined_and_from_exactly_where_the_player_is) {
  open_game();
  int states = 0;
  int joined = 0;
  EACH_ROOM (id) {
    stray_t how = (stray_t)random_between(STRAY_PART_WAY, STRAY_SHOOTING);
    if (!puzzle_of(&game, *id) || !stray(&game, *id, how, first_seed)) {
      continue;
    }
    hash_t own = own_hash();
    ask_for_step(&game);
    states++;
    if (HINT.phase == HINT_STEP) {
      joined++;
      TEST_ASSERT_TRUE_MESSAGE(own == room_hash(GHOST, SHOWN.stage), *id);
      watch_every_step();
      bool has_hit = boss_hits_taken(SHOWN.stage, GHOST) > boss_hits_taken(SHOWN.stage, SHOWN.now);
      TEST_ASSERT_TRUE_MESSAGE(has_hit || errand_is_done(&HINT.plan.errand, SHOWN.stage, GHOST),
                               *id);
    }
    TEST_ASSERT_TRUE_MESSAGE(own == own_hash(), *id);
  }
  EXPECT(states >= 40);
  EXPECT(joined >= states * 4 / 5);
}

TEST(what_has_been_done_is_not_shown_again) {
  open_game();
  game_practise(&game, "paper-05");
  expect_step();
  int whole = HINT.shown.length;
  while (!SHOWN.now->things[SHOWN.stage->kinds[KIND_BUTTON].first].on) {
    copy_ghost(false);
    expect_step();
  }
  EXPECT(HINT.shown.length < whole / 2);
  EXPECT_NOT(HINT.join.found.mechanics & MECHANIC_PORTALS);
}

TEST(a_way_on_that_needs_an_ability_says_which) {
  open_game();
  game_new(&game);
  progress_move(&game.own.progress, "paper-10", "west");
  game_restart_room(&game);
  press();
  EXPECT(HINT.plan.detour && HINT.phase != HINT_LINE);
  EXPECT_INT(BOTH_PORTALS, HINT.plan.lacks);
}

TEST(the_line_is_given_once_and_stays_up_while_it_is_tried) {
  open_game();
  game_practise(&game, "paper-07");
  game_ask_hint(&game);
  game_ask_hint(&game); // the second half of a double press
  idle(20 * SECOND);
  EXPECT_INT(HINT_LINE, HINT.phase);
  EXPECT_INT(0, SHOWN.now->tick);
  game_tick(&game, (input_t){.move = 1});
  idle(5 * SECOND);
  EXPECT_INT(HINT_LINE, HINT.phase);
  EXPECT_INT(5 * SECOND + 1, SHOWN.now->tick);
  idle(5 * SECOND);
  EXPECT_INT(HINT_NONE, HINT.phase);
  press();
  EXPECT(HINT.phase == HINT_LOOKING || HINT.phase == HINT_STEP);
}

TEST(a_step_is_shown_in_the_ghosts_room_and_repeats_and_the_last_is_put_away) {
  open_game();
  game_practise(&game, "paper-10");
  game_pause(&game);
  expect_step();
  EXPECT_INT(SCREEN_PLAY, game_screen(&game));
  EXPECT(game_room_view(&game).now == GHOST && game_room_view(&game).watched == GHOST);
  watch_step();
  EXPECT(GHOST->portals[0].open || GHOST->portals[1].open);
  EXPECT_NOT(SHOWN.now->portals[0].open || SHOWN.now->portals[1].open);
  int end = GHOST->tick;
  idle(SECOND);
  EXPECT_INT(end, GHOST->tick);
  idle(SECOND);
  EXPECT(GHOST->tick < end);
  watch_every_step();
  EXPECT(HINT.shown.step >= 3);
  game_pause(&game);
  press();
  EXPECT(game_screen(&game) == SCREEN_PLAY && HINT.phase == HINT_STEP);
  press();
  EXPECT(HINT.phase == HINT_NONE && game_room_view(&game).now == SHOWN.now);
}

TEST(a_boss_fights_the_ghost_and_nothing_hurts_the_player_who_watches) {
  open_game();
  game_practise(&game, "ink-09");
  expect_step();
  while (!boss_holds_player(SHOWN.stage, SHOWN.now)) {
    copy_ghost(false);
    expect_step();
  }
  hash_t own = own_hash();
  int hits = boss_hits_taken(SHOWN.stage, SHOWN.now);
  watch_every_step();
  EXPECT(boss_hits_taken(SHOWN.stage, game_room_view(&game).now) > hits);
  EXPECT(own == own_hash());
}

TEST(only_a_new_press_plays_on_and_a_shot_at_the_ghosts_room_is_not_fired) {
  open_game();
  game_practise(&game, "paper-07");
  const input_t walk = {.move = 1};
  game_tick(&game, walk);
  game_ask_hint(&game);
  game_tick(&game, walk);
  EXPECT(HINT.holds_room && SHOWN.now->tick == 1);
  idle(1);
  game_tick(&game, walk);
  EXPECT(!HINT.holds_room && SHOWN.now->tick == 2);

  expect_step();
  hash_t own = own_hash();
  game_tick(&game, (input_t){.buttons = INPUT_FIRE_FIRST});
  EXPECT(HINT.phase == HINT_NONE && own == own_hash());

  expect_step();
  assists_set_rewinding(&game.own, true);
  idle(1);
  EXPECT(HINT.phase == HINT_NONE && SHOWN.now->tick == 1);
}

// A block to jump over, and behind the start a pit that is too deep to jump out of.
#define PIT_PACK                                                                                   \
  "{'version':1,'rooms':[{'version':1,'id':'pit','grid':['................','................',"   \
  "'................','................','..........#.....','#...############',"                   \
  "'#...############','#...############','#...############','#...############',"                   \
  "'#...############','################'],'things':[{'kind':'start','id':'s','at':[6,4]},"         \
  "{'kind':'exit','id':'e','at':[15,2],'size':[1,3]}]}]%s}"
#define AUTHORS_RUN ",'run':[[5,0,0],[8,1,0],[12,1,1],[120,1,0]]"

static void open_pit(const char *run, int move, int ticks) {
  open_game();
  game_open_link(&game, quoted(PIT_PACK, run).text);
  TEST_ASSERT_EQUAL_MESSAGE(SCREEN_PLAY, game_screen(&game), game.problems.text);
  for (int i = 0; i < ticks; i++) {
    game_tick(&game, (input_t){.move = (int16_t)move});
  }
  idle(SECOND);
}

TEST(a_shared_room_has_steps_from_its_authors_run_and_they_mark_the_time) {
  open_pit(AUTHORS_RUN, 1, 2 * SECOND); // up against the block
  expect_step();
  copy_ghost(true);
  EXPECT_INT(SCREEN_END, game_screen(&game));
  EXPECT(game.own.attempt.assists);
}

TEST(with_no_way_on_it_says_so_and_then_shows_the_run_from_the_start) {
  open_pit(AUTHORS_RUN, -1, 2 * SECOND);
  ask_for_step(&game);
  int ticket = hint_search_ticket(&game.own);
  EXPECT(HINT.phase == HINT_LOOKING && ticket);
  game_take_solution(&game, ticket, "");
  EXPECT_INT(HINT_NOT_FOUND, HINT.phase);
  EXPECT_INT(0, hint_search_ticket(&game.own));
  press();
  EXPECT(HINT.is_from_start && GHOST->tick == 0);
  watch_every_step();
  EXPECT(GHOST->exit != NONE);
}

static const char *solution_with(const char *moves) {
  return quoted("{'version':1,'stage':'pit','runs':[{'from':'s','to':'e','moves':[%s]}]}", moves)
      .text;
}

#define WAY_OUT "{'jump':12},{'walk':16,'until':'passed'}"

TEST(the_solvers_answer_is_shown_only_if_it_is_awaited_and_arrives) {
  open_pit("", 1, 2 * SECOND);
  ask_for_step(&game);
  int stale = hint_search_ticket(&game.own);
  game_tick(&game, (input_t){.move = 1});
  EXPECT_INT(0, hint_search_ticket(&game.own));
  ask_for_step(&game);
  game_take_solution(&game, stale, solution_with(WAY_OUT));
  game_lose_solver(&game, stale);
  EXPECT_INT(HINT_LOOKING, HINT.phase);
  game_take_solution(&game, hint_search_ticket(&game.own), solution_with("{'walk':16}"));
  EXPECT_INT(HINT_NOT_FOUND, HINT.phase);
  press();
  EXPECT_INT(HINT_NONE, HINT.phase); // with no run to show from the start

  ask_for_step(&game);
  game_lose_solver(&game, hint_search_ticket(&game.own));
  EXPECT_INT(HINT_NO_SOLVER, HINT.phase);
  press();

  ask_for_step(&game);
  game_take_solution(&game, hint_search_ticket(&game.own), solution_with(WAY_OUT));
  EXPECT_INT(HINT_STEP, HINT.phase);
  copy_ghost(true);
  EXPECT_INT(SCREEN_END, game_screen(&game));
}
