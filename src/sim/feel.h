// Every number that decides how the game feels. Pixels and ticks; fixed point where a fraction
// matters. Changing one changes replays: raise RULES_VERSION.
#pragma once

#include "base/fixed.h"

enum {
  RULES_VERSION = 1,
  TICKS_PER_SECOND = 60,

  GRAVITY = FIXED(0.5),
  FASTEST_FALL = FIXED(24),

  RUN_SPEED = FIXED(6),
  RUN_ACCELERATION = FIXED(1.5),
  RUN_BRAKING = FIXED(1.65),

  // Upward speed is set afresh on each tick that the key is held, until it reaches the full speed.
  JUMP_BASE_SPEED = FIXED(4),
  JUMP_FIRST_CHARGE = FIXED(0.75),
  JUMP_CHARGE = FIXED(0.53125),
  JUMP_FULL_SPEED = FIXED(9),

  COYOTE_TICKS = 8,
  JUMP_BUFFER_TICKS = 15,
  CORNER_SLIP = 12,
  CEILING_GRAZE_TICKS = 4,
  HURT_INSET_X = 12,
  HURT_INSET_Y = 8,
  RESPAWN_TICKS = 24,

  // Horizontal speed kept each tick when flung or above run speed.
  AIR_KEEP_IDLE = FIXED(0.990),
  AIR_KEEP_WITH = FIXED(0.995),
  AIR_KEEP_AGAINST = FIXED(0.949),
  GROUND_KEEP_IDLE = FIXED(0.825),
  GROUND_KEEP_WITH = FIXED(0.837),
  GROUND_KEEP_AGAINST = FIXED(0.707),

  CUBE_AIR_KEEP = FIXED(0.995),
  CUBE_GROUND_KEEP = FIXED(0.917),
  CUBE_REST_SPEED = FIXED(0.55),
  CUBE_RETURN_TICKS = 30,
  GRAB_REACH = 32,
  CARRY_DISTANCE = 26,
  CARRY_EASE = 7,

  PORTAL_MIN_EXIT_SPEED = FIXED(7.2),
  PORTAL_MAX_EXIT_SPEED = FIXED(30),
  PORTAL_STEER_LOCK_TICKS = 3,
  PORTAL_STEER_FREE_SPEED = FIXED(18),
  U_TURN_GRACE_TICKS = 18, // a key still held from walking in does not walk straight back
  FUNNEL_REACH = 10,       // plus the body's speed, up to:
  FUNNEL_MAX_REACH = 32,
  PORTAL_FLOOR_SNAP = 36,

  SHOT_SPEED = 25,
  SHOT_INTERVAL_TICKS = 15,
};
