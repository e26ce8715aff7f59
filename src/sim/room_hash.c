#include "sim/room.h"

#include "sim/pools.h"

static hash_t hash_body(hash_t hash, const body_t *body) {
  return HASH(hash_rect(hash, body->box), body->velocity.x, body->velocity.y, body->remainder.x,
              body->remainder.y, body->present, body->grounded, body->emerging, body->ballistic,
              body->gel, body->slope, body->support, body->fizzler, body->warps);
}

static hash_t hash_player(hash_t hash, const player_t *player) {
  const dash_t *dash = &player->dash;
  hash = HASH(hash, dash->ticks, dash->endless, dash->dir, dash->charge, dash->rest, dash->spent,
              dash->speed, dash->speed_after);
  return HASH(hash_body(hash, &player->body), player->facing, player->stale_move, player->jump_held,
              player->charging, player->flung, player->coyote, player->jump_buffer, player->graze,
              player->steer_lock, player->stale_ticks, player->respawn, player->jump_speed,
              player->carried, player->grip.x, player->grip.y, player->wall, player->springy,
              player->air_jumped, player->at_exit, player->has_left, player->checkpoint,
              player->health, player->invulnerable, player->rope, player->rope_length);
}

static hash_t hash_portals(hash_t hash, const room_t *room, int owner) {
  const gun_t *gun = &room->players[owner].gun;
  hash = HASH(hash, gun->ready_at, gun->waiting);
  for (int end = 0; end < PORTAL_COUNT; end++) {
    const portal_t *portal = &room->portals[portal_number(owner, end)];
    const shot_t *shot = &gun->shots[end];
    hash = HASH(hash, portal->open, portal->on_gel, portal->opened_at, portal->centre.x,
                portal->centre.y, (int)portal->facing, gun->aims[end].x, gun->aims[end].y,
                shot->flying, shot->travelled, shot->end.point.x, shot->end.point.y,
                shot->end.distance, (int)shot->end.facing, shot->ray.origin.x, shot->ray.origin.y,
                shot->ray.heading.x, shot->ray.heading.y);
  }
  return hash;
}

static hash_t hash_pools(hash_t hash, const room_t *room, const stage_t *stage) {
  for (int i = 0; i < room->span_count; i++) {
    hash = hash_rect(hash, room_spans(stage, room)[i]);
  }
  for (int i = 0; i < room->paint_count; i++) {
    const paint_t *paint = &room_paint(stage, room)[i];
    hash = HASH(hash, paint->face, paint->low, paint->high, (int)paint->gel);
  }
  if (stage->kinds[KIND_BOSS].count) {
    const boss_t *boss = room_boss(stage, room);
    hash = HASH(hash, boss->mode, boss->attack, boss->side, boss->leg, boss->hits, boss->round,
                boss->timer, boss->heat, boss->heated_at, (int)boss->heated_from, boss->at.x,
                boss->at.y, boss->from.x, boss->from.y, boss->to.x, boss->to.y, boss->aim.x,
                boss->aim.y);
  }
  for (int i = 0; i < room->projectile_count; i++) {
    const projectile_t *projectile = &room_projectiles(stage, room)[i];
    hash = HASH(hash_body(hash, &projectile->body), projectile->is_blob, projectile->age,
                projectile->gel, projectile->mark, projectile->turned);
  }
  return hash;
}

hash_t room_hash(const room_t *room, const stage_t *stage) {
  const cutscenes_t *cutscenes = &room->cutscenes;
  hash_t hash = HASH(HASH_START, room->tick, room->abilities, (int)(uint32_t)room->flags,
                     (int)(uint32_t)(room->flags >> 32), room->exit, room->music,
                     assists_buttons(room->assists), cutscenes->count, cutscenes->command,
                     cutscenes->elapsed, cutscenes->resume, cutscenes->chosen, cutscenes->picture,
                     cutscenes->camera, cutscenes->faded, cutscenes->dimmed);
  for (int i = 0; i < cutscenes->count; i++) {
    hash = hash_int(hash, cutscenes->queue[i]);
  }
  for (int i = 0; i < room->player_count; i++) {
    hash = hash_portals(hash_player(hash, &room->players[i]), room, i);
  }
  for (const thing_state_t *thing = room->things; thing < room->things + stage->thing_count;
       thing++) {
    hash = HASH(hash_body(hash, &thing->body), thing->on, thing->inputs, thing->changed_at,
                thing->touched_at, thing->powered, thing->mode, thing->facing, thing->leg,
                thing->timer, thing->aim.x, thing->aim.y, thing->waypoint.x, thing->waypoint.y);
  }
  return hash_pools(hash, room, stage);
}
