// Playing the draft: from the pointer, from its start, or as the solver did.
#pragma once

#include "edit/state/state.h"

// While the pack has a problem, each shows that instead.
void playtest_from_pointer(editor_t *editor);
void playtest_from_start(editor_t *editor);

// Plays the solver's inputs: through the edited room, or through the pack from its start.
void playtest_show(editor_t *editor, const cJSON *inputs, bool of_pack);

// Adds a replay's inputs to those of the rooms before it.
void run_extend(cJSON *inputs, const char *replay);

// Called with each tick's input, before the tick. Gives the input to play.
input_t playtest_steer(editor_t *editor, input_t input);

// Goes back to the workshop, if the playtest has ended. Pausing ends only the solver's.
void playtest_follow(editor_t *editor);
void playtest_end(editor_t *editor);
