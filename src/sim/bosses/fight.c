#include "sim/bosses/fight.h"

#include "sim/cutscene.h"
#include "sim/physics/harm.h"
#include "sim/physics/projectile.h"
#include "sim/signal.h"

bool fight_has_come_round(const boss_t *boss) {
  int reeling = boss->hits % BOSS_HITS_A_PHASE ? BOSS_REELING_TICKS : BOSS_PHASE_REELING_TICKS;
  return (boss->mode == BOSS_WAKING && boss->timer >= BOSS_WAKING_TICKS) ||
         (boss->mode == BOSS_REELING && boss->timer >= reeling);
}

void fight_enter(boss_t *boss, boss_mode_t mode) {
  boss->mode = (uint8_t)mode;
  boss->timer = 0;
  boss->from = boss->to = boss->at;
}

bool fight_glide(boss_t *boss, int ticks) {
  int done = int_min(boss->timer, ticks);
  boss->at =
      vec_add(boss->from, vec_scale(vec_sub(boss->to, boss->from),
                                    done * done * (3 * ticks - 2 * done), ticks * ticks * ticks));
  return done == ticks;
}

void fight_report(const sim_t *sim, event_kind_t kind, int value) {
  sim_report(sim, kind, ref_thing(boss_index(sim->stage)), room_boss(sim->stage, sim->room)->at,
             value);
}

void fight_cue(const sim_t *sim, boss_cue_t cue) {
  if (fight_thing(sim->stage)->cues[cue] != NONE) {
    cutscenes_enqueue(sim, fight_thing(sim->stage)->cues[cue]);
  }
}

void fight_warn(const sim_t *sim, boss_t *boss, attack_t attack) {
  fight_enter(boss, BOSS_WARNING);
  boss->attack = (uint8_t)attack;
  boss->round++;
  fight_report(sim, EVENT_BOSS_WARNED, (int)attack);
}

void fight_strike(const sim_t *sim, rect_t box) {
  harm_hurt_players_in(sim, box, rect_centre(box));
}

void fight_take_hit(const sim_t *sim, boss_t *boss) {
  projectiles_disarm(sim);
  boss->heat = 0;
  boss->hits++;
  fight_enter(boss, boss->hits == BOSS_HITS ? BOSS_BEATEN : BOSS_REELING);
  fight_report(sim, EVENT_BOSS_HURT, BOSS_HITS - boss->hits);
  if (boss->mode == BOSS_BEATEN) {
    room_set_flag(sim->room, fight_thing(sim->stage)->flag);
    fight_report(sim, EVENT_BOSS_BEATEN, fight_thing(sim->stage)->variant);
    signal_set(sim, boss_index(sim->stage), true);
    fight_cue(sim, CUE_BEATEN);
  } else if (boss->hits % BOSS_HITS_A_PHASE == 0) {
    boss->round = 0;
    EACH_PLAYER (player, sim->room) {
      player->health = (uint8_t)int_min(player->health + BOSS_PHASE_HEALING, FULL_HEALTH);
    }
    fight_report(sim, EVENT_BOSS_PHASE, fight_phase(boss) + 1);
    fight_cue(sim, fight_phase(boss) == 1 ? CUE_SECOND : CUE_THIRD);
  }
}
