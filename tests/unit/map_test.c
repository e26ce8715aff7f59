// The map, benches and travel, in the real world.

#include "campaign.h"

#include <stdlib.h>
#include <string.h>

static cJSON *view;

static const cJSON *find(const cJSON *list, const char *id) {
  const cJSON *item = NULL;
  cJSON_ArrayForEach (item, list) {
    if (strcmp(cJSON_GetObjectItem(item, "id")->valuestring, id) == 0) {
      break;
    }
  }
  return item;
}

static const cJSON *mapped_rooms(void) {
  game_show_map(&game);
  cJSON_Delete(view);
  view = view_of(&game).json;
  game_go_back(&game);
  return cJSON_GetObjectItem(cJSON_GetObjectItem(view, "map"), "rooms");
}

// As JSON, or "" if the map does not show it.
static const char *mark(const char *room_id, const char *id) {
  static char *text;
  const cJSON *found = find(cJSON_GetObjectItem(find(mapped_rooms(), room_id), "marks"), id);
  free(text);
  text = cJSON_PrintUnformatted(found);
  return text ? text : "";
}

static void rest(void) {
  const world_graph_room_t *here =
      &game.campaign.graph.rooms[world_find_room(&game.campaign.world, game.own.progress.room)];
  for (int i = 0; i < here->solution.script_count; i++) {
    const script_t *run = &here->solution.scripts[i];
    if (strcmp(run->to, "bench") == 0 &&
        strcmp(run->conditions.from, game.own.progress.entrance) == 0) {
      TEST_ASSERT_TRUE_MESSAGE(playthrough_run(&(playthrough_t){&game}, run), game.problems.text);
      return;
    }
  }
  TEST_FAIL_MESSAGE("no run leads to the bench");
}

TEST(the_map_fills_in_and_keeps_its_secrets) {
  play_up_to("paper-03");
  EXPECT_INT(3, cJSON_GetArraySize(mapped_rooms()));
  EXPECT_TEXT("\"had\":true", mark("paper-02", "east"));
  EXPECT_TEXT("\"had\":false,\"needs\":[],\"shut\":false", mark("paper-03", "east"));
  EXPECT_TEXT("\"needs\":[\"double-jump\"]", mark("paper-03", "up"));
  TEST_ASSERT_EQUAL_STRING("", mark("paper-01", "west"));
  play_to("paper-09");
  TEST_ASSERT_EQUAL_STRING("", mark("paper-09", "lamp"));
}

// Counts one for each cell of each box, "M left top H right v height H left z".
static void count_boxes(char *path, int columns, int *counts) {
  for (; *path; path = strchr(path, 'z') + 1) {
    int left = (int)strtol(path + 1, &path, 10);
    int top = (int)strtol(path + 1, &path, 10);
    int right = (int)strtol(path + 1, &path, 10);
    int height = (int)strtol(path + 1, &path, 10);
    EXPECT_INT(left, (int)strtol(path + 1, &path, 10));
    for (int row = top; row < top + height; row++) {
      for (int column = left; column < right; column++) {
        counts[row * columns + column]++;
      }
    }
  }
}

TEST(an_outline_covers_each_open_cell_once) {
  play_up_to("press-01");
  const cJSON *mapped = NULL;
  const cJSON *rooms = mapped_rooms();
  cJSON_ArrayForEach (mapped, rooms) {
    const stage_t *stage =
        game.campaign.graph.rooms[cJSON_GetObjectItem(mapped, "number")->valueint - 1].stage;
    int cells = stage->columns * stage->rows;
    int *counts = memory_take(sizeof(int) * (size_t)cells);
    count_boxes(cJSON_GetObjectItem(mapped, "outline")->valuestring, stage->columns, counts);
    for (int cell = 0; cell < cells; cell++) {
      EXPECT_INT(!(stage->traits[cell] & STOPS_SHOTS), counts[cell]);
    }
    free(counts);
  }
}

TEST(a_lock_says_what_it_needs_until_the_ability_has_just_opened_it) {
  play_up_to("ink-10");
  EXPECT_TEXT("\"needs\":[\"dash\"],\"shut\":false,\"fresh\":false", mark("paper-08", "up"));
  play_to("ink-11");
  EXPECT_TEXT("\"needs\":[],\"shut\":false,\"fresh\":true", mark("paper-08", "up"));
  EXPECT_TEXT("\"needs\":[\"wall-jump\"],\"shut\":false,\"fresh\":false", mark("ink-01", "east"));
  continue_from(save_to_continue(&game));
  EXPECT_TEXT("\"fresh\":true", mark("paper-08", "up"));
  play_to("press-01");
  EXPECT_TEXT("\"fresh\":false", mark("paper-08", "up"));
}

TEST(a_bench_saves_and_heals) {
  play_up_to("paper-06");
  SHOWN.now->players[0].health = 1;
  int before = game.slots.serial;
  while (!game.own.progress.benches.count && SHOWN.now->tick < 200) {
    game_tick(&game, (input_t){.move = 1});
  }
  EXPECT_INT(FULL_HEALTH, SHOWN.now->players[0].health);
  EXPECT(game.slots.serial > before);
  EXPECT_TEXT("\"checkpoint\":\"bench\"", save_to_continue(&game));
}

TEST(the_last_bench_can_be_reached_from_anywhere_and_any_other_from_a_bench) {
  play_up_to("paper-06");
  game_travel(&game, "paper-06"); // not rested at yet
  TEST_ASSERT_EQUAL_STRING("west", game.own.progress.entrance);
  rest();
  play_to("ink-01");
  rest();
  play_to("ink-03");
  continue_from(save_to_continue(&game));
  game_travel(&game, "paper-06");
  EXPECT_ROOM("ink-03");
  game_return_to_bench(&game);
  EXPECT_ROOM("ink-01");
  game_travel(&game, "paper-06");
  EXPECT_ROOM("paper-06");
  idle(1);
  TEST_ASSERT_EQUAL_STRING("paper-06",
                           game.own.progress.benches.names[game.own.progress.benches.count - 1]);
}
