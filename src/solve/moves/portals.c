// Shooting, and going through.

#include "sim/physics/mouth.h"
#include "sim/physics/ray.h"
#include "sim/player/gun.h"
#include "sim/pools.h"
#include "solve/hands.h"
#include "solve/moves/tactics.h"

enum { AIM_TRIES = 12, FLING_CHOICES = 4, DRIPPING_TICKS = 60 };

static vec_t surface_along(const outlook_t *outlook, vec_t from, dir_t dir) {
  return ray_cast(outlook->stage, (ray_t){from, dir_vec(dir, FIXED_ONE)}, STOPS_SHOTS, 2 * RANGE)
      .point;
}

// Where a beam or a stream of gel ends, where a body would fall, or in line with whatever a beam or
// a body might be sent at.
static vec_t in_line_with_a_thing(const outlook_t *outlook) {
  int index = pick_notable(outlook);
  const thing_t *thing = &outlook->stage->things[index];
  vec_t centre = rect_centre(outlook->room->things[index].body.box);
  if (thing->kind == KIND_LASER || thing->kind == KIND_BRIDGE) {
    return surface_along(outlook, centre, (dir_t)thing->facing);
  }
  return surface_along(outlook, centre,
                       chance(outlook, 40) ? DIR_DOWN : (dir_t)between(outlook, 0, DIR_COUNT - 1));
}

static vec_t pick_target(const outlook_t *outlook, int which) {
  int way = between(outlook, 0, 99);
  const paint_t *paint = way < 35 ? pick_paint(outlook) : NULL;
  if (paint && paint->gel == GEL_WHITE) {
    return edge_point(&outlook->stage->faces[paint->face],
                      pick_within(outlook, paint->low, paint->high, CELL));
  }
  const portal_t *other = &outlook->room->portals[portal_twin(which)];
  if (way >= 65 && way < 73 && other->open) { // facing the other, for a fall that has no end
    return surface_along(outlook, vec_add(other->centre, dir_vec(other->facing, 1)), other->facing);
  }
  if (way >= 73 && way < 82) { // where the player would fall
    int end = between(outlook, 0, 1);
    int x = outlook->footing.ends[end] + (end ? 1 : -1) * between(outlook, 0, 2 * CELL);
    return surface_along(outlook, (vec_t){x, outlook->here.y}, DIR_DOWN);
  }
  const edge_t *edge = way < 82 ? pick_edge(outlook, outlook->survey->paper) : NULL;
  if (!edge) {
    return in_line_with_a_thing(outlook);
  }
  dir_t along = dir_along(edge->facing);
  return edge_point(edge,
                    pick_within(outlook, rect_trail(edge->box, along), rect_lead(edge->box, along),
                                chance(outlook, 50) ? CELL / 2 : CELL));
}

static bool is_much_the_same(portal_t a, portal_t b, int reach) {
  vec_t way = vec_sub(a.centre, b.centre);
  return a.open && b.open && a.facing == b.facing && int_abs(way.x) + int_abs(way.y) <= reach;
}

// It moves the portal, and to much the same place if the hand is a little off either way.
static bool is_fair_shot(const outlook_t *outlook, int which, vec_t target) {
  portal_t portal = gun_aim(outlook->stage, outlook->room, which, target).portal;
  bool is_fair = portal.open && !is_much_the_same(portal, outlook->room->portals[which], GRAIN);
  for (int i = 0; i < 4 && is_fair; i++) {
    vec_t off = {i & 1 ? HUMAN_AIM_OFF : -HUMAN_AIM_OFF, i & 2 ? HUMAN_AIM_OFF : -HUMAN_AIM_OFF};
    is_fair = is_much_the_same(
        portal, gun_aim(outlook->stage, outlook->room, which, vec_add(target, off)).portal, CELL);
  }
  return is_fair;
}

static vec_t point_on_grain(vec_t point) { return (vec_t){on_grain(point.x), on_grain(point.y)}; }

static bool find_shot(const outlook_t *outlook, int which, vec_t *target) {
  for (int try = 0; try < AIM_TRIES; try++) {
    *target = point_on_grain(pick_target(outlook, which));
    if (is_fair_shot(outlook, which, *target)) {
      return true;
    }
  }
  return false;
}

