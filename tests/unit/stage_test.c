#include "harness.h"
#include "problems.h"
#include "stage/regions.h"

#include <stdlib.h>
#include <string.h>

#define GRID "'grid':['......','......','.S..X.','######']"
#define START "{'kind':'start','at':'S'}"
#define WITH(things, more) "{'version':1,'id':'t'," GRID ",'things':[" START things "]" more "}"
#define CUBE ",{'kind':'cube','at':'X'}"

static void expect_rect(rect_t expected, rect_t actual) {
  TEST_ASSERT_EQUAL_INT_ARRAY(&expected.x, &actual.x, 4);
}

TEST(a_grid_compiles_to_strips_edges_and_faces) {
  open_room(".....|.S...|##==#", "", "");
  EXPECT_INT(3, stage->strip_count);
  expect_rect((rect_t){80, 80, 80, 40}, stage->strips[1].box);
  EXPECT_INT(8, stage->edge_count); // three above, three below and one at each end
  EXPECT_INT(4, stage->face_count);
  const edge_t *paper = stage_edge_at(stage, (vec_t){100, 80}, DIR_UP);
  EXPECT_INT(TILE_PAPER, paper->tile);
  expect_rect((rect_t){80, 80, 80, 20}, paper->box);
  expect_rect((rect_t){180, 80, 20, 40},
              stage->faces[stage_face_id(stage, (vec_t){4, 2}, DIR_RIGHT)].box);
  EXPECT_INT(NONE, stage_face_id(stage, (vec_t){3, 2}, DIR_RIGHT));
}

TEST(regions_join_side_to_side_and_never_diagonally) {
  const uint8_t values[] = {1, 0, 1, 2, //
                            1, 1, 1, 2, //
                            0, 2, 0, 1};
  arena_t arena = {0};
  int count = 0;
  const region_t *found = regions_find(&arena, values, 4, 3, &count);
  region_t first = found[0];
  arena_free(&arena);
  EXPECT_INT(4, count);
  expect_rect((rect_t){0, 0, 3, 2}, first.cells);
  EXPECT_INT(5, first.size);
}

TEST(a_wire_compiles_to_a_chain_of_cells) {
  open_room("......D|.S.B..D|#######|#######",
            "{'kind':'button','at':'B'},{'kind':'door','at':'D'}",
            "'wires':[{'from':'B','to':'D','via':[[3,3],[6,3]]}]");
  static const dir_t OUT[] = {DIR_DOWN, DIR_RIGHT, DIR_RIGHT, DIR_RIGHT, DIR_UP, DIR_UP};
  EXPECT_INT(COUNT_OF(OUT), stage->wire_cell_count);
  for (int i = 0; i < COUNT_OF(OUT); i++) {
    EXPECT_INT(OUT[i], stage->wire_cells[i].out);
    EXPECT_INT(i ? OUT[i - 1] : DIR_DOWN, stage->wire_cells[i].in);
  }
  expect_rect(cell_rect((vec_t){6, 2}), stage->wire_cells[5].box);
}

TEST(a_bad_stage_names_the_file_the_place_and_the_cause) {
  static const char *const CASES[][2] = {
      {"", "test.json: (at_line line=1 column=1): json_ends_early"},
      {"{'version':1,\n'id' 't'}", "test.json: (at_line line=2 column=6): not_json"},
      {"[]", "test.json: not_a_json_object"},
      {"{'version':2}", "test.json: version: newer_version version=2"},
      {"{'version':1,'id':'t','things':[]}", "test.json: missing_key key=grid"},
      {"{'version':1,'id':'t','things':[],'grid':['..','.']}",
       "grid[1]: uneven_row count=1 first=2"},
      {"{'version':1,'id':'t','things':[],'grid':['..','.?']}",
       "(at_cell column=1 row=1): not_a_tile symbol=?"},
      {"{'version':1,'id':'t','things':[],'grid':['.　']}", "grid[0]: not_ascii column=1"},
      {"{'version':1,'id':'t','things':[],'grid':['a.A']}",
       "(at_cell column=2 row=0): mark_taken letter=A"},
      {"{'version':1,'id':'t','things':[],'grid':['AA','A.']}", "mark_not_rectangle letter=A"},
      {"{'version':1,'id':'t','things':[],'grid':['..']}", "things: no_way_in"},
      {WITH("", ""), "(at_cell column=4 row=2): mark_unused letter=X"},
      {WITH(",{'kind':'cueb','at':'X'}", ""),
       "things[1].kind: unknown_choice text=cueb choices=start,"},
      {WITH(",{'kind':'cube','at':'Q'}", ""), "things[1].at: no_such_mark letter=Q"},
      {WITH(",{'kind':'cube','at':'X','colour':1}", ""), "things[1].colour: unknown_key"},
      {WITH(",{'kind':'cube','at':'X','AT':'X'}", ""), "things[1].AT: repeated_key"},
      {WITH(",{'kind':'cube','at':[4,'2']}", ""),
       "things[1].at[1]: in_quotes wanted=(not_a_number"},
      {WITH(",{'kind':'cube','at':[9,2]}", ""), "things[1]: outside_room"},
      {WITH(",{'kind':'cube','at':'X','id':'S'}", ""), "things[1]: thing_id_taken id=s index=0"},
      {WITH(",{'kind':'checkpoint','id':'c','at':[4,3]}", ""),
       "things[1]: starts_in_wall who=(the_player)"},
      {WITH(CUBE ",{'kind':'door','id':'d','at':[1,1]}", ""),
       "things[0]: starts_in_thing who=(the_player) kind=door"},
      {WITH(",{'kind':'exit','at':'X'}", ""), "things[1]: needs_arrival"},
      {WITH(",{'kind':'exit','at':'X','arrive':[2,3],'to':'hall'}", ""), "bad_destination"},
      {WITH(",{'kind':'portal','at':[3,1],'size':[2,1],'which':'first','facing':'up'}", ""),
       "portal_unbacked"},
      {WITH(",{'kind':'pickup','at':'X'}", ""), "things[1]: missing_key key=gives"},
      {WITH(",{'kind':'trigger','at':'X','cutscene':'c'}", ""), "things[1]: no_such_cutscene id=c"},
      {WITH(CUBE, ",'wires':[{'from':'q','to':'x'}]"), "wires[0]: no_such_thing id=q"},
      {WITH(CUBE, ",'wires':[{'from':'x','to':'x'}]"), "wires[0]: sends_no_signal id=x kind=cube"},
      {WITH(CUBE, ",'cutscenes':[{'id':'c','commands':[{'sing':1}]}]"),
       "cutscenes[0].commands[0]: not_a_command"},
      {WITH(CUBE, ",'cutscenes':[{'id':'c','commands':[{'delay':1.5}]}]"),
       "delay: not_a_whole_number min=1 max=3600"},
      {"{'version':1,'id':'t','things':[],'grid':['./.','###']}",
       "(at_cell column=1 row=0): bad_slope"},
      {WITH(",{'kind':'platform','at':'X','path':[[6,0]]}", ""), "things[1]: reaches_outside"},
      {WITH(",{'kind':'crusher','at':'X','facing':'left','stroke':3}", ""),
       "starts_in_thing who=(the_player) kind=crusher id=x"},
      {WITH(",{'kind':'turret','at':'X','facing':'up'}", ""), "things[1]: not_level"},
      {WITH(CUBE, ",'scenery':[{'at':[1,1]}]"), "scenery[0]: not_one_piece"},
  };
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    problems = (problems_t){0};
    TEST_ASSERT_NULL_MESSAGE(stage_parse(quoted("%s", CASES[i][0]), &problems), CASES[i][1]);
    EXPECT_PROBLEM(CASES[i][1], &problems);
  }
  EXPECT(!stage_load("no/such.json", &problems));
  EXPECT_PROBLEM("no/such.json: file_not_found", &problems);
}

