// Keeps what is said. A line is in the save from when it is queued, and in the journal from when it
// is shown, skipped or left behind, so no way of stopping can lose it.
#pragma once

#include "progress/progress.h"
#include "session/outcome.h"
#include "session/room_session.h"

// After a tick that had this input: an outcome for each line that it has shown or queued.
void talk_follow(room_session_t *room, input_t input, outcomes_t *outcomes);

static inline logged_line_t talk_line(const command_t *command) {
  return (logged_line_t){command->speaker, command->line, command->literal};
}

// Whether the line on show has been typed out, or the player has asked to see it whole.
bool talk_is_typed(const room_session_t *room);
// While a line is being typed, this finishes it and returns true: the key has been used.
bool talk_hurry(room_session_t *room);

// Whether a command is a line that its cutscene always says, and the journal lacks although the
// cutscene is marked as seen. Saves from the first release marked one as soon as it was queued.
bool talk_was_missed(const progress_t *progress, const stage_t *stage, const cutscene_t *script,
                     const command_t *command);

// The flags of the cutscenes with a lock that were missed like that, and are to play after all.
uint64_t talk_missed_flags(const progress_t *progress, const stage_t *stage);
