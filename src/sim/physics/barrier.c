#include "sim/physics/barrier.h"

#include "sim/pools.h"

static bool is_live_fizzler(const stage_t *stage, const room_t *room, int thing) {
  return stage->things[thing].kind == KIND_FIZZLER && room->things[thing].on;
}

static span_t cut_at(span_t span, rect_t lane, dir_t along, int from, rect_t barrier) {
  if (!rect_overlaps(lane, barrier)) {
    return span;
  }
  bool ahead = from < vec_toward(rect_centre(barrier), along);
  return span_shared(span, ahead ? (span_t){span.low, rect_trail(barrier, along)}
                                 : (span_t){rect_lead(barrier, along), span.high});
}

span_t barrier_free_span(const stage_t *stage, const room_t *room, rect_t lane, dir_t along,
                         int from, int bars) {
  span_t span = {rect_trail(lane, along), rect_lead(lane, along)};
  BUCKETS_EACH (near, &stage->near_things, lane) {
    const body_t *body = &room->things[near.item].body;
    if ((body->present && kind_has(stage->things[near.item].kind, IS_SOLID)) ||
        ((bars & FIZZLERS_BAR) && is_live_fizzler(stage, room, near.item))) {
      span = cut_at(span, lane, along, from, body->box);
    }
  }
  for (int i = 0; (bars & BRIDGES_BAR) && i < room->span_count; i++) {
    span = cut_at(span, lane, along, from, room_spans(stage, room)[i]);
  }
  return span;
}

int barrier_short_of_fizzlers(const stage_t *stage, const room_t *room, rect_t box, dir_t dir,
                              int distance) {
  BUCKETS_EACH (near, &stage->near_things, rect_extended(box, dir, distance)) {
    if (is_live_fizzler(stage, room, near.item)) {
      distance = int_clamp(rect_gap(box, stage->things[near.item].box, dir), 0, distance);
    }
  }
  return distance;
}

int barrier_fizzler_in(const stage_t *stage, const room_t *room, rect_t box) {
  BUCKETS_EACH (near, &stage->near_things, box) {
    if (is_live_fizzler(stage, room, near.item)) {
      return near.item;
    }
  }
  return NONE;
}
