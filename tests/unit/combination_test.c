// Each kind of body against each surface and machine. One sentence of expectation serves them all,
// which is the test that they combine without special cases.

#include "harness.h"
#include "sim/physics/projectile.h"

enum { PLAYER_BODY, CUBE, WALKER, FLYER, TURRET, BULLET, BLOB, BODY_COUNT };
enum { MIDDLE = 1000, FLOOR = 13 * CELL };

static int subject;
static uint8_t warps;
static vec_t ended_at; // a projectile leaves nothing in its pool to ask

static body_t *body(void) {
  if (subject >= BULLET) {
    TEST_ASSERT_EQUAL_INT_MESSAGE(1, room->projectile_count, "the projectile has ended");
    return &room_projectiles(stage, room)->body;
  }
  return subject == PLAYER_BODY ? &PLAYER : body_of("x");
}

static bool is_gone(void) {
  return subject >= BULLET ? room->projectile_count == 0 : !body()->present;
}

// How far down its bottom edge is, or was when it ended.
static int depth(void) {
  if (subject >= BULLET && is_gone()) {
    return ended_at.y + (subject == BULLET ? BULLET_SIZE : BLOB_SIZE) / 2;
  }
  return rect_bottom(body()->box);
}

// A box whose floor has `tiles` on it under the subject, which is thrown down at them.
static void drop_onto(const char *tiles, const char *things) {
  static const char *const NAMES[BODY_COUNT] = {"cube",   "cube", "walker", "flyer",
                                                "turret", "cube", "cube"};
  static char grid[14 * 41];
  for (int i = 0; i < COUNT_OF(grid); i++) {
    vec_t cell = {i % 41, i / 41};
    bool given = cell.y == 12 && cell.x >= 23 && cell.x < 27;
    int inside = given ? tiles[cell.x - 23] : '.';
    int tile = cell.y == 0 || cell.y == 13 ? '=' : inside;
    grid[i] = (char)(cell.x == 40 ? '|' : tile);
  }
  grid[12 * 41 + 2] = 'S';
  grid[COUNT_OF(grid) - 1] = '\0';
  open_room(grid,
            text_of("{'kind':'%s','id':'x','at':[37,12]},{'kind':'gel-dispenser','gel':'blue','at':"
                    "[9,1],'delay':3600}%s%s",
                    NAMES[subject], *things ? "," : "", things),
            "");
  vec_t from = {MIDDLE, FLOOR - 100};
  vec_t speed = {0, subject == FLYER ? 12 : 7};
  if (subject == BULLET) {
    projectile_fire_bullet(SIM, from, vec_scale(speed, FIXED_ONE, 1));
  } else if (subject == BLOB) {
    projectile_throw_blob(SIM, from, vec_scale(speed, FIXED_ONE, 1), GEL_WHITE);
  } else {
    put(body(), from, speed);
  }
  warps = body()->warps;
  ended_at = (vec_t){0};
}

// Runs until the subject has gone or something happens to it, and says whether that happened.
static bool befalls(event_kind_t kind) {
  for (int tick = 0; tick < 20 && !is_gone(); tick++) {
    step(1, 0, 0);
    expect_bodies_legal();
    for (const event_t *event = events.list; event < events.list + events.count; event++) {
      ended_at = ref_is_projectile(event->subject) ? event->at : ended_at;
    }
    if (happened(kind)) {
      return true;
    }
  }
  return false;
}

static void settle(void) { befalls(EVENT_EXITED); }

#define EACH_SUBJECT for (subject = 0; subject < BODY_COUNT; subject++)
#define EXPECT_OF_SUBJECT(truth) TEST_ASSERT_TRUE_MESSAGE(truth, text_of("body kind %d", subject))

TEST(whatever_is_solid_holds_every_body_and_ends_every_projectile) {
  static const char *const SURFACES[][2] = {
      {"####", ""},
      {"====", ""},
      {"++++", ""},
      {"----", ""},
      {"./#.", ""},
      {"//#.", ""},
      {"....", "{'kind':'door','at':[23,12],'size':[4,1]}"},
      {"....", "{'kind':'platform','at':[23,12],'size':[4,1],'speed':1,'path':[[24,12]]}"},
      {"....", "{'kind':'crusher','at':[23,12],'size':[4,1],'stroke':0}"},
      {"....", "{'kind':'crumbling','at':[23,12],'size':[4,1]}"},
      {"....", "{'kind':'cracked','at':[23,12],'size':[4,1]}"},
      {"....", "{'kind':'bridge','at':[20,11],'facing':'right'}"},
  };
  for (int i = 0; i < COUNT_OF(SURFACES); i++) {
    EACH_SUBJECT {
      drop_onto(SURFACES[i][0], SURFACES[i][1]);
      settle();
      EXPECT_OF_SUBJECT(is_gone() == (subject >= BULLET));
      EXPECT_OF_SUBJECT(depth() < FLOOR - 20 && depth() > FLOOR - 2 * CELL);
    }
  }
}

