// What the enemies share: moods, sight, hurting players, and being struck by a cube.
// Each is a body, so portals, gel, plates and hazards treat it as they treat any other.
#pragma once

#include "sim/rules.h"

typedef enum { MOOD_CALM, MOOD_STARTLED, MOOD_HUNTING } mood_t;

// The step of any kind of enemy. `move` sets the velocity of one, and moves it.
void enemies_step(const sim_t *sim, kind_t kind, void (*move)(const sim_t *sim, int enemy));

// Those that are still about go back to where they began.
void enemies_go_home(const sim_t *sim);

// The nearest player who is within `range` and in plain view, in the quarter that it faces if
// `ahead`; or NULL.
const player_t *enemy_look(const sim_t *sim, int enemy, int range, bool ahead);

// Moves from calm to startled to hunting while it has a `target`, and back to calm some time after
// that becomes NULL. Its `aim` is where the target last was.
void enemy_mind(const sim_t *sim, int enemy, const player_t *target);

void enemy_face(thing_state_t *enemy, int side);
