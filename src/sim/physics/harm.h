// What the room and its enemies do to a body, whichever kind it is.
#pragma once

#include "sim/state.h"

// The part of a body that can be harmed: outside any pocket and, for a player, a little smaller.
rect_t harm_hurt_box(const room_t *room, body_ref_t who);

// Whether a body is present, with some of that part in `box`.
static inline bool harm_reaches(const room_t *room, rect_t box, body_ref_t who) {
  const body_t *body = room_body(room, who);
  return body->present && rect_overlaps(box, body->box) &&
         rect_overlaps(box, harm_hurt_box(room, who));
}

// A player dies, a cube is lost, an enemy is beaten.
void harm_kill(const sim_t *sim, body_ref_t who);

// Costs one health, knocks the player away from `from`, and leaves a moment's invulnerability.
void harm_hurt_player(const sim_t *sim, player_t *player, vec_t from);

// The same for each player whose hurt box is in `box`.
void harm_hurt_players_in(const sim_t *sim, rect_t box, vec_t from);

// Whether a body has met spikes or acid.
bool harm_meets_hazard(const stage_t *stage, const room_t *room, body_ref_t who);
