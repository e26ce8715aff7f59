// Getting about: on foot, by jumps, and on walls, ropes and launchers.

#include "sim/physics/collide.h"
#include "sim/physics/ray.h"
#include "sim/player/jump.h"
#include "sim/things/rope.h"
#include "solve/moves/tactics.h"

enum {
  LANDING_TRIES = 12,
  JUMP_LENGTH = 8 * CELL,
  JUMP_HEIGHT = 4 * CELL,
  SAFE_INSET = 6 * GRAIN,
  OVER_THE_TOP = 3 * CELL / 2, // how far past a wall to steer, so as to land on it
};

// A place to come down at; or a rope or wall to catch.
typedef struct {
  vec_t at;
  until_t until;
} landing_t;

static int clamp_to_footing(const outlook_t *outlook, int x, int inset) {
  const footing_t *footing = &outlook->footing;
  inset = int_min(inset, (footing->ends[1] - footing->ends[0]) / 2);
  return int_clamp(x, footing->ends[0] + (footing->is_open[0] ? inset : GRAIN),
                   footing->ends[1] - (footing->is_open[1] ? inset : GRAIN));
}

static landing_t on_top_of(const outlook_t *outlook, rect_t box) {
  int nearest = int_clamp(outlook->here.x, box.x + CELL / 2, rect_right(box) - CELL / 2);
  int x = chance(outlook, 40) ? nearest : pick_within(outlook, box.x, rect_right(box), CELL / 2);
  return (landing_t){{x, box.y}, UNTIL_LANDED};
}

static landing_t any_landing(const outlook_t *outlook) {
  const stage_t *stage = outlook->stage;
  const room_t *room = outlook->room;
  int way = between(outlook, 0, 99);
  int rope = way < 20 ? pick_in(outlook, stage->kinds[KIND_ROPE]) : NONE;
  if (rope != NONE && rope != outlook->player->rope) {
    return (landing_t){rect_foot(stage->things[rope].box), UNTIL_HANGING};
  }
  if (way >= 20 && way < 35 && room->span_count) {
    rect_t span = room_spans(stage, room)[between(outlook, 0, room->span_count - 1)];
    int beyond =
        rect_centre(span).x + int_sign(rect_centre(span).x - outlook->here.x) * OVER_THE_TOP;
    return span.w > span.h ? on_top_of(outlook, span)
                           : (landing_t){{beyond, outlook->here.y}, UNTIL_FALLING};
  }
  const edge_t *wall = way >= 35 && way < 45 && outlook_has(outlook, ABILITY_WALL_JUMP)
                           ? pick_edge(outlook, outlook->survey->walls)
                           : NULL;
  if (wall) {
    vec_t foot = edge_point(wall, rect_bottom(wall->box));
    return (landing_t){vec_sub(foot, dir_vec(wall->facing, OVER_THE_TOP)), UNTIL_FALLING};
  }
  if (way >= 45 && way < 60) {
    int thing = pick_notable(outlook);
    rect_t box = room->things[thing].body.box;
    return kind_has(stage->things[thing].kind, IS_SOLID)
               ? on_top_of(outlook, box)
               : (landing_t){rect_foot(box), UNTIL_LANDED};
  }
  const paint_t *paint = way >= 60 && way < 68 ? pick_paint(outlook) : NULL;
  if (paint) {
    return (landing_t){edge_point(&stage->faces[paint->face], (paint->low + paint->high) / 2),
                       UNTIL_FALLING};
  }
  const edge_t *floor = pick_edge(outlook, outlook->survey->floors);
  return floor ? on_top_of(outlook, floor->box) : (landing_t){outlook->lure, UNTIL_LANDED};
}

// One that a jump might reach, or failing that anywhere at all.
static landing_t pick_landing(const outlook_t *outlook) {
  const player_t *player = outlook->player;
  const int *ends = outlook->footing.ends;
  int aids = outlook_has(outlook, ABILITY_DASH) + outlook_has(outlook, ABILITY_DOUBLE_JUMP) +
             2 * (outlook->room->paint_count || player->flung);
  int rise = JUMP_HEIGHT * (1 + (outlook_has(outlook, ABILITY_DOUBLE_JUMP) ||
                                 outlook->room->paint_count || player->body.velocity.y < 0));
  for (int try = chance(outlook, 85) ? 0 : LANDING_TRIES; try < LANDING_TRIES; try++) {
    landing_t landing = any_landing(outlook);
    int drop = landing.at.y - rect_bottom(player->body.box);
    int gap = int_max(ends[0] - landing.at.x, landing.at.x - ends[1]);
    bool is_underfoot = player->body.grounded && gap <= 0 && drop >= 0;
    if (!is_underfoot && drop > -rise &&
        gap < JUMP_LENGTH * (2 + aids) / 2 + int_max(drop, 0) / 2) {
      return landing;
    }
  }
  int x = chance(outlook, 30)
              ? outlook->lure.x
              : outlook->here.x + between(outlook, -RANGE, RANGE) / between(outlook, 1, 4);
  return (landing_t){{x, outlook->here.y}, UNTIL_LANDED};
}

