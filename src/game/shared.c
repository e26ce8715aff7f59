#include "game/shared.h"

#include <stdlib.h>

// So that a stranger's run cannot hang the page: a tick costs its room's things and projectiles,
// and each laser against each cube, and entering a room its text. Half an hour in a room of 100
// things is within it.
enum { PROOF_BUDGET = 12 << 20 };

void game_play_pack(game_t *game, pack_t pack) {
  game_open_stage(game, pack.rooms[0]);
  game->pack = pack;
}

// The clock stops at the last exit, not when the curtain has come down.
static int ticks_taken(const game_t *game) {
  return game->progress.statistics.values[STATISTIC_TICKS] - int_max(game->leaving - 1, 0);
}

static int play_run(game_t *game) {
  pack_run_t run = game->pack.run;
  const visit_t *visit = &game->visit;
  int budget = PROOF_BUDGET;
  for (const input_run_t *step = run.inputs; step < run.inputs + run.count; step++) {
    for (int i = 0; i < step->ticks && game->screen == SCREEN_PLAY && budget > 0; i++) {
      const range_t *kinds = visit->stage->kinds;
      budget -= visit->stage->thing_count + visit->now->projectile_count +
                kinds[KIND_LASER].count * kinds[KIND_CUBE].count;
      game_tick(game, step->input);
      if (game->leaving) {
        budget -= (int)pack_room(&game->pack, game->progress.room, game->draft).length;
      }
      while (game->leaving && game->screen == SCREEN_PLAY) {
        game_tick(game, (input_t){0});
      }
    }
  }
  return game->screen == SCREEN_END ? ticks_taken(game) : 0;
}

int shared_play_run(game_t *game, source_t source) {
  pack_t pack;
  if (!pack_parse(&pack, source, &game->problems)) {
    return 0;
  }
  game_play_pack(game, pack);
  return play_run(game);
}

int shared_prove(const char *assets, source_t source) {
  arena_t scratch = {0};
  game_t *game = ARENA_ARRAY(&scratch, game_t, 1);
  game_start(game, assets);
  int ticks = shared_play_run(game, source);
  game_free(game);
  arena_free(&scratch);
  return ticks;
}

void game_refuse_link(game_t *game, const char *cause) {
  game_pause(game);
  game->problems = (problems_t){0};
  problems_add(&game->problems, "link", "", "%s", cause);
  game->screen = SCREEN_ERROR;
}

void game_open_link(game_t *game, const char *json) {
  source_t source = source_of_text("link", json);
  game_pause(game); // which saves a game in progress
  game->problems = (problems_t){0};
  pack_t pack;
  if (!pack_parse(&pack, source, &game->problems)) {
    game->screen = SCREEN_ERROR;
    return;
  }
  pack.proven_ticks = pack.run.count ? shared_prove(game->assets, source) : 0;
  game_play_pack(game, pack);
}

void shared_describe(cJSON *view, const game_t *game) {
  const pack_t *pack = &game->pack;
  if (!pack->ids.count || !game_is_in_room(game)) {
    return;
  }
  int ticks = ticks_taken(game);
  cJSON *shared = cJSON_AddObjectToObject(view, "shared");
  cJSON_AddStringToObject(shared, "title", *pack->title ? pack->title : pack->ids.names[0]);
  cJSON_AddBoolToObject(shared, "verified", pack->proven_ticks > 0);
  cJSON_AddNumberToObject(shared, "toBeat", (double)pack->proven_ticks / TICKS_PER_SECOND);
  cJSON_AddNumberToObject(shared, "seconds", (double)ticks / TICKS_PER_SECOND);
  cJSON_AddBoolToObject(shared, "beaten", ticks < pack->proven_ticks);
}