static bool lures_to_a_lamp(const outlook_t *outlook) {
  bool found = false;
  EACH_OF_KIND (lamp, outlook->stage, KIND_LAMP) {
    const thing_t *thing = &outlook->stage->things[lamp];
    found = found || (!outlook->room->things[lamp].on &&
                      (thing->wire_count || rect_contains(thing->box, outlook->lure)));
  }
  return found;
}

static void then_shoot(outlook_t *outlook, int which, vec_t at) {
  move_t *move =
      then(outlook, MOVE_SHOOT, 0,
           outlook->player->body.grounded || chance(outlook, 30) ? UNTIL_SETTLED : UNTIL_FIRED);
  move->portal = which;
  move->at = at;
}

void tactic_shoot(outlook_t *outlook) {
  const room_t *room = outlook->room;
  bool follows_shot = outlook->last && outlook->last->kind == MOVE_SHOOT;
  int which = follows_shot ? outlook->last->portal ^ 1 : between(outlook, 0, 1);
  which ^= room->portals[which].open && !room->portals[portal_twin(which)].open;
  which ^= !gun_can_fire(room, which);
  if (!gun_can_fire(room, which)) {
    return;
  }
  if (chance(outlook, 25) && lures_to_a_lamp(outlook)) {
    then_shoot(outlook, which,
               rect_centre(
                   outlook->stage->things[pick_in(outlook, outlook->stage->kinds[KIND_LAMP])].box));
  }
  vec_t target;
  if (!outlook->tactic.count && find_shot(outlook, which, &target)) {
    then_shoot(outlook, which, target);
  }
}

static bool is_within_reach(const outlook_t *outlook, const portal_t *portal) {
  const int *ends = outlook->footing.ends;
  int drop = portal->centre.y - outlook->here.y;
  int gap = int_max(ends[0] - portal->centre.x, portal->centre.x - ends[1]);
  bool is_behind = dir_is_level(portal->facing)
                       ? vec_toward(vec_sub(outlook->here, portal->centre), portal->facing) < 0
                       : (portal->facing == DIR_UP) != (drop > 0);
  return !is_behind && !(outlook->player->body.grounded && (drop < -6 * CELL || gap > 10 * CELL));
}

void tactic_enter_portal(outlook_t *outlook) {
  int which = between(outlook, 0, 1);
  which ^= !is_within_reach(outlook, &outlook->room->portals[which]);
  const portal_t *portal = &outlook->room->portals[which];
  if (!portal_is_linked(outlook->room, 0) || !is_within_reach(outlook, portal)) {
    return;
  }
  int x = portal->centre.x - dir_vec(portal->facing, CELL).x;
  const int *ends = outlook->footing.ends;
  bool is_above = portal->centre.y < outlook->here.y - CELL / 2;
  bool stands = outlook->player->body.grounded;
  if (stands && portal->centre.y > outlook->here.y + 2 * CELL && x > ends[0] && x < ends[1]) {
    then(outlook, MOVE_WALK, x, UNTIL_SETTLED); // on a ledge above it, with luck
    then(outlook, MOVE_FALL, x, UNTIL_TELEPORTED);
  } else if (stands && (is_above || chance(outlook, 40))) {
    int side = x < outlook->here.x ? -1 : 1;
    int short_of = portal->facing == DIR_DOWN ? 0 : between(outlook, 2 * CELL, 5 * CELL);
    int from = int_clamp(x - side * short_of, ends[0] + CELL / 2, ends[1] - CELL / 2);
    if ((from - outlook->here.x) * side > CELL / 2) {
      then(outlook, MOVE_WALK, from, short_of ? UNTIL_PASSED : UNTIL_SETTLED);
    }
    then(outlook, MOVE_JUMP, x, UNTIL_TELEPORTED);
  } else {
    then(outlook, MOVE_WALK, x, UNTIL_TELEPORTED);
  }
}

// A portal underfoot and another straight above it, and in.
void tactic_fall_for_ever(outlook_t *outlook) {
  const int *ends = outlook->footing.ends;
  if (!gun_can_fire(outlook->room, 0) || !gun_can_fire(outlook->room, 1)) {
    return;
  }
  for (int try = 0; try < AIM_TRIES / 3 && !outlook->tactic.count; try++) {
    vec_t at = {on_grain(between(outlook, ends[0] - 2 * CELL, ends[1] + 2 * CELL)),
                outlook->here.y};
    vec_t floor = point_on_grain(surface_along(outlook, at, DIR_DOWN));
    portal_t below = gun_aim(outlook->stage, outlook->room, 0, floor).portal;
    vec_t ceiling = point_on_grain(surface_along(outlook, (vec_t){below.centre.x, at.y}, DIR_UP));
    if (below.open && below.facing == DIR_UP && is_fair_shot(outlook, 1, ceiling)) {
      then_shoot(outlook, 1, ceiling);
      then_shoot(outlook, 0, floor);
      then(outlook, MOVE_WALK, below.centre.x, UNTIL_TELEPORTED);
    }
  }
}

