// Playing the draft: from the pointer, from its start, or as the solver did.
#pragma once

#include "edit/editor.h"

// Each is refused while the pack has a problem that the game would not load it with.
void playtest_from_pointer(editor_t *editor);
void playtest_from_start(editor_t *editor);

// Plays a replay of the room. If it `counts`, it also becomes the run of a pack that has none.
void playtest_show(editor_t *editor, const char *replay, bool counts);

// Called with each tick's input, before the tick. Gives the input to play.
input_t playtest_steer(editor_t *editor, input_t input);

// Goes back to the workshop, if the playtest has ended or been paused.
void playtest_follow(editor_t *editor);
void playtest_end(editor_t *editor);
void playtest_free(playtest_t *playtest);

// The pack as a link carries it, with its run only if that arrives. NULL, with a refusal, if the
// game would not open it. The caller frees it.
char *playtest_publish(editor_t *editor);
