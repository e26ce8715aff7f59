// Unity tests that register themselves, and a room to try things in.
#pragma once

#include "sim/room.h"

#include <unity.h>

void harness_register(const char *file, int line, const char *name, void (*run)(void));

#define TEST(name)                                                                                 \
  static void name(void);                                                                          \
  __attribute__((constructor)) static void register_##name(void) {                                 \
    harness_register(__FILE__, __LINE__, #name, name);                                             \
  }                                                                                                \
  static void name(void)

#define EXPECT TEST_ASSERT_TRUE
#define EXPECT_NOT TEST_ASSERT_FALSE
#define EXPECT_INT(expected, actual) TEST_ASSERT_EQUAL_INT(expected, actual)
#define EXPECT_NEAR(expected, tolerance, actual) TEST_ASSERT_INT_WITHIN(tolerance, expected, actual)
#define EXPECT_FIGURE(expected, actual) EXPECT_NEAR(expected, (expected) / 20, actual) // within 5%
#define EXPECT_TEXT(part, text) TEST_ASSERT_TRUE_MESSAGE(strstr(text, part), text)

enum {
  BOTH_PORTALS = ABILITY_FIRST_PORTAL | ABILITY_SECOND_PORTAL,
};

// The room under test. Each test starts without one, and it is freed afterwards.
extern stage_t *stage;
extern room_t *room;
extern events_t events;
extern problems_t problems;

#define PLAYER (room->players[0].body)
#define SIM (&(sim_t){stage, room, &events})

// Formatted text, which lasts until the next call.
__attribute__((format(printf, 1, 2))) const char *text_of(const char *format, ...);

// JSON with ' for ". It lasts until the next call.
__attribute__((format(printf, 1, 2))) source_t quoted(const char *format, ...);

// Takes ownership of a stage, and starts it with both portals at its first entrance.
void open_stage(stage_t *opened);

// `rows` are parted by |. An S among them is the start.
// `more` is further members of the stage, or "".
void open_room(const char *rows, const char *things, const char *more);

// The same stage, not opened; NULL if it is invalid.
stage_t *parse_room(const char *rows, const char *things, const char *more);

// An empty box with paper walls one cell thick, and the player on its floor.
void open_box(int columns, int rows, const char *things);

// The same, with wires.
void open_wired_box(int columns, int rows, const char *things, const char *wires);

int thing(const char *id);
bool is_on(const char *id);
body_t *body_of(const char *id);

// Puts a body's centre somewhere, moving at so many pixels a tick.
void put(body_t *body, vec_t centre, vec_t velocity);
void put_portal(int which, vec_t centre, dir_t facing);

void step(int ticks, int move, int buttons); // the first player's input; any other stands idle
void shoot(int which, vec_t at);             // and waits for the shot to land
bool happened(event_kind_t kind);

// Steps with this input until something happens, and returns the ticks that it took, or NONE.
int step_until(event_kind_t kind, int move, int buttons);

// Every body is inside the room and outside solids, judged without the code under test.
void expect_bodies_legal(void);

// After a tick of play: each portal has its surface and has not opened under a barrier, and nothing
// that a fizzler stops is in one.
void expect_barriers_hold(void);

extern int asked_ticks; // on the command line, for a test that can run long; or 0

// How many times to try something random: all of them when a seed is given on the command line, as
// `make fuzz` does, and otherwise a fifth.
int trials(int thorough);

// A seeded generator, which each test finds in the same state.
extern uint32_t first_seed;
int random_between(int low, int high);
input_t random_input(input_t last);
input_t random_input_at(input_t last, vec_t from); // which aims near that place
