// Keeps what is said. A line is in the save from when it is queued, and in the journal from when it
// is shown, skipped or left behind, so no way of stopping can lose it.
#pragma once

#include "game/game.h"

// After each tick of play. True if there is something new to save.
bool talk_follow(game_t *game, input_t input);

// Whether a command is a line that its cutscene always says, and the journal lacks although the
// cutscene is marked as seen. Saves from the first release marked one as soon as it was queued.
bool talk_was_missed(const progress_t *progress, const stage_t *stage, const cutscene_t *script,
                     const command_t *command);

// The flags of the cutscenes with a lock that were missed like that, and are to play after all.
uint64_t talk_missed_flags(const progress_t *progress, const stage_t *stage);
