#include "replay/timeline.h"

#include <stdlib.h>

// Rings of snapshots, the sparsest first. The middle one covers more than 40 seconds.
static const struct {
  int interval, first, count;
} RINGS[] = {{1024, 48, 128}, {64, 8, 40}, {8, 0, 8}};

static void keep(timeline_t *timeline, const stage_t *stage, const room_t *room) {
  for (int i = 0; i < COUNT_OF(RINGS); i++) {
    if (room->tick % RINGS[i].interval == 0) {
      snapshot_t *snapshot =
          &timeline->snapshots[RINGS[i].first + room->tick / RINGS[i].interval % RINGS[i].count];
      if (!snapshot->state || snapshot->size < room_size(room, stage)) {
        snapshot->size = room_size(room, stage);
        snapshot->state = memory_resize(snapshot->state, snapshot->size);
      }
      room_copy(snapshot->state, room, stage);
      snapshot->valid = true;
      return;
    }
  }
}

void timeline_begin(timeline_t *timeline, const stage_t *stage, const room_t *room) {
  *timeline = (timeline_t){0};
  keep(timeline, stage, room);
}

void timeline_record(timeline_t *timeline, const stage_t *stage, const room_t *room,
                     input_t input) {
  LIST_APPEND(timeline->inputs, timeline->length, input);
  keep(timeline, stage, room);
}

bool timeline_seek(timeline_t *timeline, const stage_t *stage, room_t *room, int tick) {
  const room_t *nearest = NULL;
  for (const snapshot_t *it = timeline->snapshots; it < timeline->snapshots + TIMELINE_SNAPSHOTS;
       it++) {
    if (it->valid && it->state->tick <= tick && (!nearest || it->state->tick > nearest->tick)) {
      nearest = it->state;
    }
  }
  if (!nearest || tick > timeline->length) {
    return false;
  }
  room_copy(room, nearest, stage);
  events_t events;
  for (int next = room->tick; next < tick; next++) {
    room_step(room, stage, &timeline->inputs[next], &events);
    keep(timeline, stage, room);
  }
  return true;
}

void timeline_cut(timeline_t *timeline, int tick) {
  timeline->length = int_min(timeline->length, tick);
  for (snapshot_t *it = timeline->snapshots; it < timeline->snapshots + TIMELINE_SNAPSHOTS; it++) {
    it->valid = it->valid && it->state->tick <= tick;
  }
}

size_t timeline_bytes(const timeline_t *timeline) {
  size_t bytes = sizeof(input_t) * (size_t)timeline->length;
  for (int i = 0; i < TIMELINE_SNAPSHOTS; i++) {
    bytes += timeline->snapshots[i].size;
  }
  return bytes;
}

void timeline_free(timeline_t *timeline) {
  for (int i = 0; i < TIMELINE_SNAPSHOTS; i++) {
    free(timeline->snapshots[i].state);
  }
  free(timeline->inputs);
  *timeline = (timeline_t){0};
}
