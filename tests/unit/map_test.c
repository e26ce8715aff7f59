// The map, benches and travel, in the real world.

#include "campaign.h"
#include "world/lack.h"

#include <stdio.h>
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

TEST(an_outline_covers_each_open_cell_once_and_mesh_is_drawn_over_it) {
  play_up_to("press-01");
  const cJSON *mapped = NULL;
  const cJSON *rooms = mapped_rooms();
  cJSON_ArrayForEach (mapped, rooms) {
    const stage_t *stage =
        game.campaign.graph.rooms[cJSON_GetObjectItem(mapped, "number")->valueint - 1].stage;
    int cells = stage->columns * stage->rows;
    int *counts = memory_take(sizeof(int) * (size_t)cells);
    count_boxes(cJSON_GetObjectItem(mapped, "outline")->valuestring, stage->columns, counts);
    count_boxes(cJSON_GetObjectItem(mapped, "mesh")->valuestring, stage->columns, counts);
    for (int cell = 0; cell < cells; cell++) {
      int traits = stage->traits[cell];
      EXPECT_INT(traits & STOPS_SHOTS ? 0 : 1 + !!(traits & STOPS_BODIES), counts[cell]);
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

TEST(nothing_has_just_opened_in_a_room_that_was_first_seen_with_the_ability) {
  play_up_to("paper-03");
  for (int room = 4; room <= 10; room++) {
    char id[NAME_SIZE];
    snprintf(id, sizeof id, "paper-%02d", room);
    play_to(id);
    EXPECT_TEXT("\"had\":false,\"needs\":[],\"shut\":false,\"fresh\":false", mark(id, "east"));
  }
}

TEST(what_was_seen_before_going_back_for_an_ability_has_just_opened) {
  continue_from(quoted("{'version':2,'room':'paper-06','abilities':['first-portal'],'flags':[],"
                       "'visited':['paper-06','paper-07']}")
                    .text);
  play_to("paper-07");
  EXPECT_TEXT("\"fresh\":true", mark("paper-07", "east"));
}

TEST(a_prize_lists_its_needs_from_the_first_visit_but_not_what_lies_on_the_way) {
  play_up_to("paper-06");
  EXPECT_TEXT("\"needs\":[\"dash\",\"double-jump\"],\"shut\":false", mark("paper-06", "erratum"));
  play_to("bind-06"); // whose erratum needs the room solved first, which can be done from here
  EXPECT_TEXT("\"needs\":[],\"shut\":false", mark("bind-06", "erratum"));
}

// By a search of the room's own runs, in which every exit leads back in.
static bool can_take(const world_graph_room_t *room, int thing, int from, tokens_t held) {
  const graph_edge_t *runs = game.campaign.graph.graph.edges + room->first_edge;
  int count = room->solution.script_count;
  int goal = room->nodes.count;
  arena_t arena = {0};
  graph_edge_t *edges = ARENA_ARRAY(&arena, graph_edge_t, count);
  for (int i = 0; i < count; i++) {
    const script_t *run = &room->solution.scripts[i];
    int start = runs[i].from - room->nodes.first;
    int end = stage_find_thing(room->stage, run->to);
    bool takes = start != thing && world_graph_run_takes(run, &room->stage->things[thing]);
    end = end < goal ? end : start;
    edges[i] = (graph_edge_t){start, takes ? goal : end, runs[i].needs, runs[i].gives};
  }
  graph_t graph = graph_build(&arena, goal + 1, edges, count);
  search_t search = graph_explore(&graph, from, held, 0);
  bool can = search.best[goal] != NONE;
  search_free(&search);
  arena_free(&arena);
  return can;
}

static void expect_true_lack(const world_graph_room_t *room, int thing, int from, tokens_t held) {
  const world_graph_t *world_graph = &game.campaign.graph;
  bool *known = memory_take((size_t)world_graph->graph.node_count);
  known[room->nodes.first + from] = true;
  tokens_t lack = lack_of(world_graph, room, thing, known, held);
  free(known);
  const char *which = text_of("%s: %s from %s", room->stage->id, room->stage->things[thing].id,
                              room->stage->things[from].id);
  if (lack & LACKS_WAY_IN) {
    TEST_ASSERT_FALSE_MESSAGE(can_take(room, thing, from, ~(tokens_t)0), which);
    return;
  }
  TEST_ASSERT_TRUE_MESSAGE(can_take(room, thing, from, held | lack), which);
  for (int need = 0; need < TOKEN_COUNT; need++) {
    if (lack & token(need)) {
      TEST_ASSERT_FALSE_MESSAGE(can_take(room, thing, from, held | (lack ^ token(need))), which);
    }
  }
}

TEST(the_needs_of_every_exit_and_prize_are_enough_and_none_can_be_spared) {
  open_game();
  EXPECT(game_read_graph(&game));
  for (int index = 0; index < game.campaign.graph.loaded; index++) {
    const world_graph_room_t *room = &game.campaign.graph.rooms[index];
    for (int thing = 0; thing < room->stage->thing_count; thing++) {
      const thing_t *it = &room->stage->things[thing];
      bool is_sought = it->kind == KIND_EXIT || stage_thing_is_sought(it);
      for (int from = 0; is_sought && from < room->nodes.count; from++) {
        expect_true_lack(room, thing, from, 0);
        expect_true_lack(room, thing, from, BOTH_PORTALS);
        expect_true_lack(room, thing, from, EVERY_ABILITY);
      }
    }
  }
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
