#include "sim/player/player.h"

#include "sim/bosses/boss.h"
#include "sim/physics/body.h"
#include "sim/physics/mouth.h"
#include "sim/physics/portal.h"
#include "sim/physics/projectile.h"
#include "sim/player/dash.h"
#include "sim/player/gun.h"
#include "sim/player/jump.h"
#include "sim/rules.h"
#include "sim/things/cube.h"
#include "sim/things/enemy.h"
#include "sim/things/rope.h"

void player_start(const sim_t *sim, player_t *player, int entrance) {
  const thing_t *place = &sim->stage->things[entrance];
  bool from_right = place->kind == KIND_EXIT && place->facing == DIR_RIGHT;
  *player = (player_t){.checkpoint = entrance,
                       .body = player->body,
                       .gun = player->gun,
                       .facing = from_right ? -1 : 1,
                       .health = FULL_HEALTH,
                       .carried = NONE,
                       .rope = NONE};
  body_place(&player->body, rect_standing(place->point, PLAYER_WIDTH, PLAYER_HEIGHT));
}

static bool has_live_fizzler(const sim_t *sim) {
  bool is_live = false;
  EACH_OF_KIND (fizzler, sim->stage, KIND_FIZZLER) {
    is_live = is_live || sim->room->things[fizzler].on;
  }
  return is_live;
}

static bool would_swallow(const portal_t *portal, rect_t box) {
  return portal->facing == DIR_UP && int_abs(mouth_misfit(portal, box)) <= FUNNEL_MAX_REACH &&
         int_abs(mouth_clearance(portal, box)) <= CELL;
}

// The player's portals stay for the next try, but not one that would swallow them on arrival, nor
// where the checkpoint could be a way round a fizzler.
static void respawn(const sim_t *sim, player_t *player) {
  boss_start_again(sim);
  if (!players_any_present(sim->room)) {
    enemies_go_home(sim);
    projectiles_disarm(sim);
  }
  player_start(sim, player, player->checkpoint);
  rect_t box = player->body.box;
  rules_step(sim, PHASE_BRIDGES); // one may lie across the place
  for (int end = 0; end < PORTAL_COUNT; end++) {
    int which = portal_number(player_index(sim->room, player), end);
    const portal_t *portal = &sim->room->portals[which];
    if (portal->open && gun_can_fire(sim->room, which) &&
        (would_swallow(portal, box) || has_live_fizzler(sim))) {
      portal_close(sim, which);
    }
  }
  sim_report(sim, EVENT_RESPAWNED, player_ref(sim->room, player), rect_centre(box), 0);
}

static void vanish(const sim_t *sim, player_t *player) {
  gun_cancel(&player->gun);
  rope_let_go(sim, player);
  player->body.present = false;
  player->body.velocity = (vec_t){0};
}

void player_die(const sim_t *sim, player_t *player) {
  sim_report(sim, EVENT_DIED, player_ref(sim->room, player), rect_centre(player->body.box), 0);
  if (player->carried != NONE) {
    cube_lose(sim, player->carried);
  }
  vanish(sim, player);
  player->respawn = RESPAWN_TICKS;
}

void player_leave(const sim_t *sim, player_t *player) {
  if (player->carried != NONE) {
    cube_drop(sim, player);
  }
  vanish(sim, player);
  player->has_left = true;
}

const player_t *players_nearest(const room_t *room, vec_t point) {
  const player_t *nearest = room->players;
  int64_t least = INT64_MAX;
  EACH_PLAYER (player, room) {
    vec_t way = vec_sub(rect_centre(player->body.box), point);
    int64_t squared = (int64_t)way.x * way.x + (int64_t)way.y * way.y;
    if (player->body.present && squared < least) {
      nearest = player;
      least = squared;
    }
  }
  return nearest;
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
  player->body.ballistic = player->body.ballistic && lean >= 0;
  if (player->body.ballistic) {
    return;
  }
  if (player->body.gel == GEL_ORANGE) {
    if (move) {
      *speed =
          int_approach(*speed, move * int_max(ORANGE_SPEED, move * *speed), ORANGE_ACCELERATION);
    } else {
      body_drag(room, &player->body);
    }
  } else if (player->flung) {
    // Nothing drags inside a pocket, so that a teleport keeps all of its speed.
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

static void come_out(const room_t *room, player_t *player, int portal, int move) {
  dir_t facing = room->portals[portal].facing;
  bool free = vec_toward(player->body.velocity, facing) > PORTAL_STEER_FREE_SPEED;
  player->steer_lock = free ? 0 : PORTAL_STEER_LOCK_TICKS;
  player->grip = (vec_t){0};
  if (dir_is_level(facing)) {
    player->facing = (int8_t)dir_vec(facing, 1).x;
    player->stale_move = (int8_t)-player->facing;
    bool turned_round =
        facing == room->portals[portal_twin(portal)].facing && move == player->stale_move;
    player->stale_ticks = turned_round ? U_TURN_GRACE_TICKS : 0;
  }
}

void player_throw(const sim_t *sim, player_t *player, vec_t velocity) {
  rope_let_go(sim, player);
  player->dash = (dash_t){.spent = player->dash.spent};
  player->body.velocity = velocity;
  player->body.grounded = player->body.ballistic = player->charging = false;
  player->coyote = 0;
  player->flung = true;
  player->steer_lock = KICK_STEER_LOCK_TICKS;
}

static void step(const sim_t *sim, player_t *player, input_t input) {
  if (!player->body.present) {
    if (!player->has_left && --player->respawn == 0) {
      respawn(sim, player);
    }
    return;
  }
  if (player->at_exit) {
    player->at_exit = false; // until the exit says so again
    return;
  }
  count_down(&player->invulnerable);
  jump_listen(player, input);
  int move = steering(player, input.move);
  if (!rope_swing(sim, player, input) && !dash_step(sim, player, input)) {
    run(sim->room, player, move);
    body_fall(sim->room, &player->body);
    jump_step(sim, player, input);
  }

  fixed_t rising = player->body.velocity.y;
  motion_t motion = body_move(sim, &player->body, player_ref(sim->room, player));
  dash_follow(sim, player, motion);
  jump_follow(player, motion, rising);
  if (motion.left_by != NONE) {
    rope_let_go(sim, player);
    come_out(sim->room, player, motion.left_by, input.move);
  }
}

void players_step(const sim_t *sim) {
  for (int i = 0; i < sim->room->player_count; i++) {
    step(sim, &sim->room->players[i], sim->inputs[i]);
  }
}
