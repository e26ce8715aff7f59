#include "edit/play/playtest.h"
#include "edit/play/searches.h"
#include "problems.h"
#include "workshop.h"

#include <stdlib.h>
#include <string.h>

#define STAGE (SHOWN.stage)

static const char *row(int y) { return grid_of(editor_room(&editor)).rows[y]; }
static void take_tool(const char *name) { ask("'do':'tool','name':'%s'", name); }
static const thing_t *first(kind_t kind) { return &STAGE->things[STAGE->kinds[kind].first]; }

static int problem_count(void) {
  int count = 0;
  for (int i = 0; i < editor.fault_count; i++) {
    count += !editor.faults[i].is_advice;
  }
  return count;
}

static void expect_saved_unchanged(const char *id) {
  ask("'do':'open','campaign':'%s'", id);
  TEST_ASSERT_EQUAL_MESSAGE(0, editor.fault_count, id);
  arena_t arena = {0};
  source_t source;
  EXPECT(source_read(&source, text_of("assets/stages/%s.json", id), &arena, &problems));
  ask("'do':'grow','side':'left','by':1");
  ask("'do':'undo'");
  char *saved = json_finish(cJSON_Parse(text_in(ask("'do':'write-room'"), "result")));
  char *original = json_finish(cJSON_Parse(source.text));
  bool same = strcmp(saved, original) == 0;
  free(saved);
  free(original);
  arena_free(&arena);
  TEST_ASSERT_TRUE_MESSAGE(same, id);
}

TEST(every_room_of_the_game_survives_open_undo_and_save_unchanged) {
  open_workshop();
  EACH_ROOM (id) {
    expect_saved_unchanged(*id);
  }
  for (int i = 0; i < game.campaign.world.samples.count; i++) {
    expect_saved_unchanged(game.campaign.world.samples.names[i]);
  }
}

TEST(tiles_are_painted_boxed_filled_picked_and_erased) {
  open_workshop();
  ask("'do':'brush','group':'tile','name':'mesh'");
  drag((vec_t){6, 2}, (vec_t){6, 14});
  ask("'do':'brush','group':'tile','name':'paper'");
  take_tool("rectangle");
  drag((vec_t){12, 5}, (vec_t){9, 4});
  take_tool("pick");
  drag((vec_t){6, 3}, (vec_t){6, 3});
  take_tool("fill");
  drag((vec_t){20, 3}, (vec_t){20, 3});
  take_tool("erase");
  drag((vec_t){11, 4}, (vec_t){14, 4});
  TEST_ASSERT_EQUAL_STRING("#.....+++==....++++++++++++++++#", row(4));
  EXPECT_INT(4, editor.history.count);
}

TEST(an_unknown_request_has_no_answer_and_does_nothing) {
  static const char *const UNKNOWN[] = {"{'do':'polish'}", "{'do':7}", "{}", "not JSON"};
  open_workshop();
  point_at("press", (vec_t){9, 9}, "");
  for (int i = 0; i < COUNT_OF(UNKNOWN); i++) {
    char *answer = requests_answer(&editor, quoted("%s", UNKNOWN[i]).text);
    const char *kept = text_of("%s", answer);
    free(answer);
    TEST_ASSERT_EQUAL_STRING("null", kept);
  }
  EXPECT_INT(DRAG_STROKE, editor.drag.kind);
}

TEST(undo_and_redo_have_no_limit) {
  enum { EDITS = 300 };
  open_workshop();
  char *blank = strdup(editor.history.text);
  for (int i = 0; i < EDITS; i++) {
    ask("'do':'title','typed':'%d'", i * i);
  }
  for (int i = 0; i < EDITS; i++) {
    ask("'do':'undo'");
  }
  EXPECT_INT(0, strcmp(blank, editor.history.text));
  free(blank);
  for (int i = 0; i < EDITS + 1; i++) {
    ask("'do':'redo'");
  }
  TEST_ASSERT_EQUAL_STRING("89401", text_in(editor.pack, "title"));
}

TEST(every_kind_can_be_placed_with_one_click_and_is_valid) {
  for (kind_t kind = 0; kind < KIND_COUNT; kind++) {
    open_workshop();
    place("kind", KIND_NAMES[kind], (vec_t){kind == KIND_BOSS ? 5 : 12, 14});
    TEST_ASSERT_EQUAL_MESSAGE(0, problem_count(), editor.faults[0].text);
    EXPECT_INT(kind == KIND_EXIT ? 2 : 1, STAGE->kinds[kind].count);
  }
}

