#include "session/feedback/cues.h"

#include <math.h>
#include <stdlib.h>

const char *const EVENT_NAMES[] = {
    [EVENT_JUMPED] = "jumped",
    [EVENT_LANDED] = "landed",
    [EVENT_DIED] = "died",
    [EVENT_RESPAWNED] = "respawned",
    [EVENT_FIRED] = "fired",
    [EVENT_PORTAL_OPENED] = "portal-opened",
    [EVENT_SHOT_SPENT] = "shot-spent",
    [EVENT_TELEPORTED] = "teleported",
    [EVENT_GRABBED] = "grabbed",
    [EVENT_DROPPED] = "dropped",
    [EVENT_CUBE_LOST] = "cube-lost",
    [EVENT_CUBE_RETURNED] = "cube-returned",
    [EVENT_SWITCHED] = "switched",
    [EVENT_CHECKPOINT] = "checkpoint",
    [EVENT_PICKED_UP] = "picked-up",
    [EVENT_COLLECTED] = "collected",
    [EVENT_EXITED] = "exited",
    [EVENT_AIR_JUMPED] = "air-jumped",
    [EVENT_WALL_JUMPED] = "wall-jumped",
    [EVENT_DASHED] = "dashed",
    [EVENT_CHARGED] = "charged",
    [EVENT_BOUNCED] = "bounced",
    [EVENT_SPLASHED] = "splashed",
    [EVENT_LAUNCHED] = "launched",
    [EVENT_FIZZLED] = "fizzled",
    [EVENT_SLAMMED] = "slammed",
    [EVENT_CRUMBLED] = "crumbled",
    [EVENT_HURT] = "hurt",
    [EVENT_NOTICED] = "noticed",
    [EVENT_BULLET_FIRED] = "bullet-fired",
    [EVENT_BULLET_SPENT] = "bullet-spent",
    [EVENT_BEATEN] = "beaten",
    [EVENT_RESTED] = "rested",
    [EVENT_BOSS_WOKE] = "boss-woke",
    [EVENT_BOSS_WARNED] = "boss-warned",
    [EVENT_BOSS_HURT] = "boss-hurt",
    [EVENT_BOSS_PHASE] = "boss-phase",
    [EVENT_BOSS_BEATEN] = "boss-beaten",
};

enum {
  CLOSE_BY = 4 * CELL,
  EARSHOT = 28 * CELL,
  WIDEST_PAN_AT = 16 * CELL, // the edge of the screen

  // The pace of the figure's legs.
  STEP_LENGTH = FIXED(50.7),
  FASTEST_STRIDE = FIXED(9),
};

#define WIDEST_PAN 0.8F // a sound in one ear alone is tiring in headphones
#define FAINTEST_SIGNAL 0.4F

// What a puzzle or a fight turns on is heard from anywhere. Only the room's bustle dies away.
static bool is_bustle(const event_t *event) {
  switch (event->kind) {
  case EVENT_LANDED:
  case EVENT_TELEPORTED:
  case EVENT_BOUNCED:
  case EVENT_SPLASHED:
  case EVENT_LAUNCHED:
  case EVENT_SLAMMED:
  case EVENT_CRUMBLED:
  case EVENT_NOTICED:
  case EVENT_BULLET_FIRED:
  case EVENT_BULLET_SPENT: return true;
  default: return false;
  }
}

static float within(float low, float value, float high) { return fminf(fmaxf(value, low), high); }

static cue_t cue_of(const event_t *event, vec_t ear) {
  vec_t way = vec_sub(event->at, ear);
  float near = within(0, (float)(EARSHOT - vec_length(way)) / (EARSHOT - CLOSE_BY), 1);
  cue_t cue = {EVENT_NAMES[event->kind], event->value,
               WIDEST_PAN * within(-1, (float)way.x / WIDEST_PAN_AT, 1),
               fmaxf(near * near, is_bustle(event) ? 0 : FAINTEST_SIGNAL)};
  if (event->kind == EVENT_LANDED) {
    cue.name = event->subject.tag == REF_PLAYER ? cue.name : "thing-landed";
    cue.value = fixed_round(event->value);
  }
  return cue;
}

static void add(cues_t *cues, cue_t cue) {
  for (int i = 0; i < cues->count; i++) {
    cue_t *other = &cues->list[i];
    if (other->name == cue.name && other->value == cue.value) {
      *other = cue.nearness > other->nearness ? cue : *other;
      return;
    }
  }
  if (cue.name && cue.nearness > 0) {
    cues->list[cues->count++] = cue;
  }
}

// By the body's own speed, so that riding a platform is silent.
static void add_footfall(cues_t *cues, const body_t *body) {
  if (body->present && body->grounded) {
    cues->stride += int_min(abs(body->velocity.x), FASTEST_STRIDE);
  }
  if (cues->stride >= STEP_LENGTH) {
    cues->stride -= STEP_LENGTH;
    add(cues, (cue_t){"step", body->gel, 0, 1});
  }
}

void cues_hear(cues_t *cues, const events_t *events, const body_t *listener) {
  cues->count = 0;
  for (int i = 0; i < events->count; i++) {
    const event_t *event = &events->list[i];
    if (event->kind != EVENT_TELEPORTED ||
        event->subject.tag != REF_BLOB) { // a stream of gel would never be quiet
      add(cues, cue_of(event, rect_centre(listener->box)));
    }
  }
  add_footfall(cues, listener);
}
