// Which sheets of art are held, with a page that answers every order in its own time.

#include "campaign.h"
#include "draw/output/sheets.h"
#include "draw/scene.h"

#include <string.h>

static scene_t scene;
static sheets_t sheets;
static sheet_order_t orders[4 * SHEET_COUNT];
static int order_count;
static double bytes[SHEET_COUNT];
static float densities[SHEET_COUNT];
static double now_ms;
static bool is_ordered[SHEET_COUNT];

static void take_order(const sheet_order_t *order) {
  orders[order_count++] = *order;
  is_ordered[sheets_awaiting(&sheets, order->ticket)] = true;
}

static void drop(int sheet) {
  EXPECT(is_ordered[sheet]);
  is_ordered[sheet] = false;
  bytes[sheet] = 0;
}

static void begin(void) {
  open_game();
  sheets = (sheets_t){take_order, drop};
  order_count = 0;
  memset(bytes, 0, sizeof bytes);
  memset(is_ordered, 0, sizeof is_ordered);
}

static void enter(const char *id) {
  game_practise(&game, id);
  scene.serial = NONE;
  EXPECT(game_prepare_scene(&game, &scene, (camera_input_t){{1280, 720}}));
}

static bool follow(float scale) {
  now_ms += 16;
  return sheets_follow(&sheets, scene.art.atlases, scene.backdrop.uses_sheet, scale, now_ms);
}

static double bytes_held(void) {
  double sum = 0;
  for (int i = 0; i < SHEET_COUNT; i++) {
    sum += bytes[i];
  }
  return sum;
}

static void answer(void) {
  for (const sheet_order_t *order = orders; order < orders + order_count; order++) {
    int sheet = sheets_awaiting(&sheets, order->ticket);
    if (sheet != NO_SHEET) {
      bytes[sheet] = 4.0 * order->box.w * order->box.h * order->density * order->density;
      densities[sheet] = order->density;
      sheets_receive(&sheets, sheet);
    }
  }
  order_count = 0;
}

static void settle(float scale) {
  for (int frame = 0; frame < SHEET_COUNT; frame++) {
    follow(scale);
    answer();
    EXPECT(bytes_held() <= SHEETS_BUDGET);
  }
  EXPECT(follow(scale));
  EXPECT_INT(0, order_count);
}

TEST(every_room_has_its_art_at_full_sharpness_within_the_budget_at_2880_by_1620) {
  begin();
  EACH_ROOM (id) {
    enter(*id);
    settle(2.25F);
    for (int i = 0; i < SHEET_COUNT; i++) {
      EXPECT(!scene.backdrop.uses_sheet[i] || (bytes[i] > 0 && densities[i] >= 2.25F));
    }
  }
}

TEST(a_room_waits_only_for_its_own_art_and_the_rest_of_its_zone_follows) {
  begin();
  enter("paper-02");
  EXPECT_NOT(follow(1));
  for (int i = 0; i < order_count; i++) {
    EXPECT(scene.backdrop.uses_sheet[sheets_awaiting(&sheets, orders[i].ticket)]);
  }
  answer();
  EXPECT(follow(1));
  EXPECT_INT(1, order_count);
  settle(1);
  enter("paper-08");
  EXPECT(follow(1));
}

TEST(an_order_for_a_zone_that_has_been_left_is_not_taken_for_the_next) {
  begin();
  enter("paper-02");
  follow(1);
  int earlier = order_count;
  enter("ink-01");
  EXPECT_NOT(follow(1));
  EXPECT_INT(PLAY_SHEET, sheets_awaiting(&sheets, orders[0].ticket));
  for (int i = 1; i < earlier; i++) {
    EXPECT_INT(NO_SHEET, sheets_awaiting(&sheets, orders[i].ticket));
  }
  for (int i = FIRST_ZONE_SHEET; i < SHEET_COUNT; i++) {
    EXPECT_INT(scene.backdrop.uses_sheet[i], is_ordered[i]); // so none is left half filled
  }
  settle(1);
}

TEST(a_window_that_is_being_resized_keeps_its_art_until_it_settles) {
  begin();
  enter("paper-02");
  settle(1);
  for (int frame = 1; frame <= 30; frame++) {
    EXPECT(follow(1 + (float)frame / 60));
    EXPECT_INT(0, order_count);
  }
  now_ms += 300;
  EXPECT(follow(1.5F));
  EXPECT(order_count > 1);
  settle(1.5F);
  TEST_ASSERT_EQUAL_FLOAT(1.5F, densities[FIRST_ZONE_SHEET]);
}
