// Opening a pack, committing edits to it, and undoing them.
//
// An edit changes the room's JSON and calls editor_commit, which records it for undo and compiles
// it with the game's own loader. The result is the game's room, so the game draws it.
#pragma once

#include "edit/state/state.h"

// Opens on a blank room.
void editor_start(editor_t *editor, game_t *game, scene_t *scene);
void editor_free(editor_t *editor);

// As pack_draft_read, and notes a line that the file has had cut.
cJSON *editor_read(editor_t *editor, source_t source);

// Takes over `pack`, in place of the one being edited.
void editor_open(editor_t *editor, cJSON *pack);

// The pack as of the last commit, with `run` unless that is NULL. The caller frees it.
char *editor_write(const editor_t *editor, const cJSON *run);

// False, with a refusal, if the room has more of something than a stage may.
bool editor_is_within_limits(editor_t *editor);

// Ends an edit. One that takes the pack past a limit is refused and taken back.
void editor_commit(editor_t *editor);
bool editor_record(editor_t *editor);    // the same, of an edit already on show; true if it was one
void editor_take_back(editor_t *editor); // all since the last commit
void editor_undo(editor_t *editor);
void editor_redo(editor_t *editor);
void editor_switch_room(editor_t *editor, int room);
