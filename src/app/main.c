// The game's main loop, and the calls that the page makes into it.

#include "app/annex.h"
#include "app/devices.h"
#include "app/display.h"
#include "app/page.h"
#include "app/rumble.h"
#include "app/stopwatch.h"
#include "draw/scene.h"
#include "game/assists.h"
#include "game/cues.h"
#include "game/saves.h"
#include "game/shared.h"
#include "game/view.h"

#include <emscripten.h>
#include <stdlib.h>
#include <string.h>

static game_t game;
static scene_t scene;
static controls_t controls;
static pace_t pace;
static bool can_draw, has_drawn;
static double last_frame_ms;

// What the page has been told.
static hash_t shown_view;

static void store_slots(slots_t *slots) {
  if (slots->played_needs_storing) {
    slots->played_needs_storing = false;
    page_keep("slot", (char[]){(char)('1' + slots->played), '\0'});
  }
  for (int slot = 0; slot < SLOT_COUNT; slot++) {
    if (slots->list[slot].needs_storing) {
      slots->list[slot].needs_storing = false;
      page_store(slot, slots->list[slot].text);
    }
  }
}

static void tell_page(void) {
  store_slots(&game.slots);
  stopwatch_tell_page(&game);
  hash_t view = view_fingerprint(&game);
  if (view != shown_view) {
    shown_view = view;
    char *json = json_finish(view_of_game(&game));
    page_show(json);
    free(json);
  }
}

static bool is_drawable(double now_ms) {
  controls.overview =
      controls.overview && scene.visit == game.visit.serial; // a room starts close up
  return can_draw && scene_prepare(&scene, &game, controls_wish(&controls, now_ms)) &&
         display_has_sheets(scene.art.sheets, now_ms);
}

static void play_cues(void) {
  static cues_t cues;
  cues_hear(&cues, &game.visit.events, &game.visit.now->player.body);
  for (const cue_t *cue = cues.list; cue < cues.list + cues.count; cue++) {
    page_sound(cue->name, cue->value, cue->pan, cue->nearness);
  }
}

static void run_ticks(double now_ms) {
  double elapsed_ms =
      (now_ms - last_frame_ms) * game_speed(&game) * controls_time_factor(&controls, &game);
  int ticks = game_is_running(&game) ? pace_advance(&pace, elapsed_ms) : 0;
  for (; ticks > 0 && game_is_running(&game); ticks--) {
    game_tick(&game, annex_steer(latch_take(&controls.latch)));
    if (scene.visit != game.visit.serial) {
      return; // a new room's first frame shows it as it starts
    }
    if (game.screen != SCREEN_TITLE && game.visit.flow == FLOW_FORWARD) {
      play_cues();
      rumble_follow(&game);
    }
    scene_step(&scene, &game, controls_wish(&controls, now_ms));
  }
}

static void frame(void) {
  double now_ms = emscripten_get_now();
  devices_poll(&controls, &game, now_ms, now_ms - last_frame_ms);
  if (is_drawable(now_ms)) {
    run_ticks(now_ms);
  }
  last_frame_ms = now_ms;
  annex_follow();
  tell_page();
  if (is_drawable(now_ms)) { // asked again, since a tick may have changed the room
    transform_t view = camera_transform(&scene.camera, (float)pace.owed, display_size());
    point_t pointer;
    scene.shows_sight = controls.aimer.mode == AIM_SIGHT;
    if (!annex_draw()) {
      scene_draw(&scene, &game, (float)pace.owed, display_size(),
                 controls_pointer(&controls, &game, &view, &pointer) ? &pointer : NULL);
    }
    display_present();
    if (!has_drawn) {
      has_drawn = true;
      page_playable();
    } else {
      game_read_ahead(&game);
    }
  }
}

static void lose_focus(game_t *played) {
  devices_release(&controls, played);
  game_pause(played);
}

static void lose_context(game_t *played) {
  can_draw = false;
  lose_focus(played);
}

static void regain_context(game_t *played) {
  can_draw = display_reset(&played->problems);
  played->screen = can_draw ? played->screen : SCREEN_ERROR;
}

static void release_keys(game_t *played) { devices_release(&controls, played); }

static void choose(game_t *played, const char *option) {
  (void)played;
  latch_press(&controls.latch, (input_button_t)(strtol(option, NULL, 10) * INPUT_OPTION),
              (vec_t){0});
}

static void read_settings(game_t *played, const char *json) {
  settings_read(&played->settings, json);
}

static void follow_system(game_t *played, const char *names) {
  settings_follow_system(&played->settings, names);
}

static void step_setting(game_t *played, const char *name, int way) {
  settings_step(&played->settings, name, way);
  char *json = settings_write(&played->settings);
  page_keep("settings", json);
  free(json);
}

