#include "sim/player.h"

#include "sim/body.h"
#include "sim/cube.h"
#include "sim/gun.h"
#include "sim/mouth.h"
#include "sim/portal.h"

static void count_down(uint8_t *ticks) { *ticks -= *ticks > 0; }

void player_start(const sim_t *sim) {
  player_t *player = &sim->room->player;
  const thing_t *entrance = &sim->stage->things[sim->room->checkpoint];
  bool from_right = entrance->kind == KIND_EXIT && entrance->facing == DIR_RIGHT;
  *player = (player_t){.body = player->body, .facing = from_right ? -1 : 1, .carried = NONE};
  body_place(&player->body, rect_standing(entrance->arrival, PLAYER_WIDTH, PLAYER_HEIGHT));
}

// The player's portals stay for the next try, but not one that would swallow them on arrival.
static void respawn(const sim_t *sim) {
  player_start(sim);
  rect_t box = sim->room->player.body.box;
  for (int which = 0; which < PORTAL_COUNT; which++) {
    const portal_t *portal = &sim->room->portals[which];
    if (portal->open && portal->facing == DIR_UP && gun_can_fire(sim->room, which) &&
        int_abs(mouth_misfit(portal, box)) <= FUNNEL_MAX_REACH &&
        int_abs(mouth_clearance(portal, box)) <= CELL) {
      portal_replace(sim, which, (portal_t){0});
    }
  }
  sim_report(sim, EVENT_RESPAWNED, THE_PLAYER, rect_centre(box), 0);
}

static void die(const sim_t *sim) {
  player_t *player = &sim->room->player;
  sim_report(sim, EVENT_DIED, THE_PLAYER, rect_centre(player->body.box), 0);
  if (player->carried != NONE) {
    cube_lose(sim, player->carried);
  }
  gun_cancel(&sim->room->gun);
  player->body.present = false;
  player->body.velocity = (vec_t){0};
  player->respawn = RESPAWN_TICKS;
}

static int steering(player_t *player, int move) {
  player->stale_ticks = move == player->stale_move ? player->stale_ticks : 0;
  bool locked = player->steer_lock || player->stale_ticks;
  count_down(&player->steer_lock);
  count_down(&player->stale_ticks);
  return locked ? 0 : move;
}

static fixed_t kept_share(bool grounded, int lean) {
  static const fixed_t KEPT[2][3] = {{AIR_KEEP_AGAINST, AIR_KEEP_IDLE, AIR_KEEP_WITH},
                                     {GROUND_KEEP_AGAINST, GROUND_KEEP_IDLE, GROUND_KEEP_WITH}};
  return KEPT[grounded][lean + 1];
}

static void run(const room_t *room, player_t *player, int move) {
  fixed_t *speed = &player->body.velocity.x;
  int lean = move * int_sign(*speed);
  bool fast = int_abs(*speed) > RUN_SPEED;
  player->flung = fast || (player->flung && !move && !player->body.grounded);
  player->facing = (int8_t)(move ? move : player->facing);
  if (player->flung) {
    // Nothing drags inside a pocket, so that a crossing keeps all of its speed.
    if (mouth_holding(room, player->body.box) == NONE) {
      fixed_t slowed = fixed_mul(*speed, kept_share(player->body.grounded, lean));
      *speed = lean > 0 ? move * int_max(int_abs(slowed), RUN_SPEED) : slowed;
    }
  } else if (move) {
    *speed = int_approach(lean < 0 ? 0 : *speed, move * RUN_SPEED, RUN_ACCELERATION);
  } else {
    *speed = int_approach(*speed, 0, RUN_BRAKING);
  }
}

static void jump(const sim_t *sim, bool held) {
  player_t *player = &sim->room->player;
  // Each timer counts the tick that sets it.
  if (held && !player->jump_held) {
    player->jump_buffer = JUMP_BUFFER_TICKS + 1;
  }
  if (player->body.grounded) {
    player->coyote = COYOTE_TICKS + 1;
  }
  player->jump_held = held;
  player->charging = player->charging && held && player->jump_speed < JUMP_FULL_SPEED;

  if (player->jump_buffer && player->coyote) {
    player->jump_buffer = player->coyote = 0;
    player->charging = true;
    player->jump_speed = JUMP_BASE_SPEED + JUMP_FIRST_CHARGE;
    sim_report(sim, EVENT_JUMPED, THE_PLAYER, rect_foot(player->body.box), 0);
  } else if (player->charging) {
    player->jump_speed = int_min(player->jump_speed + JUMP_CHARGE, JUMP_FULL_SPEED);
  }
  if (player->charging) {
    player->body.velocity.y = -player->jump_speed;
  }
  count_down(&player->jump_buffer);
  count_down(&player->coyote);
}

// A ceiling takes the rise away only after a few ticks, in which the player may slide past it.
static void graze_ceiling(player_t *player, motion_t motion, fixed_t rising) {
  if (!(motion.stopped & (1 << DIR_UP))) {
    player->graze = CEILING_GRAZE_TICKS;
  } else if (player->graze && player->body.velocity.x) {
    player->graze--;
    player->body.velocity.y = rising;
  } else {
    player->charging = false;
  }
}

static void come_out(const room_t *room, player_t *player, int portal, int move) {
  dir_t facing = room->portals[portal].facing;
  bool free = vec_toward(player->body.velocity, facing) > PORTAL_STEER_FREE_SPEED;
  player->steer_lock = free ? 0 : PORTAL_STEER_LOCK_TICKS;
  player->charging = false;
  player->coyote = 0;
  player->grip = (vec_t){0};
  if (dir_is_level(facing)) {
    player->facing = (int8_t)dir_vec(facing, 1).x;
    player->stale_move = (int8_t)-player->facing;
    bool turned_round = facing == room->portals[portal ^ 1].facing && move == player->stale_move;
    player->stale_ticks = turned_round ? U_TURN_GRACE_TICKS : 0;
  }
}

void player_step(const sim_t *sim, input_t input) {
  player_t *player = &sim->room->player;
  if (!player->body.present) {
    if (--player->respawn == 0) {
      respawn(sim);
    }
    return;
  }
  run(sim->room, player, steering(player, input.move));
  body_fall(sim->room, &player->body);
  jump(sim, input.buttons & INPUT_JUMP);

  fixed_t rising = player->body.velocity.y;
  motion_t motion = body_move(sim, THE_PLAYER, CORNER_SLIP);
  if (motion.left_by != NONE) {
    come_out(sim->room, player, motion.left_by, input.move);
  } else {
    graze_ceiling(player, motion, rising);
  }
  if (body_is_doomed(sim, &player->body, (vec_t){HURT_INSET_X, HURT_INSET_Y})) {
    die(sim);
  }
}
