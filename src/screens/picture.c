#include "screens/picture.h"

#include "session/assists/later.h"

static float curtain_at(const room_session_t *room, const room_t *state) {
  if (room->leaving) {
    return (float)(room->leaving + (state == room->now)) / ROOM_CHANGE_TICKS;
  }
  return room->is_uncovered ? 0 : 1 - (float)state->tick / ROOM_CHANGE_TICKS;
}

// A trial is of a room that the player knows.
static bool is_newest(const session_t *session) {
  names_t visited = session->progress.visited;
  return session_has(session, GATHERS) &&
         names_find(visited, session->progress.room) == visited.count - 1;
}

static room_view_t view_of_play(const game_t *game) {
  const session_t *session = game_session(game);
  const room_session_t *room = &session->room;
  bool follows_ghost = session->mode == MODE_REPLAY && room->ghost.now;
  bool has_curtain = session_has(session, HAS_CURTAIN) && game_screen(game) != SCREEN_END;
  return (room_view_t){
      .serial = room->serial,
      .stage = room->stage,
      .before = room->before,
      .now = room->now,
      .watched = follows_ghost ? room->ghost.now : room->now,
      .events = &room->events,
      .ghost = &room->ghost,
      .flow = room->flow,
      .curtain_before = has_curtain ? curtain_at(room, room->before) : 0,
      .curtain_now = has_curtain ? curtain_at(room, room->now) : 0,
      .is_newest = is_newest(session),
      .entrance = later_entrance(session),
      .later_exits = room->later_exits,
      .world = &session->campaign->world,
      .is_played = game_screen(game) == SCREEN_PLAY,
      .reduced_motion = settings_prefer(&game->settings, SETTING_LESS_MOTION),
      .reduced_flashes = settings_prefer(&game->settings, SETTING_FEWER_FLASHES),
      .high_contrast = settings_prefer(&game->settings, SETTING_CONTRAST),
  };
}

room_view_t game_room_view(const game_t *game) {
  static const ghost_t NO_GHOST = {0};
  const hint_t *hint = &game_session(game)->room.hint;
  room_view_t view = view_of_play(game);
  if (hint->phase == HINT_STEP) {
    view.before = hint->shown.before;
    view.now = view.watched = hint->shown.now;
    view.events = &hint->shown.events;
    view.flow = hint->shown.flow;
    view.ghost = &NO_GHOST;
    view.hint_cut = hint->shown.cuts;
  }
  return view;
}

bool game_prepare_scene(game_t *game, scene_t *scene, camera_input_t input) {
  if (game_screen(game) == SCREEN_ERROR) {
    return false;
  }
  later_follow(game_session(game));
  room_view_t view = game_room_view(game);
  bool is_ready = scene_prepare(scene, &view, input, game->assets, &game->problems);
  if (!is_ready) {
    game_fail(game);
  }
  return is_ready;
}
