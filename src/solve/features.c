#include "solve/features.h"

#include "sim/player/gun.h"
#include "sim/pools.h"
#include "sim/things/gel.h"
#include "sim/things/laser.h"

enum {
  PLACE = 2 * CELL,
  SPOT = 3 * CELL,
  ZONE = 8 * CELL,
  MOST_PARTS = 16,
  BRIEF_TIMER = TICKS_PER_SECOND,
  LONG_TIMER = 2 * TICKS_PER_SECOND,
  FLYING_SPEED = FIXED(12),
};

// So that facts of different sorts do not hash alike.
enum {
  OF_WORLD,
  OF_PLACE,
  OF_ZONE,
  OF_PORTAL,
  OF_CUBE,
  OF_ENEMY,
  OF_BEAM,
  OF_SPAN,
  OF_GEL,
  OF_TIME
};

// How the player is borne: states that are none of these are not kept.
typedef enum { IN_PASSING, AT_REST, ON_A_ROPE, ON_A_WALL, IN_FLIGHT, IN_A_SUPER_DASH } bearing_t;

typedef struct {
  hash_t world, place, zone, pair;
  hash_t parts[MOST_PARTS]; // of the things that can be moved about
  int part_count;
} facts_t;

static bearing_t bearing_of(const room_t *room) {
  const player_t *player = &room->players[0];
  const body_t *body = &player->body;
  if (!gun_is_idle(&player->gun) && body->grounded) {
    return IN_PASSING;
  }
  if (player->dash.endless) {
    return IN_A_SUPER_DASH;
  }
  if (body->grounded) {
    return body->velocity.x ? IN_PASSING : AT_REST;
  }
  if (player->rope != NONE || player->wall) {
    return player->wall ? ON_A_WALL : ON_A_ROPE;
  }
  bool is_thrown = body->emerging || body->ballistic || player->springy ||
                   -body->velocity.y >= FLYING_SPEED ||
                   (int_abs(body->velocity.x) >= FLYING_SPEED && !player->dash.spent);
  return is_thrown ? IN_FLIGHT : IN_PASSING;
}

// A timer that repeats would go round by itself, a brief one is soon over, and a sensor only says
// where the player is.
static bool is_telling(const thing_t *thing) {
  if ((thing->kind == KIND_SWITCH || thing->kind == KIND_TIMER) && thing->ticks &&
      thing->ticks < BRIEF_TIMER) {
    return false;
  }
  return kind_has(thing->kind, STAYS_SWITCHED | SENDS_SIGNAL) && !thing->repeats &&
         thing->kind != KIND_SENSOR;
}

static hash_t hash_switches(const stage_t *stage, const room_t *room, int traits) {
  hash_t hash = HASH(HASH_START, OF_WORLD, room->players[0].carried);
  for (int i = 0; i < stage->thing_count; i++) {
    const thing_t *thing = &stage->things[i];
    hash = room->things[i].on && kind_has(thing->kind, traits) && is_telling(thing)
               ? hash_int(hash, i)
               : hash;
  }
  return hash;
}

// The gels that there is more of than at first, as bits.
static int gels_laid(const stage_t *stage, const room_t *base, const room_t *room) {
  int lengths[GEL_COUNT] = {0};
  for (int i = 0; i < room->paint_count; i++) {
    const paint_t *paint = &room_paint(stage, room)[i];
    lengths[paint->gel] += paint->high - paint->low;
  }
  for (int i = 0; i < base->paint_count; i++) {
    const paint_t *paint = &room_paint(stage, base)[i];
    lengths[paint->gel] -= paint->high - paint->low;
  }
  int laid = 0;
  for (int gel = 0; gel < GEL_COUNT; gel++) {
    laid |= (lengths[gel] > 0) << gel;
  }
  return laid;
}

int features_count_gains(const stage_t *stage, const room_t *base, const room_t *room) {
  int gains = __builtin_popcount((unsigned)gels_laid(stage, base, room));
  for (int i = 0; i < stage->thing_count; i++) {
    gains += room->things[i].on && !base->things[i].on && is_telling(&stage->things[i]);
  }
  return gains;
}

int features_time_left(const stage_t *stage, const room_t *room) {
  int least = ALL_THE_TIME;
  for (int i = 0; i < stage->thing_count; i++) {
    const thing_t *thing = &stage->things[i];
    if ((thing->kind == KIND_TIMER || thing->kind == KIND_SWITCH) && is_telling(thing) &&
        thing->ticks >= LONG_TIMER && room->things[i].timer) {
      least = int_min(least, ALL_THE_TIME * room->things[i].timer / thing->ticks);
    }
  }
  return least;
}

