// What happened in one tick, for effects and statistics to read. The rules never read it back.
#pragma once

#include "base/geometry.h"

typedef enum {
  EVENT_JUMPED,
  EVENT_LANDED, // value: the speed of the fall
  EVENT_DIED,
  EVENT_RESPAWNED,
  EVENT_FIRED,         // value: which portal
  EVENT_PORTAL_OPENED, // value: which portal
  EVENT_SHOT_SPENT,    // value: which portal
  EVENT_CROSSED,       // value: the portal that it came out of
  EVENT_GRABBED,
  EVENT_DROPPED,
  EVENT_CUBE_LOST,
  EVENT_CUBE_RETURNED,
  EVENT_SWITCHED, // value: on or off
  EVENT_CHECKPOINT,
  EVENT_PICKED_UP, // value: which ability
  EVENT_EXITED,
} event_kind_t;

enum { THE_PLAYER = -1, MAX_EVENTS = 32 };

typedef struct {
  event_kind_t kind;
  int who; // a thing, or THE_PLAYER
  vec_t at;
  int value;
} event_t;

// When it is full, later events of that tick are left out. The player's come first.
typedef struct {
  int count;
  event_t list[MAX_EVENTS];
} events_t;
