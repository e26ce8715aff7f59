// Moves boxes through a room: the one path for players, cubes, enemies, gel and bullets.
#pragma once

#include "sim/physics/collide.h"

typedef struct {
  int stopped;       // a bit for each direction in which it met something
  contact_t contact; // the last of those
  bool bounced;      // off blue gel
  fixed_t impact;    // its speed on landing, if it has just landed
  int left_by;       // the portal that it came out of, or NONE
} motion_t;

// A body at rest at `box`, which drawing will not blend to.
void body_place(body_t *body, rect_t box);

// Notes any fizzler in the stretch that a body has just covered from `from`.
void body_note_fizzler(const sim_t *sim, body_t *body, rect_t from);

// Moves a body along a way that is known to be free. Every such move goes through here, so that no
// run of them within a tick can take it over a fizzler.
static inline void body_shift(const sim_t *sim, body_t *body, dir_t dir, int distance) {
  rect_t from = body->box;
  body->box = rect_moved(from, dir_vec(dir, distance));
  if (distance && sim->stage->kinds[KIND_FIZZLER].count) {
    body_note_fizzler(sim, body, from);
  }
}

// One tick of gravity.
void body_fall(const room_t *room, body_t *body);

// One tick of what the air or the floor does to a body that is not steering.
void body_drag(const room_t *room, body_t *body);

// Advances `body`, which is `who`, by its velocity: x then y, over slopes, off gel and through any
// portal on the way. It never ends inside a solid.
motion_t body_move(const sim_t *sim, body_t *body, body_ref_t who);

// Whole pixels to move this tick; the rest stays in `remainder`. Rounding down the screen makes a
// resting body press on its floor every tick.
static inline int body_take_pixels(fixed_t *remainder, fixed_t speed, bool level) {
  *remainder += speed;
  int pixels = level ? fixed_round(*remainder) : fixed_ceil(*remainder);
  *remainder -= pixels * FIXED_ONE;
  return pixels;
}

// What body_move would do to a projectile with nothing near it, at a fraction of the cost.
// False, with nothing changed, if there is something near.
static inline bool body_move_through_nothing(const sim_t *sim, body_t *body) {
  vec_t remainder = body->remainder;
  rect_t moved =
      rect_moved(body->box, (vec_t){body_take_pixels(&remainder.x, body->velocity.x, true),
                                    body_take_pixels(&remainder.y, body->velocity.y, false)});
  if (!collide_is_empty(sim->stage, sim->room, rect_union(body->box, moved))) {
    return false;
  }
  body->box = moved;
  body->remainder = remainder;
  body->emerging = false;
  return true;
}

// Moves a body as far as it can go when a solid pushes or carries it.
void body_shove(const sim_t *sim, body_ref_t who, dir_t dir, int distance);
