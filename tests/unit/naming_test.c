// What a designer calls rooms, things, cutscenes, flags and options.

#include "edit/play/playtest.h"
#include "workshop.h"

#include <string.h>

#define STAGE (SHOWN.stage)

static void name_room(const char *name) {
  ask("'do':'set','ofRoom':true,'key':'id','typed':'%s'", name);
}

TEST(a_room_and_its_entrance_can_be_called_anything_and_the_exit_still_leads_there) {
  static const char *const NAMES[] = {"The Big Hall", "大厅（一）", " Up/Down: 2! ", "Café, 100%"};
  for (int i = 0; i < COUNT_OF(NAMES); i++) {
    open_workshop();
    ask("'do':'join'");
    name_room(NAMES[i]);
    ask("'do':'select','list':'things','index':0");
    ask("'do':'set','key':'id','typed':'%s'", NAMES[i]);
    EXPECT_INT(0, editor.fault_count);
    const char *id = text_of("%s", STAGE->id);
    EXPECT_NOT(strstr(id, "my-room"));
    ask("'do':'switch-room','room':0");
    EXPECT_INT(0, editor.fault_count);
    ask("'do':'play','fromStart':true");
    for (int tick = 0; tick < 2000 && game_screen(&game) == SCREEN_PLAY; tick++) {
      game_tick(&game, playtest_steer(&editor, (input_t){.move = 1}));
    }
    TEST_ASSERT_EQUAL_STRING(id, STAGE->id);
    playtest_follow(&editor);
    EXPECT(editor_proven_ticks(&editor) > 0);
  }
}

TEST(a_name_too_long_for_an_exit_to_lead_to_is_refused) {
  open_workshop();
  name_room("一二三四五六七八九十一二三四五六七");
  EXPECT_INT(17 * 3, (int)strlen(STAGE->id));
  name_room("一二三四五六七八九十一二三四五六七八");
  EXPECT_INT(17 * 3, (int)strlen(STAGE->id));
  place("kind", "trigger", (vec_t){9, 14});
  place("kind", "trigger", (vec_t){15, 14});
  EXPECT_INT(0, editor.fault_count);
  ask("'do':'select','list':'things','index':0");
  EXPECT_TEXT("name-too-long", text_in(ask("'do':'set','key':'id','typed':'西边入口'"), "notice"));
}

TEST(what_waits_for_a_cutscene_to_be_seen_follows_its_room_s_name_and_its_own) {
  open_workshop();
  place("kind", "trigger", (vec_t){9, 14});
  place("kind", "door", (vec_t){20, 14});
  ask("'do':'set','key':'open_if','typed':'my-room/scene'");
  name_room("The Big Hall");
  ask("'do':'select','list':'cutscenes','index':0");
  ask("'do':'set','key':'id','typed':'hello'");
  const thing_t *door = &STAGE->things[STAGE->kinds[KIND_DOOR].first];
  TEST_ASSERT_EQUAL_STRING("the big hall/hello", door->flag_name);
  EXPECT_INT(STAGE->cutscenes[0].seen_flag, door->flag);
}

TEST(each_new_option_and_flag_has_its_own_name_and_steps_follow_an_option_that_is_renamed) {
  open_workshop();
  place("kind", "trigger", (vec_t){9, 14});
  ask("'do':'select','list':'cutscenes','index':0");
  ask("'do':'set','key':'id','typed':'初次见面'");
  for (int i = 0; i < 4; i++) {
    ask("'do':'add-command','name':'%s'", i < 2 ? "choice" : "set");
  }
  ask("'do':'set','step':3,'key':'when','typed':'option'");
  ask("'do':'set','step':4,'key':'when','typed':'option-2'");
  ask("'do':'set','step':1,'key':'choice','typed':'Yes, please'");
  EXPECT_TEXT("name-taken",
              text_in(ask("'do':'set','step':2,'key':'choice','typed':'yes, please'"), "notice"));
  ask("'do':'set','step':2,'key':'choice','typed':''");
  EXPECT_INT(0, editor.fault_count);
  const command_t *commands = STAGE->cutscenes[0].commands;
  EXPECT_INT(1, commands[3].when);
  EXPECT_INT(2, commands[4].when);
  EXPECT(commands[3].flag != commands[4].flag);
}
