#include "harness.h"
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
      {"", "test.json: line 1, column 1: the file ends"},
      {"{'version':1,\n'id' 't'}", "test.json: line 2, column 6: not valid JSON"},
      {"[]", "test.json: must be a JSON object"},
      {"{'version':2}", "test.json: version: is 2, from a newer release"},
      {"{'version':1,'id':'t','things':[]}", "test.json: needs \"grid\""},
      {"{'version':1,'id':'t','things':[],'grid':['..','.']}",
       "grid[1]: has 1 cells, but the first row has 2"},
      {"{'version':1,'id':'t','things':[],'grid':['..','.?']}",
       "grid column 1, row 1: '?' is not a tile"},
      {"{'version':1,'id':'t','things':[],'grid':['.　']}", "grid[0]: column 1 holds a tab or"},
      {"{'version':1,'id':'t','things':[],'grid':['a.A']}",
       "grid column 2, row 0: A already marks"},
      {"{'version':1,'id':'t','things':[],'grid':['AA','A.']}", "marked A must form a rectangle"},
      {"{'version':1,'id':'t','things':[],'grid':['..']}",
       "things: needs a \"start\" or an \"exit\""},
      {WITH("", ""), "grid column 4, row 2: X marks a place, but no thing"},
      {WITH(",{'kind':'cueb','at':'X'}", ""), "things[1].kind: \"cueb\" is not one of: start,"},
      {WITH(",{'kind':'cube','at':'Q'}", ""), "things[1].at: no cell of the grid is marked Q"},
      {WITH(",{'kind':'cube','at':'X','colour':1}", ""), "things[1].colour: is not a key here"},
      {WITH(",{'kind':'cube','at':'X','AT':'X'}", ""), "things[1].AT: is given twice"},
      {WITH(",{'kind':'cube','at':[4,'2']}", ""), "things[1].at[1]: must be a number"},
      {WITH(",{'kind':'cube','at':[9,2]}", ""), "things[1]: must have a size and lie inside"},
      {WITH(",{'kind':'cube','at':'X','id':'S'}", ""),
       "things[1]: the id \"s\" is also that of things[0]"},
      {WITH(",{'kind':'checkpoint','id':'c','at':[4,3]}", ""),
       "things[1]: the player would start inside a wall"},
      {WITH(CUBE ",{'kind':'door','id':'d','at':[1,1]}", ""),
       "things[0]: the player would start inside the door"},
      {WITH(",{'kind':'exit','at':'X'}", ""),
       "things[1]: an exit that is not taller than wide needs \"arrive\""},
      {WITH(",{'kind':'exit','at':'X','arrive':[2,3],'to':'hall'}", ""), "as \"room/exit\""},
      {WITH(",{'kind':'portal','at':[3,1],'size':[2,1],'which':'first','facing':'up'}", ""),
       "with wall or paper behind"},
      {WITH(",{'kind':'pickup','at':'X'}", ""), "things[1]: needs \"gives\""},
      {WITH(",{'kind':'trigger','at':'X','cutscene':'c'}", ""),
       "things[1]: there is no cutscene \"c\""},
      {WITH(CUBE, ",'wires':[{'from':'q','to':'x'}]"),
       "wires[0]: there is no thing with the id \"q\""},
      {WITH(CUBE, ",'wires':[{'from':'x','to':'x'}]"),
       "wires[0]: \"x\" is a cube, which sends no signal"},
      {WITH(CUBE, ",'cutscenes':[{'id':'c','commands':[{'sing':1}]}]"),
       "cutscenes[0].commands[0]: must be a command"},
      {WITH(CUBE, ",'cutscenes':[{'id':'c','commands':[{'delay':1.5}]}]"),
       "delay: must be a whole number from 1 to 3600"},
      {"{'version':1,'id':'t','things':[],'grid':['./.','###']}",
       "grid column 1, row 0: a slope is one or two cells"},
      {WITH(",{'kind':'platform','at':'X','path':[[6,0]]}", ""),
       "things[1]: would reach outside the room"},
      {WITH(",{'kind':'crusher','at':'X','facing':'left','stroke':3}", ""),
       "start inside the crusher \"x\", or in its way"},
      {WITH(",{'kind':'turret','at':'X','facing':'up'}", ""), "things[1]: must face left or right"},
      {WITH(CUBE, ",'scenery':[{'at':[1,1]}]"), "scenery[0]: needs just one of"},
  };
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    problems = (problems_t){0};
    TEST_ASSERT_NULL_MESSAGE(stage_parse(quoted("%s", CASES[i][0]), &problems), CASES[i][1]);
    EXPECT_TEXT(CASES[i][1], problems.text);
  }
  EXPECT(!stage_load("no/such.json", &problems));
  EXPECT_TEXT("no/such.json: cannot be read", problems.text);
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
  EXPECT_TEXT("grid: must be from 1 x 1 to 256 x 256", problems.text);
}

TEST(a_file_too_large_too_deep_or_not_utf8_is_refused) {
  char *text = calloc(SOURCE_MAX_BYTES + 2, 1);
  memset(text, '[', SOURCE_MAX_BYTES + 1);
  stage_parse(source_of_text("large", text), &problems);
  text[SOURCE_MAX_BYTES] = '\0';
  stage_parse(source_of_text("deep", text), &problems);
  free(text);
  stage_parse((source_t){"wide", "\xFF\xFE{\0}\0", 6}, &problems);
  EXPECT_TEXT("large: is larger than the limit of 4 MB", problems.text);
  EXPECT_TEXT("deep: line 1, column 33: not valid JSON", problems.text);
  EXPECT_TEXT("wide: is not UTF-8", problems.text);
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
  EXPECT_TEXT("wires[1]: takes the stage past its limit", problems.text);
  EXPECT_INT(1, stage->wire_count);
  EXPECT(is_on("d"));
}
