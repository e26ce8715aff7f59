// The queue of cutscenes, stepped by ticks. It knows a line's key, never its language or length.
#pragma once

#include "sim/state.h"

// Queues a cutscene unless it has been seen or is queued already. It counts as seen from now, so
// dying does not replay it. A full queue leaves it unseen.
void cutscenes_enqueue(const sim_t *sim, int cutscene);

// Runs the queue for a tick, and returns what is left of the input for the player.
input_t cutscenes_step(const sim_t *sim, input_t input);

// Ends all that are playing or queued, and gives the controls back.
void cutscenes_cancel(room_t *room);

// The command being run, or NULL.
const command_t *cutscenes_command(const stage_t *stage, const room_t *room);

bool cutscenes_lock_controls(const stage_t *stage, const room_t *room);
