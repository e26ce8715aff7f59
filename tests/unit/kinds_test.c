// Each kind's row agrees with its rules and its look, and its place in the list means nothing.

#include "draw/things/things.h"
#include "harness.h"
#include "sim/rules.h"

#include <string.h>

#define EACH_KIND(kind) for (kind_t kind = 0; (kind) < KIND_COUNT; (kind)++)
#define EXPECT_OF_KIND(truth) TEST_ASSERT_TRUE_MESSAGE(truth, KIND_NAMES[kind])

static bool implies(kind_t kind, int any_trait, int needed) {
  return !kind_has(kind, any_trait) || kind_has(kind, needed);
}

TEST(a_kind_has_the_hooks_that_its_row_promises_and_no_others) {
  static const kind_look_t *const LOOKS[] = {
#define KIND(id, ...) &id##_LOOK,
#include "stage/kind_list.h"
  };
  EACH_KIND (kind) {
    EXPECT_OF_KIND(!RULES[kind]->step == (KINDS[kind].phase == PHASE_NONE));
    EXPECT_OF_KIND(!RULES[kind]->touch == !kind_has(kind, IS_TOUCHED));
    EXPECT_OF_KIND(!kind_has(kind, IS_BODY) ||
                   (LOOKS[kind]->layers[LAYER_BODIES] && !LOOKS[kind]->layers[LAYER_FIXTURES]));
  }
}

TEST(no_kind_has_traits_that_contradict_each_other) {
  EACH_KIND (kind) {
    EXPECT_OF_KIND(implies(kind, IS_CUBE | IS_ENEMY, IS_BODY));
    EXPECT_OF_KIND(implies(kind, HURTS_TO_TOUCH, IS_ENEMY));
    EXPECT_OF_KIND(implies(kind, IS_MACHINE, TAKES_SIGNAL));
    EXPECT_OF_KIND(!kind_has(kind, IS_BODY) || !kind_has(kind, IS_SOLID | IS_TOUCHED));
    EXPECT_OF_KIND(kind_has(kind, IS_ENTRANCE) == (kind_group(kind) == GROUP_ENTRANCES));
    EXPECT_OF_KIND(kind_has(kind, IS_PRIZE) == (kind_group(kind) == GROUP_PRIZES));
    EXPECT_OF_KIND(kind_has(kind, IS_ENEMY) == (kind_group(kind) == GROUP_ENEMIES));
  }
}

// Replays hash things in this order, and compiled workbooks number the kinds by it.
TEST(the_kinds_that_stored_files_know_keep_their_order) {
  static const char STORED[] =
      "start exit checkpoint bench pickup erratum lamp trigger prompt portal paint gel-dispenser "
      "rope button sensor switch timer gate fizzler launcher laser receiver bridge boss door "
      "platform crusher crumbling cracked cube cube-dispenser walker flyer turret ";
  const char *rest = STORED;
  for (kind_t kind = 0; *rest; kind++) {
    const char *name = text_of("%s ", KIND_NAMES[kind]);
    EXPECT_OF_KIND(strncmp(rest, name, strlen(name)) == 0);
    EXPECT_OF_KIND(kind == 0 || kind_group(kind) >= kind_group(kind - 1));
    rest += strlen(name);
  }
}

TEST(a_stage_finds_its_bodies_cubes_enemies_and_prizes_by_their_traits) {
  open_box(20, 8,
           "{'kind':'turret','at':[12,6]},{'kind':'lamp','at':[4,3]},{'kind':'cube','at':[6,6]},{'"
           "kind':'door','at':[9,4],'size':[1,3]},{'kind':'walker','at':[15,6]},{'kind':'cube-"
           "dispenser','at':[7,2]},{'kind':'erratum','at':[5,3]}");
  int counts[GROUP_COUNT] = {0};
  for (kind_group_t group = 0; group < GROUP_COUNT; group++) {
    EACH_THING_IN (i, stage->groups[group]) {
      EXPECT_INT(group, kind_group(stage->things[i].kind));
      EXPECT(kind_has(stage->things[i].kind, IS_BODY) == (i >= stage_first_body(stage)));
      counts[group]++;
    }
  }
  TEST_ASSERT_EQUAL_INT_ARRAY(((int[GROUP_COUNT]){1, 2, 1, 2, 2}), counts, GROUP_COUNT);
}
