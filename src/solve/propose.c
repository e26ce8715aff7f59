#include "solve/propose.h"

#include "sim/physics/mouth.h"
#include "sim/physics/ray.h"
#include "sim/player/gun.h"
#include "sim/pools.h"
#include "sim/things/cube.h"
#include "sim/things/switch.h"
#include "solve/hands.h"

// Places are on a grain of a tenth of a cell, so that a solution reads well.
enum { GRAIN = CELL / 10, RANGE = 20 * CELL, NEARBY_LIMIT = 96, AIM_TRIES = 10 };

typedef struct {
  const stage_t *stage;
  const room_t *room;
  const move_t *last;
  vec_t lure, here;
  random_t *random;
  bool standing;
} outlook_t;

static int between(const outlook_t *outlook, int low, int high) {
  return random_int(outlook->random, low, high);
}
static bool chance(const outlook_t *outlook, int percent) {
  return random_percent(outlook->random, percent);
}
static int on_grain(int place) { return floor_div(place + GRAIN / 2, GRAIN) * GRAIN; }

static move_t move_to(move_kind_t kind, int x, until_t until) {
  return (move_t){kind, (int)until, on_grain(x), FULL_JUMP_TICKS, .thing = ""};
}

// One of the edges nearby that face this way (or any, for NONE) and have one of `traits`; or NULL.
static const edge_t *pick_edge(const outlook_t *outlook, int facing, int traits) {
  const edge_t *found[NEARBY_LIMIT];
  int count = 0;
  int seen = 0;
  BUCKETS_EACH (near, &outlook->stage->near_edges,
                rect_around(outlook->here, 3 * RANGE, 2 * RANGE)) {
    const edge_t *edge = &outlook->stage->edges[near.item];
    if ((facing == NONE || (int)edge->facing == facing) && (TILES[edge->tile].traits & traits) &&
        rect_lead(edge->box, edge->facing) != rect_lead(outlook->stage->bounds, edge->facing)) {
      int slot = count < NEARBY_LIMIT ? count++ : between(outlook, 0, seen);
      found[slot < NEARBY_LIMIT ? slot : 0] = edge;
      seen++;
    }
  }
  return count ? found[between(outlook, 0, count - 1)] : NULL;
}

// The ends of a stretch are where the choices usually are, so they come up often.
static int place_within(const outlook_t *outlook, int low, int high, int inset) {
  inset = int_min(inset, (high - low) / 2);
  if (chance(outlook, 45)) {
    return chance(outlook, 50) ? low + inset : high - inset;
  }
  return between(outlook, low + inset, high - inset);
}

static vec_t on_surface(const edge_t *edge, int place) {
  return vec_add(dir_vec(edge->facing, rect_lead(edge->box, edge->facing)),
                 dir_vec(dir_along(edge->facing), place));
}

static const paint_t *pick_paint(const outlook_t *outlook) {
  int count = outlook->room->paint_count;
  return count ? &room_paint(outlook->stage, outlook->room)[between(outlook, 0, count - 1)] : NULL;
}

static vec_t pick_thing(const outlook_t *outlook) {
  int thing = between(outlook, 0, outlook->stage->thing_count - 1);
  return rect_centre(outlook->room->things[thing].body.box);
}

static int pick_x(const outlook_t *outlook) {
  int way = between(outlook, 0, 99);
  const edge_t *floor =
      way < 45 ? pick_edge(outlook, DIR_UP, STOPS_BODIES | HOLDS_FROM_ABOVE) : NULL;
  const paint_t *paint = way < 55 ? pick_paint(outlook) : NULL;
  if (floor) {
    return place_within(outlook, floor->box.x, rect_right(floor->box),
                        chance(outlook, 25) ? 0 : CELL / 2);
  }
  if (paint) {
    return on_surface(&outlook->stage->faces[paint->face], (paint->low + paint->high) / 2).x;
  }
  if (way < 75) {
    return way < 67 ? outlook->lure.x : pick_thing(outlook).x;
  }
  return outlook->here.x +
         (way < 88 ? between(outlook, -5 * CELL, 5 * CELL) : between(outlook, -RANGE, RANGE));
}

// On the floor underfoot, often at its very edge.
static int pick_x_on_floor(const outlook_t *outlook) {
  rect_t box = outlook->room->players[0].body.box;
  for (int x = box.x; x < rect_right(box); x += box.w - 1) {
    int face = stage_face_id(outlook->stage, cell_of((vec_t){x, rect_bottom(box)}), DIR_UP);
    if (face != NONE) {
      rect_t floor = outlook->stage->faces[face].box;
      return place_within(outlook, floor.x, rect_right(floor),
                          chance(outlook, 50) ? -2 * GRAIN : 7 * GRAIN);
    }
  }
  return pick_x(outlook);
}

