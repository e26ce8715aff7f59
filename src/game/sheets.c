// The menus that are laid over a room or the title, and the way back from each.

#include "game/game.h"

void game_pause(game_t *game) {
  if (game->screen == SCREEN_PLAY) {
    game->screen = SCREEN_PAUSE;
    game_save(game);
  }
}

void game_resume(game_t *game) {
  if (game->screen == SCREEN_PAUSE) {
    game->screen = SCREEN_PLAY;
  } else if (game->screen == SCREEN_END) {
    game_enter_room(game);
  }
}

static void look_at(game_t *game, screen_t screen) {
  if (game->screen == SCREEN_PLAY || game->screen == SCREEN_PAUSE) {
    game->beneath = game->screen;
    game_pause(game);
    game->screen = screen;
  }
}

void game_show_map(game_t *game) {
  if (game->visit.stage && !game->draft.text &&
      world_find_room(&game->world, game->progress.room) != NONE && game_finish_reading(game)) {
    look_at(game, SCREEN_MAP);
  }
}

void game_show_journal(game_t *game) {
  if (game_finish_reading(game)) {
    look_at(game, SCREEN_JOURNAL);
  }
}

void game_show_settings(game_t *game) {
  if (game->screen == SCREEN_TITLE) {
    game->beneath = SCREEN_TITLE;
    game->screen = SCREEN_SETTINGS;
  }
  look_at(game, SCREEN_SETTINGS);
}

void game_show_controls(game_t *game) {
  if (game->screen == SCREEN_SETTINGS || game->screen == SCREEN_PAUSE) {
    game->before_controls = game->screen;
    game->screen = SCREEN_CONTROLS;
  }
}

void game_go_back(game_t *game) {
  if (game->screen == SCREEN_CONTROLS) {
    game->screen = game->before_controls;
  } else if (game->screen == SCREEN_MAP || game->screen == SCREEN_JOURNAL ||
             game->screen == SCREEN_SETTINGS || game->screen == SCREEN_SAVES) {
    game->screen = game->beneath;
  }
}
