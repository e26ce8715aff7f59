#include "session/modes/attempt.h"

#include "sim/cutscene.h"

int attempt_clock(const attempt_t *attempt, const room_session_t *room) {
  int ticks = attempt->ticks - int_max(room->leaving - 1, 0) - attempt->idle;
  return attempt->has_begun ? int_max(ticks, 0) : 0;
}

// Reading talk is not a move. Being carried off by the room is.
static bool has_moved(const room_session_t *room, input_t input) {
  bool is_locked = cutscenes_lock_controls(room->stage, room->before);
  bool acts = input.move || (input.buttons & ~(INPUT_ADVANCE | INPUT_SKIP));
  return (is_locked ? input.buttons & INPUT_ANY_OPTION : acts) ||
         room->now->players[0].body.box.x != room->before->players[0].body.box.x;
}

static void keep_time(attempt_t *attempt, const room_session_t *room, input_t input, int assists) {
  attempt->has_begun = attempt->has_begun || has_moved(room, input);
  if (attempt->has_begun) {
    attempt->assists |= assists;
  } else {
    attempt->fallen += room->now->players[0].body.box.y != room->before->players[0].body.box.y;
    attempt->idle = attempt->ticks - attempt->fallen;
  }
}

// A room that is come back to starts afresh, so each counts for its best stay.
static void note_prizes(attempt_t *attempt, int room, prizes_t here) {
  prizes_t *best = &attempt->prizes[room];
  *best = attempt->entered >> room & 1
              ? (prizes_t){int_max(best->won, here.won), int_min(best->left, here.left)}
              : here;
  attempt->entered |= 1ULL << room;
}

static prizes_t all_prizes(const attempt_t *attempt, const goal_t *goal) {
  prizes_t all = {0};
  for (int i = 0; i < goal->room_count; i++) {
    all.won += attempt->prizes[i].won;
    all.left += attempt->entered >> i & 1 ? attempt->prizes[i].left : goal->rooms[i].prize_count;
  }
  return all;
}

bool attempt_follow(attempt_t *attempt, const pack_t *pack, const room_session_t *room,
                    input_t input, int assists) {
  attempt->ticks += room->flow != FLOW_STILL;
  if (!room->now->tick) { // it has been rewound to its start
    return false;
  }
  int index = names_find(pack->ids, room->stage->id);
  keep_time(attempt, room, input, assists);
  note_prizes(attempt, index, goal_count_prizes(room->stage, room->now));
  attempt->has_left = attempt->has_left || room->now->exit != NONE;
  return goal_is_met(pack->goal, index, room->stage, room->now, all_prizes(attempt, pack->goal));
}

static hash_t end_reached(const attempt_t *attempt, const pack_t *pack,
                          const room_session_t *room) {
  int index = names_find(pack->ids, room->stage->id);
  if (goal_is_dead_end(pack->goal)) {
    return (hash_t)all_prizes(attempt, pack->goal).won;
  }
  if (room->now->exit != NONE) {
    return HASH(HASH_START, index, goal_doorway(pack->goal, index, room->now->exit));
  }
  return hash_text(HASH_START, cutscenes_command(room->stage, room->now)->name);
}

void attempt_finish(attempt_t *attempt, const pack_t *pack, const room_session_t *room) {
  attempt->finish = (finish_t){attempt_clock(attempt, room), end_reached(attempt, pack, room),
                               __builtin_popcountll(attempt->entered)};
}