TEST(every_command_can_be_added_and_is_valid) {
  open_workshop();
  ask("'do':'add-cutscene'");
  int count = 1;
  for (const command_form_t *form = COMMAND_FORMS; form->fields; form++, count++) {
    ask("'do':'add-command','name':'%s'", form->fields[0].key);
  }
  ask("'do':'set','step':0,'key':'say','typed':'Hello'");
  ask("'do':'shuffle-command','step':0,'by':1");
  EXPECT_INT(0, problem_count());
  EXPECT_INT(count, STAGE->cutscenes[0].command_count);
  TEST_ASSERT_EQUAL_STRING("Hello", STAGE->cutscenes[0].commands[1].line);
}

TEST(a_wire_follows_its_things_through_copying_renaming_and_deleting) {
  build_wired_pair();
  drag((vec_t){5, 12}, (vec_t){11, 15});
  char *clip = strdup(text_in(ask("'do':'copy'"), "result"));
  point_at("point", (vec_t){18, 12}, "");
  ask_with("paste", clip);
  free(clip);
  EXPECT_INT(2, STAGE->wire_count);
  EXPECT_INT(23 * CELL, STAGE->things[STAGE->wires[1].to].box.x);
  ask("'do':'select','list':'things','index':2");
  ask("'do':'set','key':'id','typed':'plate'");
  TEST_ASSERT_EQUAL_STRING("plate", STAGE->things[STAGE->wires[0].from].id);
  ask("'do':'delete'");
  EXPECT_INT(1, STAGE->wire_count);
  EXPECT_INT(0, problem_count());
}

TEST(flipping_a_room_mirrors_its_things_and_twice_plays_as_before) {
  open_workshop();
  ask("'do':'open','campaign':'sample-machines'");
  hash_t hash = STAGE->hash;
  thing_t laser = *first(KIND_LASER);
  ask("'do':'select-all'");
  ask("'do':'flip','across':true");
  EXPECT_INT(0, problem_count());
  EXPECT_INT(STAGE->bounds.w - rect_right(laser.box), first(KIND_LASER)->box.x);
  EXPECT_INT(dir_is_level(laser.facing) ? (int)dir_opposite(laser.facing) : laser.facing,
             first(KIND_LASER)->facing);
  ask("'do':'flip','across':true");
  EXPECT_INT(hash, STAGE->hash);
}

TEST(a_route_is_drawn_and_moves_with_its_thing_and_with_the_room) {
  open_workshop();
  place("kind", "platform", (vec_t){6, 10});
  take_tool("path");
  drag((vec_t){20, 5}, (vec_t){20, 5});
  take_tool("select");
  drag((vec_t){6, 10}, (vec_t){7, 9});
  ask("'do':'grow','side':'left','by':3");
  EXPECT_INT(2, first(KIND_PLATFORM)->path.count);
  EXPECT(vec_equal((vec_t){23 * CELL, 4 * CELL}, first(KIND_PLATFORM)->path.points[1]));
  EXPECT_INT(10 * CELL, first(KIND_PLATFORM)->box.x);
}

TEST(a_problem_is_marked_where_it_is_and_stops_play) {
  open_workshop();
  place("kind", "cube", (vec_t){9, 16});
  place("tile", "slope", (vec_t){20, 5});
  EXPECT_INT(2, editor.fault_count);
  EXPECT(rect_contains(editor.faults[0].box, rect_centre(cell_rect((vec_t){20, 5}))));
  EXPECT(rect_contains(editor.faults[1].box, rect_centre(cell_rect((vec_t){9, 16}))));
  EXPECT_TEXT("starts_in_wall", editor.faults[1].text);
  EXPECT_TEXT("mend-first", text_in(ask("'do':'play'"), "notice"));
  EXPECT_INT(SCREEN_WORKSHOP, game_screen(&game));
}

TEST(a_room_with_a_problem_shows_all_else_as_it_was) {
  open_workshop();
  ask("'do':'open','campaign':'sample-machines'");
  stage_t valid = *STAGE;
  rect_t door = first(KIND_DOOR)->box;
  place("kind", "cube", (vec_t){-1, 0});
  EXPECT_INT(1, problem_count());
  EXPECT_INT(valid.thing_count, STAGE->thing_count);
  EXPECT_INT(valid.wire_cell_count, STAGE->wire_cell_count);
  EXPECT_INT(valid.scenery_count, STAGE->scenery_count);
  EXPECT_INT(0, memcmp(&door, &first(KIND_DOOR)->box, sizeof door));
}

