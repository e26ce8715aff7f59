// What the bosses' pictures share. Each is posed from its state and the time, and keeps nothing.
#pragma once

#include "draw/paint/frame.h"
#include "sim/bosses/fight.h"

// A boss as this frame sees it.
typedef struct {
  const boss_t *state;
  rect_t arena;
  point_t at;   // blended, and shaking after a hit
  point_t gaze; // towards the player, of length one
  float age;    // ticks in its mode; once it is beaten, since then
  float awake;  // from 0 to 1
  bool dazed;   // reeling or beaten
  ink_t tint;   // which flashes at a hit
} actor_t;

// How long a beaten boss shudders before it comes apart, and how long the pieces fly.
#define BOSS_SHUDDER_TICKS 70.0F
#define BOSS_WRECK_TICKS 160.0F

typedef void draw_actor_t(const frame_t *frame, const actor_t *actor);
draw_actor_t draw_brayer, draw_platen, draw_proofreader;

// The pose of one of its parts: as it is, until the boss comes apart and each flies its own way.
transform_t actor_part(const actor_t *actor, transform_t pose, int part);

// An eye under a brow, at `at` in `pose`. `inward` is the side, -1 or 1, on which its nose is.
void draw_actor_eye(const frame_t *frame, const actor_t *actor, const transform_t *pose, point_t at,
                    float inward);

// The lamp for one of its BOSS_HITS: `ink` until that hit has been taken.
void draw_actor_lamp(const frame_t *frame, const actor_t *actor, point_t at, int hit, ink_t ink);

// A crest of one nib for each phase that is left, fanned out from `at` in `pose`.
void draw_actor_crest(const frame_t *frame, const actor_t *actor, const transform_t *pose,
                      point_t at, float gap);

// A row of arrowheads that flows from one point to the other.
void draw_flow(const frame_t *frame, point_t from, point_t to, ink_t ink);

// The path of a shot to come, which grows bolder as `share` goes from 0 to 1.
void draw_shot_line(const frame_t *frame, point_t from, point_t to, float share);

// The lines of the barrage that it is warning of, if it is.
void draw_barrage_warning(const frame_t *frame, const actor_t *actor, vec_t muzzle);
