// Fields of the workshop, entered a keystroke at a time.

#include "workshop.h"

#include <stdlib.h>
#include <string.h>

// Two rooms. The first has a wired button, a trigger, a platform and a sign.
static void furnish(void) {
  build_wired_pair();
  place("kind", "trigger", (vec_t){14, 14});
  place("kind", "platform", (vec_t){20, 8});
  place("trimming", "digits", (vec_t){9, 5});
  ask("'do':'add-cutscene'");
  ask("'do':'join'");
  ask("'do':'switch-room','room':0");
}

// As a person does who empties the field first.
static void type_out(const char *field, const char *text) {
  for (int length = 0; length <= (int)strlen(text); length++) {
    const cJSON *answer = ask("%s,'typed':'%.*s','typing':true", field, length, text);
    EXPECT_NOT(cJSON_HasObjectItem(answer, "notice"));
  }
}

TEST(typing_ends_as_entering_the_text_once_does_and_is_one_step) {
  static const char *const CASES[][3] = {
      {"'cancel'", "'do':'title'", "A title"},
      {"'cancel'", "'do':'set','ofRoom':true,'key':'id'", "my-room-2b"},
      {"'select','list':'things','index':2", "'do':'set','key':'id'", "laser-plate"},
      {"'select','list':'things','index':2", "'do':'set','key':'at'", "12, 14"},
      {"'select','list':'things','index':5", "'do':'set','key':'path'", "[[22,8],[22,4]]"},
      {"'select','list':'things','index':5", "'do':'set','key':'speed'", "2.5"},
      {"'select','list':'cutscenes','index':0", "'do':'set','key':'id'", "scene-2-again"},
      {"'select','list':'cutscenes','index':0", "'do':'set','step':0,'key':'say'", "Hello"},
      {"'select','list':'scenery','index':0", "'do':'set','key':'digits'", "42"},
  };
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    furnish();
    ask("'do':%s", CASES[i][0]);
    int steps = editor.history.count;
    ask("%s,'typed':'%s'", CASES[i][1], CASES[i][2]);
    const char *once = text_of("%s", editor.history.text);
    ask("'do':'undo'");
    type_out(CASES[i][1], CASES[i][2]);
    TEST_ASSERT_EQUAL_STRING(once, editor.history.text);
    ask("%s,'typed':'%s'", CASES[i][1], CASES[i][2]);
    TEST_ASSERT_EQUAL_STRING(once, editor.history.text);
    EXPECT_INT(steps + 1, editor.history.count);
  }
}

TEST(typing_a_name_that_is_taken_leaves_the_old_one_and_says_so_at_the_end) {
  furnish();
  ask("'do':'select','list':'things','index':2");
  const char *before = text_of("%s", editor.history.text);
  int steps = editor.history.count;
  type_out("'do':'set','key':'id'", "lase");
  int revision = editor.revision;
  ask("'do':'set','key':'id','typed':'laser','typing':true");
  EXPECT(editor.revision > revision); // or "lase" would be what is stored
  EXPECT_TEXT("name-taken", text_in(ask("'do':'set','key':'id','typed':'laser'"), "notice"));
  TEST_ASSERT_EQUAL_STRING(before, editor.history.text);
  EXPECT_INT(steps, editor.history.count);
}

TEST(typing_takes_back_nothing_of_another_field_or_thing_or_from_before_an_edit) {
  furnish();
  int steps = editor.history.count;
  type_out("'do':'title'", "One");
  type_out("'do':'set','ofRoom':true,'key':'idea'", "Two");
  ask("'do':'select','list':'things','index':2");
  type_out("'do':'set','key':'id'", "a1");
  ask("'do':'select','list':'things','index':3");
  type_out("'do':'set','key':'id'", "b1");
  ask("'do':'nudge','x':1");
  ask("'do':'set','key':'id','typed':'b12','typing':true");
  EXPECT_INT(steps + 6, editor.history.count);
  EXPECT_TEXT("\"from\":\"a1\",\"to\":\"b12\"", editor.history.text);
}

TEST(a_field_that_is_emptied_stays_to_be_typed_in) {
  furnish();
  ask("'do':'select','list':'scenery','index':0");
  char *answer = cJSON_PrintUnformatted(ask("'do':'set','key':'digits','typed':'','typing':true"));
  bool stays = strstr(answer, "\"key\":\"digits\"");
  free(answer);
  EXPECT(stays);
}
