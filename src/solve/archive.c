#include "solve/archive.h"

#include "sim/pools.h"
#include "sim/things/gel.h"

#include <string.h>

enum {
  SEEN_SIZE = 1 << 20,
  MAX_NODES = 1 << 16,
  MAX_BYTES = 400 << 20,
  MAX_FEATURES = 512,
  PLACE_WIDTH = 2 * CELL,
  SPOT_SIZE = 3 * CELL,
  TOURNAMENT = 5,
};

typedef struct {
  hash_t hash;
  int tier;
} feature_t;

// What has been switched for good, or is held that way.
static hash_t hash_switches(const stage_t *stage, const room_t *room) {
  hash_t hash = HASH_START;
  for (int i = 0; i < stage->thing_count; i++) {
    if (kind_has(stage->things[i].kind, STAYS_SWITCHED)) {
      hash = hash_int(hash, room->things[i].on);
    }
  }
  return hash;
}

// At full speed between two portals, where a cube can be left while the player sees to other
// things.
static bool is_circling(const body_t *cube) {
  return cube->present && cube->velocity.y >= FASTEST_FALL;
}

// Pairs of facts, not whole states: there are few enough of them to try each.
static int list_features(const stage_t *stage, const room_t *room, int progress,
                         feature_t features[MAX_FEATURES]) {
  vec_t foot = rect_foot(room->players[0].body.box);
  hash_t level =
      HASH(hash_switches(stage, room), progress, room->players[0].carried, foot.y / (CELL / 2));
  hash_t region = hash_int(level, foot.x / (4 * PLACE_WIDTH));
  int count = 0;
  features[count++] = (feature_t){HASH(level, 0, foot.x / PLACE_WIDTH), 0};
  EACH_CUBE (cube, stage) {
    const thing_state_t *state = &room->things[cube];
    if (count < MAX_FEATURES / 2 && is_circling(&state->body)) {
      features[count++] = (feature_t){HASH(region, 5, cube), 0};
    } else if (count < MAX_FEATURES / 2 && state->body.grounded && !state->body.velocity.x) {
      int facing = stage->things[cube].prism ? state->facing : 0;
      features[count++] = (feature_t){
          HASH(region, 1, cube, state->body.box.x / PLACE_WIDTH, state->body.box.y / CELL, facing),
          1};
    }
  }

  for (const paint_t *paint = room_paint(stage, room);
       paint < room_paint(stage, room) + room->paint_count; paint++) {

    for (int place = paint->low + CELL / 2; place < paint->high && count < MAX_FEATURES - 8;
         place += PLACE_WIDTH) {
      features[count++] =
          (feature_t){HASH(level, 2, paint->face, place / PLACE_WIDTH, (int)paint->gel), 1};
    }
  }
  features[count++] = (feature_t){HASH(level, 3, gel_length(stage, room) / PLACE_WIDTH), 1};
  for (const portal_t *portal = room->portals; portal < room->portals + PORTAL_COUNT; portal++) {
    features[count++] =
        (feature_t){HASH(region, 4, portal->open, (int)portal->facing, portal->centre.x / SPOT_SIZE,
                         portal->centre.y / SPOT_SIZE),
                    2};
  }
  const portal_t *pair = room->portals;
  hash_t ends[PORTAL_COUNT];
  for (int i = 0; i < PORTAL_COUNT; i++) {
    ends[i] = HASH(HASH_START, pair[i].open, (int)pair[i].facing,
                   pair[i].centre.x / (2 * SPOT_SIZE), pair[i].centre.y / (2 * SPOT_SIZE));
  }
  features[count++] = (feature_t){HASH(level, 6, (int)(ends[0] + ends[1])), 2}; // either way round
  return count;
}

// The slot that holds this hash, or the empty one where it would go.
static hash_t *slot_of(const archive_t *archive, hash_t hash) {
  hash_t *slot = &archive->seen[(hash * 2654435761U) >> 12];
  while (*slot && *slot != (hash | 1)) {
    slot = slot + 1 == archive->seen + SEEN_SIZE ? archive->seen : slot + 1;
  }
  return slot;
}

