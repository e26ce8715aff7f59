// Holds play in a pack, or in a designer's own stage, to its goal.

#include "game/assisted.h"
#include "game/shared.h"
#include "sim/cutscene.h"

static int ticks_played(const game_t *game) {
  return game->progress.statistics.values[STATISTIC_TICKS];
}

// It stops at an exit, not when the curtain has come down.
int shared_clock(const game_t *game) {
  const attempt_t *attempt = &game->pack.attempt;
  int ticks = ticks_played(game) - int_max(game->leaving - 1, 0) - attempt->idle;
  return attempt->has_begun ? int_max(ticks, 0) : 0;
}

// Reading talk is not a move. Being carried off by the room is.
static bool has_moved(const visit_t *visit, input_t input) {
  bool is_locked = cutscenes_lock_controls(visit->stage, visit->before);
  bool acts = input.move || (input.buttons & ~(INPUT_ADVANCE | INPUT_SKIP));
  return (is_locked ? input.buttons & INPUT_ANY_OPTION : acts) ||
         visit->now->player.body.box.x != visit->before->player.body.box.x;
}

static void keep_time(game_t *game, input_t input) {
  attempt_t *attempt = &game->pack.attempt;
  const visit_t *visit = &game->visit;
  if (attempt->serial != visit->serial && ticks_played(game) <= 1) { // the first room has restarted
    *attempt = (attempt_t){.turned_back = attempt->turned_back};
  }
  attempt->serial = visit->serial;
  attempt->has_begun = attempt->has_begun || has_moved(visit, input);
  if (attempt->has_begun) {
    attempt->assists |= assisted_now(game);
  } else {
    attempt->fallen += visit->now->player.body.box.y != visit->before->player.body.box.y;
    attempt->idle = ticks_played(game) - attempt->fallen;
  }
}

// A room that is come back to starts afresh, so each counts for its best stay.
static prizes_t gather_prizes(attempt_t *attempt, const goal_t *goal, int room, prizes_t here) {
  prizes_t *best = &attempt->prizes[room];
  *best = attempt->entered >> room & 1
              ? (prizes_t){int_max(best->won, here.won), int_min(best->left, here.left)}
              : here;
  attempt->entered |= 1ULL << room;
  prizes_t all = {0};
  for (int i = 0; i < goal->room_count; i++) {
    all.won += attempt->prizes[i].won;
    all.left += attempt->entered >> i & 1 ? attempt->prizes[i].left : goal->rooms[i].prize_count;
  }
  return all;
}

static finish_t finish_in(const game_t *game, int room, prizes_t prizes) {
  const goal_t *goal = game->pack.goal;
  const visit_t *visit = &game->visit;
  finish_t finish = {shared_clock(game),
                     .rooms_entered = __builtin_popcountll(game->pack.attempt.entered)};
  if (goal_is_dead_end(goal)) {
    finish.end = (hash_t)prizes.won;
  } else if (visit->now->exit != NONE) {
    finish.end = HASH(HASH_START, room, goal_doorway(goal, room, visit->now->exit));
  } else {
    finish.end = hash_text(HASH_START, cutscenes_command(visit->stage, visit->now)->name);
  }
  return finish;
}

// The exit has already made itself the entrance. From the first room, the go begins again.
static void turn_back(game_t *game) {
  attempt_t *attempt = &game->pack.attempt;
  if (attempt->entered == 1) {
    progress_reset(&game->progress, "");
    *attempt = (attempt_t){0};
  }
  game_enter_room(game);
  attempt->turned_back = game->visit.serial;
}

void shared_follow(game_t *game, input_t input) {
  pack_t *pack = &game->pack;
  const visit_t *visit = &game->visit;
  // A room that has only just been entered has had no tick.
  if (!game->draft.text || game->screen == SCREEN_ERROR || !visit->now->tick) {
    return;
  }
  if (!pack->goal) {
    pack->goal = goal_of_stage(visit->stage, stage_find_entrance(visit->stage, NULL), &pack->arena);
  }
  keep_time(game, input);
  int room = int_max(names_find(pack->ids, visit->stage->id), 0);
  prizes_t prizes =
      gather_prizes(&pack->attempt, pack->goal, room, goal_count_prizes(visit->stage, visit->now));
  bool is_met = goal_is_met(pack->goal, room, visit->stage, visit->now, prizes);
  // A stage that is being worked on plays on past its prize.
  if (is_met && visit->now->exit == NONE && pack->ids.count) {
    game->screen = SCREEN_END;
  }
  if (game->screen == SCREEN_END && is_met) {
    pack->attempt.finish = finish_in(game, room, prizes);
  } else if (game->screen == SCREEN_END && visit->now->exit != NONE) {
    turn_back(game);
  }
}
