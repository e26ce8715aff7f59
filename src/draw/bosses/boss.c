#include "draw/bosses/boss.h"

#include "draw/things/things.h"
#include "sim/bosses/barrage.h"
#include "sim/physics/ray.h"

#define FLASH_TICKS 24.0F
#define FLOW_GAP 56.0F
#define BEAD_GAP 64.0F

transform_t actor_part(const actor_t *actor, transform_t pose, int part) {
  float flown = actor->age - BOSS_SHUDDER_TICKS;
  if (actor->state->mode != BOSS_BEATEN || flown <= 0) {
    return pose;
  }
  float aside = scatter(7 * part + 3) - 0.5F;
  point_t way = {14 * aside * flown, (0.2F * flown - mix(6, 12, scatter(part))) * flown};
  return transform_within(&pose, transform_pose(way, aside * flown / 5, (point_t){1, 1}));
}

void draw_actor_eye(const frame_t *frame, const actor_t *actor, const transform_t *pose, point_t at,
                    float inward) {
  ink_t ink = frame->inks->ink;
  boss_mode_t mode = actor->state->mode;
  float open = frame_cycle(frame, 190, 0) < 0.03F ? 0.1F : greater(actor->awake, 0.1F);
  bool angry = mode == BOSS_WARNING || mode == BOSS_ATTACKING;
  point_t centre = transform_apply(pose, at);
  paint_posed(frame->painter, SPRITE(frame, boss_eye),
              transform_within(pose, transform_pose(at, 0, (point_t){0.9F, 0.9F * open})),
              UNTINTED);
  if (open > 0.5F) {
    point_t look = actor->dazed ? point_polar(inward * frame->time / 4, 1) : actor->gaze;
    paint_turned(frame->painter, SPRITE(frame, dot), point_add(centre, point_scale(look, 9)), 0,
                 angry ? 0.32F : 0.48F, ink);
  }
  float frown = angry ? 10 : 5 * actor->awake;
  frown = actor->dazed || mode == BOSS_SPENT ? -6 : frown;
  paint_stroke(
      frame->painter,
      (stroke_point_t[]){
          {transform_apply(pose, (point_t){at.x - 23 * inward, at.y - 19 - frown}), 6, ink},
          {transform_apply(pose, (point_t){at.x + 21 * inward, at.y - 19 + frown}), 13, ink}},
      2);
}

void draw_actor_lamp(const frame_t *frame, const actor_t *actor, point_t at, int hit, ink_t ink) {
  int taken = actor->state->hits;
  float size = hit == taken ? 1.1F + 0.12F * actor->awake * sinf(frame->time / 6) : 1;
  paint_turned(frame->painter, SPRITE(frame, boss_lamp), at, 0, hit < taken ? 0.7F : size,
               hit < taken ? frame->inks->iron : ink);
}

void draw_actor_crest(const frame_t *frame, const actor_t *actor, const transform_t *pose,
                      point_t at, float gap) {
  const boss_t *boss = actor->state;
  int lost = boss->hits / BOSS_HITS_A_PHASE;
  bool shedding = actor->dazed && boss->hits % BOSS_HITS_A_PHASE == 0;
  for (int nib = lost - shedding; nib < BOSS_PHASES; nib++) {
    static const float SIDES[BOSS_PHASES] = {-1, 1, 0};
    float side = SIDES[nib];
    float flown = nib < lost ? actor->age : 0;
    point_t root = {at.x + side * (gap + 4 * flown), at.y + (0.25F * flown - 8) * flown};
    float angle =
        side * (0.2F + 0.25F * actor->awake) + 0.06F * sinf(frame->time / 9 + side) + flown / 5;
    paint_posed(frame->painter, SPRITE(frame, boss_nib),
                transform_within(pose, transform_pose(root, angle, (point_t){0.9F, 0.9F})),
                UNTINTED);
  }
}

void draw_flow(const frame_t *frame, point_t from, point_t to, ink_t ink) {
  point_t span = point_sub(to, from);
  float length = point_length(span);
  float angle = point_angle(span) + TURN / 4;
  float start = frame_cycle(frame, 24, 0);
  for (int i = 0; ((float)i + start) * FLOW_GAP < length; i++) {
    paint_turned(frame->painter, SPRITE(frame, boss_arrow),
                 point_mix(from, to, ((float)i + start) * FLOW_GAP / length), angle, 1, ink);
  }
}

