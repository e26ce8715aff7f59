#include "replay/approach.h"

enum {
  LONGEST_LANDING = 5 * TICKS_PER_SECOND,
  LONGEST_WALK = 15 * TICKS_PER_SECOND,
  LONGEST_WAIT = 30 * TICKS_PER_SECOND, // the walk included
  BLOCKED_AFTER = 20,
  MOST_HOPS = 8,
  SAME_LEVEL = CELL / 2,
  SAME_PLACE = CELL / 4,
};

void approach_begin(approach_t *approach, const foothold_t *to, int manner) {
  *approach = (approach_t){to, manner};
}

static void add_move(approach_t *approach, move_t move) {
  approach->moves[approach->script.move_count++] = move;
}

static bool portal_differs(const portal_t *wanted, const portal_t *portal) {
  return wanted->open &&
         (!portal->open || vec_length(vec_sub(wanted->centre, portal->centre)) > SAME_PLACE);
}

static void plan_hands(approach_t *approach, const stage_t *stage, const room_t *room) {
  int wanted = approach->to->carried;
  int carried = room->players[0].carried;
  if (carried != wanted && carried != NONE) {
    add_move(approach, (move_t){MOVE_DROP});
  }
  if (carried != wanted && wanted != NONE) {
    int x = rect_centre(room->things[wanted].body.box).x;
    int side = x < rect_centre(room->players[0].body.box).x ? -1 : 1;
    add_move(approach, (move_t){MOVE_WALK, .x = x - side * CELL});
    add_move(approach, (move_t){MOVE_GRAB, .thing = stage->things[wanted].id});
  }
}

// A run that was under way there is joined at a run, if the player comes from behind it.
static void set_off(approach_t *approach, const stage_t *stage, const room_t *room) {
  const foothold_t *to = approach->to;
  const player_t *player = &room->players[0];
  plan_hands(approach, stage, room);
  bool runs_through = to->heading && !(approach->manner & (APPROACH_SHOOTS | APPROACH_WAITS)) &&
                      to->heading == int_sign(to->foot.x - rect_foot(player->body.box).x);
  add_move(approach, (move_t){MOVE_WALK, runs_through ? UNTIL_PASSED : UNTIL_SETTLED, to->foot.x});
  for (int i = 0; i < PORTAL_COUNT && (approach->manner & APPROACH_SHOOTS); i++) {
    if (portal_differs(&to->portals[i], &room->portals[i])) {
      add_move(approach, (move_t){MOVE_SHOOT, .portal = i, .at = to->portals[i].centre});
    }
  }
  approach->script.moves = approach->moves;
  approach->controller = controller_begin(&approach->script, stage, room);
  approach->jump_ticks = player->jump_held && !player->body.grounded ? FULL_JUMP_TICKS : 0;
  approach->has_set_off = true;
  approach->ticks = 0;
}

static int height_above(const foothold_t *to, const room_t *room) {
  return to->foot.y - rect_bottom(room->players[0].body.box);
}

static bool hop(approach_t *approach, const room_t *room) {
  if (!(approach->manner & APPROACH_HOPS) || approach->hops == MOST_HOPS ||
      room->players[0].jump_held) {
    return false;
  }
  approach->hops++;
  approach->jump_ticks = FULL_JUMP_TICKS;
  return true;
}

static bool needs_hop(const approach_t *approach, const room_t *room) {
  const player_t *player = &room->players[0];
  if (player->body.grounded) {
    return approach->still > 2;
  }
  return player->coyote > 1 && height_above(approach->to, room) < SAME_LEVEL;
}

// Over or under the place, a ledge may be all that is between.
static approach_status_t change_level(approach_t *approach, const room_t *room, input_t *input) {
  if (!room->players[0].body.grounded || !hop(approach, room)) {
    return APPROACH_FAILED;
  }
  bool drops = height_above(approach->to, room) > 0;
  *input = (input_t){.buttons = drops ? INPUT_JUMP | INPUT_DOWN : INPUT_JUMP};
  approach->jump_ticks = drops ? 0 : FULL_JUMP_TICKS - 1;
  approach->script.move_count = approach->controller.move = approach->controller.elapsed = 0;
  approach->controller.stuck = false;
  add_move(approach, (move_t){MOVE_WAIT, UNTIL_LANDED});
  return APPROACH_GOES_ON;
}

static approach_status_t arrive(approach_t *approach, const stage_t *stage, const room_t *room,
                                input_t *input) {
  if (int_abs(height_above(approach->to, room)) > SAME_LEVEL) {
    return change_level(approach, room, input);
  }
  if (!(approach->manner & APPROACH_WAITS) ||
      known_run_machines(stage, room) == approach->to->machines) {
    return APPROACH_ARRIVED;
  }
  return approach->ticks > LONGEST_WAIT ? APPROACH_FAILED : APPROACH_GOES_ON;
}

approach_status_t approach_step(approach_t *approach, const stage_t *stage, const room_t *room,
                                input_t *input) {
  const body_t *body = &room->players[0].body;
  *input = (input_t){0};
  approach->ticks++;
  if (!approach->has_set_off) {
    if ((approach->manner & APPROACH_LANDS) && !(body->present && body->grounded)) {
      return approach->ticks > LONGEST_LANDING ? APPROACH_FAILED : APPROACH_GOES_ON;
    }
    set_off(approach, stage, room);
  }
  *input = controller_step(&approach->controller, stage, room);
  if (approach->controller.move == approach->script.move_count) {
    return arrive(approach, stage, room, input);
  }
  bool is_trying = input->move || (input->buttons & INPUT_GRAB);
  approach->still =
      is_trying && vec_equal(approach->was, rect_foot(body->box)) ? approach->still + 1 : 0;
  approach->was = rect_foot(body->box);
  if (input->move && !approach->jump_ticks && needs_hop(approach, room)) {
    hop(approach, room);
  }
  input->buttons |= approach->jump_ticks ? INPUT_JUMP : 0;
  approach->jump_ticks -= approach->jump_ticks > 0;
  return approach->still > BLOCKED_AFTER || approach->ticks > LONGEST_WALK ? APPROACH_FAILED
                                                                           : APPROACH_GOES_ON;
}
