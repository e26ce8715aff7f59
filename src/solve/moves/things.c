// Cubes, switches, and waiting for the room.

#include "sim/things/cube.h"
#include "sim/things/laser.h"
#include "solve/moves/tactics.h"

enum { SPOT_TRIES = 6, TURNING_ROOM = CELL / 2, SETTLING_TICKS = 12, GLANCE_TICKS = 24 };

static void then_handle(outlook_t *outlook, move_kind_t kind, int thing) {
  then(outlook, kind, 0, UNTIL_SETTLED)->thing = outlook->stage->things[thing].id;
}

static void then_walk(outlook_t *outlook, int x) {
  then(outlook, MOVE_WALK, int_clamp(x, outlook->footing.ends[0], outlook->footing.ends[1]),
       UNTIL_SETTLED);
}

void tactic_fetch(outlook_t *outlook) {
  int cube = pick_in(outlook, outlook->stage->groups[GROUP_CUBES]);
  if (cube == NONE || outlook->player->carried != NONE) {
    return;
  }
  const body_t *body = &outlook->room->things[cube].body;
  if (cube_in_reach(outlook->stage, outlook->room, outlook->player) == cube) {
    then_handle(outlook, MOVE_GRAB, cube);
  } else if (outlook->player->body.grounded && body->present &&
             outlook_can_walk_to(outlook, body->box)) {
    int x = rect_centre(body->box).x;
    then_walk(outlook, x + int_sign(outlook->here.x - x) * CELL / 2);
    then_handle(outlook, MOVE_GRAB, cube);
  }
}

// On a button or launcher, in a beam or where one could come down, into a portal, or over an edge.
static rect_t any_spot(const outlook_t *outlook) {
  const stage_t *stage = outlook->stage;
  int way = between(outlook, 0, 99);
  int thing = pick_in(outlook, stage->kinds[way < 40 ? KIND_BUTTON : KIND_LAUNCHER]);
  if (way < 50 && thing != NONE) {
    return stage->things[thing].box;
  }
  int emitter = way < 62 ? pick_in(outlook, stage->kinds[KIND_LASER]) : NONE;
  if (emitter != NONE) {
    laser_t laser;
    laser_trace(stage, outlook->room, emitter, &laser);
    return beam_box(laser.runs[between(outlook, 0, laser.count - 1)], LASER_WIDTH);
  }
  const portal_t *portal = &outlook->room->portals[between(outlook, 0, 1)];
  if (way < 80 && portal->open) {
    return rect_around((vec_t){portal->centre.x, outlook->here.y}, PORTAL_LENGTH / 2, 1);
  }
  const edge_t *paper = way < 86 ? pick_edge(outlook, outlook->survey->paper) : NULL;
  if (paper) {
    return (rect_t){paper->box.x, outlook->here.y, paper->box.w, 1};
  }
  const int *ends = outlook->footing.ends;
  return (rect_t){pick_within(outlook, ends[0] - CARRY_DISTANCE, ends[1] + CARRY_DISTANCE, 0),
                  outlook->here.y, 1, 1};
}

// A cube is carried in front, and a prism points that way, so the side that it is brought from
// matters.
void tactic_put_down(outlook_t *outlook) {
  int cube = outlook->player->carried;
  for (int try = 0; try < SPOT_TRIES && cube != NONE && !outlook->tactic.count; try++) {
    rect_t spot = any_spot(outlook);
    if (!outlook_can_walk_to(outlook, spot)) {
      continue;
    }
    int x = chance(outlook, 40) ? rect_centre(spot).x
                                : pick_within(outlook, spot.x, rect_right(spot), CELL / 2);
    int side = x < outlook->here.x ? -1 : 1;
    side *= outlook->stage->things[cube].prism && chance(outlook, 50) ? -1 : 1;
    int stand = x - side * CARRY_DISTANCE;
    if ((stand - outlook->here.x) * side < TURNING_ROOM) {
      then_walk(outlook, stand - side * TURNING_ROOM);
    }
    then_walk(outlook, stand);
    if (!outlook->stage->things[cube].prism || chance(outlook, 80)) {
      then_wait(outlook, SETTLING_TICKS / 2, UNTIL_SETTLED);
      then_handle(outlook, MOVE_DROP, cube);
      then_wait(outlook, SETTLING_TICKS, UNTIL_SETTLED);
    }
  }
}

