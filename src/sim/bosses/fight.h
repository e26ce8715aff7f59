// What every boss is made of: its modes, its moves, and taking a hit.
#pragma once

#include "sim/bosses/boss.h"
#include "sim/player/player.h"

static inline const thing_t *fight_thing(const stage_t *stage) {
  return &stage->things[boss_index(stage)];
}

static inline rect_t fight_arena(const stage_t *stage) { return fight_thing(stage)->box; }

// The centre of the player whom it is after: the nearest.
static inline vec_t fight_target(const room_t *room, const boss_t *boss) {
  return rect_centre(players_nearest(room, boss->at)->body.box);
}

// Counted from 0, for tables.
static inline int fight_phase(const boss_t *boss) {
  return int_min(boss->hits / BOSS_HITS_A_PHASE, BOSS_PHASES - 1);
}

// Whether it has just finished waking, or reeling from a hit.
bool fight_has_come_round(const boss_t *boss);

// Begins a mode, standing still until `to` is set.
void fight_enter(boss_t *boss, boss_mode_t mode);

// Eases from `from` to `to` over the mode's first `ticks`. True once it is there.
bool fight_glide(boss_t *boss, int ticks);

void fight_warn(const sim_t *sim, boss_t *boss, attack_t attack);

// Hurts the players who are in `box`.
void fight_strike(const sim_t *sim, rect_t box);

// One hit on the boss, which clears its shots away, and may end a phase or the fight.
void fight_take_hit(const sim_t *sim, boss_t *boss);

void fight_report(const sim_t *sim, event_kind_t kind, int value);

// Queues the cutscene that the stage names for that moment, if it does.
void fight_cue(const sim_t *sim, boss_cue_t cue);