static int portal_underneath(const outlook_t *outlook) {
  for (int which = 0; which < PORTAL_COUNT; which++) {
    const portal_t *portal = &outlook->room->portals[which];
    vec_t way = vec_sub(portal->centre, outlook->here);
    if (portal->open && portal->facing == DIR_UP && way.y > 0 && int_abs(way.x) < PORTAL_LENGTH) {
      return which;
    }
  }
  return NONE;
}

// Of a few shots, usually the one that would throw the player most directly at the lure.
static bool find_fling(const outlook_t *outlook, int which, vec_t *target) {
  bool found = false;
  int best = 0;
  vec_t shot;
  for (int left = chance(outlook, 70) ? FLING_CHOICES : 1;
       left > 0 && find_shot(outlook, which, &shot); left--) {
    portal_t portal = gun_aim(outlook->stage, outlook->room, which, shot).portal;
    int merit = vec_toward(vec_sub(outlook->lure, portal.centre), portal.facing) -
                (dir_is_level(portal.facing) ? portal.centre.y - outlook->lure.y : 0);
    if (!found || merit > best) {
      *target = shot;
      best = merit;
    }
    found = true;
  }
  return found;
}

// Falling at a portal: perhaps round once more for speed, and then out of somewhere else.
void tactic_fling(outlook_t *outlook) {
  int below = portal_underneath(outlook);
  vec_t target;
  if (below == NONE || !gun_can_fire(outlook->room, portal_twin(below))) {
    return;
  }
  const portal_t *twin = &outlook->room->portals[portal_twin(below)];
  int x = outlook->room->portals[below].centre.x;
  bool goes_round =
      twin->open && twin->facing == DIR_DOWN && int_abs(twin->centre.x - x) < PORTAL_LENGTH;
  if (goes_round && outlook->player->body.velocity.y < FASTEST_FALL && chance(outlook, 70)) {
    then(outlook, MOVE_WALK, x, UNTIL_TELEPORTED);
  } else if (find_fling(outlook, portal_twin(below), &target)) {
    then_shoot(outlook, portal_twin(below), target);
    outlook->tactic.moves[0].until = goes_round ? UNTIL_SETTLED : UNTIL_FIRED;
    then(outlook, MOVE_WALK, x, UNTIL_TELEPORTED);
  }
}

// The portal that a running tap's gel is likely to come out of, or NONE.
static int gel_outlet(const outlook_t *outlook) {
  int tap = pick_in(outlook, outlook->stage->kinds[KIND_GEL_DISPENSER]);
  if (tap == NONE || !outlook->room->things[tap].on || !portal_is_linked(outlook->room, 0)) {
    return NONE;
  }
  int x = rect_centre(outlook->stage->things[tap].box).x;
  const portal_t *portals = outlook->room->portals;
  int nearer = int_abs(portals[1].centre.x - x) < int_abs(portals[0].centre.x - x);
  return int_abs(portals[nearer].centre.x - x) < PORTAL_LENGTH ? portal_twin(nearer) : NONE;
}

// Moves that portal along its surface, a little at a time, to lay a whole strip.
void tactic_spread_gel(outlook_t *outlook) {
  int which = gel_outlet(outlook);
  if (which == NONE || !gun_can_fire(outlook->room, which)) {
    return;
  }
  const portal_t *portal = &outlook->room->portals[which];
  vec_t step =
      dir_vec(dir_along(portal->facing), either_side(outlook) * between(outlook, CELL, 2 * CELL));
  then_wait(outlook, DRIPPING_TICKS, UNTIL_SETTLED);
  for (vec_t at = point_on_grain(vec_add(portal->centre, step));
       outlook->tactic.count + 2 <= LONGEST_TACTIC && is_fair_shot(outlook, which, at);
       at = point_on_grain(vec_add(at, step))) {
    then_shoot(outlook, which, at);
    then_wait(outlook, DRIPPING_TICKS, UNTIL_SETTLED);
  }
}
