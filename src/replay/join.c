#include "replay/join.h"

#include "replay/mechanics.h"
#include "sim/bosses/boss.h"

#include <stdlib.h>

// A tick costs about this, and one more for each thing and a few for each projectile.
enum { TICK_COST = 16, PROJECTILE_COST = 3 };
enum { SLICE_COST = 120000, MOST_SLICES = 150 };
enum { CHOOSY_SLICES = 40 }; // after which any way will do

enum { MANNERS_A_ROUND = 5, NO_MANNER = -1 };

// Each round tries every foothold, in each of its manners. What keeps closest to the run comes
// first. In a fight, what the run did for another hit may happen to work for this one too.
#define PLAINLY {FOLLOW_AT_ONCE, FOLLOW_MID_MOVE, 0, APPROACH_LANDS, APPROACH_LANDS | APPROACH_HOPS}
static const struct {
  int manners[MANNERS_A_ROUND];
  bool is_for_other_hits;
} ROUNDS[] = {
    {PLAINLY},
    {{APPROACH_LANDS | APPROACH_HOPS | APPROACH_SHOOTS,
      APPROACH_LANDS | APPROACH_HOPS | APPROACH_WAITS, APPROACH_HOPS, NO_MANNER, NO_MANNER}},
    {PLAINLY, true},
    {{APPROACH_LANDS | APPROACH_HOPS | APPROACH_SHOOTS, NO_MANNER, NO_MANNER, NO_MANNER, NO_MANNER},
     true},
};

int errand_next_want(const errand_t *errand, const stage_t *stage, const room_t *room) {
  for (int i = 0; i < stage->thing_count; i++) {
    if (errand->wants[i] && !room->things[i].on) {
      return i;
    }
  }
  return NONE;
}

bool errand_is_done(const errand_t *errand, const stage_t *stage, const room_t *room) {
  return controller_has_reached(room, errand->goal) &&
         errand_next_want(errand, stage, room) == NONE;
}

void join_begin(join_t *join, const errand_t *errand, const stage_t *stage, const room_t *room) {
  join_end(join);
  *join = (join_t){errand, stage, room_allocate(stage), room_allocate(stage),
                   .is_done = !errand->run_count};
  room_copy(join->origin, room, stage);
}

void join_end(join_t *join) {
  free(join->origin);
  free(join->room);
  free(join->tried.inputs);
  free(join->found.inputs);
  *join = (join_t){0};
}

static bool is_on_leg(const foothold_t *from, const body_t *body) {
  return rect_overlaps(rect_grown(from->covers, CELL / 2, CELL / 2), body->box);
}

// Leaves out what cannot work, and what would only repeat another try.
static bool is_worth_trying(const join_t *join, const known_run_t *run, int foothold, int manner) {
  const foothold_t *at = &run->footholds[foothold];
  const body_t *body = &join->origin->players[0].body;
  bool stands = body->present && body->grounded;
  bool is_other_hit = at->boss_hits != boss_hits_taken(join->stage, join->origin);
  if (manner == NO_MANNER || is_other_hit != ROUNDS[join->round].is_for_other_hits ||
      (!body->present && !(manner & APPROACH_LANDS))) {
    return false;
  }
  if (manner & FOLLOW_MID_MOVE) {
    return run->script && !stands && is_on_leg(at, body);
  }
  if (manner & FOLLOW_AT_ONCE) {
    return run->script ? is_on_leg(at, body) || (!stands && foothold > 0 && is_on_leg(at - 1, body))
                       : vec_length(vec_sub(at->foot, rect_foot(body->box))) < CELL / 2;
  }
  bool has_machines =
      join->stage->kinds[KIND_PLATFORM].count || join->stage->kinds[KIND_CRUSHER].count;
  return at->is_grounded && (!stands || (manner & APPROACH_LANDS)) &&
         (has_machines || !(manner & APPROACH_WAITS)) &&
         (at->portals[0].open || at->portals[1].open || !(manner & APPROACH_SHOOTS));
}

static void count_try(join_t *join) {
  join->manner = (join->manner + 1) % MANNERS_A_ROUND;
  if (!join->manner && ++join->foothold == join->errand->runs[join->run]->foothold_count) {
    join->foothold = 0;
    join->run = (join->run + 1) % join->errand->run_count;
    join->round += !join->run;
  }
}

static void begin_next_try(join_t *join) {
  for (; !join->is_trying && join->round < COUNT_OF(ROUNDS); count_try(join)) {
    const known_run_t *run = join->errand->runs[join->run];
    int foothold = run->foothold_count - 1 - join->foothold;
    int manner = ROUNDS[join->round].manners[join->manner];
    if (is_worth_trying(join, run, foothold, manner)) {
      room_copy(join->room, join->origin, join->stage);
      follower_begin(&join->follower, run, foothold, manner, join->stage, join->room);
      join->tried = (way_on_t){join->tried.inputs};
      join->hit = (way_on_t){0};
      join->harm = 0;
      join->is_trying = true;
    }
  }
  join->is_done = !join->is_trying;
}

// Above all a way should not hurt, and then it should go the whole way.
static int merit(way_on_t way) { return way.length ? 1 + 2 * !way.is_harmed + way.arrives : 0; }

static void end_try(join_t *join, way_on_t way) {
  join->is_trying = false;
  if (merit(way) > merit(join->found)) {
    free(join->found.inputs);
    join->found = way;
    join->found.inputs = join->tried.inputs;
    join->tried.inputs = NULL;
    join->is_done = !way.is_harmed && way.arrives;
  }
}

static void step_try(join_t *join) {
  const stage_t *stage = join->stage;
  room_t *room = join->room;
  way_on_t *tried = &join->tried;
  input_t input;
  if (!follower_step(&join->follower, stage, room, &input)) {
    end_try(join, join->hit);
    return;
  }
  int hits = boss_hits_taken(stage, room);
  events_t events;
  room_step(room, stage, &input, &events);
  LIST_APPEND(tried->inputs, tried->length, input);
  tried->mechanics |= mechanics_used(stage, room, &events);
  bool has_died = events_befall_player(&events, EVENT_DIED);
  join->harm += has_died || events_befall_player(&events, EVENT_HURT);
  tried->is_harmed = join->harm > join->follower.run->harm;
  if (boss_hits_taken(stage, room) > hits && (!join->hit.length || !tried->is_harmed)) {
    join->hit = *tried;
  }
  tried->arrives = errand_is_done(join->errand, stage, room);
  bool is_lost = has_died && !join->follower.run->has_died && !follower_is_landing(&join->follower);
  if (is_lost || (tried->is_harmed && join->hit.length)) {
    end_try(join, join->hit);
  } else if (tried->arrives || room->exit != NONE) {
    end_try(join, tried->arrives ? *tried : join->hit);
  }
}

void join_work(join_t *join) {
  for (int cost = 0; !join->is_done && cost < SLICE_COST;) {
    (join->is_trying ? step_try : begin_next_try)(join);
    cost += TICK_COST + join->stage->thing_count + PROJECTILE_COST * join->room->projectile_count;
  }
  join->slices++;
  join->is_done =
      join->is_done || join->slices >= (join->found.length ? CHOOSY_SLICES : MOST_SLICES);
}
