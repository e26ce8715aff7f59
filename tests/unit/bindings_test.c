#include "harness.h"
#include "input/bindings.h"

#include <stdlib.h>
#include <string.h>

static bindings_t bindings;

static rebound_kind_t change(action_t action, const char *old, const char *wanted) {
  return bindings_change(&bindings, action, control_find(old), control_find(wanted)).kind;
}

static bool has(action_t action, const char *code) {
  return bindings_have(&bindings, action, control_find(code));
}

TEST(a_control_and_its_code_lead_to_each_other) {
  for (int control = 1; control < CONTROL_COUNT; control++) {
    const char *code = control_code((control_t)control);
    TEST_ASSERT_EQUAL(*code ? control : NO_CONTROL, control_find(code));
  }
  for (action_t action = 0; action < ACTION_COUNT; action++) {
    for (int i = 0; i < MOST_BINDINGS && ACTIONS[action].usual[i]; i++) {
      TEST_ASSERT_NOT_EQUAL(NO_CONTROL, control_find(ACTIONS[action].usual[i]));
    }
  }
}

TEST(a_key_in_use_is_taken_or_swapped_and_talk_may_share_one) {
  bindings = bindings_default();
  TEST_ASSERT_EQUAL(REBOUND_TAKEN, change(ACTION_GRAB, "", "KeyW"));
  TEST_ASSERT_FALSE(has(ACTION_JUMP, "KeyW"));
  TEST_ASSERT_EQUAL(REBOUND_SWAPPED, change(ACTION_GRAB, "KeyF", "KeyC"));
  TEST_ASSERT_TRUE(has(ACTION_CHARGE, "KeyF"));
  TEST_ASSERT_EQUAL(REBOUND_BOUND, change(ACTION_ADVANCE, "", "Space"));
  TEST_ASSERT_TRUE(has(ACTION_JUMP, "Space"));
  TEST_ASSERT_EQUAL(REBOUND_REMOVED, change(ACTION_GRAB, "KeyW", "KeyW"));
}

TEST(talk_follows_a_swap_of_the_button_that_it_shares) {
  bindings = bindings_default();
  TEST_ASSERT_EQUAL(REBOUND_SHARED, change(ACTION_JUMP, "Pad0", "Pad3"));
  TEST_ASSERT_TRUE(has(ACTION_JUMP, "Pad3") && has(ACTION_ADVANCE, "Pad3"));
  TEST_ASSERT_TRUE(has(ACTION_REWIND, "Pad0"));
}

TEST(no_change_to_the_usual_bindings_is_refused_for_a_clash_that_the_player_did_not_ask_for) {
  for (action_t action = 0; action < ACTION_COUNT; action++) {
    for (int place = 0; place < MOST_BINDINGS && ACTIONS[action].usual[place]; place++) {
      control_t old = control_find(ACTIONS[action].usual[place]);
      for (int wanted = 1; wanted < CONTROL_COUNT; wanted++) {
        bindings = bindings_default();
        if (control_is_on_pad((control_t)wanted) == control_is_on_pad(old)) {
          rebound_t news = bindings_change(&bindings, action, old, (control_t)wanted);
          TEST_ASSERT_NOT_EQUAL_MESSAGE(REBOUND_CLASH, news.kind,
                                        text_of("%s from %s to %s", ACTIONS[action].name,
                                                control_code(old),
                                                control_code((control_t)wanted)));
        }
      }
    }
  }
}

TEST(a_refused_change_changes_nothing) {
  bindings_t usual = bindings = bindings_default();
  TEST_ASSERT_EQUAL(REBOUND_NEEDED, change(ACTION_GRAB, "KeyF", "KeyF"));
  TEST_ASSERT_EQUAL(REBOUND_NEEDED, change(ACTION_LEFT, "", "Pad2"));
  TEST_ASSERT_EQUAL(REBOUND_FIXED, change(ACTION_JUMP, "KeyW", "Escape"));
  TEST_ASSERT_EQUAL(REBOUND_MENUS, change(ACTION_PAUSE, "KeyP", "Enter"));
  TEST_ASSERT_EQUAL(REBOUND_UNKNOWN, change(ACTION_JUMP, "KeyW", "F11"));
  TEST_ASSERT_EQUAL(REBOUND_FULL, change(ACTION_JUMP, "", "KeyB"));
  TEST_ASSERT_EQUAL_MEMORY(&usual, &bindings, sizeof usual);
}

TEST(no_run_of_changes_locks_the_player_out_or_is_lost_in_storage) {
  bindings = bindings_default();
  for (int i = 0; i < 400; i++) {
    action_t action = (action_t)random_between(0, ACTION_COUNT - 1);
    control_t rival = bindings.of[random_between(0, ACTION_COUNT - 1)][random_between(0, 2)];
    bindings_change(&bindings, action, bindings.of[action][random_between(0, MOST_BINDINGS - 1)],
                    rival);
    TEST_ASSERT_TRUE(has(ACTION_PAUSE, "Escape") && has(ACTION_PAUSE, "Pad9"));
  }
  char *stored = bindings_write(&bindings);
  bindings = bindings_default();
  TEST_ASSERT_TRUE(bindings_read(&bindings, stored));
  char *again = bindings_write(&bindings);
  TEST_ASSERT_EQUAL_STRING(stored, again);
  TEST_ASSERT_NULL(strstr(stored, "[]"));
  free(stored);
  free(again);
}

TEST(stored_bindings_that_are_invalid_are_left_whole) {
  const char *texts[] = {"",
                         "[1]",
                         "{\"version\":2}",
                         "{\"version\":1,\"jump\":7}",
                         "{\"version\":1,\"grab\":[\"KeyA\",\"Pad2\"]}",
                         "{\"version\":1,\"pause\":[\"KeyP\",\"Pad9\"]}"};
  bindings_t usual = bindings = bindings_default();
  for (int i = 0; i < COUNT_OF(texts); i++) {
    TEST_ASSERT_FALSE(bindings_read(&bindings, texts[i]));
  }
  TEST_ASSERT_EQUAL_MEMORY(&usual, &bindings, sizeof usual);
}
