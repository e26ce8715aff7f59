#include "screens/views/view.h"

#include "screens/play.h"
#include "screens/views/journal.h"
#include "screens/views/map.h"
#include "screens/views/play_view.h"
#include "screens/views/races.h"
#include "screens/views/saves_view.h"

enum { MOST_PROBLEMS_IN_A_MENU = 3 };

hash_t view_fingerprint(const game_t *game) {
  const session_t *session = game_session(game);
  hash_t hash = HASH(HASH_START, game->screens.serial, game->settings.serial,
                     slots_to_continue(&game->slots) != NONE,
                     game_screen(game) == SCREEN_SAVES ? game->slots.serial : 0);
  if (game_is_in_room(game)) {
    hash = races_fingerprint(session, room_status_fingerprint(session, hash));
  }
  return game_screen(game) == SCREEN_PLAY ? play_view_fingerprint(session, hash) : hash;
}

static setting_view_table_t settings_of(const settings_t *settings) {
  setting_view_table_t table = {0};
  for (setting_t i = 0; i < SETTING_COUNT; i++) {
    const setting_info_t *info = &SETTINGS[i];
    setting_view_put(
        &table, info->name,
        MAKE(setting_view, .group = info->group, .value = settings->values[i], .least = info->least,
             .most = info->most,
             .choice = info->choices ? info->choices[settings->values[i]] : NULL,
             .preferred = info->choices == PREFERENCE_NAMES && settings_prefer(settings, i)));
  }
  return table;
}

static void add_room(struct view_members *view, const game_t *game) {
  const session_t *session = game_session(game);
  view->music = music_of(session);
  view->room = room_status_of(session);
  if (game_clock(game) != NONE) {
    view->timer = timer_view_of(session);
  }
  if (session_has(session, HAS_GOAL) && session_has(session, IS_RACE)) {
    view->pack = pack_view_of(session);
  }
}

// The map and the journal are the player's own, in a trial too.
static void add_screen(struct view_members *view, const game_t *game) {
  const session_t *session = game_session(game);
  switch (game_screen(game)) {
  case SCREEN_PLAY: view->play = play_view_of(session); break;
  case SCREEN_TRIALS: view->trials = trials_view_of(game); break;
  case SCREEN_REPLAY: view->replay = replay_view_of(session); break;
  case SCREEN_MAP: view->map = map_view_of(&game->own.progress, session); break;
  case SCREEN_JOURNAL: view->journal = journal_view_of(&game->own); break;
  case SCREEN_SAVES: view->saves = saves_view_of(game); break;
  case SCREEN_END:
    view->ending =
        room_session_ending(&session->room) ? room_session_ending(&session->room)->name : NULL;
    break;
  default: break;
  }
  if ((view->map.json || view->journal.json || view->ending) && game->own.campaign->folder) {
    view->collections = collections_view_of(&game->own);
  }
}

view_t view_of(const game_t *game) {
  struct view_members view = {.screen = game_screen(game),
                              .mode = game_session(game)->mode,
                              .can_continue = slots_to_continue(&game->slots) != NONE,
                              .music = "title",
                              .settings = settings_of(&game->settings),
                              .problems =
                                  problems_json(&game->problems, game_screen(game) == SCREEN_ERROR
                                                                     ? ALL_PROBLEMS
                                                                     : MOST_PROBLEMS_IN_A_MENU)};
  if (game_is_in_room(game)) {
    add_room(&view, game);
  }
  add_screen(&view, game);
  return view_make(&view);
}
