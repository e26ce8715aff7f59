// What the enemies share: moods, sight, hurting the player, and being struck by a cube.
// Each is a body, so portals, gel, plates and hazards treat it as they treat any other.
#pragma once

#include "sim/state.h"

typedef enum { MOOD_CALM, MOOD_STARTLED, MOOD_HUNTING } mood_t;

void enemies_step(const sim_t *sim);

// Those that are still about go back to where they began.
void enemies_go_home(const sim_t *sim);

// Whether the player is within `range` and in plain view, in the quarter that it faces if `ahead`.
bool enemy_sees_player(const sim_t *sim, int enemy, int range, bool ahead);

// Moves from calm to startled to hunting while it is `aware` of the player, and back to calm some
// time after it stops being. While aware, its `aim` is the player.
void enemy_mind(const sim_t *sim, int enemy, bool aware);

void enemy_face(thing_state_t *enemy, int side);

// Each kind sets its velocity, and moves.
void walker_step(const sim_t *sim, int walker);
void flyer_step(const sim_t *sim, int flyer);
void turret_step(const sim_t *sim, int turret);
