// The stack of screens, under any order of commands.

#include "campaign.h"

#include <stdlib.h>
#include <string.h>

static void start_trial(game_t *it) { game_start_trial(it, "paper-02/west/east", ""); }

static void run_right(game_t *it) {
  for (int tick = 0; tick < 40; tick++) {
    game_tick(it, (input_t){.move = 1});
  }
}

static void seek(game_t *it) { game_seek_replay(it, random_between(-5, 200)); }
static void practise(game_t *it) {
  game_practise(it, random_between(0, 1) ? "paper-02" : "nowhere");
}

static void (*const COMMANDS[])(game_t *it) = {game_pause,
                                               game_pause,
                                               game_pause,
                                               game_show_trials,
                                               game_show_trials,
                                               start_trial,
                                               start_trial,
                                               game_resume,
                                               game_restart_room,
                                               game_ask_hint,
                                               game_show_map,
                                               game_show_journal,
                                               game_show_settings,
                                               game_show_controls,
                                               game_show_saves,
                                               game_go_back,
                                               game_go_back,
                                               game_leave_trial,
                                               game_watch_this_room,
                                               game_watch_last_run,
                                               game_play_or_pause_replay,
                                               game_continue,
                                               game_return_to_bench,
                                               run_right,
                                               seek};

static hash_t hash_of_own_game(void) {
  char *text = progress_write(&game.own.progress);
  hash_t hash = hash_text(room_hash(game.own.room.now, game.own.room.stage), text);
  free(text);
  return hash;
}

static hash_t hash_of_view(void) {
  cJSON *view = view_of(&game).json;
  cJSON_DeleteItemFromObject(view, "room"); // whose figures are shown only in menus
  cJSON_DeleteItemFromObject(cJSON_GetObjectItem(view, "replay"), "tick");
  char *text = json_finish(view);
  hash_t hash = hash_text(HASH_START, text);
  free(text);
  return hash;
}

TEST(any_commands_leave_a_screen_with_its_room_and_the_waiting_game_as_it_was) {
  play_up_to("paper-03");
  int seen = 0;
  int deepest = 0;
  for (int i = 0; i < 6000; i++) {
    bool was_waiting = screens_show(&game.screens, &game.side);
    hash_t own = was_waiting ? hash_of_own_game() : 0;
    hash_t fingerprint = view_fingerprint(&game);
    hash_t view = hash_of_view();
    if (i % 150 == 149) {
      (random_between(0, 3) ? game_show_title : practise)(&game);
    } else {
      COMMANDS[random_between(0, COUNT_OF(COMMANDS) - 1)](&game);
      EXPECT(!was_waiting || own == hash_of_own_game());
    }
    EXPECT(game_screen(&game) == SCREEN_ERROR || SHOWN.stage);
    EXPECT(game_screen(&game) == SCREEN_ERROR ||
           screens_show(&game.screens, &game.side) == (game.side.room.stage != NULL));
    EXPECT(fingerprint != view_fingerprint(&game) || view == hash_of_view());
    seen |= 1 << game_screen(&game);
    deepest = int_max(deepest, game.screens.count);
  }
  EXPECT_INT(MOST_SCREENS, deepest);
  EXPECT_INT(1 << SCREEN_END | 1 << SCREEN_WORKSHOP, ~seen & ((2 << SCREEN_ERROR) - 1));
}

TEST(back_retraces_the_menus_and_stops_at_the_pause_menu) {
  play_up_to("paper-02");
  game_pause(&game);
  game_show_settings(&game);
  game_show_controls(&game);
  static const screen_t WAY_BACK[] = {SCREEN_SETTINGS, SCREEN_PAUSE, SCREEN_PAUSE};
  for (int i = 0; i < COUNT_OF(WAY_BACK); i++) {
    game_go_back(&game);
    EXPECT_INT(WAY_BACK[i], game_screen(&game));
  }
}
