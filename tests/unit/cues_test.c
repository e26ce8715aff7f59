// What is heard of a tick's events.

#include "harness.h"
#include "session/feedback/cues.h"

#include <string.h>

static const body_t LISTENER = {.box = {1990, 990, 20, 20}};
static cues_t cues;

static void hear(events_t heard) { cues_hear(&cues, &heard, &LISTENER); }

static cue_t hear_at(event_kind_t kind, int x, int y) {
  hear((events_t){1, {{kind, ref_thing(0), {2000 + x, 1000 + y}, 0}}});
  return cues.count ? cues.list[0] : (cue_t){0};
}

// Plays the room, and counts the cues of one name.
static int count_while(const char *name, int ticks, int move, int buttons) {
  int count = 0;
  for (; ticks > 0; ticks--) {
    step(1, move, buttons);
    cues_hear(&cues, &events, &PLAYER);
    for (int i = 0; i < cues.count; i++) {
      count += strcmp(cues.list[i].name, name) == 0;
    }
  }
  return count;
}

TEST(a_cue_is_panned_to_its_side_and_fades_with_distance) {
  cue_t here = hear_at(EVENT_SLAMMED, 0, 100);
  cue_t left = hear_at(EVENT_SLAMMED, -300, 0);
  cue_t right = hear_at(EVENT_SLAMMED, 900, 0);
  TEST_ASSERT_EQUAL_STRING("slammed", here.name);
  EXPECT(here.pan == 0 && here.nearness == 1);
  EXPECT(left.pan < 0 && right.pan > -left.pan && right.pan < 1);
  EXPECT(left.nearness < 1 && right.nearness < left.nearness && right.nearness > 0);
}

TEST(far_off_a_switch_is_heard_and_a_crusher_is_not) {
  EXPECT(hear_at(EVENT_SWITCHED, 40000, 40000).nearness > 0.2F);
  hear_at(EVENT_SLAMMED, 0, 1200);
  EXPECT_INT(0, cues.count);
}

TEST(of_like_cues_the_nearest_is_kept) {
  hear((events_t){4,
                  {{EVENT_SPLASHED, ref_blob(), {1400, 1000}, GEL_BLUE},
                   {EVENT_SPLASHED, ref_blob(), {2100, 1000}, GEL_BLUE},
                   {EVENT_SPLASHED, ref_blob(), {1500, 1000}, GEL_BLUE},
                   {EVENT_SPLASHED, ref_blob(), {1400, 1000}, GEL_WHITE}}});
  EXPECT_INT(2, cues.count);
  EXPECT(cues.list[0].pan > 0);
  EXPECT_INT(GEL_WHITE, cues.list[1].value);
}

TEST(a_landing_tells_who_fell_and_how_fast) {
  hear((events_t){2,
                  {{EVENT_LANDED, ref_player(0), {2000, 1010}, FIXED(12)},
                   {EVENT_LANDED, ref_thing(3), {2000, 1010}, FIXED(12)}}});
  TEST_ASSERT_EQUAL_STRING("landed", cues.list[0].name);
  TEST_ASSERT_EQUAL_STRING("thing-landed", cues.list[1].name);
  EXPECT_INT(12, cues.list[0].value);
}

TEST(a_full_tick_leaves_room_for_a_footfall) {
  events_t full = {MAX_EVENTS};
  for (int i = 0; i < MAX_EVENTS; i++) {
    full.list[i] = (event_t){EVENT_HURT, ref_player(0), {0, 0}, i};
  }
  cues.stride = FIXED(50);
  cues_hear(&cues, &full, &(body_t){.present = true, .grounded = true, .velocity = {RUN_SPEED}});
  EXPECT_INT(MAX_EVENTS + 1, cues.count);
}

TEST(feet_are_heard_only_while_running_on_the_ground) {
  open_box(40, 10, "");
  cues = (cues_t){0};
  EXPECT_INT(0, count_while("step", 30, 0, 0));
  EXPECT_NEAR(7, 1, count_while("step", 60, 1, 0));
  EXPECT_INT(1, count_while("jumped", 2, 1, INPUT_JUMP));
  EXPECT_INT(0, count_while("step", 25, 1, INPUT_JUMP));
  EXPECT_INT(1, count_while("landed", 60, 0, 0));
}
