#include "sim/rush.h"

#include "sim/cracked.h"
#include "sim/jump.h"
#include "sim/player.h"

static void set_off(const sim_t *sim, int side, fixed_t speed) {
  player_t *player = &sim->room->player;
  fixed_t already = side * player->body.velocity.x;
  player->rush.dir = side < 0 ? DIR_LEFT : DIR_RIGHT;
  player->rush.speed = int_max(speed, already);
  player->rush.speed_after = int_max(RUN_SPEED, already);
  player->facing = (int8_t)side;
  player->charging = player->body.ballistic = false;
  sim_report(sim, EVENT_DASHED, THE_PLAYER, rect_centre(player->body.box), side);
}

// Held on the ground or against a wall; let go when it is full.
static bool charge(const sim_t *sim, input_t input) {
  player_t *player = &sim->room->player;
  rush_t *rush = &player->rush;
  bool held = (input.buttons & INPUT_CHARGE) && (sim->room->abilities & ABILITY_SUPER_DASH);
  if (!held && !rush->charge) {
    return false;
  }
  gel_t gel = GEL_WATER;
  int wall = player->body.grounded ? 0 : jump_find_wall(sim->stage, sim->room, 0, &gel);
  if (!held || !(wall || player->body.grounded)) {
    rush->endless = !held && rush->charge == SUPER_DASH_CHARGE_TICKS;
    rush->charge = 0;
    if (rush->endless) {
      set_off(sim, player->facing, SUPER_DASH_SPEED);
    }
    return false;
  }
  if (rush->charge == SUPER_DASH_CHARGE_TICKS - 1) {
    sim_report(sim, EVENT_CHARGED, THE_PLAYER, rect_centre(player->body.box), 0);
  }
  rush->charge += rush->charge < SUPER_DASH_CHARGE_TICKS;
  int side = wall ? -wall : input.move;
  player->facing = (int8_t)(side ? side : player->facing);
  player->wall = (int8_t)wall;
  player->body.velocity = (vec_t){0, wall ? 0 : GRAVITY};
  return true;
}

bool rush_step(const sim_t *sim, input_t input) {
  player_t *player = &sim->room->player;
  rush_t *rush = &player->rush;
  count_down(&rush->rest);
  if (rush->endless && player->jump_buffer > JUMP_BUFFER_TICKS) {
    rush->endless = false; // the jump key lets go, with all of its speed
    player->jump_buffer = 0;
  }
  if (!rush_is_on(rush) && (input.buttons & INPUT_DASH) && (sim->room->abilities & ABILITY_DASH) &&
      rush->spent <= sim->room->assists.extra_dashes && !rush->rest) {
    *rush = (rush_t){.ticks = DASH_TICKS,
                     .rest = DASH_TICKS + DASH_REST_TICKS,
                     .spent = (uint8_t)(player->body.grounded ? 0 : rush->spent + 1)};
    set_off(sim, input.move ? input.move : player->facing, DASH_SPEED);
  }
  if (!rush_is_on(rush) && charge(sim, input)) {
    return true;
  }
  if (rush_is_on(rush)) {
    player->body.velocity = dir_vec(rush->dir, rush->speed);
  }
  return rush_is_on(rush);
}

void rush_follow(const sim_t *sim, motion_t motion) {
  player_t *player = &sim->room->player;
  rush_t *rush = &player->rush;
  if (!rush_is_on(rush)) {
    return;
  }
  if (motion.left_by != NONE || motion.bounced) {
    rush->dir = (uint8_t)(motion.bounced ? dir_opposite(rush->dir)
                                         : sim->room->portals[motion.left_by].facing);
    rush->speed = rush->speed_after = vec_toward(player->body.velocity, rush->dir);
    rush->endless = rush->endless && rush->speed > RUN_SPEED;
    rush->ticks = dir_is_level(rush->dir) ? rush->ticks : 0;
  } else if (motion.stopped & (1 << rush->dir)) {
    rush->ticks = 0;
    rush->endless = rush->endless && motion.contact.kind == CONTACT_SOLID &&
                    cracked_wall_break(sim, motion.contact.face.owner);
  }
  if (rush->ticks == 1) {
    player->body.velocity = dir_vec(rush->dir, rush->speed_after);
  }
  count_down(&rush->ticks);
}
