#include "screens/play.h"

#include "session/assists/hint_asking.h"
#include "session/settle.h"
#include "session/tick.h"
#include "session/travel.h"
#include "sim/feel.h"

enum { TITLE_PLAYS_TICKS = 90 };

// At the top of a bounce if there is one soon, where stopping does not jar.
static bool title_rests(const game_t *game) {
  const room_t *room = game->own.room.now;
  int played = room->tick - game->title_stirred_at;
  return played >= 2 * TITLE_PLAYS_TICKS ||
         (played >= TITLE_PLAYS_TICKS && int_abs(room->players[0].body.velocity.y) < GRAVITY);
}

bool game_is_running(const game_t *game) {
  screen_t screen = game_screen(game);
  return screen == SCREEN_PLAY || screen == SCREEN_REPLAY ||
         (screen == SCREEN_TITLE && !title_rests(game));
}

void game_stir_title(game_t *game) {
  if (game_screen(game) == SCREEN_TITLE) {
    game->title_stirred_at = game->own.room.now->tick;
  }
}

void game_tick(game_t *game, input_t input) {
  if (!game_is_running(game)) {
    return;
  }
  session_t *session = game_session(game);
  session_tick(session, input);
  settled_t settled = session_settle(session, &game->problems);
  if (settled.needs_saving) {
    game_save(game);
  }
  switch (settled.status) {
  case SESSION_GOES_ON: break;
  case SESSION_OVER:
    screens_push(&game->screens, SCREEN_END, session);
    game_read_graph(game); // for the totals under the credits
    break;
  case SESSION_TRIAL_RUN: screens_pop_to(&game->screens, SCREEN_TRIALS); break;
  case SESSION_FAILED: game_fail(game); break;
  }
}

void game_work(game_t *game) {
  if (game_screen(game) == SCREEN_PLAY) {
    hint_work(game_session(game));
  }
}

void game_take_solution(game_t *game, int ticket, const char *solution) {
  hint_take_solution(game_session(game), ticket, solution);
}

void game_lose_solver(game_t *game, int ticket) { hint_lose_solver(game_session(game), ticket); }

int game_clock(const game_t *game) {
  const session_t *session = game_session(game);
  bool is_wanted = session_has(session, IS_RACE) || game->settings.values[SETTING_TIMER];
  bool has_place = game_screen(game) == SCREEN_PLAY || game_screen(game) == SCREEN_END;
  return is_wanted && has_place ? session_clock(session) : NONE;
}

static bool is_playing_or_paused(const game_t *game) {
  return game_screen(game) == SCREEN_PLAY || game_screen(game) == SCREEN_PAUSE;
}

static void play_on(game_t *game, bool has_room) {
  screens_pop_to(&game->screens, SCREEN_PLAY);
  if (!has_room) {
    game_fail(game);
  }
}

void game_resume(game_t *game) {
  if (game_screen(game) == SCREEN_PAUSE) {
    screens_pop(&game->screens);
  } else if (game_screen(game) == SCREEN_END) {
    play_on(game, session_enter_room(game_session(game), &game->problems));
  }
}

void game_restart_room(game_t *game) {
  if (is_playing_or_paused(game)) {
    play_on(game, session_restart_room(game_session(game), &game->problems));
    game_save(game);
  }
}

void game_ask_hint(game_t *game) {
  if (!is_playing_or_paused(game)) {
    return;
  }
  const hint_t *hint = &game_session(game)->room.hint;
  // The menu's button says "Hint", so it never puts one away.
  bool only_resumes = game_screen(game) == SCREEN_PAUSE && hint->holds_room && !hint_has_more(hint);
  screens_pop_to(&game->screens, SCREEN_PLAY);
  if (!only_resumes) {
    hint_ask(game_session(game));
  }
}

void game_travel(game_t *game, const char *room) {
  bool can_ask = is_playing_or_paused(game) || game_screen(game) == SCREEN_MAP;
  if (can_ask && travel_is_open(game_session(game), room) && game_read_graph(game)) {
    play_on(game, travel_to(game_session(game), room, &game->problems));
    game_save(game);
  }
}

void game_return_to_bench(game_t *game) {
  game_travel(game, travel_last_bench(game_session(game)));
}
