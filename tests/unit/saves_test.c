// The three slots: what opens, and what can never be written over.

#include "campaign.h"
#include "game/journal.h"
#include "game/saves.h"

#include <string.h>

static const char *fixture(int version) {
  static arena_t arena; // lasts until the next call
  arena_free(&arena);
  source_t source;
  EXPECT(source_read(&source, text_of("tests/fixtures/save-v%d.json", version), &arena, &problems));
  return source.text;
}

static slot_state_t state_of(int slot) { return game.slots.list[slot].state; }

TEST(a_version_2_save_opens_whole) {
  continue_from(fixture(2));
  cJSON *before = cJSON_Parse(fixture(2));
  cJSON *after = cJSON_Parse(game.save);
  bool whole = true;
  for (const cJSON *member = before->child; member; member = member->next) {
    whole = whole && (strcmp(member->string, "version") == 0 ||
                      cJSON_Compare(member, cJSON_GetObjectItem(after, member->string), true));
  }
  cJSON_Delete(before);
  cJSON_Delete(after);
  EXPECT(whole);
  EXPECT_ROOM("bind-14");
}

TEST(only_a_damaged_save_falls_back_to_the_one_before) {
  open_game();
  EXPECT_NOT(saves_offer(&game, 0, "{\"version\":1,\"room\":\"paper-0", ""));
  EXPECT_NOT(saves_offer(&game, 1, "{\"version\":99}", fixture(1)));
  game_continue(&game);
  EXPECT_INT(SCREEN_TITLE, game.screen);
  EXPECT_NOT(saves_offer(&game, 2, "", fixture(1)));
  EXPECT(state_of(0) == SLOT_DAMAGED && state_of(1) == SLOT_NEWER && state_of(2) == SLOT_RECOVERED);
  game_continue(&game);
  EXPECT_ROOM("paper-06");
  EXPECT_INT(2, game.slots.played);
}

TEST(nothing_but_deleting_changes_a_slot_that_is_in_use) {
  open_game();
  saves_offer(&game, 0, fixture(1), "");
  saves_offer(&game, 1, "{\"version\":99}", "");
  saves_offer(&game, 2, "damaged", "");
  game_new(&game);
  EXPECT_INT(SCREEN_SAVES, game.screen);
  saves_copy(&game, "1");
  saves_play(&game, "2");
  saves_play(&game, "3");
  saves_play(&game, "4");
  saves_import(&game, "{\"slot\":\"1\",\"name\":\"a\",\"text\":\"{\\\"version\\\":1,\\\"room\\\":"
                      "\\\"a\\\",\\\"abilities\\\":[],\\\"flags\\\":[],\\\"visited\\\":[]}\"}");
  EXPECT_INT(SCREEN_SAVES, game.screen);
  for (int slot = 0; slot < SLOT_COUNT; slot++) {
    EXPECT_NOT(game.slots.list[slot].to_store);
  }
  saves_offer(&game, 2, NULL, "");
  saves_play(&game, "3");
  EXPECT_ROOM("paper-01");
  EXPECT_TEXT("paper-06", game.slots.list[0].text);
}

TEST(a_new_game_inherits_nothing_from_the_one_just_left) {
  open_game();
  game_new(&game);
  char fresh[1024];
  strncpy(fresh, game.save, sizeof fresh - 1);
  fresh[sizeof fresh - 1] = '\0';
  continue_from(fixture(2));
  game_show_title(&game);
  game_new(&game);
  EXPECT_INT(1, game.slots.played);
  TEST_ASSERT_EQUAL_STRING(fresh, game.save);
}

TEST(completion_rises_from_next_to_nothing) {
  open_game();
  EXPECT(game_finish_reading(&game));
  game_new(&game);
  EXPECT_INT(0, journal_completion(&game, &game.progress));
  continue_from(fixture(2));
  EXPECT(game_finish_reading(&game));
  int percent = journal_completion(&game, &game.progress);
  EXPECT(percent > 30 && percent < 100);
}
