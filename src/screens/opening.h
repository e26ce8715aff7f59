// Each way to begin playing. They end whatever was being played, having saved it.
#pragma once

#include "screens/game.h"

// From the title or the saves: its game, or a new one if it is empty.
void game_play_slot(game_t *game, int slot);
void game_practise(game_t *game, const char *room);

// Straight into the pack's first room, having tried its run; or to the error screen.
void game_open_link(game_t *game, const char *json);
// To the error screen, for a link that the page could not unpack.
void game_refuse_link(game_t *game, const char *code);
// A designer's own stage, with its cutscenes.
void game_open_stage(game_t *game, source_t source);

// For the workshop. Each takes over what it is given.
void game_playtest(game_t *game, pack_t pack);
void game_preview(game_t *game, stage_t *stage, room_start_t start);
