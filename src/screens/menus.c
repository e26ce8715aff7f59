#include "screens/menus.h"

#define ON(screen) (1 << SCREEN_##screen)

// The screens that each menu can be opened from.
static const int OPENS_FROM[SCREEN_ERROR + 1] = {
    [SCREEN_PAUSE] = ON(PLAY),
    [SCREEN_MAP] = ON(PLAY) | ON(PAUSE),
    [SCREEN_JOURNAL] = ON(PLAY) | ON(PAUSE),
    [SCREEN_SETTINGS] = ON(PLAY) | ON(PAUSE) | ON(TITLE),
    [SCREEN_CONTROLS] = ON(PAUSE) | ON(SETTINGS),
    [SCREEN_SAVES] = ON(TITLE),
    [SCREEN_TRIALS] = ON(PAUSE),
};

static const int SHOWS_THE_WORLD = ON(MAP) | ON(JOURNAL) | ON(SAVES) | ON(TRIALS);

static void open_menu(game_t *game, screen_t menu) {
  screen_t from = game_screen(game);
  if (!(OPENS_FROM[menu] >> from & 1) ||
      ((SHOWS_THE_WORLD >> menu & 1) && !game_read_graph(game))) {
    return;
  }
  game_interrupt(game);
  screens_push(&game->screens, menu, game_session(game));
}

void game_pause(game_t *game) { open_menu(game, SCREEN_PAUSE); }
void game_show_journal(game_t *game) { open_menu(game, SCREEN_JOURNAL); }
void game_show_settings(game_t *game) { open_menu(game, SCREEN_SETTINGS); }
void game_show_controls(game_t *game) { open_menu(game, SCREEN_CONTROLS); }

void game_show_map(game_t *game) {
  const session_t *session = game_session(game);
  if (game_is_in_room(game) &&
      world_find_room(&session->campaign->world, session->progress.room) != NONE) {
    open_menu(game, SCREEN_MAP);
  }
}

void game_show_saves(game_t *game) {
  game->saves_note = (saves_note_t){0};
  open_menu(game, SCREEN_SAVES);
}

static bool is_trial_paused(const game_t *game) {
  return game_screen(game) == SCREEN_PAUSE && game_session(game)->mode == MODE_TRIAL;
}

void game_show_trials(game_t *game) {
  if (is_trial_paused(game)) {
    screens_pop_to(&game->screens, SCREEN_TRIALS);
  } else {
    open_menu(game, SCREEN_TRIALS);
  }
}

void game_go_back(game_t *game) {
  screen_t screen = game_screen(game);
  if (screen == SCREEN_PAUSE || (!OPENS_FROM[screen] && screen != SCREEN_REPLAY)) {
    return; // so that a second press of Back does not resume
  }
  screens_pop(&game->screens);
  game->problems = (problems_t){0};
  if (!screens_show(&game->screens, &game->side)) {
    session_end(&game->side);
  }
}

void game_leave_trial(game_t *game) {
  if (is_trial_paused(game)) {
    game_show_trials(game);
    game_go_back(game);
  }
}
