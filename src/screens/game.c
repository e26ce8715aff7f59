#include "screens/game.h"

static void close_sessions(game_t *game) {
  session_end(&game->side);
  session_end(&game->own);
  campaign_close(&game->guest);
}

void game_begin(game_t *game, session_mode_t mode, const pack_t *pack) {
  if (pack || game->guest.pack.ids.count) {
    replay_free(&game->records.last_run); // which is of another campaign's room
  }
  close_sessions(game);
  game->slots.is_open = mode == MODE_STORY;
  game->problems = (problems_t){0};
  if (pack) {
    campaign_open_pack(&game->guest, *pack);
  }
  session_begin(&game->own, mode, pack ? &game->guest : &game->campaign, &game->settings,
                &game->records);
}

void game_interrupt(game_t *game) {
  if (game_screen(game) == SCREEN_PLAY) {
    game_save(game);
  }
}

void game_fail(game_t *game) {
  game_interrupt(game);
  game->slots.is_open = false;
  screens_reset(&game->screens, SCREEN_ERROR, &game->own);
}

void game_show_title(game_t *game) {
  if (!game->campaign.folder) {
    return;
  }
  game_begin(game, MODE_TITLE, NULL);
  game->title_stirred_at = 0;
  stage_t *stage = stage_load(asset_path(game->assets, "", "title").text, &game->problems);
  if (stage) {
    room_session_begin(&game->own.room, stage, (room_start_t){stage_find_entrance(stage, NULL)});
  }
  screens_reset(&game->screens, stage ? SCREEN_TITLE : SCREEN_ERROR, &game->own);
}

void game_start(game_t *game, const char *assets) {
  *game = (game_t){assets, .settings = settings_default()};
  screens_reset(&game->screens, SCREEN_ERROR, &game->own);
  if (campaign_open(&game->campaign, assets, &game->problems)) {
    game_show_title(game);
  }
}

void game_free(game_t *game) {
  close_sessions(game);
  campaign_close(&game->campaign);
  records_free(&game->records);
  slots_free(&game->slots);
}

void game_save(game_t *game) {
  session_t *session = game_session(game);
  slots_t *slots = &game->slots;
  if (session_has(session, EARNS)) {
    offers_keep(&session->offers, &session->progress);
    slots_put(slots, slots->played, progress_write(&session->progress),
              slots->has_input ? "played" : "idle");
  }
}

bool game_read_graph(game_t *game) {
  campaign_t *campaign = game_session(game)->campaign;
  bool is_read = campaign_read_graph(campaign);
  if (!is_read) {
    game->problems = campaign->graph_problems;
    game_fail(game);
  }
  return is_read;
}
