// The game's main loop, and the calls that the page makes into it.

#include "app/commands.h"
#include "app/devices.h"
#include "app/display.h"
#include "app/editor_hooks.h"
#include "app/page.h"
#include "app/page_sync.h"
#include "app/page_tags.h"
#include "app/rumble.h"
#include "draw/scene.h"
#include "progress/stored.h"
#include "screens/picture.h"
#include "screens/play.h"
#include "screens/views/saves_view.h"
#include "screens/views/state.h"
#include "session/feedback/cues.h"

#include <emscripten.h>
#include <stdlib.h>
#include <string.h>

static game_t game;
static scene_t scene;
static controls_t controls;
static pace_t pace;
static bool has_drawn;
static double last_frame_ms;

static bool is_drawable(double now_ms) {
  // A room starts close up.
  controls.overview = controls.overview && scene.serial == game_session(&game)->room.serial;
  return game_prepare_scene(&game, &scene, controls_camera_input(&controls, now_ms)) &&
         display_has_art(&scene, now_ms);
}

static void play_cues(const room_view_t *view) {
  static cues_t cues;
  cues_hear(&cues, view->events, &view->now->players[0].body);
  for (const cue_t *cue = cues.list; cue < cues.list + cues.count; cue++) {
    page_sound(cue->name, cue->value, cue->pan, cue->nearness);
  }
}

static void run_ticks(double now_ms) {
  double elapsed_ms = (now_ms - last_frame_ms) * controls_speed(&controls, &game);
  int ticks = game_is_running(&game) ? pace_advance(&pace, elapsed_ms) : 0;
  for (; ticks > 0 && game_is_running(&game); ticks--) {
    input_t input = editor_hook_steer(latch_take(&controls.latch));
    game.slots.has_input |= input.move || input.buttons;
    game_tick(&game, input);
    const session_t *session = game_session(&game);
    if (scene.serial != session->room.serial) {
      return; // a new room's first frame shows it as it starts
    }
    room_view_t view = game_room_view(&game);
    if (game_is_in_room(&game) && view.flow == FLOW_FORWARD) {
      play_cues(&view);
    }
    if (game_is_in_room(&game) && session->room.flow == FLOW_FORWARD) {
      rumble_follow(session);
    }
    scene_step(&scene, &view, controls_camera_input(&controls, now_ms));
  }
}

static void draw(void) {
  room_view_t view = game_room_view(&game);
  transform_t transform = camera_transform(&scene.camera, (float)pace.owed, display_size());
  point_t pointer;
  scene.shows_sight = controls.aimer.mode == AIM_SIGHT;
  if (!editor_hook_draw()) {
    scene_draw(&scene, &view, (float)pace.owed, display_size(),
               controls_pointer(&controls, &game, &transform, &pointer) ? &pointer : NULL);
  }
  display_present();
}

// In a replay that is paused, only the camera can still be on its way.
static bool is_moving(void) {
  const session_t *session = game_session(&game);
  bool is_paused = game_screen(&game) == SCREEN_REPLAY && !session->playback.is_playing &&
                   session->room.flow == FLOW_STILL;
  return game_is_running(&game) && !(is_paused && camera_is_at_rest(&scene.camera));
}

// Commands and the workshop's requests outdate the picture themselves. Keys and time do it here.
static void notice_changes(void) {
  static struct {
    screen_t screen;
    int serial;
    bool is_moving;
  } last;
  if (last.is_moving || is_moving() || last.screen != game_screen(&game) ||
      last.serial != scene.serial) {
    display_outdate();
  }
  last.screen = game_screen(&game);
  last.serial = scene.serial;
  last.is_moving = is_moving();
}