static until_t pick_ending(const outlook_t *outlook) {
  static const until_t ENDINGS[] = {UNTIL_SETTLED, UNTIL_SETTLED, UNTIL_SETTLED,
                                    UNTIL_SETTLED, UNTIL_LANDED,  UNTIL_LANDED,
                                    UNTIL_FALLING, UNTIL_FALLING, UNTIL_PASSED};
  return outlook->stage->kinds[KIND_ROPE].count && chance(outlook, 15)
             ? UNTIL_HANGING
             : ENDINGS[between(outlook, 0, COUNT_OF(ENDINGS) - 1)];
}

// Each of these gives false if it has nothing to suggest.

static bool stroll(const outlook_t *outlook, move_t *move) {
  *move = move_to(MOVE_WALK, pick_x_on_floor(outlook),
                  chance(outlook, 55) ? UNTIL_SETTLED : UNTIL_PASSED);
  return true;
}

static bool steer(const outlook_t *outlook, move_t *move) {
  *move = move_to(MOVE_WALK, pick_x(outlook), pick_ending(outlook));
  return true;
}

static bool jump(const outlook_t *outlook, move_t *move) {
  const room_t *room = outlook->room;
  *move = move_to(chance(outlook, 4) ? MOVE_FALL : MOVE_JUMP,
                  chance(outlook, 10) ? outlook->here.x : pick_x(outlook), pick_ending(outlook));
  move->hold = chance(outlook, 85) ? move->hold : between(outlook, 2, FULL_JUMP_TICKS - 2);
  return outlook->standing || room->players[0].rope != NONE || room->paint_count ||
         (room->abilities & (ABILITY_DOUBLE_JUMP | ABILITY_WALL_JUMP));
}

static vec_t pick_target(const outlook_t *outlook, int which) {
  int way = between(outlook, 0, 99);
  const paint_t *paint = way < 30 ? pick_paint(outlook) : NULL;
  if (paint) {
    return on_surface(&outlook->stage->faces[paint->face],
                      place_within(outlook, paint->low, paint->high, CELL));
  }
  const portal_t *other = &outlook->room->portals[portal_twin(which)];
  if (way >= 78 && way < 88 && other->open) { // facing the other, for a fall that has no end
    ray_t across = {vec_add(other->centre, dir_vec(other->facing, 1)),
                    dir_vec(other->facing, FIXED_ONE)};
    return ray_cast(outlook->stage, across, STOPS_SHOTS, 2 * RANGE).point;
  }
  if (way >= 88) { // under a thing, or in line with it: a cube, a stream of gel, a beam
    vec_t thing = pick_thing(outlook);
    int index = between(outlook, 0, outlook->stage->thing_count - 1);
    const thing_t *source = &outlook->stage->things[index];
    bool beams = source->kind == KIND_LASER || source->kind == KIND_BRIDGE;
    ray_t ray = {beams ? rect_centre(source->box) : thing,
                 dir_vec(beams ? source->facing : DIR_DOWN, FIXED_ONE)};
    return source->kind == KIND_LAMP ? rect_centre(source->box)
                                     : ray_cast(outlook->stage, ray, STOPS_SHOTS, RANGE).point;
  }
  const edge_t *edge = pick_edge(outlook, chance(outlook, 25) ? DIR_UP : NONE, TAKES_PORTALS);
  if (!edge) {
    return outlook->lure;
  }
  dir_t along = dir_along(edge->facing);
  return on_surface(edge,
                    place_within(outlook, rect_trail(edge->box, along), rect_lead(edge->box, along),
                                 chance(outlook, 50) ? CELL / 2 : CELL));
}

// It opens a portal, and in much the same place if the hand is a little off either way.
static bool is_fair_shot(const outlook_t *outlook, int which, vec_t target) {
  portal_t portal = gun_aim(outlook->stage, outlook->room, which, target).portal;
  for (int i = 0; i < 4 && portal.open; i++) {
    vec_t off = vec_add(target, (vec_t){i & 1 ? HUMAN_AIM_OFF : -HUMAN_AIM_OFF,
                                        i & 2 ? HUMAN_AIM_OFF : -HUMAN_AIM_OFF});
    portal_t other = gun_aim(outlook->stage, outlook->room, which, off).portal;
    portal.open = other.open && other.facing == portal.facing &&
                  vec_length(vec_sub(other.centre, portal.centre)) <= CELL;
  }
  return portal.open;
}

static bool shoot(const outlook_t *outlook, move_t *move) {
  bool follows_shot = outlook->last && outlook->last->kind == MOVE_SHOOT;
  int which = follows_shot ? outlook->last->portal ^ 1 : between(outlook, 0, 1);
  which ^= !gun_can_fire(outlook->room, which);
  *move =
      (move_t){MOVE_SHOOT, outlook->standing || chance(outlook, 30) ? UNTIL_SETTLED : UNTIL_FIRED,
               .portal = which, .thing = ""};
  for (int try = 0; try < AIM_TRIES && gun_can_fire(outlook->room, which); try++) {
    vec_t target = pick_target(outlook, which);
    move->at = (vec_t){on_grain(target.x), on_grain(target.y)};
    if (is_fair_shot(outlook, which, move->at) ||
        (outlook->stage->kinds[KIND_LAMP].count && vec_equal(target, outlook->lure))) {
      return true;
    }
  }
  return false;
}

