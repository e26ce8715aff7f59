#include "game/speedrun.h"

#include "game/shared.h"

#include <stdio.h>
#include <string.h>

static void split(game_t *game, const char *prefix, const char *subject) {
  progress_t *progress = &game->progress;
  records_t *records = &game->speedrun.records;
  char name[NAME_SIZE];
  snprintf(name, sizeof name, "%s%s", prefix, subject);
  int ticks = progress->statistics.values[STATISTIC_TICKS];
  if (splits_add(&progress->splits, &progress->arena,
                 (split_t){name, ticks, records_best(records, name)})) {
    records_offer(records, name, ticks);
    game->speedrun.serial++;
  }
}

static bool is_boss_flag(const stage_t *stage, const char *flag) {
  EACH_OF_KIND (boss, stage, KIND_BOSS) {
    if (stage->things[boss].flag_name && strcmp(stage->things[boss].flag_name, flag) == 0) {
      return true;
    }
  }
  return false;
}

void speedrun_split(game_t *game, int abilities, int flag_count) {
  const progress_t *progress = &game->progress;
  if (game->saving == SAVING_NEVER) {
    return;
  }
  for (int i = 0; ABILITY_NAMES[i]; i++) {
    if ((progress->abilities & ~abilities) >> i & 1) {
      split(game, "ability.", ABILITY_NAMES[i]);
    }
  }
  for (int i = flag_count; i < progress->flags.count; i++) {
    const char *flag = progress->flags.names[i];
    if (is_boss_flag(game->visit.stage, flag)) {
      split(game, "room.", game->visit.stage->id);
    } else if (strncmp(flag, ENDING_FLAG, strlen(ENDING_FLAG)) == 0) {
      split(game, "", flag);
    }
  }
}

int game_clock(const game_t *game) {
  if (game->screen != SCREEN_PLAY && game->screen != SCREEN_END) {
    return NONE;
  }
  if (game->speedrun.trial.course) {
    return game->visit.now->tick;
  }
  if (game->pack.ids.count) {
    return shared_clock(game);
  }
  return game->settings.values[SETTING_TIMER] ? game->progress.statistics.values[STATISTIC_TICKS]
                                              : NONE;
}

stage_t *speedrun_load_stage(const game_t *game, const char *id, problems_t *problems) {
  return world_has_stage(&game->world, id)
             ? stage_load(asset_path(game->assets, "stages/", id).text, problems)
             : NULL;
}

bool speedrun_enters_room(game_t *game) {
  speedrun_t *speedrun = &game->speedrun;
  visit_t *visit = &game->visit;
  if (speedrun->trial.course) {
    trial_enter_room(game);
    return true;
  }
  if (visit->stage && (visit->now->exit != NONE || game->screen == SCREEN_END)) {
    replay_free(&speedrun->last_run);
    speedrun->last_run = visit->replay;
    visit->replay = (replay_t){0};
  }
  return false;
}

static void forget_outcomes(speedrun_t *speedrun) {
  speedrun->trial.course = NULL;
  speedrun->trial.result = 0;
  speedrun->theatre.problems = (problems_t){0};
  ghost_end(&speedrun->theatre.reel);
  replay_free(&speedrun->theatre.replay);
}

void game_show_trials(game_t *game) {
  if ((game->screen == SCREEN_PAUSE || game->screen == SCREEN_REPLAY) &&
      game_finish_reading(game)) {
    forget_outcomes(&game->speedrun);
    game->screen = SCREEN_TRIALS;
  }
}

void game_leave_trials(game_t *game) {
  if (game->screen == SCREEN_TRIALS) {
    forget_outcomes(&game->speedrun);
    aside_take_back(game);
    game->screen = SCREEN_PAUSE;
  }
}

void speedrun_leave(game_t *game) {
  forget_outcomes(&game->speedrun);
  aside_drop(game);
}

void speedrun_free(game_t *game) {
  records_free(&game->speedrun.records);
  replay_free(&game->speedrun.last_run);
  replay_free(&game->speedrun.trial.rival);
}