TEST(a_stage_as_people_save_it_is_the_same_stage) {
  static const char *const FORMS[] = {
      "\xEF\xBB\xBF" WITH(CUBE, ""),
      "\r\n{\r\n\t'version':1.0,'id':'t',\r\n" GRID ",'things':[" START CUBE "]}\r\n\r\n",
      "{'Version':1,'ID':'T'," GRID ",'Things':[{'Kind':' CUBE ','At':'x'}," START "]}",
      "{'version':1,'id':'t','grid':['','      ','......','',' s  x "
      "','######',''],'things':[" START CUBE "]}",
  };
  open_stage(stage_parse(quoted(WITH(CUBE, "")), &problems));
  hash_t clean = stage->hash;
  for (int i = 0; i < COUNT_OF(FORMS); i++) {
    open_stage(stage_parse(quoted("%s", FORMS[i]), &problems));
    EXPECT(stage->hash == clean);
    TEST_ASSERT_EQUAL_STRING("t", stage->id);
  }
}

TEST(a_stage_can_be_256_cells_a_side_and_no_more) {
  open_box(256, 256, "");
  EXPECT_INT(8, stage->face_count);
  char row[258] = {0};
  memset(row, '.', 257);
  EXPECT(!stage_parse(quoted("{'version':1,'id':'t','things':[],'grid':['%s']}", row), &problems));
  EXPECT_PROBLEM("grid: bad_grid_size limit=256", &problems);
}

TEST(a_file_too_large_too_deep_or_not_utf8_is_refused) {
  char *text = calloc(SOURCE_MAX_BYTES + 2, 1);
  memset(text, '[', SOURCE_MAX_BYTES + 1);
  stage_parse(source_of_text("large", text), &problems);
  text[SOURCE_MAX_BYTES] = '\0';
  stage_parse(source_of_text("deep", text), &problems);
  free(text);
  stage_parse((source_t){"wide", "\xFF\xFE{\0}\0", 6}, &problems);
  EXPECT_PROBLEM("large: too_large limit=4", &problems);
  EXPECT_PROBLEM("deep: (at_line line=1 column=33): not_json", &problems);
  EXPECT_PROBLEM("wide: not_utf8", &problems);
}

TEST(a_stage_with_too_much_wire_keeps_the_wires_that_fit) {
  char via[1024] = "[0,0]";
  for (int i = 0; i < 30; i++) {
    strcat(via, ",[400,400],[-400,-400]");
  }
  open_stage(stage_parse_leniently(
      quoted("{'version':1,'id':'t','grid':['.....D','.S.B.D','######'],'things':[{'kind':'start',"
             "'at':'S'},{'kind':'gate','logic':'not','at':'B'},{'kind':'door','at':'D'}],"
             "'wires':[{'from':'b','to':'d'},{'from':'b','to':'d','via':[%s]}]}",
             via),
      &problems));
  EXPECT_PROBLEM("wires[1]: too_much_wire", &problems);
  EXPECT_INT(1, stage->wire_count);
  EXPECT(is_on("d"));
}
