#include "replay/controller.h"

#include "replay/replay.h"
#include "sim/bosses/boss.h"
#include "sim/cutscene.h"
#include "sim/player/dash.h"
#include "sim/player/gun.h"
#include "sim/player/jump.h"

#include <string.h>

enum { NEAR_ENOUGH = 3 };

static int distance_to(const room_t *room, int x) {
  return x - rect_centre(room->players[0].body.box).x;
}

// Holds the key until letting go would stop the player at `x`.
static int steer(const room_t *room, int x) {
  const player_t *player = &room->players[0];
  int distance = distance_to(room, x);
  int way = int_sign(distance);
  fixed_t speed = player->body.velocity.x * way;
  int braking = 0;
  for (fixed_t left = speed - RUN_BRAKING; left > 0; left -= RUN_BRAKING) {
    braking += left;
  }
  if (int_abs(distance) > fixed_round(braking) + NEAR_ENOUGH) {
    return way;
  }
  return player->flung || player->body.gel == GEL_ORANGE ? -int_sign(player->body.velocity.x) : 0;
}

static bool is_settled(const move_t *move, int side, const room_t *room) {
  const body_t *body = &room->players[0].body;
  switch (move->kind) {
  case MOVE_CHARGE: return !dash_is_on(&room->players[0].dash);
  case MOVE_SWING: return int_sign(distance_to(room, move->x)) != side;
  case MOVE_WALK:
  case MOVE_JUMP:
  case MOVE_FALL:
  case MOVE_DASH:
    return body->grounded && !body->velocity.x &&
           int_abs(distance_to(room, move->x)) <= NEAR_ENOUGH;
  case MOVE_SHOOT: return gun_is_idle(&room->players[0].gun);
  default: return true;
  }
}

static bool has_acted(const controller_t *controller, const move_t *move, const stage_t *stage,
                      const room_t *room) {
  switch (move->kind) {
  case MOVE_WALK:
  case MOVE_SWING: return true;
  case MOVE_CHARGE: return controller->acted > SUPER_DASH_CHARGE_TICKS;
  case MOVE_DASH: return controller->acted > 0 && !dash_is_on(&room->players[0].dash);
  case MOVE_JUMP: return controller->acted > move->hold;
  case MOVE_SHOOT:
  case MOVE_PRESS:
  case MOVE_FALL: return controller->acted > 0;
  case MOVE_GRAB:
    return room->players[0].carried != NONE &&
           room->players[0].carried == stage_find_thing(stage, move->thing);
  case MOVE_DROP: return room->players[0].carried == NONE;
  case MOVE_WAIT: return controller->elapsed >= move->ticks;
  }
  return true;
}

static bool thing_is_ready(const move_t *move, const stage_t *stage, const room_t *room) {
  int thing = stage_find_thing(stage, move->thing);
  if (thing == NONE || move->until != UNTIL_NEAR) {
    return thing != NONE && room->things[thing].on == (move->until == UNTIL_ON);
  }
  return vec_length(vec_sub(rect_centre(room->things[thing].body.box), move->at)) <= CELL / 2;
}

static bool is_done(const controller_t *controller, const move_t *move, const stage_t *stage,
                    const room_t *room) {
  const body_t *body = &room->players[0].body;
  if (controller->hurried && has_acted(controller, move, stage, room)) {
    return true;
  }
  if (move->until == UNTIL_TELEPORTED) {
    return body->warps != controller->warps;
  }
  if (!has_acted(controller, move, stage, room)) {
    return false;
  }
  switch ((until_t)move->until) {
  case UNTIL_SETTLED: return is_settled(move, controller->side, room);
  case UNTIL_PASSED: return int_sign(distance_to(room, move->x)) != controller->side;
  case UNTIL_AIRBORNE: return !body->grounded;
  case UNTIL_FALLING: return body->velocity.y > 0;
  case UNTIL_LANDED: return body->grounded && controller->elapsed > 0;
  case UNTIL_HANGING: return room->players[0].rope != NONE;
  case UNTIL_BLOCKED:
    return jump_find_wall(stage, room, &room->players[0], 0, &(gel_t){0}) == controller->side;
  case UNTIL_ON:
  case UNTIL_OFF:
  case UNTIL_NEAR: return thing_is_ready(move, stage, room);
  case UNTIL_WARNING:
  case UNTIL_ATTACKING:
  case UNTIL_SPENT:
  case UNTIL_REELING:
    return (int)boss_mode(stage, room) == BOSS_WARNING + move->until - UNTIL_WARNING;
  default: return true;
  }
}

