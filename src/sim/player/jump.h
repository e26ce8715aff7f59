// Every way of jumping: charged from the ground, higher off blue gel, off a wall, and once more in
// the air; with the slide down a wall, and the drop through a ledge.
#pragma once

#include "sim/physics/body.h"

// Notes a press and the ground, whatever else the player is doing.
void jump_listen(player_t *player, input_t input);

void jump_step(const sim_t *sim, player_t *player, input_t input);

// `rising` is the player's velocity before the move.
void jump_follow(player_t *player, motion_t motion, fixed_t rising);

// The side, -1 or 1, on which a wall is within `reach` pixels; or 0. `gel` is what is on it.
int jump_find_wall(const stage_t *stage, const room_t *room, const player_t *player, int reach,
                   gel_t *gel);
