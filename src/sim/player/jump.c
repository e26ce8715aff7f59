#include "sim/player/jump.h"

#include "sim/player/player.h"
#include "sim/things/gel.h"

// Each timer counts the tick that sets it.
static void find_footing(player_t *player, bool springy) {
  player->springy = springy;
  player->coyote = (springy ? BLUE_COYOTE_TICKS : COYOTE_TICKS) + 1;
  player->air_jumped = false;
  player->dash.spent = 0;
}

void jump_listen(player_t *player, input_t input) {
  bool held = input.buttons & INPUT_JUMP;
  count_down(&player->jump_buffer);
  count_down(&player->coyote);
  if (held && !player->jump_held) {
    player->jump_buffer = JUMP_BUFFER_TICKS + 1;
  }
  if (player->body.grounded) {
    find_footing(player, player->body.gel == GEL_BLUE);
  }
  player->jump_held = held;
  player->charging = player->charging && held && player->jump_speed < JUMP_FULL_SPEED;
  player->wall = 0;
}

// The hurt box is narrower than the body, so there is a safe gap from which a kick could reach.
static bool is_lined_with_spikes(const stage_t *stage, rect_t box, int side, int distance) {
  dir_t toward = side < 0 ? DIR_LEFT : DIR_RIGHT;
  EACH_CELL (cell, rect_side(rect_moved(box, dir_vec(toward, distance)), toward, 1)) {
    if ((stage_traits(stage, cell) & SPIKED) &&
        stage_spike_facing(stage, cell) == dir_opposite(toward)) {
      return true;
    }
  }
  return false;
}

int jump_find_wall(const stage_t *stage, const room_t *room, const player_t *player, int reach,
                   gel_t *gel) {
  rect_t box = player->body.box;
  for (int side = (int)player->facing, tries = 0; tries < 2; side = -side, tries++) {
    contact_t contact = collide_sweep(stage, room, box, side < 0 ? DIR_LEFT : DIR_RIGHT, reach + 1);
    if (contact.kind == CONTACT_SOLID &&
        !is_lined_with_spikes(stage, box, side, contact.distance)) {
      *gel = gel_touching(stage, room, contact.face.id, box);
      return side;
    }
  }
  return 0;
}

static void take_off(const sim_t *sim, player_t *player, event_kind_t kind) {
  player->jump_buffer = player->coyote = 0;
  player->charging = kind != EVENT_AIR_JUMPED;
  player->jump_speed = JUMP_BASE_SPEED + JUMP_FIRST_CHARGE;
  player->body.ballistic = false;
  sim_report(sim, kind, player_ref(sim->room, player), rect_foot(player->body.box), 0);
}

static bool drop_through_ledge(const sim_t *sim, player_t *player) {
  if (collide_sweep(sim->stage, sim->room, player->body.box, DIR_DOWN, 1).kind != CONTACT_LEDGE) {
    return false;
  }
  player->body.box.y++;
  player->jump_buffer = player->coyote = 0;
  return true;
}

static bool kick_off_wall(const sim_t *sim, player_t *player) {
  gel_t gel = GEL_WATER;
  int side = jump_find_wall(sim->stage, sim->room, player, WALL_JUMP_REACH, &gel);
  if (side) {
    fixed_t kick = gel == GEL_ORANGE ? ORANGE_KICK_SPEED : WALL_KICK_SPEED;
    player->body.velocity.x = -side * int_max(kick, -side * player->body.velocity.x);
    player->facing = (int8_t)-side;
    player->steer_lock = KICK_STEER_LOCK_TICKS;
    player->springy = gel == GEL_BLUE;
    take_off(sim, player, EVENT_WALL_JUMPED);
  }
  return side;
}

static void begin(const sim_t *sim, player_t *player, input_t input) {
  int abilities = sim->room->abilities;
  if (player->coyote) {
    if (!(input.buttons & INPUT_DOWN) || !drop_through_ledge(sim, player)) {
      take_off(sim, player, EVENT_JUMPED);
    }
  } else if ((abilities & ABILITY_WALL_JUMP) && kick_off_wall(sim, player)) {
    return;
  } else if ((abilities & ABILITY_DOUBLE_JUMP) && !player->air_jumped &&
             player->body.velocity.y > -DOUBLE_JUMP_SPEED) {
    player->air_jumped = true;
    player->body.velocity.y = -DOUBLE_JUMP_SPEED;
    take_off(sim, player, EVENT_AIR_JUMPED);
  }
}

// Orange gel is too slick to slide down slowly.
static void slide_down_wall(const sim_t *sim, player_t *player, int move) {
  gel_t gel = GEL_WATER;
  if (jump_find_wall(sim->stage, sim->room, player, 0, &gel) == move && gel != GEL_ORANGE) {
    player->wall = (int8_t)move;
    player->body.velocity.y = int_min(player->body.velocity.y, WALL_SLIDE_SPEED);
  }
}

void jump_step(const sim_t *sim, player_t *player, input_t input) {
  if (player->charging) {
    player->jump_speed = int_min(player->jump_speed + JUMP_CHARGE, JUMP_FULL_SPEED);
  }
  if (player->jump_buffer) {
    begin(sim, player, input);
  }
  if (player->charging) { // a jump never slows a faster rise
    fixed_t speed = fixed_mul(player->jump_speed, player->springy ? BLUE_JUMP_BOOST : FIXED_ONE);
    player->body.velocity.y = int_min(player->body.velocity.y, -speed);
  } else if ((sim->room->abilities & ABILITY_WALL_JUMP) && input.move && !player->body.grounded &&
             player->body.velocity.y > 0) {
    slide_down_wall(sim, player, input.move);
  }
}

// Landing on blue with jump held is a new press.
static void spring_off_blue(player_t *player, motion_t motion, fixed_t rising) {
  const body_t *body = &player->body;
  bool bounces_up = motion.bounced && rising > 0 && body->velocity.y < 0;
  bool comes_to_rest = motion.impact > 0 && body->grounded && body->gel == GEL_BLUE;
  if (player->jump_held && motion.left_by == NONE && (bounces_up || comes_to_rest)) {
    player->jump_buffer = 2; // the next tick counts it down once
  }
}

void jump_follow(player_t *player, motion_t motion, fixed_t rising) {
  spring_off_blue(player, motion, rising);
  if (motion.left_by != NONE) {
    player->charging = false;
    player->coyote = 0;
  } else if (motion.bounced && rising > 0 && player->body.velocity.y < 0) {
    find_footing(player, true);
  } else if (motion.bounced) {
    player->charging = player->charging && player->body.velocity.y < 0;
    player->flung = true;
    player->steer_lock = KICK_STEER_LOCK_TICKS;
  }
  // A ceiling takes the rise away only after a few ticks, in which the player may slide past it.
  if (!(motion.stopped & (1 << DIR_UP))) {
    player->graze = CEILING_GRAZE_TICKS;
  } else if (player->graze && player->body.velocity.x) {
    player->graze--;
    player->body.velocity.y = rising;
  } else {
    player->charging = false;
  }
}