// In the air, usually where the last move was going; or, at speed, on as far as it will carry.
static landing_t pick_heading(const outlook_t *outlook) {
  fixed_t speed = outlook->player->body.velocity.x;
  if (int_abs(speed) > 3 * RUN_SPEED / 2 && !outlook->player->dash.spent && chance(outlook, 40)) {
    bool is_ahead =
        int_sign(outlook->lure.x - outlook->here.x) == int_sign(speed) && chance(outlook, 60);
    return (landing_t){
        {is_ahead ? outlook->lure.x
                  : outlook->here.x + int_sign(speed) * between(outlook, RANGE / 2, 2 * RANGE),
         outlook->here.y},
        UNTIL_LANDED};
  }
  const move_t *last = outlook->last;
  bool steered = last && last->until != UNTIL_TELEPORTED && last->until != UNTIL_PASSED &&
                 (last->kind == MOVE_WALK || last->kind == MOVE_JUMP || last->kind == MOVE_DASH);
  return steered && chance(outlook, 60) ? (landing_t){{last->x, outlook->here.y}, UNTIL_LANDED}
                                        : pick_landing(outlook);
}

// Stopping at the top of a jump leaves room for another idea.
static void then_jump(outlook_t *outlook, landing_t landing) {
  int breaks_off =
      outlook_has(outlook, ABILITY_DASH | ABILITY_DOUBLE_JUMP | ABILITY_WALL_JUMP) ? 55 : 25;
  until_t until = chance(outlook, landing.until == UNTIL_HANGING ? breaks_off / 2 : breaks_off)
                      ? UNTIL_FALLING
                      : landing.until;
  int past = until == UNTIL_HANGING ? int_sign(landing.at.x - outlook->here.x) * CELL : 0;
  move_t *jump = then(outlook, MOVE_JUMP, landing.at.x + past, until);
  jump->hold = chance(outlook, 92) ? jump->hold : between(outlook, 2, FULL_JUMP_TICKS - 2);
}

void tactic_stroll(outlook_t *outlook) {
  const int *ends = outlook->footing.ends;
  int x = pick_within(outlook, ends[0], ends[1], 0);
  if (chance(outlook, 25)) {
    x = rect_centre(outlook->room->things[pick_notable(outlook)].body.box).x;
  } else if (chance(outlook, 30)) {
    x = outlook->here.x + either_side(outlook) * between(outlook, 2 * GRAIN,
                                                         chance(outlook, 50) ? CELL / 2 : 4 * CELL);
  }
  x = clamp_to_footing(outlook, x, chance(outlook, 25) ? 0 : SAFE_INSET);
  if (int_abs(x - outlook->here.x) > GRAIN) {
    then(outlook, MOVE_WALK, x, UNTIL_SETTLED);
  }
}

void tactic_stop(outlook_t *outlook) {
  int slide = fixed_round(outlook->player->body.velocity.x) * 3;
  then(outlook, MOVE_WALK, clamp_to_footing(outlook, outlook->here.x + slide, SAFE_INSET),
       UNTIL_SETTLED);
}

void tactic_head_for_lure(outlook_t *outlook) {
  vec_t way = vec_sub(outlook->lure, outlook->here);
  if (outlook_can_walk_to(outlook, rect_around(outlook->lure, CELL, 2 * CELL))) {
    then(outlook, MOVE_WALK, outlook->lure.x + int_sign(way.x) * CELL, UNTIL_PASSED);
    return;
  }
  int x = clamp_to_footing(outlook, outlook->lure.x, SAFE_INSET);
  then(outlook, MOVE_WALK, x, UNTIL_SETTLED);
  if (way.y < 0 && int_abs(x - outlook->lure.x) < 2 * CELL) {
    then_jump(outlook, (landing_t){outlook->lure, UNTIL_LANDED});
  }
}

void tactic_leap(outlook_t *outlook) {
  landing_t landing = pick_landing(outlook);
  int side = landing.at.x < outlook->here.x ? -1 : 1;
  int short_of = chance(outlook, 25)
                     ? 0
                     : (chance(outlook, 80) ? side : -side) * between(outlook, CELL, 4 * CELL);
  int from = clamp_to_footing(outlook, landing.at.x - short_of, between(outlook, 0, SAFE_INSET));
  bool is_far = (landing.at.x - from) * side > JUMP_LENGTH - 2 * CELL;
  if (is_far && outlook->footing.is_open[side > 0] &&
      chance(outlook, 40)) { // a jump still counts just after the edge
    from = outlook->footing.ends[side > 0] + side * between(outlook, 0, CELL / 2);
  }
  int run = (from - outlook->here.x) * side;
  if (int_abs(run) > CELL / 4 && chance(outlook, 85)) {
    bool runs_on = run > 0 && (landing.at.x - from) * side > 2 * CELL;
    then(outlook, MOVE_WALK, from, runs_on ? UNTIL_PASSED : UNTIL_SETTLED);
  }
  then_jump(outlook, landing);
}

