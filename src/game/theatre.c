// Watching a replay. One that verifies plays as it was played; any other is a ghost on its track.

#include "game/speedrun.h"

#include <string.h>

CAUSE(replay_of_unknown_room, (const char *, id))

const ghost_t *theatre_ghost(const game_t *game) {
  return game->visit.ghost.now ? &game->visit.ghost : &game->speedrun.theatre.reel;
}

static void show(game_t *game, int tick) {
  visit_t *visit = &game->visit;
  ghost_t *reel = &game->speedrun.theatre.reel;
  if (visit->ghost.now) {
    ghost_seek(&visit->ghost, visit->stage, tick);
    return;
  }
  ghost_seek(reel, visit->stage, tick);
  room_copy(visit->before, reel->before, visit->stage);
  room_copy(visit->now, reel->now, visit->stage);
  visit->events = reel->events;
  visit->flow = reel->before->tick == reel->now->tick ? FLOW_STILL : FLOW_FORWARD;
}

void theatre_tick(game_t *game) {
  theatre_t *theatre = &game->speedrun.theatre;
  const ghost_t *ghost = theatre_ghost(game);
  theatre->playing = theatre->playing && ghost->now->tick < ghost->length;
  show(game, ghost->now->tick + theatre->playing);
}

void game_seek_replay(game_t *game, int tick) {
  if (game->screen == SCREEN_REPLAY) {
    show(game, tick);
    game->visit.serial++; // the camera cuts to it
  }
}

void game_play_or_pause_replay(game_t *game) {
  if (game->screen == SCREEN_REPLAY) {
    const ghost_t *ghost = theatre_ghost(game);
    game->speedrun.theatre.playing ^= true;
    if (ghost->now->tick == ghost->length) {
      game_seek_replay(game, 0);
    }
  }
}

static stage_t *stage_of(const game_t *game, const replay_t *replay, problems_t *problems) {
  source_t source = pack_room(&game->pack, replay->stage_id, aside_draft(game));
  stage_t *draft = source.text ? stage_parse(source, problems) : NULL;
  if (draft && strcmp(draft->id, replay->stage_id) == 0) {
    return draft;
  }
  stage_free(draft);
  return speedrun_load_stage(game, replay->stage_id, problems);
}

static void refuse(game_t *game, const problems_t *problems) {
  game->speedrun.theatre.problems = *problems;
  game->speedrun.serial++;
}

// It takes ownership of the replay.
static void open_replay(game_t *game, replay_t *replay, const char *file, problems_t *problems) {
  theatre_t *theatre = &game->speedrun.theatre;
  stage_t *stage = stage_of(game, replay, problems);
  if (!stage) {
    problems_add(problems, file, place_key(WHOLE_FILE, "stage"),
                 cause_replay_of_unknown_room(replay->stage_id));
    replay_free(replay);
    refuse(game, problems);
    return;
  }
  replay_free(&theatre->replay);
  theatre->replay = *replay;
  theatre->verdict = ghost_of_replay(&theatre->reel, stage, replay);
  theatre->playing = true;
  aside_begin_visit(game, stage, (room_start_t){theatre->reel.now->checkpoint});
  room_copy(game->visit.now, theatre->reel.now, stage);
  if (theatre->verdict != REPLAY_VERIFIED) {
    game->visit.now->player.body.present = false;
    game->visit.ghost = theatre->reel;
    theatre->reel = (ghost_t){0};
  }
  room_copy(game->visit.before, game->visit.now, stage);
  game->screen = SCREEN_REPLAY;
}

void game_watch(game_t *game, source_t replay) {
  if (game->screen != SCREEN_TRIALS) {
    return;
  }
  problems_t problems = {0};
  replay_t parsed;
  if (replay_parse(&parsed, replay, &problems)) {
    open_replay(game, &parsed, replay.name, &problems);
  } else {
    refuse(game, &problems);
  }
}

static void watch_copy(game_t *game, const replay_t *replay) {
  if (game->screen == SCREEN_TRIALS && replay->ticks) {
    replay_t copy = {0};
    replay_copy(&copy, replay);
    open_replay(game, &copy, "", &(problems_t){0});
  }
}

void game_watch_this_room(game_t *game) { watch_copy(game, &aside_visit(game)->replay); }
void game_watch_last_run(game_t *game) { watch_copy(game, &game->speedrun.last_run); }
