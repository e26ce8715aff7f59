// A room's boss: whether a fight is on, and how far it has got. Any stage may be asked.
#pragma once

#include "sim/pools.h"

enum { BOSS_HITS = BOSS_PHASES * BOSS_HITS_A_PHASE };

typedef enum {
  ATTACK_CHARGE,
  ATTACK_LEAP,
  ATTACK_SLAM,
  ATTACK_SPATTER, // this and those after it are barrages
  ATTACK_AIMED,
  ATTACK_FAN,
  ATTACK_BURST,
  ATTACK_SPIRAL,
  ATTACK_COUNT,
} attack_t;

// Its place among the stage's things, or NONE. That thing's `variant` says which boss it is.
static inline int boss_index(const stage_t *stage) {
  return stage->kinds[KIND_BOSS].count ? stage->kinds[KIND_BOSS].first : NONE;
}

// A room without a boss is like one whose boss is beaten.
static inline boss_mode_t boss_mode(const stage_t *stage, const room_t *room) {
  return boss_index(stage) == NONE ? BOSS_BEATEN : room_boss(stage, room)->mode;
}

// Those that it has taken; 0 in a room without one.
static inline int boss_hits_taken(const stage_t *stage, const room_t *room) {
  return boss_index(stage) == NONE ? 0 : room_boss(stage, room)->hits;
}

// From EVENT_BOSS_WOKE until it is beaten or the fight is lost.
static inline bool boss_fight_is_on(const stage_t *stage, const room_t *room) {
  return boss_mode(stage, room) > BOSS_STIRRING && boss_mode(stage, room) < BOSS_BEATEN;
}

// The same, and also through the talk that comes first.
static inline bool boss_holds_player(const stage_t *stage, const room_t *room) {
  return boss_mode(stage, room) > BOSS_ASLEEP && boss_mode(stage, room) < BOSS_BEATEN;
}

// It does nothing while a cutscene that takes the controls is playing, or is queued.
bool boss_waits_for_talk(const stage_t *stage, const room_t *room);

void boss_start(const sim_t *sim);

// For a respawn: a fight that was on has been lost, unless another player is still in the arena.
void boss_start_again(const sim_t *sim);