TEST(an_exit_that_is_moved_into_a_wall_is_remarked_on) {
  open_workshop();
  take_tool("select");
  drag((vec_t){31, 13}, (vec_t){31, 11});
  EXPECT_INT(0, editor.fault_count);
  drag((vec_t){31, 11}, (vec_t){31, 8});
  TEST_ASSERT_EQUAL_STRING("walled-in", editor.faults[0].text);
}

TEST(a_problem_names_its_step_and_its_key) {
  open_workshop();
  ask("'do':'add-cutscene'");
  ask("'do':'add-command','name':'delay'");
  ask("'do':'set','step':1,'key':'delay','typed':'soon'");
  EXPECT_INT(LIST_CUTSCENES, editor.faults[0].list);
  EXPECT_INT(1, editor.faults[0].step);
  TEST_ASSERT_EQUAL_STRING("delay", editor.faults[0].key);
  EXPECT_TEXT("not_a_whole_number", editor.faults[0].text);
}

TEST(missing_art_in_another_room_stops_play_and_sharing_and_is_shown) {
  static const char *const REQUESTS[] = {"'play'", "'publish'", "'next-search','ofPack':true"};
  open_workshop();
  ask("'do':'join'");
  EXPECT(*text_in(ask("'do':'publish'"), "result"));
  place("art", "window-arch", (vec_t){9, 9});
  ask("'do':'set','ofRoom':true,'key':'zone','typed':'ink-works'");
  for (int i = 0; i < COUNT_OF(REQUESTS); i++) {
    ask("'do':'switch-room','room':0");
    EXPECT_NOT(cJSON_HasObjectItem(ask("'do':%s", REQUESTS[i]), "result"));
    EXPECT_INT(SCREEN_WORKSHOP, game_screen(&game));
    EXPECT_INT(1, editor.room);
    EXPECT(editor.selection.has[LIST_SCENERY][0]);
  }
}

TEST(a_pasted_trigger_brings_its_own_cutscene_into_a_room_that_has_a_namesake) {
  open_workshop();
  place("kind", "trigger", (vec_t){9, 14});
  char *clip = strdup(text_in(ask("'do':'copy'"), "result"));
  ask("'do':'select','list':'cutscenes','index':0");
  ask("'do':'set','step':0,'key':'say','typed':'Another'");
  ask_with("paste", clip);
  free(clip);
  EXPECT_INT(2, STAGE->cutscene_count);
  TEST_ASSERT_EQUAL_STRING("...", STAGE->cutscenes[first(KIND_TRIGGER)[1].cutscene].commands->line);
}

TEST(a_boss_keeps_its_cutscene_through_renaming_and_copying) {
  open_workshop();
  place("kind", "boss", (vec_t){5, 14});
  ask("'do':'set','key':'on_wake','typed':'scene'");
  ask("'do':'add-cutscene'");
  ask("'do':'set','key':'id','typed':'waking'");
  EXPECT_INT(0, problem_count());
  ask("'do':'select','list':'things','index':2");
  EXPECT_TEXT("commands", text_in(ask("'do':'copy'"), "result"));
}

TEST(a_name_that_is_taken_is_refused_so_that_no_wire_changes_hands) {
  build_wired_pair();
  ask("'do':'select','list':'things','index':2");
  int edit_count = editor.edit_count;
  EXPECT_TEXT("name-taken", text_in(ask("'do':'set','key':'id','typed':'Laser'"), "notice"));
  EXPECT_INT(edit_count, editor.edit_count);
}

TEST(rooms_that_join_a_pack_are_not_renamed_to_each_other) {
  open_workshop();
  ask("'do':'join'");
  char *pair = strdup(text_in(ask("'do':'write-draft'"), "result"));
  ask("'do':'open'");
  ask_with("join", pair);
  free(pair);
  EXPECT(*text_in(ask("'do':'publish'"), "result"));
  EXPECT_INT(3, cJSON_GetArraySize(editor_rooms(&editor)));
}

TEST(undoing_a_property_keeps_its_thing_selected) {
  open_workshop();
  place("kind", "cube", (vec_t){9, 14});
  ask("'do':'set','key':'at','typed':'11, 14'");
  EXPECT_INT(11, cell_of(rect_centre(first(KIND_CUBE)->box)).x);
  ask("'do':'undo'");
  EXPECT(editor.selection.has[LIST_THINGS][2]);
  ask("'do':'undo'");
  EXPECT_NOT(editor.selection.has[LIST_THINGS][2]);
}

