// The workshop's side of the checks that it shares with `check`, and files of the wrong kind.

#include "problems.h"
#include "workshop.h"

#include <string.h>

static bool advises(const char *key) {
  for (int i = 0; i < editor.fault_count; i++) {
    if (editor.faults[i].is_advice && strcmp(editor.faults[i].text, key) == 0) {
      return true;
    }
  }
  return false;
}

static source_t read_file(const char *path) {
  static arena_t arena;
  arena_free(&arena);
  source_t source;
  EXPECT(source_read(&source, path, &arena, &problems));
  return source;
}

TEST(the_workshop_remarks_on_all_that_check_does_and_the_room_still_plays) {
  static const char *const KEYS[] = {"never-opens", "walled-in", "never-plays",
                                     "no-picture",  "no-tune",   "cut"};
  open_workshop();
  ask_with("open", read_file("tests/fixtures/stage-flawed.json").text);
  for (int i = 0; i < COUNT_OF(KEYS); i++) {
    TEST_ASSERT_TRUE_MESSAGE(advises(KEYS[i]), KEYS[i]);
  }
  ask("'do':'play','fromStart':true");
  EXPECT_INT(SCREEN_PLAY, game_screen(&game));
}

static void expect_named(const char *name, const char *wanted) {
  if (strcmp(name, wanted) != 0) {
    EXPECT_INT(1, problems.count);
    EXPECT_PROBLEM(text_of("wrong_format found=(%s) wanted=(%s) opens=", name, wanted), &problems);
  }
  problems = (problems_t){0};
}

TEST(each_kind_of_file_is_named_wherever_another_is_wanted) {
  static const char *const FILES[][2] = {{"tests/fixtures/save-v1.json", "a_save"},
                                         {"tests/fixtures/save-v2.json", "a_save"},
                                         {"tests/fixtures/replay-v1.json", "a_replay"},
                                         {"tests/fixtures/stage-v1.json", "a_stage"},
                                         {"tests/fixtures/pack-v1.json", "a_pack"},
                                         {"tests/fixtures/solution-v1.json", "a_solution"},
                                         {"assets/world.json", "a_world"},
                                         {NULL, "a_workbook"}};
  open_workshop();
  for (int i = 0; i < COUNT_OF(FILES); i++) {
    const char *name = FILES[i][1];
    source_t source = FILES[i][0] ? read_file(FILES[i][0]) : (source_t){"book", "PK\3\4\24\0\0", 7};
    progress_t progress = {0};
    progress_parse(&progress, source, &problems);
    progress_free(&progress);
    expect_named(name, "a_save");
    replay_t replay;
    if (replay_parse(&replay, source, &problems)) {
      replay_free(&replay);
    }
    expect_named(name, "a_replay");
    pack_t pack;
    pack_parse(&pack, source, &problems);
    pack_free(&pack);
    expect_named(name, "a_pack");
    stage_free(stage_parse(source, &problems));
    expect_named(name, "a_stage");
    const char *refusal = refusal_in(ask_with("open", source.text));
    bool opens = strstr("a_stage a_pack", name);
    EXPECT(opens ? !*refusal : strstr(refusal, text_of("wrong_format found=(%s)", name)) != NULL);
  }
}
