// The three slots: what opens, and what can never be written over.

#include "campaign.h"

#include <string.h>

static slot_state_t state_of(int slot) { return game.slots.list[slot].state; }

TEST(a_version_2_save_opens_whole) {
  continue_from(fixture_text("save-v2"));
  cJSON *before = cJSON_Parse(fixture_text("save-v2"));
  cJSON *after = cJSON_Parse(save_to_continue(&game));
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
  EXPECT_NOT(slots_offer(&game.slots, 0, "{\"version\":1,\"room\":\"paper-0", ""));
  EXPECT_NOT(slots_offer(&game.slots, 1, "{\"version\":99}", fixture_text("save-v1")));
  game_continue(&game);
  EXPECT_INT(SCREEN_TITLE, game_screen(&game));
  EXPECT_NOT(slots_offer(&game.slots, 2, "", fixture_text("save-v1")));
  EXPECT(state_of(0) == SLOT_DAMAGED && state_of(1) == SLOT_NEWER && state_of(2) == SLOT_RECOVERED);
  game_continue(&game);
  EXPECT_ROOM("paper-06");
  EXPECT_INT(2, game.slots.played);
}

TEST(nothing_but_deleting_changes_a_slot_that_is_in_use) {
  open_game();
  slots_offer(&game.slots, 0, fixture_text("save-v1"), "");
  slots_offer(&game.slots, 1, "{\"version\":99}", "");
  slots_offer(&game.slots, 2, "damaged", "");
  game_new(&game);
  EXPECT_INT(SCREEN_SAVES, game_screen(&game));
  saves_copy(&game, 0);
  saves_play(&game, 1);
  saves_play(&game, 2);
  saves_play(&game, 3);
  saves_import(&game, 0, "a", fixture_text("save-v2"));
  EXPECT_INT(SCREEN_SAVES, game_screen(&game));
  for (int slot = 0; slot < SLOT_COUNT; slot++) {
    EXPECT_NOT(game.slots.list[slot].to_store);
  }
  slots_offer(&game.slots, 2, NULL, "");
  saves_play(&game, 2);
  EXPECT_ROOM("paper-01");
  EXPECT_TEXT("paper-06", game.slots.list[0].text);
}

TEST(a_new_game_inherits_nothing_from_the_one_just_left) {
  open_game();
  game_new(&game);
  char fresh[1024];
  strncpy(fresh, save_to_continue(&game), sizeof fresh - 1);
  fresh[sizeof fresh - 1] = '\0';
  continue_from(fixture_text("save-v2"));
  game_show_title(&game);
  game_new(&game);
  EXPECT_INT(1, game.slots.played);
  TEST_ASSERT_EQUAL_STRING(fresh, save_to_continue(&game));
}

TEST(completion_rises_from_next_to_nothing) {
  open_game();
  EXPECT(game_read_graph(&game));
  game_new(&game);
  EXPECT_INT(0, journal_completion(&game.campaign, &game.own.progress));
  continue_from(fixture_text("save-v2"));
  EXPECT(game_read_graph(&game));
  int percent = journal_completion(&game.campaign, &game.own.progress);
  EXPECT(percent > 30 && percent < 100);
}

TEST(a_game_in_play_is_saved_when_a_link_takes_its_place_but_not_when_it_is_dropped) {
  static const char *const ROOMS[] = {"paper-02", "nowhere"};
  for (int i = 0; i < COUNT_OF(ROOMS); i++) {
    continue_from(fixture_text("save-v1"));
    game_practise(&game, ROOMS[i]);
    EXPECT(game.slots.list[0].to_store && !game.slots.is_open);
  }
  continue_from(fixture_text("save-v1"));
  game_show_title(&game);
  EXPECT(!game.slots.list[0].to_store && !game.slots.is_open);
}