static int direction(const controller_t *controller, const move_t *move, const room_t *room) {
  switch (move->kind) {
  case MOVE_SWING: // with the swing, whichever way it is going
    return room->players[0].body.velocity.x ? int_sign(room->players[0].body.velocity.x)
                                            : controller->side;
  case MOVE_CHARGE: return controller->side;
  case MOVE_WALK:
  case MOVE_JUMP:
  case MOVE_FALL:
  case MOVE_DASH:
    return move->until == UNTIL_PASSED || (move->kind == MOVE_DASH && !controller->acted)
               ? controller->side
               : steer(room, move->x);
  default: return 0;
  }
}

// Without a way to jump in the air, a jump waits for the ground.
static bool can_jump(const controller_t *controller, const room_t *room) {
  const player_t *player = &room->players[0];
  return !player->jump_held &&
         (player->body.grounded || player->coyote > 1 || player->rope != NONE ||
          player->dash.endless ||
          (room->abilities & ~controller->unclaimed & (ABILITY_DOUBLE_JUMP | ABILITY_WALL_JUMP)));
}

static int buttons(const controller_t *controller, const move_t *move, const room_t *room) {
  int acted = controller->acted;
  switch (move->kind) {
  case MOVE_JUMP:
    return acted < move->hold && (acted || can_jump(controller, room)) ? INPUT_JUMP : 0;
  case MOVE_FALL: return !acted && can_jump(controller, room) ? INPUT_JUMP | INPUT_DOWN : 0;
  case MOVE_DASH: return !acted && room->players[0].dash.rest <= 1 ? INPUT_DASH : 0;
  case MOVE_CHARGE: return acted < SUPER_DASH_CHARGE_TICKS ? INPUT_CHARGE : 0;
  case MOVE_SHOOT:
    return !acted && room->tick >= room->players[0].gun.ready_at ? INPUT_FIRE_FIRST << move->portal
                                                                 : 0;
  case MOVE_GRAB: return room->players[0].carried == NONE ? INPUT_GRAB : 0;
  case MOVE_DROP:
  case MOVE_PRESS: return acted ? 0 : INPUT_GRAB;
  default: return 0;
  }
}

static input_t act(controller_t *controller, const move_t *move, const room_t *room) {
  input_t input = {(int16_t)direction(controller, move, room),
                   (uint16_t)buttons(controller, move, room), 0, 0};
  if (input.buttons & INPUT_FIRE) {
    input.aim_x = (int16_t)move->at.x;
    input.aim_y = (int16_t)move->at.y;
  }
  controller->acted += controller->acted || input.buttons;
  return input;
}

controller_t controller_begin(const script_t *script, const stage_t *stage, const room_t *room) {
  int claimed = script->conditions.abilities;
  EACH_OF_KIND (pickup, stage, KIND_PICKUP) {
    const thing_t *thing = &stage->things[pickup];
    claimed |= names_have(script->takes, thing->id) ? 1 << thing->variant : 0;
  }
  return (controller_t){.script = script, .unclaimed = room->abilities & ~claimed};
}

// It lets each line be typed, since a player's key before then would only hurry the typing.
static input_t sit_through(controller_t *controller, const stage_t *stage, const room_t *room) {
  const command_t *options[MOST_OPTIONS];
  int count = cutscenes_options(stage, room, options);
  int number = count > 0;
  for (int i = 0; i < count && controller->script->chooses; i++) {
    number = strcmp(options[i]->name, controller->script->chooses) == 0 ? i + 1 : number;
  }
  // No move's time runs in talk, and scenes that set each other off can go on for ever.
  controller->stuck =
      cutscenes_command(stage, room)->kind == COMMAND_END || room->tick > REPLAY_MAX_TICKS;
  int advance = room->cutscenes.elapsed >= TYPING_TICKS ? INPUT_ADVANCE : 0;
  return (input_t){.buttons = (uint16_t)(number ? number * INPUT_OPTION : advance)};
}

input_t controller_step(controller_t *controller, const stage_t *stage, const room_t *room) {
  if (cutscenes_lock_controls(stage, room)) {
    return sit_through(controller, stage, room);
  }
  const script_t *script = controller->script;
  for (; controller->move < script->move_count; controller->move++) {
    const move_t *move = &script->moves[controller->move];
    if (controller->elapsed == 0) {
      controller->side = distance_to(room, move->x) < 0 ? -1 : 1;
      controller->warps = room->players[0].body.warps;
    }
    if (!is_done(controller, move, stage, room)) {
      // A boss that is waiting for the talk to end may keep the player waiting for any time.
      controller->elapsed +=
          !controller->elapsed || move->until < UNTIL_WARNING || !boss_waits_for_talk(stage, room);
      controller->stuck = controller->elapsed > move->ticks + MOVE_TIME_LIMIT;
      return act(controller, move, room);
    }
    controller->elapsed = controller->acted = 0;
    controller->hurried = false;
  }
  controller->stuck = true;
  return (input_t){0};
}