void archive_open(archive_t *archive) {
  arena_free(&archive->arena);
  *archive = (archive_t){0};
  archive->seen = ARENA_ARRAY(&archive->arena, hash_t, SEEN_SIZE);
  for (int tier = 0; tier < TIER_COUNT; tier++) {
    archive->tiers[tier] = ARENA_ARRAY(&archive->arena, node_t *, MAX_NODES);
  }
}

bool archive_is_full(const archive_t *archive) {
  return archive->bytes > MAX_BYTES || archive->seen_count > SEEN_SIZE / 2 ||
         archive->counts[0] + archive->counts[1] + archive->counts[2] >= MAX_NODES;
}

int archive_novelty(const archive_t *archive, const stage_t *stage, const room_t *room,
                    int progress) {
  feature_t features[MAX_FEATURES];
  int count = list_features(stage, room, progress, features);
  for (int i = 0; i < count && !archive_is_full(archive); i++) {
    if (!*slot_of(archive, features[i].hash)) {
      return features[i].tier;
    }
  }
  return NONE;
}

static void *keep(archive_t *archive, const void *bytes, size_t size) {
  archive->bytes += size;
  return memcpy(arena_take(&archive->arena, size), bytes, size);
}

const node_t *archive_add(archive_t *archive, const stage_t *stage, int tier, node_t node) {
  feature_t features[MAX_FEATURES];
  int count = list_features(stage, node.rooms[0], node.progress, features);
  for (int i = 0; i < count; i++) {
    hash_t *slot = slot_of(archive, features[i].hash);
    archive->seen_count += !*slot;
    *slot = features[i].hash | 1;
  }
  for (int i = 0; i < COUNT_OF(node.rooms); i++) {
    node.rooms[i] = keep(archive, node.rooms[i], room_size(node.rooms[i], stage));
  }
  node.moves = node.move_count ? keep(archive, node.moves, sizeof(move_t) * node.move_count) : NULL;
  node_t *kept = keep(archive, &node, sizeof node);
  archive->tiers[tier][archive->counts[tier]++] = kept;
  return kept;
}

// Lower is better. Nearness counts for a little, so that a large room is crossed before it is
// combed.
static int64_t staleness(const node_t *node) {
  return (int64_t)(node->picks + 1) * (node->distance + 16 * CELL) >>
         int_min(4 * node->progress, 40);
}

const node_t *archive_pick(archive_t *archive, random_t *random) {
  int tier = random_percent(random, 45) ? 0 : random_int(random, 1, TIER_COUNT - 1);
  tier = archive->counts[tier] ? tier : 0;
  node_t *best = NULL;
  for (int i = 0; i < TOURNAMENT; i++) {
    node_t *node = archive->tiers[tier][random_int(random, 0, archive->counts[tier] - 1)];
    best = !best || staleness(node) < staleness(best) ? node : best;
  }
  best->picks++;
  return best;
}

static bool is_near(vec_t a, vec_t b, int reach) {
  return int_abs(a.x - b.x) <= reach && int_abs(a.y - b.y) <= reach;
}

bool archive_is_alike(const stage_t *stage, const room_t *exact, const room_t *shadow) {
  bool alike = exact->players[0].carried == shadow->players[0].carried &&
               hash_switches(stage, exact) == hash_switches(stage, shadow) &&
               is_near(rect_foot(exact->players[0].body.box),
                       rect_foot(shadow->players[0].body.box), CELL * 3 / 4);
  EACH_CUBE (cube, stage) {
    const body_t *a = &exact->things[cube].body;
    const body_t *b = &shadow->things[cube].body;
    alike = alike &&
            (is_circling(a) ? is_circling(b) : is_near(rect_foot(a->box), rect_foot(b->box), CELL));
  }
  for (int which = 0; which < PORTAL_COUNT; which++) {
    alike = alike && is_near(exact->portals[which].centre, shadow->portals[which].centre, CELL);
  }
  return alike;
}