TEST(spikes_and_acid_end_every_body_but_a_projectile_which_flies_on_to_the_floor) {
  static const char *const DANGERS[] = {"^^^^", "~~~~"};
  for (int i = 0; i < COUNT_OF(DANGERS); i++) {
    EACH_SUBJECT {
      drop_onto(DANGERS[i], "");
      settle();
      EXPECT_OF_SUBJECT(is_gone() && (subject < BULLET || depth() == FLOOR));
    }
  }
}

// A projectile is held still under it, where nothing else would end it.
TEST(a_crusher_ends_every_body) {
  EACH_SUBJECT {
    drop_onto("....", "{'kind':'crusher','at':[22,7],'size':[6,1],'stroke':5,'rest':1}");
    for (int tick = 0; tick < 20 && !is_gone(); tick++) {
      if (subject >= BULLET) {
        body()->velocity = (vec_t){0};
      }
      step(1, 0, 0);
    }
    EXPECT_OF_SUBJECT(is_gone());
  }
}

TEST(every_body_goes_through_portals) {
  EACH_SUBJECT {
    drop_onto("....", "");
    put_portal(0, (vec_t){MIDDLE, FLOOR}, DIR_UP);
    put_portal(1, (vec_t){1400, CELL}, DIR_DOWN);
    settle();
    EXPECT_OF_SUBJECT(!is_gone() && body()->warps == warps + 1 && body()->box.x > 1300);
  }
}

TEST(every_body_but_a_blob_rebounds_off_blue) {
  EACH_SUBJECT {
    drop_onto("....", "{'kind':'paint','gel':'blue','at':[23,12],'size':[4,1]}");
    EXPECT_OF_SUBJECT(befalls(EVENT_BOUNCED) == (subject != BLOB));
    EXPECT_OF_SUBJECT(subject == BLOB ? room->paint_count == 3 : body()->velocity.y < 0);
  }
}

TEST(every_body_with_weight_goes_further_on_orange) {
  for (subject = 0; subject < BULLET; subject += subject == WALKER ? 2 : 1) {
    int reached[2];
    for (int orange = 0; orange < 2; orange++) {
      drop_onto("....", orange ? "{'kind':'paint','gel':'orange','at':[1,12],'size':[38,1]}" : "");
      body()->velocity.x = -FIXED(14);
      step(50, 0, 0);
      reached[orange] = body()->box.x;
    }
    EXPECT_OF_SUBJECT(reached[1] < reached[0] - CELL);
  }
}

TEST(every_body_but_a_projectile_presses_a_button_and_is_launched_to_the_mark) {
  EACH_SUBJECT {
    drop_onto("....", "{'kind':'button','at':[24,12],'size':[2,1]}");
    EXPECT_OF_SUBJECT(befalls(EVENT_SWITCHED) == (subject < BULLET));
    EXPECT_OF_SUBJECT(subject < BULLET || depth() == FLOOR); // so it did go through
    drop_onto("....", "{'kind':'launcher','at':[24,12],'size':[2,1],'to':[33,13],'height':3}");
    EXPECT_OF_SUBJECT(befalls(EVENT_LAUNCHED) == (subject < BULLET));
    EXPECT_OF_SUBJECT(subject < BULLET || depth() == FLOOR);
    if (subject < BULLET && subject != FLYER) { // a flyer catches itself
      step_until(EVENT_LANDED, 0, 0);
      EXPECT_NEAR(33 * CELL, 8, rect_centre(body()->box).x);
    }
  }
}

TEST(a_fizzler_ends_cubes_and_enemies_and_lets_the_rest_by) {
  EACH_SUBJECT {
    drop_onto("....", "{'kind':'fizzler','at':[23,11],'size':[4,1]}");
    step(8, 0, 0);
    EXPECT_OF_SUBJECT(is_gone() == (subject >= CUBE && subject < BULLET));
  }
}

TEST(a_laser_hurts_the_player_beats_enemies_and_is_stopped_by_a_cube) {
  EACH_SUBJECT {
    drop_onto("....", "{'kind':'laser','at':[24.5,1],'facing':'down'},{'kind':'receiver','id':'r','"
                      "at':[24.5,12]}");
    step(1, 0, 0);
    EXPECT_OF_SUBJECT(happened(EVENT_HURT) == (subject == PLAYER_BODY));
    EXPECT_OF_SUBJECT(is_gone() == (subject >= WALKER && subject <= TURRET));
    EXPECT_OF_SUBJECT(is_on("r") == (subject != CUBE));
  }
}
