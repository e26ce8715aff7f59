// The parts of a room's state that follow its things: bridges' spans, paint, a boss and
// projectiles. A stage has room only for those that it can make. Projectiles are last, so a copy
// stops at the last live one.
#pragma once

#include "sim/state.h"

enum { SPANS_PER_BRIDGE = 1 + MAX_PORTALS, MAX_PAINT = 4096, MAX_PROJECTILES = 1024 };

static inline int span_capacity(const stage_t *stage) {
  return SPANS_PER_BRIDGE * stage->kinds[KIND_BRIDGE].count;
}

static inline int paint_capacity(const stage_t *stage) {
  return int_min(MAX_PAINT,
                 64 * stage->kinds[KIND_GEL_DISPENSER].count + 8 * stage->kinds[KIND_PAINT].count);
}

static inline int projectile_capacity(const stage_t *stage) {
  return stage->kind_traits & SHOOTS ? MAX_PROJECTILES : 0;
}

// Like strchr, these take a const room and leave it to the caller not to write through it.

static inline rect_t *room_spans(const stage_t *stage, const room_t *room) {
  return (rect_t *)(room->things + stage->thing_count);
}

// In order of face, then of place on it.
static inline paint_t *room_paint(const stage_t *stage, const room_t *room) {
  return (paint_t *)(room_spans(stage, room) + span_capacity(stage));
}

// Only in a stage that has one.
static inline boss_t *room_boss(const stage_t *stage, const room_t *room) {
  return (boss_t *)(room_paint(stage, room) + paint_capacity(stage));
}

static inline projectile_t *room_projectiles(const stage_t *stage, const room_t *room) {
  return (projectile_t *)(room_boss(stage, room) + stage->kinds[KIND_BOSS].count);
}
