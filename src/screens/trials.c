#include "screens/trials.h"

#include <stdio.h>
#include <string.h>

CAUSE(replay_of_unknown_room, (const char *, id))

// The list of trials keeps the room that was last played or watched behind it.
static void begin_beside(game_t *game, session_mode_t mode, campaign_t *campaign, screen_t screen) {
  session_begin(&game->side, mode, campaign, &game->settings, &game->records);
  game->problems = (problems_t){0};
  if (game_screen(game) == SCREEN_TRIALS) {
    screens_pop(&game->screens);
    screens_push(&game->screens, SCREEN_TRIALS, &game->side);
  }
  screens_push(&game->screens, screen, &game->side);
}

bool game_offers_course(const game_t *game, int edge, trial_course_t *course) {
  const session_t *own = &game->own;
  return course_of_edge(course, own->campaign, &own->progress, own->room.now->abilities, edge);
}

void game_start_trial(game_t *game, const char *course, const char *ghost) {
  trial_course_t offered;
  for (int i = 0;
       game_screen(game) == SCREEN_TRIALS && i < game->own.campaign->graph.graph.edge_count; i++) {
    if (game_offers_course(game, i, &offered) && strcmp(offered.name, course) == 0) {
      records_read_best_run(&game->records, &offered.record, ghost);
      begin_beside(game, MODE_TRIAL, game->own.campaign, SCREEN_PLAY);
      game->side.trial.course = offered;
      if (!session_enter_room(&game->side, &game->problems)) {
        game_fail(game);
      }
    }
  }
}

void game_migrate_time(game_t *game, const char *course, const char *ghost) {
  if (!records_is_unfiled(&game->records, course)) {
    return;
  }
  problems_t unshown = {0};
  replay_t run;
  if (replay_parse(&run, source_of_text("", ghost), &unshown)) {
    records_file(&game->records, course, run.stage_hash);
    replay_free(&run);
    return;
  }
  char room[NAME_SIZE];
  snprintf(room, sizeof room, "%.*s", (int)strcspn(course, "/"), course);
  stage_t *stage = campaign_has_stage(&game->campaign, room)
                       ? campaign_load_stage(&game->campaign, room, &unshown)
                       : NULL;
  if (stage) {
    records_file(&game->records, course, stage->hash);
    stage_free(stage);
  }
}

// The list of trials has a place for the reasons, and the title has none.
static void refuse(game_t *game) {
  game->screens.serial++;
  if (game_screen(game) == SCREEN_TITLE) {
    game_fail(game);
  }
}

// It takes over the replay.
static void open_replay(game_t *game, replay_t replay, const char *file) {
  campaign_t *campaign =
      campaign_has_stage(&game->guest, replay.stage_id) ? &game->guest : &game->campaign;
  stage_t *stage = campaign_has_stage(campaign, replay.stage_id)
                       ? campaign_load_stage(campaign, replay.stage_id, &game->problems)
                       : NULL;
  if (!stage) {
    problems_add(&game->problems, file, place_key(WHOLE_FILE, "stage"),
                 cause_replay_of_unknown_room(replay.stage_id));
    replay_free(&replay);
    refuse(game);
    return;
  }
  begin_beside(game, MODE_REPLAY, campaign, SCREEN_REPLAY);
  playback_begin(&game->side.playback, &game->side.room, stage, replay);
}

void game_watch(game_t *game, source_t replay) {
  if (game_screen(game) != SCREEN_TRIALS && game_screen(game) != SCREEN_TITLE) {
    return;
  }
  game->problems = (problems_t){0};
  replay_t parsed;
  if (replay_parse(&parsed, replay, &game->problems)) {
    open_replay(game, parsed, replay.name);
  } else {
    refuse(game);
  }
}

static void watch_copy(game_t *game, const replay_t *replay) {
  if (game_screen(game) == SCREEN_TRIALS && replay->ticks) {
    replay_t copy = {0};
    replay_copy(&copy, replay);
    game->problems = (problems_t){0};
    open_replay(game, copy, "");
  }
}

void game_watch_this_room(game_t *game) { watch_copy(game, &game->own.room.replay); }

void game_watch_last_run(game_t *game) { watch_copy(game, &game->records.last_run); }

void game_play_or_pause_replay(game_t *game) {
  if (game_screen(game) == SCREEN_REPLAY) {
    playback_play_or_pause(&game->side.playback, &game->side.room);
  }
}

void game_seek_replay(game_t *game, int tick) {
  if (game_screen(game) == SCREEN_REPLAY) {
    playback_seek(&game->side.playback, &game->side.room, tick);
  }
}
