// Requests about the pack: opening it, its list of rooms, and writing it out.
#pragma once

#include "edit/state/state.h"

void request_title(editor_t *editor, const char *typed, bool typing);

// Each reads a room of the campaign; or else a file's text; or, with neither, a blank room.
void request_open(editor_t *editor, const char *name, const char *text, const char *campaign);
void request_join(editor_t *editor, const char *name, const char *text, const char *campaign);

void request_shuffle_room(editor_t *editor, int by); // as list_shuffle

// A draft is compact, for storing; a pack and a room are laid out, for a file.
char *request_write_draft(const editor_t *editor);
char *request_write_pack(const editor_t *editor);
char *request_write_room(const editor_t *editor);

// The pack as a link carries it, with its run only if that arrives. NULL if it has a problem.
char *request_publish(editor_t *editor);