static bool enter_portal(const outlook_t *outlook, move_t *move) {
  const portal_t *portal = &outlook->room->portals[between(outlook, 0, 1)];
  int x = portal->centre.x - dir_vec(portal->facing, CELL).x;
  bool above = portal->centre.y < outlook->here.y - CELL / 2;
  *move = move_to(outlook->standing && (above || chance(outlook, 50)) ? MOVE_JUMP : MOVE_WALK, x,
                  UNTIL_TELEPORTED);
  return portal_is_linked(outlook->room, 0);
}

static bool handle(const outlook_t *outlook, move_t *move) {
  const room_t *room = outlook->room;
  int lever = switch_in_reach(outlook->stage, room, &room->players[0]);
  int cube = room->players[0].carried != NONE
                 ? room->players[0].carried
                 : cube_in_reach(outlook->stage, room, &room->players[0]);
  if (lever != NONE || cube != NONE) {
    move_kind_t with_cube = room->players[0].carried == NONE ? MOVE_GRAB : MOVE_DROP;
    *move = (move_t){lever != NONE ? MOVE_PRESS : with_cube,
                     .thing = outlook->stage->things[lever != NONE ? lever : cube].id};
    return room->players[0].carried == NONE || chance(outlook, 60);
  }
  range_t cubes = outlook->stage->groups[GROUP_CUBES];
  int count = cubes.count;
  if (count) {
    *move =
        move_to(MOVE_WALK,
                rect_centre(room->things[cubes.first + between(outlook, 0, count - 1)].body.box).x,
                UNTIL_SETTLED);
  }
  return count;
}

// Standing, only where something could change meanwhile.
static bool wait(const outlook_t *outlook, move_t *move) {
  const stage_t *stage = outlook->stage;
  *move = (move_t){MOVE_WAIT,
                   .ticks = outlook->standing ? 20 * between(outlook, 1, 12)
                                              : 2 * between(outlook, 1, 10),
                   .thing = ""};
  return !outlook->standing || stage->kinds[KIND_RECEIVER].count ||
         (stage->kind_traits & (TAKES_SIGNAL | IS_SOLID | IS_BODY | SHOOTS));
}

static bool use_ability(const outlook_t *outlook, move_t *move) {
  const room_t *room = outlook->room;
  bool charges = (room->abilities & ABILITY_SUPER_DASH) && chance(outlook, 40);
  move_kind_t dash = charges ? MOVE_CHARGE : MOVE_DASH;
  *move = move_to(room->players[0].rope != NONE ? MOVE_SWING : dash, pick_x(outlook),
                  charges ? UNTIL_SETTLED : pick_ending(outlook));
  if (move->kind == MOVE_SWING) {
    *move =
        move_to(MOVE_SWING, outlook->here.x + between(outlook, -5 * CELL, 5 * CELL), UNTIL_SETTLED);
  }
  return move->kind != MOVE_DASH || (room->abilities & ABILITY_DASH);
}

move_t propose_move(const stage_t *stage, const room_t *room, const move_t *last, vec_t lure,
                    random_t *random) {
  enum { AT_REST, AFTER_SHOT, RUNNING, IN_THE_AIR, SITUATIONS };
  static const struct {
    bool (*suggest)(const outlook_t *outlook, move_t *move);
    int weights[SITUATIONS];
  } IDEAS[] = {
      {stroll, {22, 14, 4, 0}}, {steer, {5, 2, 6, 40}},          {jump, {22, 6, 60, 10}},
      {shoot, {26, 32, 2, 10}}, {enter_portal, {9, 32, 12, 22}}, {handle, {8, 3, 8, 8}},
      {wait, {4, 9, 0, 3}},     {use_ability, {4, 2, 8, 7}},
  };
  const body_t *body = &room->players[0].body;
  outlook_t outlook = {stage, room, last, lure, rect_centre(body->box), random, body->grounded};
  int at_rest = last && last->kind == MOVE_SHOOT ? AFTER_SHOT : AT_REST;
  int on_ground = body->velocity.x ? RUNNING : at_rest;
  int situation = body->grounded ? on_ground : IN_THE_AIR;
  for (;;) {
    int idea = 0;
    for (int roll = random_int(random, 0, 99); (roll -= IDEAS[idea].weights[situation]) >= 0;) {
      idea = (idea + 1) % COUNT_OF(IDEAS);
    }
    move_t move;
    if (IDEAS[idea].suggest(&outlook, &move)) {
      return move;
    }
  }
}
