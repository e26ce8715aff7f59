// Any earlier state of a run, on demand. It keeps every input and a few snapshots, close together
// where it last was and far apart elsewhere, and plays forward from the nearest.
#pragma once

#include "sim/room.h"

// Which way time went in a tick.
typedef enum { FLOW_FORWARD, FLOW_BACKWARD, FLOW_STILL } flow_t;

enum { TIMELINE_SNAPSHOTS = 8 + 40 + 128 };

typedef struct {
  room_t *state; // NULL, or only as large as it needs to be
  size_t size;
  bool valid;
} snapshot_t;

typedef struct {
  input_t *inputs; // inputs[n] leads from tick n to the next
  int length;
  snapshot_t snapshots[TIMELINE_SNAPSHOTS];
} timeline_t;

// For a room that has just been started.
void timeline_begin(timeline_t *timeline, const stage_t *stage, const room_t *room);

// Adds the input that `room` has just been stepped with.
void timeline_record(timeline_t *timeline, const stage_t *stage, const room_t *room, input_t input);

// Makes `room` the state at `tick`. False, and nothing changes, if that is no longer known: the
// snapshots reach back 36 minutes.
bool timeline_seek(timeline_t *timeline, const stage_t *stage, room_t *room, int tick);

// Forgets all after `tick`.
void timeline_cut(timeline_t *timeline, int tick);

size_t timeline_bytes(const timeline_t *timeline); // that it is using
void timeline_free(timeline_t *timeline);
