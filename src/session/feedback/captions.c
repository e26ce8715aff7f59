#include "session/feedback/captions.h"

#include "sim/bosses/boss.h"

#include <string.h>

enum { CAPTION_TICKS = 150, BESIDE = CELL, NEARBY = 10 * CELL };

static const char *name_of_switching(const thing_t *thing, bool on) {
  const char *timing = on ? "timer-starts" : "timer-ends";
  switch (thing->kind) {
  case KIND_DOOR: return on ? "door-opens" : "door-shuts";
  case KIND_SWITCH:
  case KIND_TIMER: return thing->ticks ? timing : NULL;
  case KIND_LASER: return on ? "laser" : NULL;
  default: return NULL;
  }
}

static const char *name_of_attack(attack_t attack) {
  switch (attack) {
  case ATTACK_CHARGE: return "boss-charge";
  case ATTACK_LEAP: return "boss-leap";
  case ATTACK_SLAM: return "boss-slam";
  default: return "boss-barrage";
  }
}

// NULL for a sound that needs no caption. Machines that never stop get one only when near.
static const char *name_of(const event_t *event, const stage_t *stage, bool near) {
  switch (event->kind) {
  case EVENT_SWITCHED: return name_of_switching(&stage->things[event->subject.index], event->value);
  case EVENT_NOTICED:
    return stage->things[event->subject.index].kind == KIND_TURRET ? "turret-aims" : "noticed";
  case EVENT_BULLET_FIRED: return "shots";
  case EVENT_BOSS_WOKE: return "boss-woke";
  case EVENT_BOSS_WARNED: return name_of_attack((attack_t)event->value);
  case EVENT_BOSS_HURT: return "boss-hurt";
  case EVENT_BOSS_PHASE: return "boss-phase";
  case EVENT_BOSS_BEATEN: return "boss-beaten";
  case EVENT_BEATEN: return "beaten";
  case EVENT_CUBE_LOST: return "cube-lost";
  case EVENT_FIZZLED: return "fizzled";
  case EVENT_SLAMMED: return near ? "slammed" : NULL;
  case EVENT_CRUMBLED: return near ? "crumbled" : NULL;
  default: return NULL;
  }
}

static const char *way_of(vec_t away) {
  if (vec_length(away) <= BESIDE) {
    return "";
  }
  if (int_abs(away.x) >= int_abs(away.y)) {
    return DIR_NAMES[away.x < 0 ? DIR_LEFT : DIR_RIGHT];
  }
  return DIR_NAMES[away.y < 0 ? DIR_UP : DIR_DOWN];
}

static void drop(captions_t *captions, int index) {
  memmove(&captions->list[index], &captions->list[index + 1],
          sizeof(caption_t) * (size_t)(--captions->count - index));
  captions->serial++;
}

static void add(captions_t *captions, caption_t caption) {
  for (caption_t *shown = captions->list; shown < captions->list + captions->count; shown++) {
    if (strcmp(shown->name, caption.name) == 0 && strcmp(shown->way, caption.way) == 0) {
      shown->ticks = caption.ticks;
      return;
    }
  }
  if (captions->count == MOST_CAPTIONS) {
    drop(captions, 0);
  }
  captions->list[captions->count++] = caption;
  captions->serial++;
}

void captions_step(captions_t *captions, const stage_t *stage, const room_t *room,
                   const events_t *events) {
  bool arriving = room->tick <= 1; // machines switch on with the room, which is no news
  for (int i = captions->count - 1; i >= 0; i--) {
    if (--captions->list[i].ticks == 0) {
      drop(captions, i);
    }
  }
  for (int i = 0; i < events->count && !arriving; i++) {
    const event_t *event = &events->list[i];
    vec_t away = vec_sub(event->at, rect_centre(room->players[0].body.box));
    const char *name = name_of(event, stage, vec_length(away) <= NEARBY);
    if (name) {
      add(captions, (caption_t){name, way_of(away), CAPTION_TICKS});
    }
  }
}
