#include "app/commands.h"

#include "app/devices.h"
#include "app/display.h"
#include "app/page.h"
#include "app/page_sync.h"
#include "screens/menus.h"
#include "screens/opening.h"
#include "screens/play.h"
#include "screens/saves.h"
#include "screens/trials.h"
#include "screens/views/shapes.h"

#include <stdlib.h>
#include <string.h>

static void open_stage(game_t *game, const char *name, const char *json) {
  game_open_stage(game, source_of_text(name, json));
}

static void read_settings(game_t *game, const char *json) { settings_read(&game->settings, json); }

static void follow_system(game_t *game, const char *names) {
  settings_follow_system(&game->settings, names);
}

static void step_setting(game_t *game, const char *name, int way) {
  settings_step(&game->settings, name, way);
  char *change = settings_write_one(&game->settings, name);
  page_keep("settings", change);
  free(change);
}

static void read_records(game_t *game, const char *json) { records_merge(&game->records, json); }

// The size is the file's own, which the text falls short of if it is not UTF-8 or was too long to
// read.
static void watch_file(game_t *game, const char *name, const char *text, int size) {
  game_watch(game, (source_t){name, text, (size_t)size});
}

static void show_bindings(const controls_t *controls, rebound_view_t rebound) {
  char *json =
      json_finish(MAKE(bindings_view, bindings_describe(&controls->bindings), rebound).json);
  page_show_bindings(json);
  free(json);
}

static void rebind(controls_t *controls, const char *name, const char *old, const char *code) {
  int action = action_find(name);
  if (action == NONE) {
    return;
  }
  rebound_t rebound =
      bindings_change(&controls->bindings, (action_t)action, control_find(old), control_find(code));
  if (!rebound_is_refusal(rebound.kind)) {
    char *change = json_finish(cJSON_CreateStringArray((const char *[]){name, old, code}, 3));
    page_keep("bindings", change);
    free(change);
  }
  show_bindings(controls, MAKE(rebound_view, rebound.kind, ACTIONS[rebound.action].name, code));
}

static void read_bindings(controls_t *controls, const char *json) {
  controls->bindings = bindings_default();
  bool is_valid = !*json || bindings_read(&controls->bindings, json);
  show_bindings(controls, is_valid ? (rebound_view_t){0} : MAKE(rebound_view, REBOUND_UNREADABLE));
}

static void cover_edge(controls_t *controls, const char *name, int depth) {
  for (dir_t side = 0; side < DIR_COUNT; side++) {
    if (strcmp(name, DIR_NAMES[side]) == 0) {
      controls->covered[side] = (float)int_max(depth, 0);
    }
  }
}

static void redraw(game_t *game) {
  game_stir_title(game); // so that its camera follows a new shape of screen
  display_forget_canvas();
}

static void lose_context(game_t *game) {
  (void)game;
  display_lose();
}

static void restore_context(game_t *game) {
  if (!display_restore(&game->problems)) {
    game_fail(game);
  }
}

#define GAME game
#define CONTROLS controls
#define TEXT_AT(place, name) arguments[place]
#define INTEGER_AT(place, name) (int)strtol(arguments[place], NULL, 10)
#define BOOLEAN_AT(place, name) (strcmp(arguments[place], "true") == 0)
#define POINT_AT(place, x, y)                                                                      \
  (point_t) { (float)strtod(arguments[place], NULL), (float)strtod(arguments[(place) + 1], NULL) }
#define COMMAND(key, function, ...)                                                                \
  if (strcmp(name, key) == 0) {                                                                    \
    function(__VA_ARGS__);                                                                         \
    return true;                                                                                   \
  }

// NOLINTNEXTLINE(readability-function-cognitive-complexity, readability-function-size): a table
bool commands_run(game_t *game, controls_t *controls, const char *name,
                  const char *const arguments[MOST_ARGUMENTS]) {
#include "app/command_list.h"
  return false;
}
