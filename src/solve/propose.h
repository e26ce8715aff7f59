// Suggests a next move at random, from those that make sense where the player is.
#pragma once

#include "base/random.h"
#include "replay/solution.h"

// `lure` is somewhere worth heading for. `last` is the move before, or NULL.
move_t propose_move(const stage_t *stage, const room_t *room, const move_t *last, vec_t lure,
                    random_t *random);
