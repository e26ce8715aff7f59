// Moving, copying and pasting in the workshop, and what they must leave alone.

#include "edit/editor/faults.h"
#include "workshop.h"

#include <stdlib.h>
#include <string.h>

#define STAGE (SHOWN.stage)

static const char *row(int y) { return grid_of(editor_room(&editor)).rows[y]; }

static void nudge(int x, int times) {
  while (times--) {
    ask("'do':'nudge','x':%d", x);
  }
}

// Paper and a ledge, selected, to the left of mesh and spikes.
static void select_tiles(void) {
  open_workshop();
  place("tile", "paper", (vec_t){3, 8});
  place("tile", "ledge", (vec_t){4, 8});
  place("tile", "mesh", (vec_t){6, 8});
  place("tile", "spikes", (vec_t){7, 8});
  ask("'do':'tool','name':'select'");
  drag((vec_t){3, 8}, (vec_t){4, 8});
}

static void duplicate_at(vec_t cell, bool cuts) {
  char *clip = strdup(text_in(ask("'do':'copy'"), "result"));
  if (cuts) {
    ask("'do':'delete'");
  }
  point_at("point", cell, "");
  ask_with("paste", clip);
  free(clip);
}

TEST(a_nudged_area_leaves_what_it_passes_over) {
  select_tiles();
  nudge(1, 7);
  TEST_ASSERT_EQUAL_STRING("#.....+^..=-...................#", row(8));
}

TEST(an_area_comes_back_whole_from_beyond_the_edge_though_it_is_flipped_there) {
  select_tiles();
  nudge(-1, 4);
  ask("'do':'flip','across':true");
  nudge(1, 4);
  TEST_ASSERT_EQUAL_STRING("#..-=.+^.......................#", row(8));
}

TEST(what_a_dragged_or_pasted_area_covers_comes_back_until_it_is_let_go) {
  select_tiles();
  drag((vec_t){3, 8}, (vec_t){6, 8});
  drag((vec_t){6, 8}, (vec_t){12, 8});
  TEST_ASSERT_EQUAL_STRING("#.....+^....=-.................#", row(8));
  duplicate_at((vec_t){6, 8}, false);
  nudge(-1, 2);
  TEST_ASSERT_EQUAL_STRING("#...=-+^....=-.................#", row(8));
  nudge(1, 1);
  ask("'do':'delete'");
  TEST_ASSERT_EQUAL_STRING("#.....+^....=-.................#", row(8));

  drag((vec_t){12, 8}, (vec_t){13, 8});
  nudge(-1, 5);
  ask("'do':'cancel'");
  drag((vec_t){7, 8}, (vec_t){8, 8});
  nudge(1, 3);
  TEST_ASSERT_EQUAL_STRING("#.....+...=-...................#", row(8));
}

TEST(a_duplicated_trigger_has_talk_of_its_own_and_one_that_is_cut_keeps_what_it_had) {
  open_workshop();
  place("kind", "trigger", (vec_t){9, 14});
  duplicate_at((vec_t){12, 12}, true);
  EXPECT_INT(1, STAGE->cutscene_count);
  duplicate_at((vec_t){20, 12}, false);
  const thing_t *triggers = &STAGE->things[STAGE->kinds[KIND_TRIGGER].first];
  EXPECT_INT(2, STAGE->cutscene_count);
  EXPECT_INT(0, triggers[0].cutscene);
  EXPECT_INT(1, triggers[1].cutscene);
}

// A wire that knows its things by their places in the list, and a door that a flag opens.
static void open_flagged_room(void) {
  open_workshop();
  ask_with(
      "open",
      quoted("{'version':1,'id':'a','grid':['##############','#............#','#............#',"
             "'#............#','##############'],'things':[{'kind':'erratum','at':[4,3],"
             "'sets':'got'},{'kind':'laser','at':[5,1],'facing':'down'},{'kind':'door',"
             "'at':[6,3],'open_if':'got'},{'kind':'start','id':'s','at':[1,2],'size':[2,2]}],"
             "'wires':[{'from':'erratum.0','to':'laser.1'}]}")
          .text);
  ask("'do':'tool','name':'select'");
  drag((vec_t){4, 1}, (vec_t){6, 3});
}

static const char *key_of_thing(int index, const char *key) {
  return text_in(draft_item(editor_room(&editor), LIST_THINGS, index), key);
}

TEST(a_copy_has_its_own_flags_and_wires) {
  open_flagged_room();
  duplicate_at((vec_t){8, 1}, false);
  EXPECT_INT(NONE, faults_first_problem(&editor));
  TEST_ASSERT_EQUAL_STRING("got", key_of_thing(0, "sets"));
  TEST_ASSERT_EQUAL_STRING("got-2", key_of_thing(4, "sets"));
  TEST_ASSERT_EQUAL_STRING("got-2", key_of_thing(6, "open_if"));
  EXPECT_INT(8 * CELL, STAGE->things[STAGE->wires[1].from].box.x);
  EXPECT_INT(9 * CELL, STAGE->things[STAGE->wires[1].to].box.x);
}

TEST(what_is_cut_and_pasted_keeps_its_flag_and_its_name) {
  open_flagged_room();
  duplicate_at((vec_t){8, 1}, true);
  TEST_ASSERT_EQUAL_STRING("got", key_of_thing(1, "sets"));
  ask("'do':'select','list':'things','index':0");
  duplicate_at((vec_t){3, 2}, true);
  TEST_ASSERT_EQUAL_STRING("s", key_of_thing(3, "id"));
}

TEST(a_room_that_joins_a_pack_twice_has_flags_of_its_own) {
  open_flagged_room();
  char *room = strdup(text_in(ask("'do':'write-room'"), "result"));
  ask_with("join", room);
  free(room);
  TEST_ASSERT_EQUAL_STRING("got-2", key_of_thing(0, "sets"));
  TEST_ASSERT_EQUAL_STRING("got-2", key_of_thing(2, "open_if"));
}

TEST(renaming_a_flag_or_a_thing_keeps_what_it_opens_and_what_it_is_wired_to) {
  open_flagged_room();
  ask("'do':'select','list':'things','index':0");
  ask("'do':'set','key':'sets','typed':'found it'");
  ask("'do':'set','key':'id','typed':'prize'");
  TEST_ASSERT_EQUAL_STRING("found it", key_of_thing(2, "open_if"));
  TEST_ASSERT_EQUAL_STRING("prize", STAGE->things[STAGE->wires[0].from].id);
}
