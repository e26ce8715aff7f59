#include "sim/things/fizzler.h"

#include "sim/physics/harm.h"
#include "sim/physics/portal.h"
#include "sim/player/gun.h"
#include "sim/rules.h"

// Takes a player's cube, shots and portals, and says whether there were any.
static bool clear(const sim_t *sim, int owner) {
  room_t *room = sim->room;
  player_t *player = &room->players[owner];
  bool cleared = player->carried != NONE || !gun_is_idle(&player->gun);
  if (player->carried != NONE) {
    harm_kill(sim, ref_thing(player->carried));
  }
  gun_cancel(&player->gun);
  EACH_PORTAL (which, room) {
    if (portal_owner(which) == owner && room->portals[which].open && gun_can_fire(room, which)) {
      portal_close(sim, which);
      cleared = true;
    }
  }
  return cleared;
}

static void touch(const sim_t *sim, int fizzler, body_ref_t who) {
  room_t *room = sim->room;
  if (!room->things[fizzler].on) {
    return;
  }
  if (who.tag != REF_PLAYER) {
    harm_kill(sim, who);
  }
  if (who.tag != REF_PLAYER || clear(sim, who.index)) {
    room->things[fizzler].touched_at = room->tick;
    sim_report(sim, EVENT_FIZZLED, who, rect_centre(room_body(room, who)->box), 0);
  }
}

void fizzler_catch_up(const sim_t *sim, body_ref_t who) {
  body_t *body = room_body(sim->room, who);
  if (body->fizzler && body->present) {
    touch(sim, body->fizzler - 1, who);
  }
  body->fizzler = 0;
}

const kind_rules_t FIZZLER_RULES = {.touch = touch};
