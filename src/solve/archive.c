#include "solve/archive.h"

#include "solve/pilot.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BYTES = 400 << 20, MAX_NODES = 1 << 18 };

// Each of these softens a ratio, so that small amounts do not count for too much.
enum { SOME_DISTANCE = 16 * CELL, SOME_TRIPS = 8, SOME_PICKS = 2, SOME_DEPTH = 40 };

enum { RIVALS = 3, FRESH_TRIPS = 50, DETOUR = 20, UNSOUND_TRIP_COST = 8 };

struct node {
  const node_t *parent; // the last before it that has shadows
  find_t find;
  const sent_move_t *moves; // from the parent
  const void *room, *shadows;
  const int *features;
  int depth; // moves from the beginning
  int picks;
};

// A state that has some feature.
typedef struct {
  node_t *node;
} holder_t;

struct interest {
  holder_t *holders;
  int holder_count;
  int first_fresh;     // the last of them for which it was news
  int spent, stale_at; // trips from them
  float promise;
};

static void *keep(archive_t *archive, const void *bytes, int size) {
  archive->bytes += (size_t)size;
  return size ? memcpy(arena_take(&archive->arena, (size_t)size), bytes, (size_t)size) : NULL;
}

// Nearness counts for a little, so that a large room is crossed before it is combed.
static float promise_of(const find_t *find) {
  float gains = (float)(1 + find->gains);
  float nearness = (float)CELL / (float)(find->distance + SOME_DISTANCE);
  float leisure = (float)(1 + find->time_left) / (1 + ALL_THE_TIME);
  return gains * gains * leisure * leisure * nearness *
         (float)(1ULL << int_min(4 * find->waypoints, 40));
}

static void announce(archive_t *archive, entry_t entry) {
  ledger_enter(&archive->features, entry);
  LIST_APPEND(archive->news, archive->news_count, entry);
  archive->bytes += 2 * sizeof entry;
}

static int note_feature(archive_t *archive, node_t *node, hash_t hash) {
  int known = archive->features.count;
  entry_t entry = {hash, node->depth};
  bool is_news = ledger_lacks(&archive->features, entry);
  if (is_news) {
    announce(archive, entry);
  }
  int number = ledger_find(&archive->features, hash);
  if (number == known) {
    int tier = feature_tier(hash);
    LIST_APPEND(archive->interests, known, (interest_t){0});
    archive->tiers[tier].totals =
        list_grown(archive->tiers[tier].totals, archive->tiers[tier].count, sizeof(float));
    LIST_APPEND(archive->tiers[tier].features, archive->tiers[tier].count, number);
    archive->bytes += 4 * sizeof(interest_t);
  }
  interest_t *interest = &archive->interests[number];
  if (is_news) {
    interest->stale_at = 2 * interest->spent + FRESH_TRIPS;
    interest->promise = promise_of(&node->find);
    interest->first_fresh = interest->holder_count;
  }
  LIST_APPEND(interest->holders, interest->holder_count, (holder_t){node});
  archive->bytes += 3 * sizeof(node_t *);
  return number;
}

static bool has_new_feature(const archive_t *archive, const hash_t *hashes, int count, int depth) {
  for (int i = 0; i < count; i++) {
    if (ledger_lacks(&archive->features, (entry_t){hashes[i], depth})) {
      return true;
    }
  }
  return false;
}

// Another trip of the round may have got there first. Its shadows are then still needed, for what
// follows it.
static node_t *add(archive_t *archive, const node_t *parent, find_t find, parcel_t *report) {
  const void *moves = parcel_take(report, (int)sizeof(sent_move_t) * find.move_count);
  const hash_t *hashes = parcel_take(report, (int)sizeof(hash_t) * find.feature_count);
  const void *room = parcel_take(report, find.room_size);
  const void *shadows = parcel_take(report, find.shadows_size);
  int depth = (parent ? parent->depth : 0) + find.move_count;
  bool is_new = has_new_feature(archive, hashes, find.feature_count, depth);
  if (!is_new && !find.shadows_size) {
    return NULL;
  }
  node_t *node =
      keep(archive,
           &(node_t){parent, find, keep(archive, moves, (int)sizeof(sent_move_t) * find.move_count),
                     .shadows = keep(archive, shadows, find.shadows_size), .depth = depth},
           sizeof *node);
  if (is_new) {
    int *features = ARENA_ARRAY(&archive->arena, int, find.feature_count);
    for (int i = 0; i < find.feature_count; i++) {
      features[i] = note_feature(archive, node, hashes[i]);
    }
    node->features = features;
    node->room = keep(archive, room, find.room_size);
    archive->node_count++;
    if (node->shadows &&
        (!archive->foremost || promise_of(&find) > promise_of(&archive->foremost->find))) {
      archive->foremost = node;
    }
    archive->waypoints = int_max(archive->waypoints, find.waypoints);
  }
  return node;
}

// The beginning may be in mid-air, so it has a feature of its own.
void archive_open(archive_t *archive, const stage_t *stage, const room_t *base, int shadow_count) {
  *archive = (archive_t){0};
  parcel_t first = {0};
  parcel_put(&first, &(hash_t){TIER_ALONE}, sizeof(hash_t));
  for (int i = 0; i <= shadow_count; i++) {
    parcel_put_room(&first, stage, base, base);
  }
  int size = (first.size - (int)sizeof(hash_t)) / (1 + shadow_count);
  add(archive, NULL,
      (find_t){0, 1, size, shadow_count * size, .distance = stage->bounds.w,
               .time_left = ALL_THE_TIME},
      &first);
  parcel_free(&first);
}

