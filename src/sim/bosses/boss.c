// The course of a fight, which is the same for every boss. Each has a file for how it fights.

#include "sim/bosses/boss.h"

#include "sim/bosses/brayer.h"
#include "sim/bosses/platen.h"
#include "sim/bosses/proofreader.h"
#include "sim/cutscene.h"
#include "sim/physics/projectile.h"
#include "sim/rules.h"
#include "sim/signal.h"

static const struct {
  void (*start)(const sim_t *sim, boss_t *boss);
  void (*step)(const sim_t *sim, boss_t *boss);
} FIGHTERS[BOSS_COUNT] = {
    [BOSS_BRAYER] = {brayer_start, brayer_step},
    [BOSS_PLATEN] = {platen_start, platen_step},
    [BOSS_PROOFREADER] = {proofreader_start, proofreader_step},
};

bool boss_waits_for_talk(const stage_t *stage, const room_t *room) {
  return boss_index(stage) != NONE && cutscenes_lock_controls(stage, room);
}

void boss_start(const sim_t *sim) {
  if (boss_index(sim->stage) == NONE) {
    return;
  }
  boss_t *boss = room_boss(sim->stage, sim->room);
  *boss = (boss_t){.heated_at = LONG_AGO};
  FIGHTERS[fight_thing(sim->stage)->variant].start(sim, boss);
  if (room_flag(sim->room, fight_thing(sim->stage)->flag)) {
    boss->mode = BOSS_BEATEN;
    boss->hits = BOSS_HITS;
    signal_set(sim, boss_index(sim->stage), true);
    int farewell = fight_thing(sim->stage)->cues[CUE_BEATEN];
    // If it was cut short, there is no last hit to bring it back.
    if (farewell != NONE && !sim->stage->cutscenes[farewell].repeats) {
      cutscenes_enqueue(sim, farewell);
    }
  }
}

// How many of the players who are present have their centres in `box`, or outside it.
static int count_players(const room_t *room, rect_t box, bool inside) {
  int count = 0;
  EACH_PLAYER (player, room) {
    count += player->body.present && rect_contains(box, rect_centre(player->body.box)) == inside;
  }
  return count;
}

void boss_start_again(const sim_t *sim) {
  if (boss_holds_player(sim->stage, sim->room) &&
      !count_players(sim->room, fight_arena(sim->stage), true)) {
    boss_start(sim);
    fight_cue(sim, CUE_LOSS);
  }
}

static void step(const sim_t *sim, kind_t kind) {
  if (boss_mode(sim->stage, sim->room) == BOSS_BEATEN || !players_any_present(sim->room)) {
    return;
  }
  const thing_t *thing = &sim->stage->things[sim->stage->kinds[kind].first];
  boss_t *boss = room_boss(sim->stage, sim->room);
  if (boss_waits_for_talk(sim->stage, sim->room)) {
    if (boss_fight_is_on(sim->stage, sim->room)) {
      projectiles_disarm(sim); // nobody can dodge without the controls
    }
  } else if (boss->mode == BOSS_ASLEEP) {
    // It waits for everyone, since its doors will shut.
    if (!count_players(sim->room, rect_grown(thing->box, -BOSS_THRESHOLD, 0), false)) {
      fight_enter(boss, BOSS_STIRRING);
      fight_cue(sim, CUE_WAKE);
    }
  } else if (boss->mode == BOSS_STIRRING) {
    fight_enter(boss, BOSS_WAKING);
    fight_report(sim, EVENT_BOSS_WOKE, thing->variant);
  } else {
    boss->timer++;
    FIGHTERS[thing->variant].step(sim, boss);
  }
}

const kind_rules_t BOSS_RULES = {.step = step};
