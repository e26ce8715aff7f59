// Playing the draft: from the pointer, from its start, or as the solver did.
#pragma once

#include "edit/editor.h"

// Each is refused while the pack has a problem that the game would not load it with.
void trial_from_pointer(editor_t *editor);
void trial_from_start(editor_t *editor);

// Plays a replay of the room. If it `counts`, it also becomes the run of a pack that has none.
void trial_show(editor_t *editor, const char *replay, bool counts);

// Called with each tick's input, before the tick. Gives the input to play.
input_t trial_steer(editor_t *editor, input_t input);

// Goes back to the workshop, if the trial has ended or been paused.
void trial_follow(editor_t *editor);
void trial_end(editor_t *editor);
void trial_free(trial_t *trial);

// The pack as a link carries it, with its run only if that arrives. NULL, with a refusal, if the
// game would not open it. The caller frees it.
char *trial_publish(editor_t *editor);
