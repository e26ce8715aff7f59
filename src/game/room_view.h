#pragma once

#include "draw/scene.h"
#include "game/assists.h"

static inline room_view_t game_room_view(const game_t *game) {
  const visit_t *visit = &game->visit;
  room_view_t view = {visit->serial,
                      visit->stage,
                      visit->before,
                      visit->now,
                      game_watched_room(game),
                      &visit->events,
                      &visit->ghost,
                      visit->flow,
                      .is_played = game->screen == SCREEN_PLAY,
                      .reduced_motion = settings_prefer(&game->settings, SETTING_LESS_MOTION),
                      .reduced_flashes = settings_prefer(&game->settings, SETTING_FEWER_FLASHES),
                      .high_contrast = settings_prefer(&game->settings, SETTING_CONTRAST)};
  if (game->screen == SCREEN_TITLE || game->screen == SCREEN_END ||
      (visit->uncovered && !game->leaving)) {
    return view;
  }
  view.curtain_before =
      (float)(game->leaving ? game->leaving : ROOM_CHANGE_TICKS - visit->before->tick) /
      ROOM_CHANGE_TICKS;
  view.curtain_now =
      (float)(game->leaving ? game->leaving + 1 : ROOM_CHANGE_TICKS - visit->now->tick) /
      ROOM_CHANGE_TICKS;
  return view;
}

#define GAME_ROOM_VIEW(game) ((room_view_t[]){game_room_view(game)})

static inline bool game_prepare_scene(game_t *game, scene_t *scene, camera_input_t input) {
  if (game->screen != SCREEN_ERROR &&
      !scene_prepare(scene, GAME_ROOM_VIEW(game), input, game->assets, &game->problems)) {
    game->screen = SCREEN_ERROR;
  }
  return game->screen != SCREEN_ERROR;
}