static void raise_setting(game_t *played, const char *name) { step_setting(played, name, 1); }
static void lower_setting(game_t *played, const char *name) { step_setting(played, name, -1); }

// Each has one of the two functions.
static const struct {
  const char *name;
  void (*run)(game_t *played);
  void (*run_with)(game_t *played, const char *argument);
} COMMANDS[] = {
    {"new-game", game_new},
    {"continue", game_continue},
    {"resume", game_resume},
    {"restart", game_restart_room},
    {"title", game_show_title},
    {"practise", .run_with = game_practise},
    {"open-link", .run_with = game_open_link},
    {"refuse-link", .run_with = game_refuse_link},

    {"map", game_show_map},
    {"journal", game_show_journal},
    {"back", game_go_back},
    {"last-bench", game_return_to_bench},
    {"travel", .run_with = game_travel},
    {"choose", .run_with = choose},

    {"settings", game_show_settings},
    {"controls", game_show_controls},
    {"read-settings", .run_with = read_settings},
    {"raise", .run_with = raise_setting},
    {"lower", .run_with = lower_setting},

    {"saves", saves_show},
    {"played-slot", .run_with = saves_offer_played},
    {"play-slot", .run_with = saves_play},
    {"copy-slot", .run_with = saves_copy},
    {"delete-slot", .run_with = saves_delete},
    {"import-slot", .run_with = saves_import},
    {"follow-system", .run_with = follow_system},

    {"pause", lose_focus},
    {"release-keys", release_keys},
    {"context-lost", lose_context},
    {"context-restored", regain_context},
};

EMSCRIPTEN_KEEPALIVE void app_command(const char *name, const char *argument) {
  stopwatch_command(&game, name, argument);
  for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
    if (strcmp(name, COMMANDS[i].name) != 0) {
      continue;
    }
    if (COMMANDS[i].run) {
      COMMANDS[i].run(&game);
    } else {
      COMMANDS[i].run_with(&game, argument);
    }
  }
  devices_command(&controls, &game, name, argument);
  tell_page();
}

EMSCRIPTEN_KEEPALIVE void app_open_stage(const char *name, const char *json) {
  game_open_stage(&game, source_of_text(name, json));
  tell_page();
}

EMSCRIPTEN_KEEPALIVE bool app_offer_save(int slot, bool is_empty, const char *text,
                                         const char *previous) {
  return saves_offer(&game, slot, is_empty ? NULL : text, previous);
}

static cJSON *state_with_camera(void) {
  cJSON *state = view_of_state(&game);
  cJSON_AddBoolToObject(state, "drawn", is_drawable(emscripten_get_now()));
  cJSON *camera = cJSON_AddObjectToObject(state, "camera");
  point_t corner = camera_unproject(&scene.last_view, (point_t){0});
  point_t far = camera_unproject(&scene.last_view, display_size());
  cJSON_AddNumberToObject(camera, "x", corner.x);
  cJSON_AddNumberToObject(camera, "y", corner.y);
  cJSON_AddNumberToObject(camera, "width", far.x - corner.x);
  cJSON_AddNumberToObject(camera, "height", far.y - corner.y);
  if (game.screen == SCREEN_PLAY) {
    vec_t aim = aim_target(&controls.aimer, &game, &scene.last_view);
    cJSON_AddItemToObject(state, "aim", cJSON_CreateIntArray((int[]){aim.x, aim.y}, 2));
  }
  return state;
}

EMSCRIPTEN_KEEPALIVE const char *app_query(const char *name) {
  static char *answer;
  free(answer);
  if (strcmp(name, "replay") == 0 && game.visit.stage) {

    answer = replay_write(&game.visit.replay);
  } else {
    answer = json_finish(strcmp(name, "keys") == 0 ? bindings_describe(&controls.bindings)
                                                   : state_with_camera());
  }
  return answer;
}

EMSCRIPTEN_KEEPALIVE bool app_bind_sheet(int slot) {
  return display_bind_sheet((sheet_slot_t)slot);
}
EMSCRIPTEN_KEEPALIVE void app_fill_sheet(int slot, int left, int top, int width, int height,
                                         const void *pixels) {
  display_fill_sheet((sheet_slot_t)slot, (rect_t){left, top, width, height}, pixels);
}

EMSCRIPTEN_KEEPALIVE void app_show_sheet(int slot) { display_show_sheet((sheet_slot_t)slot); }

int main(void) {
  game_start(&game, "assets");
  devices_start(&controls, &scene.last_view);
  scene.painter.submit = display_submit;
  annex_open(&game, &scene);
  // Registered first, since SDL sets the loop's timing when it makes a renderer.
  emscripten_set_main_loop(frame, 0, false);
  can_draw = display_open(&game.problems);
  game.screen = can_draw ? game.screen : SCREEN_ERROR;
  return 0;
}