// The whole length of some orange gel, and off its end.
void tactic_take_a_run(outlook_t *outlook) {
  const paint_t *paint = pick_paint(outlook);
  const edge_t *face = paint ? &outlook->stage->faces[paint->face] : NULL;
  if (!face || paint->gel != GEL_ORANGE || face->facing != DIR_UP ||
      !outlook_can_walk_to(
          outlook, rect_around(edge_point(face, (paint->low + paint->high) / 2), CELL, CELL))) {
    return;
  }
  int x = chance(outlook, 50) ? outlook->lure.x : any_landing(outlook).at.x;
  bool goes_right = x > (paint->low + paint->high) / 2;
  int side = goes_right ? 1 : -1;
  const int gel_ends[] = {paint->low, paint->high};
  int end = (chance(outlook, 50) ? outlook->footing.ends : gel_ends)[goes_right];
  then(outlook, MOVE_WALK,
       clamp_to_footing(outlook, gel_ends[!goes_right] - side * CELL, SAFE_INSET), UNTIL_SETTLED);
  then(outlook, MOVE_WALK, end + side * between(outlook, -CELL / 2, CELL), UNTIL_PASSED);
  then_jump(outlook, (landing_t){{x, outlook->here.y}, UNTIL_LANDED});
}

void tactic_step_off(outlook_t *outlook) {
  const footing_t *footing = &outlook->footing;
  contact_t under =
      collide_sweep(outlook->stage, outlook->room, outlook->player->body.box, DIR_DOWN, 1);
  if (under.kind == CONTACT_LEDGE && chance(outlook, 70)) {
    then(outlook, MOVE_FALL, outlook->here.x, UNTIL_FALLING);
    return;
  }
  int end = between(outlook, 0, 1);
  end ^= !footing->is_open[end];
  if (footing->is_open[end]) {
    int beyond = between(outlook, CELL, chance(outlook, 50) ? 2 * CELL : 6 * CELL);
    then(outlook, MOVE_WALK, footing->ends[end] + (end ? beyond : -beyond), UNTIL_AIRBORNE);
  }
}

void tactic_climb(outlook_t *outlook) {
  const footing_t *footing = &outlook->footing;
  int end = between(outlook, 0, 1);
  end ^= footing->is_open[end];
  int side = end ? 1 : -1;
  if (outlook_has(outlook, ABILITY_WALL_JUMP) && !footing->is_open[end]) {
    then(outlook, MOVE_WALK, footing->ends[end] - side * GRAIN, UNTIL_SETTLED);
    then(outlook, MOVE_JUMP, footing->ends[end] + side * (HALF_WIDTH + OVER_THE_TOP),
         UNTIL_FALLING);
  }
}

void tactic_ride_launcher(outlook_t *outlook) {
  int launcher = pick_in(outlook, outlook->stage->kinds[KIND_LAUNCHER]);
  const thing_t *thing = launcher == NONE ? NULL : &outlook->stage->things[launcher];
  if (thing && outlook->room->things[launcher].on && outlook_can_walk_to(outlook, thing->box)) {
    then(outlook, MOVE_WALK, rect_centre(thing->box).x, UNTIL_AIRBORNE);
  }
}

// The side of a wall that the player is near enough to catch, or 0.
static int wall_at_hand(const outlook_t *outlook) {
  const player_t *player = outlook->player;
  bool can_catch = outlook_has(outlook, ABILITY_WALL_JUMP) && !player->body.grounded &&
                   player->body.velocity.y >= 0;
  return can_catch ? jump_find_wall(outlook->stage, outlook->room, player, CELL, &(gel_t){0}) : 0;
}

static int then_catch_wall(outlook_t *outlook, int side) {
  int beyond = outlook->here.x + side * (HALF_WIDTH + OVER_THE_TOP);
  if (!outlook->player->wall) {
    then(outlook, MOVE_WALK, beyond, UNTIL_BLOCKED);
  }
  return beyond;
}