// Faint and beaded, so that it is not taken for a laser.
void draw_shot_line(const frame_t *frame, point_t from, point_t to, float share) {
  ink_t red = frame->inks->red;
  float length = point_length(point_sub(to, from));
  float start = frame_cycle(frame, 30, 0);
  paint_line(frame->painter, from, to, 2, ink_faded(red, mix(0.25F, 0.5F, share)));
  for (int i = 0; ((float)i + start) * BEAD_GAP < length; i++) {
    paint_turned(frame->painter, SPRITE(frame, speck),
                 point_mix(from, to, ((float)i + start) * BEAD_GAP / length), 0,
                 mix(0.8F, 1.3F, share), red);
  }
  paint_turned(frame->painter, SPRITE(frame, ring), to, 0, mix(0.7F, 0.4F, share), red);
}

void draw_barrage_warning(const frame_t *frame, const actor_t *actor, vec_t muzzle) {
  const boss_t *boss = actor->state;
  const barrage_t *barrage = &BARRAGES[boss->attack];
  for (int line = 0; boss->mode == BOSS_WARNING && line < barrage->lines; line++) {
    ray_t ray = {muzzle, barrage_heading(boss, 0, line)};
    draw_shot_line(frame, point_of(muzzle),
                   point_of(ray_cast(frame->stage, ray, STOPS_BODIES, ANY_DISTANCE).point),
                   actor->age / (float)barrage->warning);
  }
}

static actor_t actor_of(const frame_t *frame, int thing) {
  const boss_t *boss = room_boss(frame->stage, frame->now);
  const boss_t *before = room_boss(frame->stage, frame->before);
  actor_t actor = {.state = boss,
                   .arena = fight_arena(frame->stage),
                   .at = point_of(boss->at),
                   .age = (float)boss->timer + frame->blend,
                   .awake = boss->mode > BOSS_WAKING ? 1.0F : 0.0F,
                   .dazed = boss->mode >= BOSS_REELING,
                   .tint = UNTINTED};
  if (boss->mode != BOSS_ASLEEP) { // a retry puts it home at a stroke
    actor.at = point_mix(point_of(before->at), actor.at, frame->blend);
  }
  actor.gaze = point_resized(point_sub(point_of(fight_target(frame->now, boss)), actor.at), 1);
  float shake = 0;
  if (boss->mode == BOSS_WAKING) {
    actor.awake = ease_pop(actor.age, 20);
    shake = 4 * sinf(actor.age / BOSS_WAKING_TICKS * TURN / 2);
  } else if (boss->mode == BOSS_BEATEN) {
    actor.age = frame_age(frame, frame->now->things[thing].changed_at);
    shake = actor.age < BOSS_SHUDDER_TICKS ? 7 : 0;
  } else if (boss->mode == BOSS_REELING) {
    shake = 10 * (1 - ease_out(actor.age, 50));
  }
  if (actor.dazed) {
    actor.tint = ink_mix(frame->inks->red, UNTINTED, clamp(actor.age / FLASH_TICKS, 0, 1));
  }
  actor.at = point_add(actor.at, (point_t){shake * sinf(frame->idle_time * 1.9F),
                                           shake * sinf(frame->idle_time * 1.3F) / 2});
  return actor;
}

static void draw_boss(const frame_t *frame, int thing) {
  static draw_actor_t *const DRAW[BOSS_COUNT] = {[BOSS_BRAYER] = draw_brayer,
                                                 [BOSS_PLATEN] = draw_platen,
                                                 [BOSS_PROOFREADER] = draw_proofreader};
  if (frame->now->things[thing].on && frame->now->things[thing].changed_at == LONG_AGO) {
    return;
  }
  actor_t actor = actor_of(frame, thing);
  if (actor.state->mode == BOSS_BEATEN && actor.age < BOSS_WRECK_TICKS) {
    float size = 3 * sinf(actor.age / BOSS_WRECK_TICKS * TURN / 2);
    paint_turned(frame->painter, SPRITE(frame, rays), actor.at, frame->idle_time / 30, size,
                 frame->inks->signal);
  }
  DRAW[frame->stage->things[thing].variant](frame, &actor);
}

// An upright phone shows only a part of the arena.
static void draw_mark(const frame_t *frame, int thing) {
  enum { MARGIN = 44 };
  (void)thing;
  vec_t boss = room_boss(frame->stage, frame->now)->at;
  if (boss_fight_is_on(frame->stage, frame->now) && !frame_shows(frame, boss)) {
    point_t at = frame_point_out(frame, boss, MARGIN, frame->inks->red);
    paint_turned(frame->painter, SPRITE(frame, dot), at, 0, 1.3F * frame->pixel_size,
                 frame->inks->red);
    paint_turned(frame->painter, SPRITE(frame, boss_nib), at, 0, 0.6F * frame->pixel_size,
                 UNTINTED);
  }
}

const kind_look_t BOSS_LOOK = {{[LAYER_BOSSES] = draw_boss, [LAYER_MARKS] = draw_mark}};
