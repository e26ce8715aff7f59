#include "game/shared.h"

#include "game/assisted.h"

#include <stdlib.h>

// So that a stranger's run cannot hang the page: a tick costs its room's things and projectiles,
// and each laser against each cube, and entering a room its text. Half an hour in a room of 100
// things is within it.
enum { PROOF_BUDGET = 12 << 20 };

enum { TEACHING_TICKS = 8 * TICKS_PER_SECOND, TURNED_BACK_TICKS = 5 * TICKS_PER_SECOND };

void game_play_pack(game_t *game, pack_t pack) {
  game_open_stage(game, pack.rooms[0]);
  game->pack = pack;
}

static finish_t play_run(game_t *game) {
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
  return goal_is_whole(game->pack.goal) ? game->pack.attempt.finish : (finish_t){0};
}

finish_t shared_play_run(game_t *game, source_t source) {
  pack_t pack;
  if (!pack_parse(&pack, source, &game->problems)) {
    return (finish_t){0};
  }
  game_play_pack(game, pack);
  return play_run(game);
}

finish_t shared_finish(const char *assets, source_t source) {
  arena_t scratch = {0};
  game_t *game = ARENA_ARRAY(&scratch, game_t, 1);
  game_start(game, assets);
  finish_t finish = shared_play_run(game, source);
  game_free(game);
  arena_free(&scratch);
  return finish;
}

void game_refuse_link(game_t *game, const char *code) {
  game_pause(game);
  game->problems = (problems_t){0};
  problems_add(&game->problems, "", WHOLE_FILE, cause_named(code));
  game->screen = SCREEN_ERROR;
}

void game_open_link(game_t *game, const char *json) {
  source_t source = source_of_text("", json);
  game_pause(game); // which saves a game in progress
  game->problems = (problems_t){0};
  pack_t pack;
  if (!pack_parse(&pack, source, &game->problems)) {
    game->screen = SCREEN_ERROR;
    return;
  }
  pack.authors = pack.run.count ? shared_finish(game->assets, source) : (finish_t){0};
  game_play_pack(game, pack);
}

const char *shared_prompt(const game_t *game) {
  const pack_t *pack = &game->pack;
  if (!pack->goal || pack->attempt.turned_back != game->visit.serial ||
      game->visit.now->tick > TURNED_BACK_TICKS) {
    return NULL;
  }
  if (!goal_can_be_met(pack->goal)) {
    return "shared.no-goal";
  }
  return goal_is_dead_end(pack->goal) ? "shared.find-prize" : "shared.way-in";
}

static bool teaches(const game_t *game) {
  return game->pack.ids.count && !game->pack.is_playtest && shared_clock(game) < TEACHING_TICKS;
}

hash_t shared_fingerprint(const game_t *game, hash_t hash) {
  return HASH(hash, game->pack.attempt.has_begun, game->pack.attempt.assists, teaches(game));
}

// How the player's finish stands to the author's.
static const char *verdict(const pack_t *pack) {
  finish_t finish = pack->attempt.finish;
  if (!finish.ticks || !pack->authors.ticks) {
    return "alone";
  }
  if (finish.end != pack->authors.end) {
    return "elsewhere";
  }
  if (finish.ticks == pack->authors.ticks) {
    return "level";
  }
  return finish.ticks < pack->authors.ticks ? "faster" : "slower";
}

void shared_describe(cJSON *view, const game_t *game) {
  const pack_t *pack = &game->pack;
  if (!pack->ids.count || !game_is_in_room(game)) {
    return;
  }
  cJSON *shared = cJSON_AddObjectToObject(view, "shared");
  cJSON_AddStringToObject(shared, "title", *pack->title ? pack->title : pack->ids.names[0]);
  cJSON_AddBoolToObject(shared, "playtest", pack->is_playtest);
  cJSON_AddBoolToObject(shared, "verified", pack->authors.ticks > 0);
  cJSON_AddItemToObject(
      shared, "rooms",
      cJSON_CreateIntArray((int[]){pack->authors.rooms_entered, pack->ids.count}, 2));
  cJSON_AddNumberToObject(shared, "toBeat", (double)pack->authors.ticks / TICKS_PER_SECOND);
  cJSON_AddNumberToObject(shared, "seconds", (double)shared_clock(game) / TICKS_PER_SECOND);
  cJSON_AddBoolToObject(shared, "waiting", !pack->attempt.has_begun);
  cJSON_AddBoolToObject(shared, "teaches", teaches(game));
  cJSON_AddItemToObject(shared, "assists", json_of_choices(pack->attempt.assists, ASSIST_NAMES));
  cJSON_AddStringToObject(shared, "verdict", verdict(pack));
}
