// Damages real files at random and feeds them to every parser. `make fuzz` runs many more seeds.

#include "game/progress.h"
#include "game/shared.h"
#include "replay/proof.h"
#include "workshop.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = 1 << 15, TRIALS = 1500 };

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
  if (way < 6) {
    at += strcspn(text + at, "0123456789");
    splice(text, at, strspn(text + at, "0123456789."), value);
  } else if (way < 9 && text[at]) {
    text[at] = ".#=+^~-/AW\"x"[random_between(0, 11)];
  } else {
    splice(text, at, int_min(random_between(0, 40), (int)strlen(text + at)), "");
  }
}

static void fuzz(const char *path, bool (*try)(source_t source)) {
  static char text[TEXT_SIZE];
  arena_t arena = {0};
  source_t clean;
  EXPECT(source_read(&clean, path, &arena, &problems));
  int accepted = 0;
  int unexplained = 0;
  for (int trial = 0; trial < TRIALS; trial++) {
    snprintf(text, sizeof text, "%s", clean.text);
    for (int count = random_between(1, 3); count > 0; count--) {
      damage(text);
    }
    problems = (problems_t){0};
    bool sound = try(source_of_text("fuzz", text));
    accepted += sound;
    unexplained += !sound && strncmp(problems.text, "fuzz: ", 6) != 0;
  }
  arena_free(&arena);
  EXPECT_INT(0, unexplained);
  EXPECT(accepted > 10 && accepted < TRIALS);
}

static bool try_stage(source_t source) {
  stage_t *parsed = stage_parse(source, &problems);
  if (parsed) {
    open_stage(parsed);
    for (input_t input = {0}; room->tick < 60 && room->exit == NONE;) {
      input = random_input(input);
      room_step(room, stage, input, &events);
    }
  }
  return parsed;
}

static bool try_replay(source_t source) {
  replay_t replay;
  bool sound = replay_parse(&replay, source, &problems);
  if (sound) {
    replay_verify(&replay, stage);
    replay_free(&replay);
  }
  return sound;
}

static bool try_solution(source_t source) {
  solution_t solution;
  bool sound = solution_parse(&solution, source, &problems);
  if (sound && solution.script_count) {
    proof_t proof;
    proof_play(&proof, solution.scripts, stage, (extras_t){0}, &(problems_t){0});
    replay_free(&proof.replay);
  }
  solution_free(&solution);
  return sound;
}

static bool try_save(source_t source) {
  progress_t progress = {0};
  bool sound = progress_parse(&progress, source, &problems);
  progress_free(&progress);
  return sound;
}

TEST(a_damaged_stage_plays_or_is_explained) {
  fuzz("assets/stages/paper-05.json", try_stage);
  fuzz("assets/stages/sample-machines.json", try_stage);
  fuzz("assets/stages/sample-terrain.json", try_stage);
  fuzz("assets/stages/sample-gels.json", try_stage);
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
  if (game.screen == SCREEN_ERROR && game.problems.count) {
    problems_add(&problems, source.name, "", "%s", game.problems.text);
  }
  return game.screen != SCREEN_ERROR;
}

static bool try_in_workshop(source_t source) {
  const char *refusal = text_in(ask_with("open", source.text), "refusal");
  snprintf(problems.text, sizeof problems.text, "%s", refusal);
  return !*refusal;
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
