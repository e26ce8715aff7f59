#include "sim/things/fizzler.h"

#include "sim/physics/harm.h"
#include "sim/physics/portal.h"
#include "sim/player/gun.h"

void fizzler_touch(const sim_t *sim, int fizzler, int who) {
  room_t *room = sim->room;
  if (!room->things[fizzler].on) {
    return;
  }
  bool cleared = who != THE_PLAYER || room->player.carried != NONE || !gun_is_idle(&room->gun);
  if (who != THE_PLAYER) {
    harm_destroy(sim, who);
  } else {
    if (room->player.carried != NONE) {
      harm_destroy(sim, room->player.carried);
    }
    gun_cancel(&room->gun);
    for (int which = 0; which < PORTAL_COUNT; which++) {
      if (room->portals[which].open && gun_can_fire(room, which)) {
        portal_close(sim, which);
        cleared = true;
      }
    }
  }
  if (cleared) {
    room->things[fizzler].touched_at = room->tick;
    sim_report(sim, EVENT_FIZZLED, who, rect_centre(room_body(room, who)->box), 0);
  }
}

void fizzler_catch_up(const sim_t *sim, int who) {
  body_t *body = room_body(sim->room, who);
  if (body->fizzler && body->present) {
    fizzler_touch(sim, body->fizzler - 1, who);
  }
  body->fizzler = 0;
}