static void frame(void) {
  double now_ms = emscripten_get_now();
  devices_poll(&controls, &game, now_ms, now_ms - last_frame_ms);
  game_work(&game);
  if (is_drawable(now_ms)) {
    run_ticks(now_ms);
  }
  last_frame_ms = now_ms;
  editor_hook_follow();
  page_sync(&game);
  if (!is_drawable(now_ms)) { // asked again, since a tick may have changed the room
    return;
  }
  notice_changes();
  if (display_is_outdated()) {
    draw();
  }
  page_tags_follow(&scene, &game);
  if (has_drawn) {
    campaign_read_ahead(&game.campaign);
  } else {
    has_drawn = true;
    page_playable();
  }
}

EMSCRIPTEN_KEEPALIVE bool app_command(const char *name, const char *first, const char *second,
                                      const char *third) {
  bool is_known = commands_run(&game, &controls, name, (const char *[]){first, second, third});
  display_outdate();
  editor_hook_follow();
  page_sync(&game);
  return is_known;
}

EMSCRIPTEN_KEEPALIVE bool app_offer_save(int slot, bool is_empty, const char *text,
                                         const char *previous) {
  return slots_offer(&game.slots, slot, is_empty ? NULL : text, previous);
}

static cJSON *state_with_camera(void) {
  cJSON *state = state_of_game(&game);
  cJSON_AddBoolToObject(state, "drawn", is_drawable(emscripten_get_now()));
  cJSON *camera = cJSON_AddObjectToObject(state, "camera");
  area_t seen = camera_visible(&scene.last_transform, display_size());
  cJSON_AddNumberToObject(camera, "x", seen.left);
  cJSON_AddNumberToObject(camera, "y", seen.top);
  cJSON_AddNumberToObject(camera, "width", seen.right - seen.left);
  cJSON_AddNumberToObject(camera, "height", seen.bottom - seen.top);
  if (game_screen(&game) == SCREEN_PLAY) {
    vec_t aim = aim_target(&controls.aimer, game_session(&game), &scene.last_transform);
    cJSON_AddItemToObject(state, "aim", cJSON_CreateIntArray((int[]){aim.x, aim.y}, 2));
  }
  return state;
}

static const char *answer_with(char *text) {
  static char *answer;
  free(answer);
  answer = text;
  return answer;
}

EMSCRIPTEN_KEEPALIVE const char *app_query(const char *name) {
  // The viewer's is the one that it plays.
  const session_t *session = game_session(&game);
  if (strcmp(name, "replay") == 0 && session->room.stage) {
    return answer_with(replay_write(session->mode == MODE_REPLAY ? &session->playback.replay
                                                                 : &session->room.replay));
  }
  return answer_with(json_finish(strcmp(name, "keys") == 0 ? bindings_describe(&controls.bindings)
                                                           : state_with_camera()));
}

EMSCRIPTEN_KEEPALIVE const char *app_describe_save(const char *text, const char *previous) {
  return answer_with(json_finish(save_view_of_stored(&game.campaign, text, previous).json));
}

EMSCRIPTEN_KEEPALIVE const char *app_revise(const char *key, const char *stored,
                                            const char *change) {
  return answer_with(stored_revise(key, stored, change));
}

EMSCRIPTEN_KEEPALIVE const char *app_join_saves(const char *stored, const char *base,
                                                const char *mine) {
  return answer_with(stored_join_saves(stored, base, mine));
}

EMSCRIPTEN_KEEPALIVE bool app_awaits_sheet(int ticket) { return display_awaits_sheet(ticket); }

EMSCRIPTEN_KEEPALIVE void *app_open_sheet(int ticket, int width, int height) {
  return display_open_sheet(ticket, (vec_t){width, height});
}

EMSCRIPTEN_KEEPALIVE void app_close_sheet(int ticket) { display_close_sheet(ticket); }

int main(void) {
  game_start(&game, "assets");
  devices_start(&controls, &scene.last_transform);
  editor_hook_open(&game, &scene);
  emscripten_set_main_loop(frame, 0, false);
  if (!display_open(&scene.painter, &game.problems)) {
    game_fail(&game);
  }
  return 0;
}
