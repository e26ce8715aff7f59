#include "sim/things/places.h"

#include "sim/cutscene.h"
#include "sim/player/player.h"
#include "sim/signal.h"

void places_start(const sim_t *sim) {
  EACH_OF_KIND (pickup, sim->stage, KIND_PICKUP) {
    sim->room->things[pickup].on = sim->room->abilities & (1 << sim->stage->things[pickup].variant);
  }
  EACH_OF_KINDS (prize, sim->stage, KIND_ERRATUM, KIND_LAMP) {
    signal_set(sim, prize, room_flag(sim->room, sim->stage->things[prize].flag));
  }
}

void places_collect(const sim_t *sim, int prize) {
  if (!sim->room->things[prize].on) {
    signal_set(sim, prize, true);
    room_set_flag(sim->room, sim->stage->things[prize].flag);
    sim_report(sim, EVENT_COLLECTED, ref_thing(prize), rect_centre(sim->stage->things[prize].box),
               0);
  }
}

static void rest(const sim_t *sim, int bench, player_t *player) {
  room_t *room = sim->room;
  thing_state_t *state = &room->things[bench];
  if (!state->on || player->checkpoint != bench || player->health < FULL_HEALTH) {
    state->on = true;
    state->changed_at = room->tick;
    player->checkpoint = bench;
    player->health = FULL_HEALTH;
    sim_report(sim, EVENT_RESTED, ref_thing(bench), rect_centre(sim->stage->things[bench].box), 0);
  }
  state->touched_at = room->tick;
}

static bool is_last_to_leave(const room_t *room, const player_t *player) {
  EACH_PLAYER (other, room) {
    if (other != player && !other->has_left) {
      return false;
    }
  }
  return true;
}

void places_leave(const sim_t *sim, int exit, player_t *player) {
  room_t *room = sim->room;
  player->at_exit = cutscenes_lock_controls(sim->stage, room);
  if (player->at_exit) {
    return;
  }
  if (!is_last_to_leave(room, player)) {
    player_leave(sim, player);
  } else {
    room->exit = exit;
    room_set_flag(room, sim->stage->things[exit].flag);
    sim_report(sim, EVENT_EXITED, ref_thing(exit), rect_centre(sim->stage->things[exit].box), 0);
  }
}

void places_touch(const sim_t *sim, int index, player_t *player) {
  room_t *room = sim->room;
  const thing_t *thing = &sim->stage->things[index];
  thing_state_t *state = &room->things[index];
  vec_t at = rect_centre(thing->box);
  switch (thing->kind) {
  case KIND_CHECKPOINT:
    if (player->checkpoint != index) {
      player->checkpoint = index;
      state->changed_at = room->tick;
      sim_report(sim, EVENT_CHECKPOINT, ref_thing(index), at, 0);
    }
    break;
  case KIND_BENCH: rest(sim, index, player); break;
  case KIND_PICKUP:
    if (!state->on) {
      state->on = true;
      state->changed_at = room->tick;
      room->abilities |= 1 << thing->variant;
      sim_report(sim, EVENT_PICKED_UP, ref_thing(index), at, thing->variant);
    }
    break;
  case KIND_TRIGGER:
    if (state->touched_at < room->tick - 1 && !thing->on_press) {
      cutscenes_enqueue(sim, thing->cutscene);
    }
    state->touched_at = room->tick;
    break;
  default: break;
  }
}