hash_t features_hash_lasting(const stage_t *stage, const room_t *room) {
  return hash_switches(stage, room, STAYS_SWITCHED);
}

static void add_part(facts_t *facts, hash_t part) {
  if (facts->part_count < MOST_PARTS) {
    facts->parts[facts->part_count++] = part;
  }
}

static bool is_still(const body_t *body) { return body->grounded && !body->velocity.x; }

static void add_cubes(const stage_t *stage, const room_t *room, facts_t *facts) {
  EACH_CUBE (cube, stage) {
    const body_t *body = &room->things[cube].body;
    vec_t at = rect_centre(body->box);
    hash_t which =
        HASH(HASH_START, OF_CUBE, cube, stage->things[cube].prism ? room->things[cube].facing : 0);
    if (body->present && is_still(body)) {
      add_part(facts, HASH(which, at.x / (stage->things[cube].prism ? CELL : PLACE), at.y / CELL));
    } else if (body->present) {
      add_part(facts, HASH(which, at.x / ZONE, NONE, int_abs(body->velocity.y) / FLYING_SPEED));
    }
  }
}

static void add_beams(const stage_t *stage, const room_t *room, facts_t *facts) {
  EACH_OF_KIND (emitter, stage, KIND_LASER) {
    laser_t laser;
    laser_trace(stage, room, emitter, &laser);
    run_t last = laser.runs[laser.count - 1];
    vec_t end = vec_add(last.from, dir_vec(last.dir, last.length));
    if (room->things[emitter].on && laser.count > 1) {
      add_part(facts, HASH(HASH_START, OF_BEAM, (int)last.dir, end.x / PLACE, end.y / PLACE));
    }
  }
  for (int i = 0; room->span_count > stage->kinds[KIND_BRIDGE].count && i < room->span_count; i++) {
    rect_t span = room_spans(stage, room)[i];
    add_part(facts, span.w > span.h ? HASH(HASH_START, OF_SPAN, span.y / CELL, NONE)
                                    : HASH(HASH_START, OF_SPAN, NONE, span.x / CELL));
  }
}

// Where an enemy has been led matters only if its end, or its weight, does something.
static void add_enemies(const stage_t *stage, const room_t *room, facts_t *facts) {
  EACH_ENEMY (enemy, stage) {
    const body_t *body = &room->things[enemy].body;
    vec_t way = vec_sub(rect_centre(body->box), rect_centre(stage->things[enemy].box));
    int grain = stage->things[enemy].kind == KIND_FLYER ? ZONE : 2 * PLACE;
    vec_t step = {way.x / grain, way.y / grain};
    bool matters = stage->things[enemy].wire_count || stage->kinds[KIND_BUTTON].count;
    if (matters && body->present && (step.x || step.y)) {
      add_part(facts, HASH(HASH_START, OF_ENEMY, (int)stage->things[enemy].kind,
                           rect_centre(body->box).x / grain, rect_centre(body->box).y / grain));
    }
  }
}

static hash_t hash_portal(const portal_t *portal, int grain) {
  return portal->open ? HASH(HASH_START, OF_PORTAL, (int)portal->facing, portal->centre.x / grain,
                             portal->centre.y / grain)
                      : 0;
}

static void place_player(const room_t *room, bearing_t bearing, facts_t *facts) {
  const body_t *body = &room->players[0].body;
  vec_t foot = rect_foot(body->box);
  if (bearing == AT_REST) {
    facts->place = HASH(HASH_START, OF_PLACE, foot.x / PLACE, foot.y / (CELL / 2));
    facts->zone = HASH(HASH_START, OF_ZONE, foot.x / ZONE, foot.y / CELL);
    return;
  }
  hash_t how = bearing == ON_A_ROPE
                   ? HASH(HASH_START, room->players[0].rope, int_sign(body->velocity.x))
                   : HASH(HASH_START, (int)bearing, body->velocity.x / FLYING_SPEED,
                          body->velocity.y / FLYING_SPEED);
  facts->place = HASH(how, OF_PLACE, foot.x / SPOT, foot.y / SPOT);
  facts->zone = HASH(how, OF_ZONE, foot.x / ZONE, foot.y / ZONE);
}

static void add(features_t *features, int tier, hash_t a, hash_t b, hash_t c) {
  if (features->count < MAX_FEATURES) {
    hash_t hash = HASH(HASH_START, (int)a, (int)b, (int)c);
    features->hashes[features->count++] = hash / (2 * TIER_COUNT) * TIER_COUNT + (hash_t)tier;
  }
}

