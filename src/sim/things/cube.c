#include "sim/things/cube.h"

#include "sim/physics/barrier.h"
#include "sim/physics/body.h"
#include "sim/player/player.h"
#include "sim/rules.h"
#include "sim/signal.h"

// A cube is on once it is in play, which a wired dispenser's is not until it is asked for.
static void start(const sim_t *sim, int cube) {
  thing_state_t *state = &sim->room->things[cube];
  state->on = state->body.present = !sim->stage->things[cube].input_count;
}

void cube_lose(const sim_t *sim, int cube) {
  thing_state_t *state = &sim->room->things[cube];
  player_t *carrier = cube_carrier(sim->room, cube);
  if (carrier) {
    carrier->carried = NONE;
  }
  state->body.present = false;
  state->changed_at = sim->room->tick;
  sim_report(sim, EVENT_CUBE_LOST, ref_thing(cube), rect_centre(state->body.box), 0);
}

// A cube pushed from the player's centre by `grip`, as far as the room allows. It starts inside
// the player's box and is swept from there, so it can never be in a wall or past a fizzler.
static rect_t held_box(const stage_t *stage, const room_t *room, const player_t *player,
                       vec_t grip) {
  rect_t box = rect_around(rect_centre(player->body.box), CUBE_SIZE, CUBE_SIZE);
  dir_t dirs[] = {grip.x < 0 ? DIR_LEFT : DIR_RIGHT, grip.y < 0 ? DIR_UP : DIR_DOWN};
  for (int i = 0; i < COUNT_OF(dirs); i++) {
    int distance = collide_sweep(stage, room, box, dirs[i], vec_toward(grip, dirs[i])).distance;
    distance = barrier_short_of_fizzlers(stage, room, box, dirs[i], distance);
    box = rect_moved(box, dir_vec(dirs[i], distance));
  }
  return box;
}

static vec_t offset_from(const player_t *player, rect_t box) {
  return vec_sub(rect_centre(box), rect_centre(player->body.box));
}

// A hand goes up through a ledge, but the cube could not come back down with it.
static bool is_over_ledge(const stage_t *stage, const room_t *room, const player_t *player,
                          rect_t cube) {
  int gap = rect_gap(cube, player->body.box, DIR_DOWN);
  return gap >= 0 && collide_sweep(stage, room, cube, DIR_DOWN, gap + 1).kind == CONTACT_LEDGE;
}

int cube_in_reach(const stage_t *stage, const room_t *room, const player_t *player) {
  rect_t reach = rect_grown(player->body.box, GRAB_REACH, GRAB_REACH);
  int nearest = NONE;
  int least = INT32_MAX;
  EACH_CUBE (cube, stage) {
    const body_t *body = &room->things[cube].body;
    if (!player->body.present || !body->present || body->fizzler ||
        !rect_overlaps(reach, body->box)) {
      continue;
    }
    vec_t offset = offset_from(player, body->box);
    if (vec_length(offset) < least &&
        rect_overlaps(held_box(stage, room, player, offset), body->box) &&
        !is_over_ledge(stage, room, player, body->box)) {
      least = vec_length(offset);
      nearest = cube;
    }
  }
  return nearest;
}

static void grab(const sim_t *sim, player_t *player) {
  player->carried = cube_in_reach(sim->stage, sim->room, player);
  if (player->carried != NONE) {
    body_t *body = &sim->room->things[player->carried].body;
    body->present = false;
    player->grip = offset_from(player, body->box);
    sim_report(sim, EVENT_GRABBED, ref_thing(player->carried), rect_centre(body->box), 0);
  }
}

static void carry(const sim_t *sim, player_t *player, body_t *body) {
  vec_t grip = {int_approach(player->grip.x, player->facing * CARRY_DISTANCE, CARRY_EASE),
                int_approach(player->grip.y, 0, CARRY_EASE)};
  *body = (body_t){.box = held_box(sim->stage, sim->room, player, grip),
                   .velocity = player->body.velocity,
                   .emerging = player->body.emerging,
                   .support = NONE,
                   .warps = body->warps};
  player->grip = offset_from(player, body->box);
}

static void slide(const sim_t *sim, int cube) {
  body_t *body = &sim->room->things[cube].body;
  body_drag(sim->room, body);
  body_fall(sim->room, body);
  body_move(sim, body, ref_thing(cube));
}

void cube_drop(const sim_t *sim, player_t *player) {
  body_t *body = &sim->room->things[player->carried].body;
  body->present = true;
  sim_report(sim, EVENT_DROPPED, ref_thing(player->carried), rect_centre(body->box), 0);
  player->carried = NONE;
}

// A prism points the way that its carrier faces, or up while they hold down.
static void hold(const sim_t *sim, player_t *player) {
  thing_state_t *state = &sim->room->things[player->carried];
  int buttons = player_input(sim, player)->buttons;
  dir_t ahead = player->facing < 0 ? DIR_LEFT : DIR_RIGHT;
  state->facing = (uint8_t)(buttons & INPUT_DOWN ? DIR_UP : ahead);
  carry(sim, player, &state->body);
  if (buttons & INPUT_GRAB) {
    cube_drop(sim, player);
  }
}

static void come_back(const sim_t *sim, int cube) {
  const thing_t *home = &sim->stage->things[cube];
  thing_state_t *state = &sim->room->things[cube];
  if (state->on && sim->room->tick - state->changed_at >= CUBE_RETURN_TICKS &&
      collide_is_free(sim->stage, sim->room, home->box)) {
    body_place(&state->body, home->box);
    state->facing = (uint8_t)home->facing;
    state->changed_at = sim->room->tick;
    sim_report(sim, EVENT_CUBE_RETURNED, ref_thing(cube), rect_centre(home->box), 0);
  }
}

void cubes_pick_up(const sim_t *sim) {
  for (int i = 0; i < sim->room->player_count; i++) {
    player_t *player = &sim->room->players[i];
    if ((sim->inputs[i].buttons & INPUT_GRAB) && player->carried == NONE) {
      sim->inputs[i].buttons &= (uint16_t)~INPUT_GRAB;
      grab(sim, player);
    }
  }
}

static void step(const sim_t *sim, kind_t kind) {
  room_t *room = sim->room;
  EACH_OF_KIND (cube, sim->stage, kind) {
    if (signal_rises(room, cube)) { // a dispenser takes its cube back, and drops another
      room->things[cube].on = true;
      if (!cube_is_lost(room, cube)) {
        cube_lose(sim, cube);
      }
    }
    player_t *carrier = cube_carrier(room, cube);
    if (carrier) {
      hold(sim, carrier);
    } else if (room->things[cube].body.present) {
      slide(sim, cube);
    } else {
      come_back(sim, cube);
    }
  }
}

const kind_rules_t CUBE_RULES = {.start = start, .step = step};
const kind_rules_t CUBE_DISPENSER_RULES = {.start = start, .step = step};
