#include "replay/mechanics.h"

#include "sim/bosses/brayer.h"
#include "sim/bosses/fight.h"
#include "sim/physics/harm.h"
#include "sim/pools.h"
#include "sim/things/enemy.h"
#include "sim/things/laser.h"

enum { FLING_SPEED = FIXED(12) };

const char *const MECHANIC_NAMES[] = {
    "first-portal", "second-portal", "dash",   "double-jump", "wall-jump", "super-dash", "portals",
    "fling",        "cube",          "button", "switch",      "laser",     "bridge",     "launcher",
    "platform",     "rope",          "gel",    "blue",        "orange",    "white",      NULL};

static bool is_cube(const stage_t *stage, body_ref_t who) {
  return who.tag == REF_THING && kind_has(stage->things[who.index].kind, IS_CUBE);
}

// Whether what befalls this body is a player's doing. An enemy's is not until it has noticed
// them or been through a portal, or no run could do without the gel that it patrols on.
static bool is_in_play(const stage_t *stage, const room_t *room, body_ref_t who) {
  if (who.tag != REF_THING) {
    return who.tag == REF_PLAYER;
  }
  const thing_state_t *state = &room->things[who.index];
  return !kind_has(stage->things[who.index].kind, IS_ENEMY) || state->mode != MOOD_CALM ||
         state->body.warps;
}

static int of_boss_hurt(const stage_t *stage, const room_t *room) {
  int which = fight_thing(stage)->variant;
  if (which == BOSS_BRAYER) {
    bool bounced = brayer_weakness(room_boss(stage, room)->hits - 1) == GEL_BLUE;
    return MECHANIC_GEL | (bounced ? MECHANIC_BLUE : MECHANIC_ORANGE);
  }
  return which == BOSS_PLATEN ? MECHANIC_LASER : MECHANIC_PORTALS;
}

static int of_sliding(const stage_t *stage, const room_t *room) {
  EACH_BODY (who, stage, room) {
    const body_t *body = room_body(room, who);
    if (body->gel == GEL_ORANGE && body->present && is_in_play(stage, room, who) &&
        int_abs(body->velocity.x) > (who.tag == REF_PLAYER ? RUN_SPEED : 0)) {
      return MECHANIC_GEL | MECHANIC_ORANGE;
    }
  }
  return 0;
}

static int of_switching(const stage_t *stage, const room_t *room, int thing) {
  int by_cube = 0;
  EACH_CUBE (cube, stage) {
    by_cube |=
        rect_overlaps(room->things[cube].body.box, stage->things[thing].box) ? MECHANIC_CUBE : 0;
  }
  switch (stage->things[thing].kind) {
  case KIND_BUTTON: return MECHANIC_BUTTON | by_cube;
  case KIND_SWITCH: return MECHANIC_SWITCH;
  case KIND_RECEIVER: return MECHANIC_LASER;
  default: return 0;
  }
}

static int of_opening(const stage_t *stage, const portal_t *portal) {
  rect_t behind = rect_side(rect_around(portal->centre, PORTAL_LENGTH, PORTAL_LENGTH),
                            dir_opposite(portal->facing), CELL);
  int used = MECHANIC_PORTALS;
  EACH_CELL (cell, behind) {
    used |= stage_traits(stage, cell) & TAKES_PORTALS ? 0 : MECHANIC_GEL | MECHANIC_WHITE;
  }
  return used;
}

static int of_event(const stage_t *stage, const room_t *room, const event_t *event) {
  int cube = is_cube(stage, event->subject) ? MECHANIC_CUBE : 0;
  bool ours = is_in_play(stage, room, event->subject);
  switch (event->kind) {
  case EVENT_FIRED: return ABILITY_FIRST_PORTAL << portal_end(event->value);
  case EVENT_PORTAL_OPENED: return of_opening(stage, &room->portals[event->value]);
  case EVENT_TELEPORTED: {
    const body_t *body = room_body(room, event->subject);
    return MECHANIC_PORTALS | cube |
           (vec_length(body->velocity) >= FLING_SPEED ? MECHANIC_FLING : 0);
  }
  case EVENT_GRABBED: return cube ? cube : MECHANIC_ROPE;
  case EVENT_SWITCHED: return event->value ? of_switching(stage, room, event->subject.index) : 0;
  case EVENT_DASHED:
    return room->players[event->subject.index].dash.endless ? ABILITY_SUPER_DASH : ABILITY_DASH;
  case EVENT_AIR_JUMPED: return ABILITY_DOUBLE_JUMP;
  case EVENT_WALL_JUMPED: return ABILITY_WALL_JUMP;
  case EVENT_LAUNCHED: return ours ? MECHANIC_LAUNCHER : 0;
  case EVENT_BEATEN:
    return event->subject.tag == REF_THING &&
                   lasers_cross(stage, room, harm_hurt_box(room, event->subject))
               ? MECHANIC_LASER
               : 0;
  case EVENT_BOSS_HURT: return of_boss_hurt(stage, room);
  case EVENT_BOUNCED: return ours ? MECHANIC_GEL | MECHANIC_BLUE : 0;
  default: return 0;
  }
}

static int of_player(const stage_t *stage, const room_t *room, const player_t *player) {
  const body_t *body = &player->body;
  int used = player->wall && !player->dash.charge ? ABILITY_WALL_JUMP : 0;
  used |= player->charging && player->springy ? MECHANIC_GEL | MECHANIC_BLUE : 0;
  used |= body->support != NONE && stage->things[body->support].kind == KIND_PLATFORM
              ? MECHANIC_PLATFORM
              : 0;
  for (int i = 0; i < room->span_count; i++) {
    rect_t span = room_spans(stage, room)[i];
    bool touched = rect_overlaps(span, rect_grown(body->box, WALL_JUMP_REACH + 1, 1));
    EACH_CUBE (cube, stage) {
      const body_t *held_up = &room->things[cube].body;
      touched =
          touched || (held_up->present && rect_overlaps(span, rect_grown(held_up->box, 1, 1)));
    }
    used |= touched ? MECHANIC_BRIDGE : 0;
  }
  return used;
}

int mechanics_used(const stage_t *stage, const room_t *room, const events_t *events) {
  int used = room->paint_count ? of_sliding(stage, room) : 0;
  EACH_PLAYER (player, room) {
    used |= of_player(stage, room, player);
  }
  for (int i = 0; i < events->count; i++) {
    used |= of_event(stage, room, &events->list[i]);
  }
  return used;
}
