// How a change meets what another tab has stored.

#include "harness.h"
#include "input/bindings.h"
#include "progress/progress.h"
#include "progress/stored.h"

#include <stdlib.h>
#include <string.h>

#define SAVE(room, more) "{'version':2,'room':'" room "','abilities':[]," more "}"

static const char *own(char *text) {
  static arena_t arena;
  const char *kept = text ? arena_copy_text(&arena, text) : NULL;
  free(text);
  return kept;
}

static const char *json(const char *text) { return own(strdup(quoted("%s", text).text)); }

// It has to be safe to apply twice, since a write that seems to have failed is tried again.
static const char *revised(const char *key, const char *stored, const char *change) {
  const char *once = own(stored_revise(key, json(stored), json(change)));
  TEST_ASSERT_EQUAL_STRING(once, own(stored_revise(key, once, json(change))));
  return once;
}

TEST(a_setting_changes_only_itself_and_keeps_what_it_does_not_know) {
  TEST_ASSERT_EQUAL_STRING(
      json("{'rumble':0,'future':7,'music':20}"),
      revised("settings", "{'music':90,'rumble':0,'future':7}", "{'music':20}"));
  TEST_ASSERT_EQUAL_STRING(json("{'music':20}"), revised("settings", "", "{'music':20}"));
}

TEST(the_better_time_and_the_faster_ghost_are_kept) {
  const char *records = revised("records", "{'version':1,'best':{'a':50,'b':50,'c':50}}",
                                "{'version':1,'best':{'a':40,'b':60,'d':70}}");
  TEST_ASSERT_EQUAL_STRING(json("{'version':1,'best':{'b':50,'c':50,'a':40,'d':70}}"), records);
  TEST_ASSERT_EQUAL_STRING(json("{'ticks':5}"), revised("ghost:a", "{'ticks':5}", "{'ticks':6}"));
  TEST_ASSERT_EQUAL_STRING(json("{'ticks':4}"), revised("ghost:a", "{'ticks':5}", "{'ticks':4}"));
  TEST_ASSERT_EQUAL_STRING(json("{'ticks':6}"), revised("ghost:a", "", "{'ticks':6}"));
}

TEST(a_key_is_rebound_among_those_that_another_tab_has_rebound) {
  bindings_t bindings = bindings_default();
  EXPECT(bindings_read(&bindings, revised("bindings", "{'version':1,'grab':['KeyG','Pad2']}",
                                          "['restart','KeyR','KeyT']")));
  EXPECT(bindings_have(&bindings, ACTION_GRAB, control_find("KeyG")));
  EXPECT(bindings_have(&bindings, ACTION_RESTART, control_find("KeyT")));
  EXPECT_NOT(bindings_have(&bindings, ACTION_RESTART, control_find("KeyR")));
}

TEST(two_saves_from_one_room_are_joined_and_from_two_rooms_are_not) {
  const char *base = json(SAVE("a", "'flags':[],'visited':['a']"));
  const char *mine = json(SAVE("b", "'flags':['mine'],'visited':['a','b'],'deaths':1"));
  const char *theirs = json(SAVE("a", "'flags':['theirs'],'visited':['c','a'],'deaths':3"));
  progress_t joined = {0};
  const char *text = own(stored_join_saves(theirs, base, mine));
  EXPECT(progress_parse(&joined, source_of_text("joined", text), &problems));
  bool has_all = names_have(joined.flags, "mine") && names_have(joined.flags, "theirs") &&
                 joined.visited.count == 3 && strcmp(joined.room, "b") == 0;
  progress_free(&joined);
  EXPECT(has_all);
  EXPECT_TEXT("\"deaths\":3", text);

  TEST_ASSERT_NULL(stored_join_saves(json(SAVE("c", "'flags':[],'visited':[]")), base, mine));
  TEST_ASSERT_NULL(stored_join_saves("damaged", base, mine));
}
