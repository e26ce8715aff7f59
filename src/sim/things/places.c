#include "sim/things/places.h"

#include "sim/cutscene.h"
#include "sim/player/player.h"
#include "sim/rules.h"
#include "sim/signal.h"

static player_t *as_player(const sim_t *sim, body_ref_t who) {
  return who.tag == REF_PLAYER ? &sim->room->players[who.index] : NULL;
}

static void report(const sim_t *sim, event_kind_t kind, int place, int value) {
  sim_report(sim, kind, ref_thing(place), rect_centre(sim->stage->things[place].box), value);
}

static bool is_last_to_leave(const room_t *room, const player_t *player) {
  EACH_PLAYER (other, room) {
    if (other != player && !other->has_left) {
      return false;
    }
  }
  return true;
}

// While a cutscene has the controls, a player waits there for it to end. The room ends with the
// last player to leave, by that one's exit.
static void touch_exit(const sim_t *sim, int exit, body_ref_t who) {
  room_t *room = sim->room;
  player_t *player = as_player(sim, who);
  if (!player) {
    return;
  }
  player->at_exit = cutscenes_lock_controls(sim->stage, room);
  if (player->at_exit) {
    return;
  }
  if (is_last_to_leave(room, player)) {
    room->exit = exit;
    room_set_flag(room, sim->stage->things[exit].flag);
    report(sim, EVENT_EXITED, exit, 0);
  } else {
    player_leave(sim, player);
  }
}

static void touch_checkpoint(const sim_t *sim, int checkpoint, body_ref_t who) {
  player_t *player = as_player(sim, who);
  if (player && player->checkpoint != checkpoint) {
    player->checkpoint = checkpoint;
    sim->room->things[checkpoint].changed_at = sim->room->tick;
    report(sim, EVENT_CHECKPOINT, checkpoint, 0);
  }
}

static void touch_bench(const sim_t *sim, int bench, body_ref_t who) {
  thing_state_t *state = &sim->room->things[bench];
  player_t *player = as_player(sim, who);
  if (!player) {
    return;
  }
  if (!state->on || player->checkpoint != bench || player->health < FULL_HEALTH) {
    state->on = true;
    state->changed_at = sim->room->tick;
    player->checkpoint = bench;
    player->health = FULL_HEALTH;
    report(sim, EVENT_RESTED, bench, 0);
  }
  state->touched_at = sim->room->tick;
}

static void start_pickup(const sim_t *sim, int pickup) {
  sim->room->things[pickup].on = sim->room->abilities & (1 << sim->stage->things[pickup].variant);
}

// The ability is every player's.
static void touch_pickup(const sim_t *sim, int pickup, body_ref_t who) {
  thing_state_t *state = &sim->room->things[pickup];
  int ability = sim->stage->things[pickup].variant;
  if (who.tag == REF_PLAYER && !state->on) {
    state->on = true;
    state->changed_at = sim->room->tick;
    sim->room->abilities |= 1 << ability;
    report(sim, EVENT_PICKED_UP, pickup, ability);
  }
}

static void start_from_flag(const sim_t *sim, int prize) {
  signal_set(sim, prize, room_flag(sim->room, sim->stage->things[prize].flag));
}

void places_collect(const sim_t *sim, int prize) {
  if (!sim->room->things[prize].on) {
    signal_set(sim, prize, true);
    room_set_flag(sim->room, sim->stage->things[prize].flag);
    report(sim, EVENT_COLLECTED, prize, 0);
  }
}

static void touch_erratum(const sim_t *sim, int erratum, body_ref_t who) {
  if (who.tag == REF_PLAYER || kind_has(sim->stage->things[who.index].kind, IS_CUBE)) {
    places_collect(sim, erratum);
  }
}

// It goes off when a player comes into it, unless another was in it already.
static void touch_trigger(const sim_t *sim, int trigger, body_ref_t who) {
  const thing_t *thing = &sim->stage->things[trigger];
  thing_state_t *state = &sim->room->things[trigger];
  if (who.tag != REF_PLAYER) {
    return;
  }
  if (state->touched_at < sim->room->tick - 1 && !thing->on_press) {
    cutscenes_enqueue(sim, thing->cutscene);
  }
  state->touched_at = sim->room->tick;
}

const kind_rules_t START_RULES = {0};
const kind_rules_t EXIT_RULES = {.touch = touch_exit};
const kind_rules_t CHECKPOINT_RULES = {.touch = touch_checkpoint};
const kind_rules_t BENCH_RULES = {.touch = touch_bench};
const kind_rules_t PICKUP_RULES = {.start = start_pickup, .touch = touch_pickup};
const kind_rules_t ERRATUM_RULES = {.start = start_from_flag, .touch = touch_erratum};
const kind_rules_t LAMP_RULES = {.start = start_from_flag}; // a shot puts it out
const kind_rules_t TRIGGER_RULES = {.touch = touch_trigger};
const kind_rules_t PROMPT_RULES = {0};
