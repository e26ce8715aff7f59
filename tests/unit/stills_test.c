// The journal's illustrated scenes.

#include "campaign.h"

#include <stdio.h>
#include <string.h>

static char text[1024];

static void append(const char *before, const char *part) {
  size_t length = strlen(text);
  snprintf(text + length, sizeof text - length, "%s%s", before, part);
}

// Each as its picture and the keys of its lines, or as "-" if it has not been seen.
static const char *scenes(void) {
  *text = 0;
  EXPECT(game_read_graph(&game));
  cJSON *journal = journal_view_of(&game.own).json;
  const cJSON *scene = NULL;
  const cJSON *line = NULL;
  cJSON_ArrayForEach (scene, cJSON_GetObjectItem(journal, "scenes")) {
    const char *picture = cJSON_GetObjectItem(scene, "picture")->valuestring;
    append("", *picture ? picture : "-");
    cJSON_ArrayForEach (line, cJSON_GetObjectItem(scene, "lines")) {
      append(" ", cJSON_GetObjectItem(line, "line")->valuestring);
    }
    append("", ";");
  }
  cJSON_Delete(journal);
  return text;
}

static void continue_with(const char *members) {
  continue_from(
      quoted("{'version':2,'room':'paper-01','abilities':[],'visited':[],%s}", members).text);
}

TEST(a_scene_comes_into_the_journal_when_it_has_been_played) {
  play_up_to("ink-06");
  TEST_ASSERT_EQUAL_STRING("-;-;-;-;-;-;-;-;", scenes());
  play_to("ink-07");
  TEST_ASSERT_EQUAL_STRING("flood flood.a flood.b flood.c;-;-;-;-;-;-;-;", scenes());
}

TEST(a_save_with_no_log_has_the_scenes_of_its_flags_and_only_the_ending_that_it_reached) {
  continue_with("'flags':['press-06/editor','ending.stopped']");
  TEST_ASSERT_EQUAL_STRING("editor editor.a editor.b editor.c;"
                           "ending-stopped stopped.a stopped.b stopped.c stopped.e;-;-;-;-;-;-;",
                           scenes());
}

TEST(a_scene_that_sets_no_flag_is_known_by_a_line_said_under_its_picture) {
  continue_with("'flags':[],'log':['proofreader','page.a','proofreader','corrected.a']");
  TEST_ASSERT_EQUAL_STRING("page page.a;-;-;-;-;-;-;-;", scenes());
}

TEST(practice_gives_no_scene_away) {
  open_game();
  game_practise(&game, "ink-06");
  solve_room(NULL);
  TEST_ASSERT_EQUAL_STRING("", scenes());
}