static void add_gel(const stage_t *stage, const room_t *room, const facts_t *facts,
                    features_t *features) {
  const paint_t *first = room_paint(stage, room);
  for (const paint_t *paint = first; paint < first + room->paint_count; paint++) {
    add(features, TIER_PAIRED, HASH(HASH_START, OF_GEL, paint->face, (int)paint->gel),
        (hash_t)((paint->high - paint->low) / CELL), 0);
    for (int place = paint->low + CELL / 2; place < paint->high; place += PLACE) {
      hash_t patch = HASH(HASH_START, OF_GEL, paint->face, place / PLACE, (int)paint->gel);
      add(features, TIER_ALONE, patch, 0, 0);
      add(features, TIER_OF_GEL, patch, facts->world, facts->zone);
    }
  }
}

void features_list(const stage_t *stage, const room_t *base, const room_t *room, int waypoints,
                   features_t *features) {
  bearing_t bearing = bearing_of(room);
  features->count = 0;
  if (bearing == IN_PASSING) {
    return;
  }
  facts_t facts = {HASH(hash_switches(stage, room, STAYS_SWITCHED | SENDS_SIGNAL), waypoints,
                        gels_laid(stage, base, room))};
  place_player(room, bearing, &facts);
  add_cubes(stage, room, &facts);
  add_beams(stage, room, &facts);
  add_enemies(stage, room, &facts);
  int aloft = bearing != AT_REST;
  add(features, TIER_ALONE, facts.world, 0, 0);
  add(features, TIER_ALONE + aloft, facts.place, 0, 0);
  add(features, TIER_PAIRED + aloft, facts.place, facts.world, 0);
  int time_left = features_time_left(stage, room);
  if (time_left < ALL_THE_TIME) {
    add(features, TIER_PAIRED + aloft, facts.zone, facts.world,
        HASH(HASH_START, OF_TIME, time_left));
  }
  for (const portal_t *portal = room->portals; portal < room->portals + PORTAL_COUNT; portal++) {
    hash_t spot = hash_portal(portal, SPOT);
    facts.pair += hash_portal(portal, SPOT); // either way round
    add(features, TIER_ALONE, spot, 0, 0);
    add(features, TIER_COMBINED + aloft, spot, facts.world, facts.zone);
  }
  add(features, TIER_PAIRED, facts.pair, facts.world, 0);
  hash_t parts = (hash_t)(gel_length(stage, room) / ZONE);
  for (const hash_t *part = facts.parts; part < facts.parts + facts.part_count; part++) {
    parts += *part;
    add(features, TIER_ALONE, *part, 0, 0);
    add(features, TIER_PAIRED, *part, facts.world, 0);
    add(features, aloft ? TIER_WHOLE : TIER_OF_PARTS, *part, facts.world, facts.zone);
    add(features, TIER_OF_PARTS, *part, facts.world, facts.pair);
  }
  add(features, TIER_WHOLE, parts + facts.pair, facts.world, facts.zone);
  add_gel(stage, room, &facts, features);
}

static bool is_near(vec_t a, vec_t b, int reach) {
  return int_abs(a.x - b.x) <= reach && int_abs(a.y - b.y) <= reach;
}

bool features_are_alike(const stage_t *stage, const room_t *exact, const room_t *shadow) {
  const player_t *ours = &exact->players[0];
  const player_t *theirs = &shadow->players[0];
  int reach = ours->body.grounded ? CELL * 3 / 4 : 3 * CELL;
  bool alike = features_hash_lasting(stage, exact) == features_hash_lasting(stage, shadow) &&
               ours->rope == theirs->rope && ours->dash.endless == theirs->dash.endless &&
               (ours->dash.endless ||
                is_near(rect_foot(ours->body.box), rect_foot(theirs->body.box), reach));
  EACH_CUBE (cube, stage) {
    const body_t *a = &exact->things[cube].body;
    const body_t *b = &shadow->things[cube].body;
    alike =
        alike && (!a->present ||
                  (is_still(a) ? is_near(rect_foot(a->box), rect_foot(b->box), CELL) : b->present));
  }
  bool has_landed = gun_is_idle(&ours->gun) && gun_is_idle(&theirs->gun);
  for (int which = 0; which < PORTAL_COUNT && has_landed; which++) {
    alike = alike && is_near(exact->portals[which].centre, shadow->portals[which].centre, CELL);
  }
  return alike;
}
