// Doors: open while a wire into them is on, or for good once their flag is set.

#include "sim/bosses/boss.h"
#include "sim/physics/body.h"
#include "sim/physics/mouth.h"
#include "sim/rules.h"
#include "sim/signal.h"
#include "sim/things/fizzler.h"

static bool push_clear(const sim_t *sim, body_ref_t who, rect_t door) {
  body_t *body = room_body(sim->room, who);
  dir_t across = door.h > door.w ? DIR_RIGHT : DIR_DOWN;
  bool past_middle = vec_toward(vec_sub(rect_centre(body->box), rect_centre(door)), across) > 0;
  dir_t out = past_middle ? across : dir_opposite(across);
  int distance = -rect_gap(door, body->box, out);
  if (collide_sweep(sim->stage, sim->room, body->box, out, distance).kind != CONTACT_NONE) {
    return false;
  }
  body_shift(sim, body, out, distance);
  fizzler_catch_up(sim, who);
  return true;
}

static bool clear_doorway(const sim_t *sim, rect_t door) {
  EACH_BODY (who, sim->stage, sim->room) {
    const body_t *body = room_body(sim->room, who);
    if (body->present && rect_overlaps(mouth_trim(sim->room, body->box), door) &&
        !push_clear(sim, who, door)) {
      return false;
    }
  }
  return true;
}

// A closing door pushes bodies out by the nearer side. If one has no room, it waits.
static void step(const sim_t *sim, kind_t kind) {
  EACH_OF_KIND (door, sim->stage, kind) {
    const thing_t *thing = &sim->stage->things[door];
    bool opens = signal_received(sim->room, door) || room_flag(sim->room, thing->flag) ||
                 (thing->variant == SHUT_IN_FIGHT && !boss_holds_player(sim->stage, sim->room));
    if (opens != sim->room->things[door].on && (opens || clear_doorway(sim, thing->box))) {
      signal_set(sim, door, opens);
      sim->room->things[door].body.present = !opens;
    }
  }
}

const kind_rules_t DOOR_RULES = {.step = step};
