// The campaign: which screen is up, which room is being played, and when to save.
#pragma once

#include "game/notices.h"
#include "game/pack.h"
#include "game/speedrun_state.h"
#include "game/visit.h"
#include "progress/achievements.h"
#include "progress/settings.h"
#include "progress/slots.h"
#include "world/world_graph.h"

typedef enum {
  SCREEN_TITLE,
  SCREEN_PLAY,
  SCREEN_PAUSE,
  SCREEN_TRIALS,
  SCREEN_REPLAY,
  SCREEN_MAP,
  SCREEN_JOURNAL,
  SCREEN_SETTINGS,
  SCREEN_CONTROLS,
  SCREEN_SAVES,
  SCREEN_END,
  SCREEN_WORKSHOP, // only in its own build
  SCREEN_ERROR
} screen_t;

enum { ROOM_CHANGE_TICKS = 10 }; // to leave one room, and again to uncover the next

typedef enum {
  SAVING_ON,
  SAVING_NEVER, // practice
} saving_t;

// What came of the last thing done on the screen of saves.
typedef struct {
  char outcome[16]; // or ""
  int slot;
  problems_t problems; // why a file was refused
} saves_note_t;

typedef struct {
  const char *assets; // the folder that holds world.json and the rest
  world_t world;
  world_graph_t world_graph; // read a room at a time, once the game is playable
  achievements_t achievements;
  screen_t screen;
  screen_t beneath;         // what the map, the journal or the settings were opened from
  screen_t before_controls; // the settings or the pause menu
  settings_t settings;
  visit_t visit;
  int leaving;              // ticks since the player went out of the room
  const command_t *hurried; // a line that the player has asked to see whole at once
  bool rewinding;           // its key is down
  int rewound;              // ticks, in this press
  notices_t notices;

  slots_t slots;
  saves_note_t saves_note;
  progress_t progress;
  speedrun_t speedrun;
  saving_t saving;
  arena_t draft_arena;
  source_t draft;   // a designer's own stage, played instead of the campaign's; or no text
  pack_t pack;      // the rooms that its exits may lead to
  const char *save; // the text of the slot that Continue opens, or NULL

  problems_t problems; // what the error screen shows
} game_t;

// Opens on the title screen, or on the error screen if the assets are invalid.
void game_start(game_t *game, const char *assets);
void game_free(game_t *game);

// Reads a little more of what the map will need. For idle moments.
void game_read_ahead(game_t *game);

// False, on the error screen, if the campaign is invalid.
bool game_finish_reading(game_t *game);

// What a player can ask for. Each does nothing on a screen where it has no meaning.
void game_new(game_t *game);
void game_continue(game_t *game);
void game_practise(game_t *game, const char *room);
void game_open_stage(game_t *game, source_t source); // with its cutscenes, and without saving
void game_pause(game_t *game);
void game_resume(game_t *game);
void game_restart_room(game_t *game);
void game_show_title(game_t *game);
void game_show_map(game_t *game);
void game_show_journal(game_t *game);
void game_show_settings(game_t *game);
void game_show_controls(game_t *game);
void game_go_back(game_t *game); // from any of those
void game_travel(game_t *game, const char *room);
void game_return_to_bench(game_t *game);

// To the last bench from anywhere, and from a bench to any other that has been rested at.
bool game_can_travel(const game_t *game, const char *room);

// While a line is being typed, this finishes it and returns true: the key has been used.
bool game_hurry_line(game_t *game);

// For the rest of game/.
void game_save(game_t *game);
void game_step_room(game_t *game, input_t input); // with its assists, statistics and captions
void game_log_unheard(game_t *game); // the talk that is under way, before a room is left abruptly
void game_enter_room(game_t *game);  // the one that the progress names, at its checkpoint

static inline bool game_is_practice(const game_t *game) {
  return game->saving == SAVING_NEVER && !game->draft.text;
}

static inline bool game_is_in_room(const game_t *game) {
  screen_t screen = game->screen == SCREEN_CONTROLS ? game->before_controls : game->screen;
  screen = screen == SCREEN_SETTINGS ? game->beneath : screen;
  return screen != SCREEN_TITLE && screen != SCREEN_SAVES && screen != SCREEN_ERROR;
}

// Whether time passes in the room on this screen.
static inline bool game_is_running(const game_t *game) {
  return game->screen == SCREEN_PLAY || game->screen == SCREEN_TITLE ||
         game->screen == SCREEN_REPLAY;
}

void game_tick(game_t *game, input_t input);
