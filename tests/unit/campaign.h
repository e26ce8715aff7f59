// The real campaign, for tests that play it.
#pragma once

#include "../support/playthrough.h"
#include "harness.h"

// Started afresh by each call of open_game; what is left at exit is still reachable.
extern game_t game;

#define EACH_ROOM(id)                                                                              \
  for (const zone_t *zone = game.campaign.world.zones;                                             \
       zone < game.campaign.world.zones + game.campaign.world.zone_count; zone++)                  \
    for (const char **id = zone->rooms.names; (id) < zone->rooms.names + zone->rooms.count; (id)++)

#define EXPECT_ROOM(expected) TEST_ASSERT_EQUAL_STRING(expected, SHOWN.stage->id)

// On the title screen, with the built assets.
void open_game(void);

// Plays the current room's first solution to its end, calling `each_tick` if given.
void solve_room(void (*each_tick)(void));

// Plays on through the world, to a room or, if that is NULL, to the end.
void play_to(const char *id);

// A new game, played as far as that room.
void play_up_to(const char *id);

void continue_from(const char *save);
void idle(int ticks);

void show_trials(void);
// From the list of trials, and back to it.
void run_trial(const char *course, int dawdling);

// Of tests/fixtures/NAME.json.
const char *fixture_text(const char *name);
