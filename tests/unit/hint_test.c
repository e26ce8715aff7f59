// Hints: which run is shown, and how it is cut into steps.

#include "campaign.h"

#define HINT (SHOWN.hint)
#define GHOST (SHOWN.ghost)

// Presses through every step, and leaves the ghost at the end of the last.
static void watch_whole_hint(void) {
  const stage_t *shown = SHOWN.stage;
  int reached = 0;
  do {
    game_ask_hint(&game);
    TEST_ASSERT_TRUE_MESSAGE(HINT.step > 0, shown->id);
    EXPECT_INT(reached, GHOST.now->tick);
    reached = HINT.ends[int_max(HINT.step, 0)];
    EXPECT(reached > GHOST.now->tick);
    while (GHOST.now->tick < reached) {
      hint_step(&HINT, &GHOST, shown);
      TEST_ASSERT_TRUE_MESSAGE(GHOST.now->players[0].body.present, shown->id);
    }
  } while (HINT.step < HINT.step_count);
}

static bool ghost_has_arrived(void) {
  const room_t *start = SHOWN.now;
  bool arrived = GHOST.now->exit != NONE || GHOST.now->abilities != start->abilities ||
                 GHOST.now->flags != start->flags ||
                 GHOST.now->players[0].checkpoint != start->players[0].checkpoint;
  for (int i = 0; i < SHOWN.stage->thing_count; i++) {
    arrived = arrived || (stage_thing_ends_game(SHOWN.stage, i) && GHOST.now->things[i].on);
  }
  return arrived;
}

static void expect_hint_arrives(const char *id) {
  game_practise(&game, id);
  watch_whole_hint();
  TEST_ASSERT_TRUE_MESSAGE(ghost_has_arrived(), id);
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

TEST(doing_only_what_the_hints_show_finishes_the_game) {
  open_game();
  game_new(&game);
  int detours = 0;
  int warnings = 0;
  for (int hints = 0; game_screen(&game) == SCREEN_PLAY; hints++) {
    TEST_ASSERT_TRUE_MESSAGE(hints < 4 * game.campaign.world.room_count, game.own.progress.room);
    game_ask_hint(&game);
    TEST_ASSERT_TRUE_MESSAGE(HINT.step, game.own.progress.room);
    EXPECT(SHOWN.now->tick || SHOWN.now->players[0].checkpoint == GHOST.now->players[0].checkpoint);
    EXPECT_INT(0, GHOST.now->abilities & ~SHOWN.now->abilities);
    EXPECT_INT(0, HINT.lacks & SHOWN.now->abilities);
    detours += HINT.detour;
    warnings += HINT.lacks != 0;

    ghost_t ghost = GHOST; // taken, since a new ability puts the hint away
    GHOST = (ghost_t){0};
    HINT = (hint_t){0};
    room_copy(SHOWN.now, ghost.now, SHOWN.stage); // to start exactly as it does
    for (int tick = 0; tick < ghost.length; tick++) {
      game_tick(&game, ghost.timeline.inputs[tick]);
    }
    ghost_end(&ghost);
    while (game_screen(&game) == SCREEN_PLAY && SHOWN.now->exit != NONE) {
      idle(1);
    }
  }
  EXPECT_INT(SCREEN_END, game_screen(&game));
  EXPECT_INT(1, progress_count_flags(&game.own.progress, ENDING_FLAG));
  EXPECT(detours > 0 && warnings > 0);
}

TEST(a_way_on_that_needs_an_ability_says_which) {
  open_game();
  game_new(&game);
  progress_move(&game.own.progress, "paper-10", "west");
  game_restart_room(&game);
  game_ask_hint(&game);
  EXPECT(HINT.asked && HINT.detour);
  EXPECT_INT(BOTH_PORTALS, HINT.lacks);
}

TEST(a_step_rests_repeats_and_is_put_away_after_the_last) {
  open_game();
  game_practise(&game, "paper-10");
  game_pause(&game);
  game_ask_hint(&game);
  EXPECT_INT(SCREEN_PLAY, game_screen(&game));
  EXPECT(HINT.step_count >= 3);
  EXPECT(game_room_view(&game).watched == GHOST.now);
  idle(HINT.ends[1] + 30);
  EXPECT_INT(HINT.ends[1], GHOST.now->tick);
  EXPECT(GHOST.now->portals[0].open || GHOST.now->portals[1].open);
  EXPECT_NOT(SHOWN.now->portals[0].open || SHOWN.now->portals[1].open);
  idle(2 * TICKS_PER_SECOND);
  EXPECT(GHOST.now->tick < HINT.ends[1]);

  game_ask_hint(&game);
  game_tick(&game, (input_t){.move = 1});
  EXPECT(game_room_view(&game).watched == SHOWN.now);
  for (int left = HINT.step_count - HINT.step; left >= 0; left--) {
    game_ask_hint(&game);
  }
  EXPECT(!HINT.asked && !GHOST.now);
}

static void put_away(void) {
  while (HINT.asked) {
    game_ask_hint(&game);
  }
}

TEST(a_hint_takes_up_from_the_checkpoint_reached_and_then_from_the_entrance) {
  open_game();
  int resumed = 0;
  EACH_ROOM (id) {
    game_practise(&game, *id);
    if (!SHOWN.stage->kinds[KIND_CHECKPOINT].count) {
      continue;
    }
    game_ask_hint(&game);
    ghost_seek(&GHOST, SHOWN.stage, GHOST.length);
    int checkpoint = GHOST.now->players[0].checkpoint;
    if (SHOWN.stage->things[checkpoint].kind != KIND_CHECKPOINT) {
      continue;
    }
    game_restart_room(&game);
    SHOWN.now->players[0].checkpoint = checkpoint;
    game_ask_hint(&game);
    resumed += HINT.step > 1;
    TEST_ASSERT_TRUE_MESSAGE(GHOST.now->players[0].checkpoint != checkpoint, *id);
    ghost_seek(&GHOST, SHOWN.stage, HINT.ends[HINT.step]);
    TEST_ASSERT_EQUAL_MESSAGE(checkpoint, GHOST.now->players[0].checkpoint, *id);
    put_away();
    game_ask_hint(&game);
    EXPECT_INT(1, HINT.step);
  }
  EXPECT(resumed >= 10);
}
