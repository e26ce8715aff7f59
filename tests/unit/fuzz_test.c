// Damages real files at random and feeds them to every parser. `make fuzz` runs many more seeds.

#include "problems.h"
#include "replay/proof.h"
#include "sim/bosses/boss.h"
#include "workshop.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

CAUSE(shown_on_screen)

enum { TEXT_SIZE = 1 << 15, TRIALS = 500, LINEAGE = 50 };

static void splice(char *text, size_t at, size_t removed, const char *inserted) {
  static char tail[TEXT_SIZE];
  snprintf(tail, sizeof tail, "%s", text + at + removed);
  snprintf(text + at, TEXT_SIZE - at, "%s%s", inserted, tail);
}

// Mostly swaps a value for another, since text that is not JSON at all gets no further than cJSON.
static void damage(char *text) {
  static const char *const VALUES[] = {"0",   "-1",   "1",  "3",     "17.5", "255",  "400",
                                       "1e9", "null", "[]", "[1,2]", "{}",   "\"\"", "\"east\""};
  size_t at = (size_t)random_between(0, int_max((int)strlen(text) - 1, 0));
  const char *value = VALUES[random_between(0, COUNT_OF(VALUES) - 1)];
  int way = random_between(0, 9);
  if (way < 7) {
    value = way < 4 ? text_of("%g", random_between(0, 60) / 2.0) : value;
    at += strcspn(text + at, "0123456789");
    splice(text, at, strspn(text + at, "0123456789."), value);
  } else if (way < 9 && text[at]) {
    text[at] = ".#=+^~-/AW\"x"[random_between(0, 11)];
  } else {
    splice(text, at, int_min(random_between(0, 40), (int)strlen(text + at)), "");
  }
}

// Damage that is accepted stays for the next trial, so that files stray far and yet get past the
// parser.
static void fuzz(const char *path, bool (*try)(source_t source)) {
  static char kept[TEXT_SIZE];
  static char text[TEXT_SIZE];
  arena_t arena = {0};
  source_t clean;
  EXPECT(source_read(&clean, path, &arena, &problems));
  int accepted = 0;
  int unexplained = 0;
  for (int trial = 0; trial < trials(TRIALS); trial++) {
    if (trial % LINEAGE == 0) {
      snprintf(kept, sizeof kept, "%s", clean.text);
    }
    memcpy(text, kept, sizeof text);
    damage(text);
    problems = (problems_t){0};
    bool valid = try(source_of_text("fuzz", text));
    if (valid) {
      memcpy(kept, text, sizeof kept);
      accepted++;
    }
    unexplained += !valid && strncmp(problems_outline(&problems), "fuzz: ", 6) != 0;
  }
  arena_free(&arena);
  EXPECT_INT(0, unexplained);
  printf("%s: %d of %d got past the parser\n", path, accepted, trials(TRIALS));
  EXPECT(accepted > trials(TRIALS) / 10 && accepted < trials(TRIALS));
}

static bool try_stage(source_t source) {
  stage_t *parsed = stage_parse(source, &problems);
  if (parsed) {
    open_stage(parsed);
    for (input_t input = {0}; room->tick < 120 && room->exit == NONE;) {
      input = random_input(input);
      room_step(room, stage, &input, &events);
      expect_bodies_legal();
    }
  }
  return parsed;
}

static bool try_replay(source_t source) {
  replay_t replay;
  bool valid = replay_parse(&replay, source, &problems);
  if (valid) {
    ghost_t ghost = {0};
    ghost_of_replay(&ghost, stage, &replay);
    ghost_seek(&ghost, stage, random_between(0, replay.ticks));
    ghost_end(&ghost);
    replay_free(&replay);
  }
  return valid;
}

static bool try_solution(source_t source) {
  solution_t solution;
  bool valid = solution_parse(&solution, source, &problems);
  if (valid && solution.script_count) {
    proof_t proof;
    proof_play(&proof, solution.scripts, stage, (extras_t){0}, &(problems_t){0});
    replay_free(&proof.replay);
  }
  solution_free(&solution);
  return valid;
}

// One that opens is played, shown in each menu, and saved again.
static bool try_save(source_t source) {
  static void (*const MENUS[])(game_t *game) = {game_show_map, game_show_journal, game_show_trials};
  char *save = slots_rewrite(source, &problems);
  if (!save) {
    return false;
  }
  continue_from(save);
  free(save);
  idle(5);
  game_pause(&game);
  MENUS[random_between(0, COUNT_OF(MENUS) - 1)](&game);
  cJSON_Delete(view_of(&game).json);
  continue_from(save_to_continue(&game));
  return true;
}

TEST(a_damaged_stage_plays_or_is_explained) {
  fuzz("assets/stages/paper-05.json", try_stage);
  fuzz("assets/stages/sample-machines.json", try_stage);
  fuzz("assets/stages/sample-terrain.json", try_stage);
  fuzz("assets/stages/sample-gels.json", try_stage);
}

// Already in the fight, if there still is one.
static bool try_arena(source_t source) {
  stage_t *parsed = stage_parse(source, &problems);
  if (!parsed) {
    return false;
  }
  open_stage(parsed);
  if (boss_index(stage) != NONE) {
    room_boss(stage, room)->mode = BOSS_MOVING;
    room_boss(stage, room)->hits = random_between(0, BOSS_HITS - 1);
  }
  for (input_t input = {0}; room->tick < 300 && room->exit == NONE;) {
    input = random_input(input);
    input.buttons |= INPUT_SKIP;
    room_step(room, stage, &input, &events);
  }
  return true;
}

TEST(a_damaged_arena_is_fought_in_or_is_explained) {
  static const char *const ARENAS[] = {"ink-09", "press-09", "bind-13"};
  fuzz(asset_path("assets", "stages/", ARENAS[first_seed % COUNT_OF(ARENAS)]).text, try_arena);
}

TEST(a_damaged_replay_plays_or_is_explained) {
  open_stage(stage_load("tests/fixtures/stage-v1.json", &problems));
  fuzz("tests/fixtures/replay-fixed.json", try_replay);
}

TEST(a_damaged_solution_plays_or_is_explained) {
  open_stage(stage_load("assets/stages/paper-05.json", &problems));
  fuzz("assets/solutions/paper-05.json", try_solution);
}

TEST(a_damaged_version_2_save_opens_or_is_explained) {
  fuzz("tests/fixtures/save-v2.json", try_save);
}
TEST(a_damaged_save_opens_or_is_explained) { fuzz("tests/fixtures/save-v1.json", try_save); }

static bool try_link(source_t source) {
  game_open_link(&game, source.text);
  for (int tick = 0; tick < 20; tick++) {
    game_tick(&game, (input_t){.move = (int16_t)random_between(-1, 1)});
  }
  if (game_screen(&game) == SCREEN_ERROR && game.problems.count) {
    problems_add(&problems, source.name, WHOLE_FILE, cause_shown_on_screen());
  }
  return game_screen(&game) != SCREEN_ERROR;
}

static bool try_in_workshop(source_t source) {
  bool opens = !*refusal_in(ask_with("open", source.text));
  problems = editor.refusals;
  return opens;
}

TEST(a_damaged_pack_plays_from_a_link_or_is_explained) {
  open_game();
  fuzz("tests/fixtures/pack-v1.json", try_link);
  EXPECT_INT(0, game.slots.serial);
}

TEST(a_damaged_pack_opens_in_the_workshop_or_is_explained) {
  open_workshop();
  fuzz("tests/fixtures/pack-v1.json", try_in_workshop);
}
