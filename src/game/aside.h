// Keeps the player's own game as it was, to the tick, while a trial or a replay has the screen.
#pragma once

#include "game/game.h"

// The player's own, whether or not they are set aside.
const progress_t *aside_progress(const game_t *game);
const visit_t *aside_visit(const game_t *game);
source_t aside_draft(const game_t *game);

// Starts a visit to `stage`, which it takes ownership of, with a progress that is never saved.
void aside_begin_visit(game_t *game, stage_t *stage, room_start_t start);
void aside_take_back(game_t *game);
void aside_drop(game_t *game);
