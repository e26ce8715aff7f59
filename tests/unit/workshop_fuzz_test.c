// Random use of the workshop. `make fuzz` runs many more seeds.

#include "edit/picture/editor_picture.h"
#include "problems.h"
#include "workshop.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS = 250 };

#define ANY(list) ((list)[random_between(0, COUNT_OF(list) - 1)])

static vec_t any_cell(void) { return (vec_t){random_between(-2, 34), random_between(-2, 20)}; }

static void type_anything(void) {
  static const char *const KEYS[] = {"id",   "at",       "size",    "to",     "facing", "path",
                                     "via",  "zone",     "which",   "digits", "repeat", "say",
                                     "from", "cutscene", "on_wake", "sets",   "choice"};
  static const char *const TYPED[] = {"",      "x",       "-1",         "1e99", "[1]",
                                      "[3,4]", "[[1,2]]", "[-400,400]", "left", "play",
                                      "{}",    "scene",   "start",      "3, 4", " 大/厅 "};
  static const char *const OF[] = {"", "", "", ",'ofRoom':true", ",'step':0"};
  const char *key = ANY(KEYS);
  const char *of = ANY(OF);
  for (int more = random_between(0, 2); more >= 0; more--) {
    ask("'do':'set','key':'%s','typed':'%s','typing':%s%s", key, ANY(TYPED),
        more ? "true" : "false", of);
  }
}

static void do_anything(void) {
  static const char *const PLAIN[] = {"'delete'",
                                      "'undo'",
                                      "'redo'",
                                      "'cancel'",
                                      "'flip'",
                                      "'flip','across':true",
                                      "'nudge','x':1",
                                      "'nudge','y':-1",
                                      "'select-all'",
                                      "'select-faulty'",
                                      "'go-to-fault'",
                                      "'add-cutscene'",
                                      "'join'",
                                      "'play'",
                                      "'shuffle-room'",
                                      "'switch-room','room':1",
                                      "'publish'",
                                      "'add-command','name':'camera'",
                                      "'resize','columns':'30','rows':'17'",
                                      "'grow','side':'left','by':-2",
                                      "'grow','side':'up','by':1",
                                      "'next-search','ofPack':true",
                                      "'shuffle-room','by':-1",
                                      "'shuffle-command'"};
  static const char *const HELD[] = {"", "", ",'secondary':true", ",'shift':true", ",'alt':true"};
  int way = random_between(0, 11);
  if (way < 2) {
    place("kind", KIND_NAMES[random_between(0, KIND_COUNT - 1)], any_cell());
  } else if (way == 2) {
    place("trimming", TRIMMING_NAMES[random_between(0, 2)], any_cell());
  } else if (way == 3) {
    place("tile", TILES[random_between(0, TILE_COUNT - 1)].name, any_cell());
  } else if (way < 7) {
    ask("'do':'tool','name':'%s'", TOOL_NAMES[random_between(0, TOOL_HAND)]);
    point_at("press", any_cell(), ANY(HELD));
    point_at("point", any_cell(), "");
  } else if (way == 7) {
    char *clip = strdup(text_in(ask("'do':'copy'"), "result"));
    ask_with("paste", clip);
    free(clip);
  } else if (way < 10) {
    ask("'do':'select','list':'%s','index':%d", LIST_NAMES[random_between(0, LIST_COUNT - 1)],
        random_between(0, 5));
    type_anything();
  } else {
    ask("'do':%s", ANY(PLAIN));
  }
}

static void fuzz(const char *id) {
  open_workshop();
  ask("'do':'open','campaign':'%s'", id);
  char *opened = strdup(editor.history.text);
  for (int step = 0; step < STEPS; step++) {
    do_anything();
    if (game_screen(&game) == SCREEN_WORKSHOP && step % 4 == 0) {
      EXPECT(editor_picture_draw(&editor));
    }
  }
  char *draft = strdup(text_in(ask("'do':'write-draft'"), "result"));
  while (editor.history.done || editor.drag.kind) {
    ask("'do':'undo'");
  }
  EXPECT_INT(0, strcmp(opened, editor.history.text));
  TEST_ASSERT_EQUAL_STRING("", refusal_in(ask_with("open", draft)));
  free(opened);
  free(draft);
}

TEST(any_edits_can_be_drawn_undone_and_opened_again) {
  fuzz("paper-05");
  fuzz("sample-machines");
}
