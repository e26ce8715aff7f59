// What happened in one tick, for effects and statistics to read. The rules never read it back.
#pragma once

#include "base/geometry.h"
#include "sim/ref.h"

typedef enum {
  EVENT_JUMPED,
  EVENT_LANDED, // value: the speed of the fall
  EVENT_DIED,
  EVENT_RESPAWNED,
  EVENT_FIRED,         // value: the portal's number in the room. The subject is its owner.
  EVENT_PORTAL_OPENED, // likewise
  EVENT_SHOT_SPENT,    // likewise
  EVENT_TELEPORTED,    // value: the portal that it came out of
  EVENT_GRABBED,
  EVENT_DROPPED,
  EVENT_CUBE_LOST,
  EVENT_CUBE_RETURNED,
  EVENT_SWITCHED, // value: on or off
  EVENT_CHECKPOINT,
  EVENT_PICKED_UP, // value: which ability
  EVENT_COLLECTED,
  EVENT_EXITED,
  EVENT_AIR_JUMPED,
  EVENT_WALL_JUMPED,
  EVENT_DASHED,
  EVENT_CHARGED, // the super dash is ready
  EVENT_BOUNCED,
  EVENT_SPLASHED, // value: which gel
  EVENT_LAUNCHED,
  EVENT_FIZZLED,
  EVENT_SLAMMED,
  EVENT_CRUMBLED,
  EVENT_HURT,
  EVENT_NOTICED,
  EVENT_BULLET_FIRED,
  EVENT_BULLET_SPENT,
  EVENT_BEATEN,
  EVENT_RESTED,      // at a bench
  EVENT_BOSS_WOKE,   // value: which boss
  EVENT_BOSS_WARNED, // value: the attack_t that is coming
  EVENT_BOSS_HURT,   // value: the hits that it can still take
  EVENT_BOSS_PHASE,  // value: the phase that begins, 2 or 3
  EVENT_BOSS_BEATEN, // value: which boss
} event_kind_t;

enum { MAX_EVENTS = 64, MAX_MINOR_EVENTS = 48 };

typedef struct {
  event_kind_t kind;
  body_ref_t subject;
  vec_t at;
  int value;
} event_t;

// When it is full, later events of that tick are left out. The last places are the players'.
typedef struct {
  int count;
  event_t list[MAX_EVENTS];
} events_t;

static inline bool events_befall_player(const events_t *events, event_kind_t kind) {
  bool befalls = false;
  for (int i = 0; i < events->count; i++) {
    befalls |= events->list[i].kind == kind && events->list[i].subject.tag == REF_PLAYER;
  }
  return befalls;
}
