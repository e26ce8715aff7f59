#include "app/stopwatch.h"

#include "app/page.h"
#include "game/assists.h"
#include "game/speedrun.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS_A_TENTH = TICKS_PER_SECOND / 10, FILE_NAME_SIZE = 2 * COURSE_NAME_SIZE };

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
    char name[FILE_NAME_SIZE];
    snprintf(name, sizeof name, "%s-%.2fs.replay.json", replay->stage_id,
             (double)replay->ticks / TICKS_PER_SECOND);
    char *text = replay_write(replay);
    page_offer_file(name, text);
    free(text);
  }
}

static const struct {
  const char *name;
  void (*run)(game_t *game);
  void (*run_with)(game_t *game, const char *argument);
} COMMANDS[] = {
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

void stopwatch_command(game_t *game, const char *name, const char *argument) {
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

static void keep(const char *key, char *text) {
  page_keep(key, text);
  free(text);
}

void stopwatch_tell_page(game_t *game) {
  static int shown_tenths = NONE;
  speedrun_t *speedrun = &game->speedrun;
  int clock = game_clock(game);
  if (clock != NONE && clock / TICKS_A_TENTH != shown_tenths) {
    shown_tenths = clock / TICKS_A_TENTH;
    page_clock(clock);
  }
  if (speedrun->trial.rival_needs_keeping) {
    speedrun->trial.rival_needs_keeping = false;
    char key[FILE_NAME_SIZE];
    snprintf(key, sizeof key, "ghost:%s", speedrun->trial.name);
    keep(key, replay_write(&speedrun->trial.rival));
  }
  if (speedrun->records.needs_keeping) {
    speedrun->records.needs_keeping = false;
    keep("records", records_write(&speedrun->records));
  }
}
