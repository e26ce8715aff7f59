#include "sim/physics/projectile.h"

#include "sim/bosses/proofreader.h"
#include "sim/physics/barrier.h"
#include "sim/physics/body.h"
#include "sim/physics/harm.h"
#include "sim/things/cube.h"
#include "sim/things/gel.h"

static void add(const sim_t *sim, bool is_blob, rect_t box, vec_t velocity, gel_t gel,
                mark_kind_t mark) {
  room_t *room = sim->room;
  if (room->projectile_count < projectile_capacity(sim->stage)) {
    room_projectiles(sim->stage, room)[room->projectile_count++] =
        (projectile_t){{.box = box, .velocity = velocity, .present = true, .support = NONE},
                       .is_blob = is_blob,
                       .gel = (uint8_t)gel,
                       .mark = (uint8_t)mark};
  }
}

void projectile_fire_bullet(const sim_t *sim, vec_t from, vec_t velocity) {
  projectile_fire_mark(sim, from, velocity, MARK_NONE);
}

void projectile_fire_mark(const sim_t *sim, vec_t from, vec_t velocity, mark_kind_t mark) {
  add(sim, false, rect_around(from, BULLET_SIZE, BULLET_SIZE), velocity, GEL_WATER, mark);
}

void projectile_throw_blob(const sim_t *sim, vec_t from, vec_t velocity, gel_t gel) {
  add(sim, true, rect_around(from, BLOB_SIZE, BLOB_SIZE), velocity, gel, MARK_NONE);
}

static body_ref_t ref_of(const projectile_t *projectile) {
  return projectile->is_blob ? ref_blob() : ref_bullet();
}

// The gel spreads along the face, as far as whatever would have stopped the blob.
static void splash(const sim_t *sim, const projectile_t *blob, int face) {
  dir_t along = dir_along(sim->stage->faces[face].facing);
  vec_t spread = dir_vec(along, (SPLASH_LENGTH - BLOB_SIZE) / 2);
  rect_t box = blob->body.box;
  span_t span = barrier_free_span(sim->stage, sim->room, rect_grown(box, spread.x, spread.y), along,
                                  vec_toward(rect_centre(box), along), BRIDGES_BAR);
  gel_paint(sim, face, span.low, span.high, blob->gel);
}

// False once it has met something.
static bool fly(const sim_t *sim, projectile_t *projectile) {
  body_t *body = &projectile->body;
  if (projectile->is_blob) {
    body_fall(sim->room, body);
  }
  if (body_move_through_nothing(sim, body)) {
    return true;
  }
  if (!collide_is_free(sim->stage, sim->room, body->box)) { // a solid has come over it
    return false;
  }
  motion_t motion = body_move(sim, body, ref_of(projectile));
  projectile->turned = projectile->turned || motion.left_by != NONE;
  if (projectile->mark && motion.left_by != NONE) {
    body->velocity = dir_vec(sim->room->portals[motion.left_by].facing, MARK_RETURN_SPEED);
  }
  int face = motion.contact.face.id;
  if (motion.stopped && projectile->is_blob && face != NONE) {
    splash(sim, projectile, face);
  }
  return !motion.stopped;
}

static bool strikes_player(const sim_t *sim, const body_t *bullet, const rect_t *hurt_boxes) {
  for (int i = 0; i < sim->room->player_count; i++) {
    player_t *player = &sim->room->players[i];
    if (rect_overlaps(bullet->box, hurt_boxes[i]) && player->body.present) {
      harm_hurt_player(sim, player, vec_sub(rect_centre(hurt_boxes[i]), bullet->velocity));
      return true;
    }
  }
  return false;
}

static bool strikes(const sim_t *sim, const projectile_t *bullet, const rect_t *hurt_boxes) {
  room_t *room = sim->room;
  rect_t box = bullet->body.box;
  EACH_CUBE (cube, sim->stage) {
    if (rect_overlaps(box, room->things[cube].body.box) && !cube_is_lost(room, cube)) {
      return true;
    }
  }
  if (!bullet->turned) {
    return strikes_player(sim, &bullet->body, hurt_boxes);
  }
  EACH_ENEMY (enemy, sim->stage) {
    if (room->things[enemy].body.present && rect_overlaps(box, room->things[enemy].body.box)) {
      harm_kill(sim, ref_thing(enemy));
      return true;
    }
  }
  return bullet->mark && proofreader_meets_mark(sim, &bullet->body);
}

void projectiles_step(const sim_t *sim) {
  room_t *room = sim->room;
  if (!room->projectile_count) {
    return;
  }
  projectile_t *all = room_projectiles(sim->stage, room);
  rect_t hurt_boxes[MAX_PLAYERS] = {0};
  for (int i = 0; i < room->player_count; i++) {
    hurt_boxes[i] = harm_hurt_box(room, ref_player(i));
  }
  for (int i = room->projectile_count - 1; i >= 0; i--) {
    projectile_t *projectile = &all[i];
    bool bullet = !projectile->is_blob;
    projectile->age++;
    if (!fly(sim, projectile) || (bullet && strikes(sim, projectile, hurt_boxes)) ||
        projectile->age > PROJECTILE_LIFE_TICKS || projectile->body.box.y > sim->stage->bounds.h) {
      sim_report(sim, bullet ? EVENT_BULLET_SPENT : EVENT_SPLASHED, ref_of(projectile),
                 rect_centre(projectile->body.box), projectile->gel);
      *projectile = all[--room->projectile_count];
    }
  }
}

void projectiles_disarm(const sim_t *sim) {
  projectile_t *all = room_projectiles(sim->stage, sim->room);
  for (int i = sim->room->projectile_count - 1; i >= 0; i--) {
    if (!all[i].is_blob) {
      all[i] = all[--sim->room->projectile_count];
    }
  }
}

void projectiles_drop_buried(const sim_t *sim) {
  projectile_t *all = room_projectiles(sim->stage, sim->room);
  for (int i = sim->room->projectile_count - 1; i >= 0; i--) {
    if (!collide_is_free(sim->stage, sim->room, all[i].body.box)) {
      all[i] = all[--sim->room->projectile_count];
    }
  }
}
