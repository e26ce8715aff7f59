#include "sim/player/dash.h"

#include "sim/player/jump.h"
#include "sim/player/player.h"
#include "sim/things/cracked.h"

static void set_off(const sim_t *sim, player_t *player, int side, fixed_t speed) {
  fixed_t already = side * player->body.velocity.x;
  player->dash.dir = side < 0 ? DIR_LEFT : DIR_RIGHT;
  player->dash.speed = int_max(speed, already);
  player->dash.speed_after = int_max(RUN_SPEED, already);
  player->facing = (int8_t)side;
  player->charging = player->body.ballistic = false;
  sim_report(sim, EVENT_DASHED, player_ref(sim->room, player), rect_centre(player->body.box), side);
}

// Held on the ground or against a wall; let go when it is full.
static bool charge(const sim_t *sim, player_t *player, input_t input) {
  dash_t *dash = &player->dash;
  bool held = (input.buttons & INPUT_CHARGE) && (sim->room->abilities & ABILITY_SUPER_DASH);
  if (!held && !dash->charge) {
    return false;
  }
  gel_t gel = GEL_WATER;
  int wall = player->body.grounded ? 0 : jump_find_wall(sim->stage, sim->room, player, 0, &gel);
  if (!held || !(wall || player->body.grounded)) {
    dash->endless = !held && dash->charge == SUPER_DASH_CHARGE_TICKS;
    dash->charge = 0;
    if (dash->endless) {
      set_off(sim, player, player->facing, SUPER_DASH_SPEED);
    }
    return false;
  }
  if (dash->charge == SUPER_DASH_CHARGE_TICKS - 1) {
    sim_report(sim, EVENT_CHARGED, player_ref(sim->room, player), rect_centre(player->body.box), 0);
  }
  dash->charge += dash->charge < SUPER_DASH_CHARGE_TICKS;
  int side = wall ? -wall : input.move;
  player->facing = (int8_t)(side ? side : player->facing);
  player->wall = (int8_t)wall;
  player->body.velocity = (vec_t){0, wall ? 0 : GRAVITY};
  return true;
}

bool dash_step(const sim_t *sim, player_t *player, input_t input) {
  dash_t *dash = &player->dash;
  count_down(&dash->rest);
  if (dash->endless && player->jump_buffer > JUMP_BUFFER_TICKS) {
    dash->endless = false; // the jump key lets go, with all of its speed
    player->jump_buffer = 0;
  }
  if (!dash_is_on(dash) && (input.buttons & INPUT_DASH) && (sim->room->abilities & ABILITY_DASH) &&
      dash->spent <= sim->room->assists.extra_dashes && !dash->rest) {
    *dash = (dash_t){.ticks = DASH_TICKS,
                     .rest = DASH_TICKS + DASH_REST_TICKS,
                     .spent = (uint8_t)(player->body.grounded ? 0 : dash->spent + 1)};
    set_off(sim, player, input.move ? input.move : player->facing, DASH_SPEED);
  }
  if (!dash_is_on(dash) && charge(sim, player, input)) {
    return true;
  }
  if (dash_is_on(dash)) {
    player->body.velocity = dir_vec(dash->dir, dash->speed);
  }
  return dash_is_on(dash);
}

void dash_follow(const sim_t *sim, player_t *player, motion_t motion) {
  dash_t *dash = &player->dash;
  if (!dash_is_on(dash)) {
    return;
  }
  if (motion.left_by != NONE || motion.bounced) {
    dash->dir = (uint8_t)(motion.bounced ? dir_opposite(dash->dir)
                                         : sim->room->portals[motion.left_by].facing);
    dash->speed = dash->speed_after = vec_toward(player->body.velocity, dash->dir);
    dash->endless = dash->endless && dash->speed > RUN_SPEED;
    dash->ticks = dir_is_level(dash->dir) ? dash->ticks : 0;
  } else if (motion.stopped & (1 << dash->dir)) {
    dash->ticks = 0;
    dash->endless = dash->endless && motion.contact.kind == CONTACT_SOLID &&
                    cracked_wall_break(sim, motion.contact.face.owner);
  }
  if (dash->ticks == 1) {
    player->body.velocity = dir_vec(dash->dir, dash->speed_after);
  }
  count_down(&dash->ticks);
}
