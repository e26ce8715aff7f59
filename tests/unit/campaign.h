// The real campaign, for tests that play it.
#pragma once

#include "game/game.h"
#include "harness.h"

// Started afresh by each call of open_game; what is left at exit is still reachable.
extern game_t game;

#define EACH_ROOM(id)                                                                              \
  for (const zone_t *zone = game.world.zones; zone < game.world.zones + game.world.zone_count;     \
       zone++)                                                                                     \
    for (const char **id = zone->rooms.names; (id) < zone->rooms.names + zone->rooms.count; (id)++)

// On the title screen, with the built assets.
void open_game(void);

// Plays the current room's first solution until the player has left, calling `each_tick` if given.
void solve_room(void (*each_tick)(void));

void idle(int ticks);
