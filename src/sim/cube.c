#include "sim/cube.h"

#include "sim/body.h"
#include "sim/collide.h"
#include "sim/mouth.h"

void cubes_start(const sim_t *sim) {
  EACH_OF_KIND (cube, sim->stage, KIND_CUBE) {
    body_place(&sim->room->things[cube].body, sim->stage->things[cube].box);
  }
}

void cube_lose(const sim_t *sim, int cube) {
  thing_state_t *state = &sim->room->things[cube];
  if (sim->room->player.carried == cube) {
    sim->room->player.carried = NONE;
  }
  state->body.present = false;
  state->changed_at = sim->room->tick;
  sim_report(sim, EVENT_CUBE_LOST, cube, rect_centre(state->body.box), 0);
}

// A cube pushed from the player's centre by `grip`, as far as the room allows. It starts inside
// the player's box and is swept from there, so it can never be in a wall.
static rect_t held_box(const stage_t *stage, const room_t *room, vec_t grip) {
  rect_t box = rect_around(rect_centre(room->player.body.box), CUBE_SIZE, CUBE_SIZE);
  dir_t dirs[] = {grip.x < 0 ? DIR_LEFT : DIR_RIGHT, grip.y < 0 ? DIR_UP : DIR_DOWN};
  for (int i = 0; i < COUNT_OF(dirs); i++) {
    int distance = collide_sweep(stage, room, box, dirs[i], vec_toward(grip, dirs[i])).distance;
    box = rect_moved(box, dir_vec(dirs[i], distance));
  }
  return box;
}

static vec_t offset_from_player(const room_t *room, rect_t box) {
  return vec_sub(rect_centre(box), rect_centre(room->player.body.box));
}

int cube_in_reach(const stage_t *stage, const room_t *room) {
  rect_t reach = rect_grown(room->player.body.box, GRAB_REACH, GRAB_REACH);
  int nearest = NONE;
  int least = INT32_MAX;
  EACH_OF_KIND (cube, stage, KIND_CUBE) {
    const body_t *body = &room->things[cube].body;
    if (!room->player.body.present || !body->present || !rect_overlaps(reach, body->box)) {
      continue;
    }
    vec_t offset = offset_from_player(room, body->box);
    if (vec_length(offset) < least && rect_overlaps(held_box(stage, room, offset), body->box)) {
      least = vec_length(offset);
      nearest = cube;
    }
  }
  return nearest;
}

static void grab(const sim_t *sim) {
  player_t *player = &sim->room->player;
  player->carried = cube_in_reach(sim->stage, sim->room);
  if (player->carried != NONE) {
    body_t *body = &sim->room->things[player->carried].body;
    body->present = false;
    player->grip = offset_from_player(sim->room, body->box);
    sim_report(sim, EVENT_GRABBED, player->carried, rect_centre(body->box), 0);
  }
}

static void carry(const sim_t *sim, body_t *body) {
  player_t *player = &sim->room->player;
  vec_t grip = {int_approach(player->grip.x, player->facing * CARRY_DISTANCE, CARRY_EASE),
                int_approach(player->grip.y, 0, CARRY_EASE)};
  *body = (body_t){.box = held_box(sim->stage, sim->room, grip),
                   .velocity = player->body.velocity,
                   .emerging = player->body.emerging,
                   .warps = body->warps};
  player->grip = offset_from_player(sim->room, body->box);
}

static void slide(const sim_t *sim, int cube) {
  body_t *body = &sim->room->things[cube].body;
  if (body->velocity.x && mouth_holding(sim->room, body->box) == NONE) {
    fixed_t speed = fixed_mul(body->velocity.x, body->grounded ? CUBE_GROUND_KEEP : CUBE_AIR_KEEP);
    body->velocity.x = body->grounded && int_abs(speed) < CUBE_REST_SPEED ? 0 : speed;
  }
  body_fall(sim->room, body);
  body_move(sim, cube, 0);
  if (body_is_doomed(sim, body, (vec_t){0})) {
    cube_lose(sim, cube);
  }
}

void cubes_step(const sim_t *sim, input_t input) {
  room_t *room = sim->room;
  bool drops = (input.buttons & INPUT_GRAB) && room->player.carried != NONE;
  if ((input.buttons & INPUT_GRAB) && !drops) {
    grab(sim);
  }
  EACH_OF_KIND (cube, sim->stage, KIND_CUBE) {
    thing_state_t *state = &room->things[cube];
    if (room->player.carried == cube) {
      carry(sim, &state->body);
      if (drops) {
        state->body.present = true;
        room->player.carried = NONE;
        sim_report(sim, EVENT_DROPPED, cube, rect_centre(state->body.box), 0);
      }
    } else if (state->body.present) {
      slide(sim, cube);
    } else if (room->tick - state->changed_at >= CUBE_RETURN_TICKS) {
      body_place(&state->body, sim->stage->things[cube].box);
      state->changed_at = room->tick;
      sim_report(sim, EVENT_CUBE_RETURNED, cube, rect_centre(state->body.box), 0);
    }
  }
}