TEST(a_pack_with_a_room_from_a_newer_release_is_refused) {
  open_workshop();
  source_t pack = quoted("{'version':1,'rooms':[{'version':99,'grid':['.']}]}");
  EXPECT_TEXT("newer_version", refusal_in(ask_with("open", pack.text)));
}

TEST(an_edit_past_a_limit_is_refused_and_taken_back) {
  open_workshop();
  for (int i = 0; i < STAGE_MAX_CUTSCENES; i++) {
    ask("'do':'add-cutscene'");
  }
  EXPECT_TEXT("too_many_entries count=33 limit=32", refusal_in(ask("'do':'add-cutscene'")));
  EXPECT_INT(STAGE_MAX_CUTSCENES, STAGE->cutscene_count);
}

// Gives the ticks that it took.
static int run_right(void) {
  int tick = 0;
  for (; tick < 2000 && game_screen(&game) == SCREEN_PLAY; tick++) {
    game_tick(&game, playtest_steer(&editor, (input_t){.move = 1}));
  }
  playtest_follow(&editor);
  return tick;
}

TEST(a_pack_is_proven_only_from_its_start_and_only_while_its_run_arrives) {
  open_workshop();
  ask("'do':'join'");
  point_at("point", (vec_t){20, 14}, "");
  ask("'do':'play'");
  run_right();
  EXPECT_INT(0, editor_proven_ticks(&editor));
  ask("'do':'play','fromStart':true");
  int played = run_right();
  int ticks = editor_proven_ticks(&editor);
  EXPECT(ticks > 0);
  EXPECT_INT(played - (ROOM_CHANGE_TICKS - 1), ticks);
  drag((vec_t){20, 2}, (vec_t){20, 14});
  EXPECT_INT(0, editor_proven_ticks(&editor));
  EXPECT_NOT(strstr(text_in(ask("'do':'publish'"), "result"), "\"run\""));
  ask("'do':'undo'");

  game_open_link(&game, text_in(ask("'do':'publish'"), "result"));
  EXPECT_INT(ticks, game.own.attempt.authors.ticks);
  EXPECT_INT(0, game.slots.serial);
}

TEST(a_way_through_a_pack_is_shown_to_its_end_though_its_first_room_is_the_longer) {
  open_workshop();
  ask("'do':'join'");
  place("kind", "start", (vec_t){26, 14});
  cJSON *inputs = cJSON_Parse("[[300,1,0]]");
  playtest_show(&editor, inputs, true);
  cJSON_Delete(inputs);
  while (game_screen(&game) == SCREEN_PLAY) {
    game_tick(&game, playtest_steer(&editor, (input_t){0}));
  }
  EXPECT_INT(SCREEN_END, game_screen(&game));
  EXPECT(editor.playtest.trail.count > 0);
}

TEST(a_search_of_a_pack_begins_as_the_one_before_leaves_the_player) {
  open_workshop();
  place("kind", "pickup", (vec_t){9, 14});
  ask("'do':'set','key':'gives','typed':'dash'");
  ask("'do':'join'");
  ask("'do':'play','fromStart':true");
  while (!SHOWN.leaving) {
    game_tick(&game, (input_t){.move = 1});
  }
  cJSON *inputs = cJSON_Parse(text_of("[[%d,1,0]]", SHOWN.now->tick));
  cJSON *search = search_after(&editor, inputs).json;
  cJSON_Delete(inputs);
  TEST_ASSERT_EQUAL_STRING("my-room-2", text_in(search, "room"));
  char *options = json_finish(cJSON_DetachItemFromObject(search, "options"));
  cJSON_Delete(search);
  EXPECT_TEXT("\"--from\":\"start\"", options);
  EXPECT_TEXT("\"dash\"", options);
  free(options);
}

TEST(a_run_cannot_switch_assists_on_to_be_verified) {
  static const char PACK[] =
      "{'version':1,'run':[[600,1,%d]],'rooms':[{'version':1,'id':'a','grid':['##########',"
      "'#........E','#.S......E','#.S..%c...E','##########'],'things':[{'kind':'start','at':'S'},"
      "{'kind':'exit','at':'E'}]}]}";
  int cheat = INPUT_ASSISTS | INPUT_INVULNERABLE;
  EXPECT(author_run_finish(quoted(PACK, cheat, '.')).ticks > 0);
  EXPECT_INT(0, author_run_finish(quoted(PACK, cheat, '^')).ticks);
}