// On the move, which throws it.
void tactic_let_go(outlook_t *outlook) {
  if (outlook->player->carried == NONE) {
    return;
  }
  if (outlook->player->body.grounded && !outlook->player->body.velocity.x) {
    then(outlook, MOVE_WALK,
         pick_within(outlook, outlook->footing.ends[0], outlook->footing.ends[1], CELL),
         UNTIL_PASSED);
  }
  then_handle(outlook, MOVE_DROP, outlook->player->carried);
}

void tactic_press(outlook_t *outlook) {
  const stage_t *stage = outlook->stage;
  int thing = pick_in(outlook, stage->kinds[KIND_SWITCH]);
  EACH_OF_KIND (trigger, stage, KIND_TRIGGER) {
    thing =
        stage->things[trigger].on_press && (thing == NONE || chance(outlook, 50)) ? trigger : thing;
  }
  if (thing != NONE && outlook_can_walk_to(outlook, stage->things[thing].box)) {
    then_walk(outlook, rect_centre(stage->things[thing].box).x);
    then_handle(outlook, MOVE_PRESS, thing);
    then_wait(outlook, GLANCE_TICKS, UNTIL_SETTLED);
  }
}

// Whether anything would change while the player stood still.
static bool is_astir(const stage_t *stage, const room_t *room) {
  bool is_astir = room->projectile_count || room->cutscenes.count || stage->kinds[KIND_BOSS].count;
  for (int i = 0; i < stage->thing_count && !is_astir; i++) {
    const thing_state_t *state = &room->things[i];
    kind_t kind = stage->things[i].kind;
    is_astir = state->timer || room->tick - state->changed_at < CUBE_RETURN_TICKS ||
               (kind_has(kind, IS_BODY) && state->body.present &&
                (kind_has(kind, IS_ENEMY) || !state->body.grounded || state->body.velocity.x)) ||
               (kind == KIND_GEL_DISPENSER && state->on);
  }
  return is_astir;
}

// In several short waits, so that each moment can be noticed.
void tactic_wait(outlook_t *outlook) {
  int ticks = GLANCE_TICKS * between(outlook, 1, 2);
  for (int count = is_astir(outlook->stage, outlook->room) ? between(outlook, 1, LONGEST_TACTIC)
                                                           : 0;
       count > 0; count--) {
    then_wait(outlook, ticks, UNTIL_SETTLED);
  }
}

static void then_await(outlook_t *outlook, int thing, rect_t box) {
  move_t *move = then_wait(outlook, 0, UNTIL_NEAR);
  move->thing = outlook->stage->things[thing].id;
  move->at = (vec_t){on_grain(rect_centre(box).x), on_grain(rect_centre(box).y)};
}

// A platform at one of its stops, or a crusher on its way back. This also puts early and late hands
// in step again.
void tactic_await_machine(outlook_t *outlook) {
  const stage_t *stage = outlook->stage;
  range_t platforms = stage->kinds[KIND_PLATFORM];
  range_t crushers = stage->kinds[KIND_CRUSHER];
  int index = pick_in(
      outlook, between(outlook, 1, platforms.count + crushers.count) <= platforms.count ? platforms
                                                                                        : crushers);
  if (index == NONE || !outlook->room->things[index].on) {
    return;
  }
  const thing_t *thing = &stage->things[index];
  if (thing->kind == KIND_PLATFORM) {
    int stop = between(outlook, 0, thing->path.count);
    vec_t corner = stop ? thing->path.points[stop - 1] : (vec_t){thing->box.x, thing->box.y};
    then_await(outlook, index, (rect_t){corner.x, corner.y, thing->box.w, thing->box.h});
    then_wait(outlook, SETTLING_TICKS, UNTIL_SETTLED);
  } else if (rect_overlaps(rect_grown(thing->reach, RANGE / 2, RANGE / 2),
                           outlook->player->body.box)) {
    then_await(outlook, index,
               rect_moved(thing->box, dir_vec((dir_t)thing->facing, thing->distance)));
    then_await(outlook, index,
               rect_moved(thing->box, dir_vec((dir_t)thing->facing,
                                              thing->distance * between(outlook, 0, 2) / 4)));
  }
}