void archive_close(archive_t *archive) {
  for (int i = 0; i < archive->features.count; i++) {
    free(archive->interests[i].holders);
  }
  for (int tier = 0; tier < TIER_COUNT; tier++) {
    free(archive->tiers[tier].features);
    free(archive->tiers[tier].totals);
  }
  free(archive->interests);
  free(archive->news);
  ledger_free(&archive->features);
  arena_free(&archive->arena);
}

bool archive_is_full(const archive_t *archive) {
  return archive->bytes > MAX_BYTES || archive->node_count >= MAX_NODES;
}

void archive_weigh(archive_t *archive) {
  for (int tier = 0; tier < TIER_COUNT; tier++) {
    float total = 0;
    for (int i = 0; i < archive->tiers[tier].count; i++) {
      const interest_t *interest = &archive->interests[archive->tiers[tier].features[i]];
      float worn = (float)(interest->spent + SOME_TRIPS);
      total += interest->promise / (worn * worn);
      archive->tiers[tier].totals[i] = total;
    }
  }
}

static const interest_t *pick_feature(const archive_t *archive, random_t *random) {
  static const int SHARES[TIER_COUNT] = {25, 30, 20, 15, 20, 5};
  int tier = TIER_ALONE;
  for (int other = tier + 1, total = SHARES[tier]; other < TIER_COUNT; other++) {
    int share = archive->tiers[other].count ? SHARES[other] : 0;
    total += share;
    tier = random_int(random, 1, total) <= share ? other : tier;
  }
  const float *totals = archive->tiers[tier].totals;
  int low = 0;
  int high = archive->tiers[tier].count - 1;
  float roll = totals[high] * (float)random_int(random, 0, 1 << 24) / (1 << 24);
  while (low < high) {
    int middle = (low + high) / 2;
    *(totals[middle] < roll ? &low : &high) = middle + (totals[middle] < roll);
  }
  return &archive->interests[archive->tiers[tier].features[low]];
}

static float merit_of(const node_t *node) {
  return node->find.is_unsound ? 0
                               : promise_of(&node->find) / (float)((node->picks + SOME_PICKS) *
                                                                   (node->depth + SOME_DEPTH));
}

static node_t *pick(const archive_t *archive, random_t *random) {
  const interest_t *interest = pick_feature(archive, random);
  node_t *best = interest->holders[interest->first_fresh].node;
  for (int i = 0; i < RIVALS; i++) {
    node_t *node = interest->holders[random_int(random, 0, interest->holder_count - 1)].node;
    best = merit_of(node) > merit_of(best) ? node : best;
  }
  return best;
}

// The states that have a feature may all be dead ends for reasons that no feature shows. So one
// that has had much work is opened again to a newcomer, even one that has come a longer way round.
static void reopen(archive_t *archive, int number) {
  entry_t entry = archive->features.entries[number];
  if (archive->interests[number].stale_at != INT32_MAX) {
    archive->interests[number].stale_at = INT32_MAX;
    announce(archive, (entry_t){entry.feature, 2 * entry.depth + DETOUR});
  }
}

static void spend(archive_t *archive, int number, int trips) {
  interest_t *interest = &archive->interests[number];
  interest->spent += trips;
  if (interest->spent >= interest->stale_at) {
    reopen(archive, number);
  }
}

node_t *archive_send(archive_t *archive, random_t *random, parcel_t *briefing) {
  node_t *node = pick(archive, random);
  node->picks++;
  for (int i = 0; i < node->find.feature_count; i++) {
    spend(archive, node->features[i], node->find.is_unsound ? UNSOUND_TRIP_COST : 1);
  }
  const node_t *shadowed = node->shadows ? node : node->parent;
  trip_t trip = {(random_t)random_int(random, 0, INT32_MAX - 1) * 0x9E3779B97F4A7C15U,
                 node->find.waypoints, node->depth, node->depth - shadowed->depth,
                 shadowed->find.shadows_size};
  PARCEL_PUT(briefing, trip);
  parcel_put(briefing, node->moves, (int)sizeof(sent_move_t) * trip.move_count);
  parcel_put(briefing, node->room, node->find.room_size);
  parcel_put(briefing, shadowed->shadows, trip.shadows_size);
  return node;
}

const node_t *archive_receive(archive_t *archive, node_t *from, parcel_t *report) {
  const node_t *parent = from->shadows ? from : from->parent;
  const node_t *arrival = NULL;
  find_t find;
  for (PARCEL_TAKE(report, find); find.move_count; PARCEL_TAKE(report, find)) {
    const node_t *node = add(archive, parent, find, report);
    parent = find.shadows_size ? node : parent;
    arrival = find.arrives ? node : arrival;
  }
  if (find.is_unsound && !from->find.is_unsound) {
    from->find.is_unsound = true;
    for (int i = 0; i < from->find.feature_count; i++) {
      const interest_t *interest = &archive->interests[from->features[i]];
      if (interest->holders[interest->first_fresh].node == from) {
        reopen(archive, from->features[i]);
      }
    }
  }
  return arrival;
}

int archive_trace(const stage_t *stage, const node_t *last, move_t *moves) {
  for (const node_t *node = last; node->parent; node = node->parent) {
    for (int i = 0; i < node->find.move_count; i++) {
      moves[node->parent->depth + i] = move_received(stage, node->moves[i]);
    }
  }
  return last->depth;
}
