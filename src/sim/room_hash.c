#include "sim/room.h"

static hash_t hash_body(hash_t hash, const body_t *body) {
  return HASH(hash_rect(hash, body->box), body->velocity.x, body->velocity.y, body->remainder.x,
              body->remainder.y, body->present, body->grounded, body->emerging);
}

static hash_t hash_player(hash_t hash, const player_t *player) {
  return HASH(hash_body(hash, &player->body), player->facing, player->stale_move, player->jump_held,
              player->charging, player->flung, player->coyote, player->jump_buffer, player->graze,
              player->steer_lock, player->stale_ticks, player->respawn, player->jump_speed,
              player->carried, player->grip.x, player->grip.y);
}

static hash_t hash_portals(hash_t hash, const room_t *room) {
  hash = HASH(hash, room->gun.ready_at, room->gun.waiting);
  for (int which = 0; which < PORTAL_COUNT; which++) {
    const portal_t *portal = &room->portals[which];
    const shot_t *shot = &room->gun.shots[which];
    hash = HASH(hash, portal->open, portal->centre.x, portal->centre.y, (int)portal->facing,
                room->gun.aims[which].x, room->gun.aims[which].y, shot->flying, shot->travelled,
                shot->end.point.x, shot->end.point.y);
  }
  return hash;
}

hash_t room_hash(const room_t *room, const stage_t *stage) {
  const cutscenes_t *cutscenes = &room->cutscenes;
  hash_t hash = HASH(HASH_START, room->tick, room->abilities, (int)(uint32_t)room->flags,
                     (int)(uint32_t)(room->flags >> 32), room->checkpoint, room->exit,
                     cutscenes->count, cutscenes->command, cutscenes->elapsed);
  for (int i = 0; i < cutscenes->count; i++) {
    hash = hash_int(hash, cutscenes->queue[i]);
  }
  hash = hash_portals(hash_player(hash, &room->player), room);
  for (const thing_state_t *thing = room->things; thing < room->things + stage->thing_count;
       thing++) {
    hash = HASH(hash_body(hash, &thing->body), thing->on, thing->inputs, thing->changed_at,
                thing->touched_at);
  }
  return hash;
}