// From the ground, or off a wall; most often at a portal, or at something that it would break.
void tactic_charge(outlook_t *outlook) {
  int wall = wall_at_hand(outlook);
  if (!outlook_has(outlook, ABILITY_SUPER_DASH) || !(outlook->player->body.grounded || wall)) {
    return;
  }
  int side = wall ? -wall : either_side(outlook);
  contact_t ahead = collide_sweep(outlook->stage, outlook->room, outlook->player->body.box,
                                  side < 0 ? DIR_LEFT : DIR_RIGHT, ANY_DISTANCE);
  bool crosses = ahead.kind == CONTACT_PORTAL;
  bool breaks = ahead.kind == CONTACT_SOLID && ahead.face.owner != NONE &&
                outlook->stage->things[ahead.face.owner].kind == KIND_CRACKED;
  if (!crosses && !breaks && chance(outlook, wall ? 92 : 80)) {
    return;
  }
  if (wall) {
    int beyond = then_catch_wall(outlook, wall);
    then(outlook, MOVE_WALK, beyond + wall * CELL,
         UNTIL_BLOCKED); // early hands have yet to catch it
  }
  then(outlook, MOVE_CHARGE, side < 0 ? 0 : outlook->stage->bounds.w,
       crosses ? UNTIL_TELEPORTED : UNTIL_SETTLED);
}

void tactic_steer(outlook_t *outlook) {
  landing_t landing = pick_heading(outlook);
  int way = landing.at.x - outlook->here.x;
  bool rises = outlook->player->body.velocity.y < 0;
  if (rises && chance(outlook, 50)) {
    then(outlook, MOVE_WALK, landing.at.x, UNTIL_FALLING);
  } else if (int_abs(way) > 3 * CELL && chance(outlook, 25)) {
    then(outlook, MOVE_WALK, outlook->here.x + int_sign(way) * between(outlook, CELL, 4 * CELL),
         UNTIL_PASSED);
  } else {
    then(outlook, MOVE_WALK, landing.at.x,
         landing.until == UNTIL_HANGING ? UNTIL_HANGING : UNTIL_LANDED);
  }
}

// With no key held.
void tactic_coast(outlook_t *outlook) {
  int way = between(outlook, 0, 99);
  if (way < 45) {
    then_wait(outlook, 2 * between(outlook, 1, 12), UNTIL_SETTLED);
  } else if (way < 65 && outlook->player->body.velocity.y < 0) {
    then_wait(outlook, 0, UNTIL_FALLING);
  } else {
    then_wait(outlook, 0,
              way < 75 && outlook->room->portals[0].open && outlook->room->portals[1].open
                  ? UNTIL_TELEPORTED
                  : UNTIL_LANDED);
  }
}

// A double jump; a jump off a bounce; or the jump that ends a super dash.
void tactic_jump_again(outlook_t *outlook) {
  const player_t *player = outlook->player;
  bool has_second = outlook_has(outlook, ABILITY_DOUBLE_JUMP) && !player->air_jumped &&
                    player->body.velocity.y >= 0;
  if (has_second || player->dash.endless || (player->coyote > 1 && chance(outlook, 30))) {
    then_jump(outlook, pick_heading(outlook));
  }
}

void tactic_kick_off_wall(outlook_t *outlook) {
  int side = wall_at_hand(outlook);
  int beyond = side ? then_catch_wall(outlook, side) : 0;
  if (side && chance(outlook, 78)) {
    move_t *kick = then(outlook, MOVE_JUMP, beyond, UNTIL_FALLING);
    kick->hold = outlook_has(outlook, ABILITY_SUPER_DASH) && chance(outlook, 20)
                     ? between(outlook, 2, FULL_JUMP_TICKS)
                     : kick->hold;
  } else if (side) {
    then_jump(outlook, chance(outlook, 50)
                           ? pick_landing(outlook)
                           : (landing_t){{outlook->here.x - side * JUMP_LENGTH, 0}, UNTIL_FALLING});
  }
}

void tactic_dash(outlook_t *outlook) {
  if (outlook_has(outlook, ABILITY_DASH) && !outlook->player->dash.spent &&
      !outlook->player->dash.endless) {
    landing_t landing = pick_heading(outlook);
    if (int_abs(landing.at.x - outlook->here.x) > 2 * CELL) {
      then(outlook, MOVE_DASH, landing.at.x, chance(outlook, 50) ? UNTIL_LANDED : UNTIL_FALLING);
    }
  }
}

// Out past the hook, perhaps by way of the other side, and off.
void tactic_swing(outlook_t *outlook) {
  int hook = rope_anchor(&outlook->stage->things[outlook->player->rope]).x;
  landing_t landing = pick_landing(outlook);
  int side = landing.at.x < hook ? -1 : 1;
  int length = outlook->player->rope_length;
  if (chance(outlook, 25)) {
    then(outlook, MOVE_SWING, hook - side * between(outlook, length / 6, length / 2),
         UNTIL_SETTLED);
  }
  then(outlook, MOVE_SWING, hook + side * between(outlook, 0, length / 2), UNTIL_SETTLED);
  then_jump(outlook, landing);
}
