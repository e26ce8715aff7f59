#include "app/commands.h"

#include "app/page.h"
#include "game/assists.h"
#include "game/saves.h"
#include "game/shared.h"
#include "game/speedrun.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static void raise_setting(game_t *game, const char *name) { step_setting(game, name, 1); }
static void lower_setting(game_t *game, const char *name) { step_setting(game, name, -1); }

static void read_records(game_t *game, const char *json) {
  records_merge(&game->speedrun.records, json);
  game->speedrun.serial++;
}

// {name, size, text}. The size is the file's own, which the text falls short of if it is not UTF-8
// or was too long to read.
static void watch_file(game_t *game, const char *json) {
  cJSON *file = cJSON_Parse(json);
  const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(file, "name"));
  const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(file, "text"));
  const cJSON *size = cJSON_GetObjectItem(file, "size");
  if (name && text && size) {
    game_watch(game, (source_t){name, text, (size_t)size->valueint});
  }
  cJSON_Delete(file);
}

static void seek(game_t *game, const char *tick) {
  game_seek_replay(game, (int)strtol(tick, NULL, 10));
}

static void save_replay(game_t *game) {
  const replay_t *replay = &game->speedrun.theatre.replay;
  if (game->screen == SCREEN_REPLAY) {
    char name[2 * COURSE_NAME_SIZE];
    snprintf(name, sizeof name, "%s-%.2fs.replay.json", replay->stage_id,
             (double)replay->ticks / TICKS_PER_SECOND);
    char *text = replay_write(replay);
    page_offer_file(name, text);
    free(text);
  }
}

// Each has one of the two functions.
static const struct {
  const char *name;
  void (*run)(game_t *game);
  void (*run_with)(game_t *game, const char *argument);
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

    {"settings", game_show_settings},
    {"controls", game_show_controls},
    {"read-settings", .run_with = read_settings},
    {"raise", .run_with = raise_setting},
    {"lower", .run_with = lower_setting},

    {"saves", saves_show},
    {"played-slot", .run_with = saves_offer_played},
    {"play-slot", .run_with = saves_play},
    {"copy-slot", .run_with = saves_copy},
    {"import-slot", .run_with = saves_import},
    {"report-slot", .run_with = saves_report},
    {"join-save", .run_with = saves_join},
    {"follow-system", .run_with = follow_system},

    {"hint", game_ask_hint},
    {"read-records", .run_with = read_records},
    {"trials", game_show_trials},
    {"leave-trials", game_leave_trials},
    {"trial", .run_with = game_start_trial},
    {"rival", .run_with = game_offer_rival},
    {"watch-file", .run_with = watch_file},
    {"watch-this-room", game_watch_this_room},
    {"watch-last-run", game_watch_last_run},
    {"play-or-pause", game_play_or_pause_replay},
    {"seek", .run_with = seek},
    {"save-replay", save_replay},
};

void commands_run(game_t *game, const char *name, const char *argument) {
  for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
    if (strcmp(name, COMMANDS[i].name) != 0) {
      continue;
    }
    if (COMMANDS[i].run) {
      COMMANDS[i].run(game);
    } else {
      COMMANDS[i].run_with(game, argument);
    }
  }
}
