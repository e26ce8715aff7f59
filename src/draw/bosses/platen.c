#include "sim/bosses/platen.h"

#include "draw/bosses/boss.h"

#define CORE_ART_LENGTH 116.0F

static void draw_warning(const frame_t *frame, const actor_t *actor) {
  const boss_t *boss = actor->state;
  float share = boss->mode == BOSS_WARNING ? actor->age / (float)platen_warning_ticks(boss) : 1;
  area_t column = area_of(platen_box(boss));
  column.top = column.bottom;
  column.bottom = (float)rect_bottom(actor->arena);
  ink_t red = frame->inks->red;
  paint_gradient(frame->painter, column, ink_faded(red, 0.1F),
                 ink_faded(red, mix(0.35F, 0.7F, share)));
  draw_flow(frame, (point_t){actor->at.x, column.top}, (point_t){actor->at.x, column.bottom}, red);
  vec_t places[PLATEN_MAX_TYPE];
  for (int i = platen_loose_type(frame->stage, boss, places) - 1; i >= 0; i--) {
    draw_shot_line(frame, point_of(places[i]), (point_t){(float)places[i].x, column.bottom}, share);
  }
}

// The coil stands out of the hatch, and sinks back as the time runs out. Arrows show the way in.
static void draw_hatch(const frame_t *frame, const actor_t *actor) {
  const boss_t *boss = actor->state;
  rect_t hatch = platen_hatch(boss);
  point_t mouth = point_add(point_of(rect_centre(rect_side(hatch, boss->side, 0))),
                            point_sub(actor->at, point_of(boss->at)));
  point_t out = point_of(dir_vec(boss->side, 1));
  float space = (float)(rect_lead(actor->arena, boss->side) - rect_lead(hatch, boss->side));
  draw_flow(frame, point_add(mouth, point_scale(out, space)), mouth, frame->inks->signal);
  float heat = (float)boss->heat / PLATEN_BURN_TICKS;
  float open = ease_pop(actor->age, 14) * clamp((PLATEN_OPEN_TICKS - actor->age) / 60, 0, 1);
  paint_turned(frame->painter, SPRITE(frame, halo), mouth, frame->time / 20, open * (1.2F + heat),
               frame->inks->signal);
  transform_t pose = transform_facing(mouth, boss->side);
  point_t stretch = {(float)rect_extent(hatch, dir_along(boss->side)) / CORE_ART_LENGTH,
                     1.2F * open};
  paint_posed(frame->painter, SPRITE(frame, platen_core),
              transform_within(&pose, transform_pose((point_t){0}, 0, stretch)),
              ink_mix(UNTINTED, frame->inks->red, heat));
}

static void draw_hanger(const frame_t *frame, const actor_t *actor, float top) {
  float ceiling = (float)actor->arena.y;
  for (int length = 0; top - (float)length > ceiling; length += CELL) {
    paint_sprite(frame->painter, SPRITE(frame, platen_screw),
                 (point_t){actor->at.x, top - (float)length}, UNTINTED);
  }
  paint_area(frame->painter,
             (area_t){actor->at.x - 64, ceiling - CELL, actor->at.x + 64, ceiling + 12},
             frame->inks->mass);
  for (int side = -1; side <= 1; side += 2) {
    paint_turned(frame->painter, SPRITE(frame, boss_joint),
                 (point_t){actor->at.x + 56 * (float)side, ceiling}, actor->at.x / 16, 1, UNTINTED);
  }
}

static void draw_steam(const frame_t *frame, const actor_t *actor) {
  enum { PUFFS = 8 };
  for (int puff = 0; puff < PUFFS; puff++) {
    float flown = frame_cycle(frame, 44, (float)puff / PUFFS);
    point_t way = {(puff & 1 ? 1.0F : -1.0F) * (80 + 60 * flown * scatter(puff)),
                   -100 - 90 * flown};
    paint_turned(frame->painter, SPRITE(frame, dot), point_add(actor->at, way), 0,
                 1.1F * sinf(flown * TURN / 2), ink_faded(frame->inks->paper, 0.8F));
  }
}

void draw_platen(const frame_t *frame, const actor_t *actor) {
  const boss_t *boss = actor->state;
  if (boss->mode == BOSS_BEATEN && actor->age > BOSS_WRECK_TICKS) {
    return;
  }
  float squash = 0.012F * sinf(frame->time / 15);
  point_t at = actor->at;
  bool slams = boss->mode == BOSS_ATTACKING;
  if (boss->mode == BOSS_WARNING || (slams && boss->timer < PLATEN_SLAM_TICKS)) {
    draw_warning(frame, actor);
    at.y -= slams ? 0 : 22 * ease_out(actor->age, (float)platen_warning_ticks(boss));
    squash = slams ? -0.06F : 0.04F;
  } else if (slams) {
    squash = 0.14F * (1 - ease_pop(actor->age - PLATEN_SLAM_TICKS, PLATEN_HOLD_TICKS));
    at.y += squash * PLATEN_HEIGHT / 2;
  }
  if (boss->mode != BOSS_BEATEN || actor->age < BOSS_SHUDDER_TICKS) {
    draw_hanger(frame, actor, at.y - 90);
  }
  if (boss->mode >= BOSS_SPENT || boss->mode == BOSS_WAKING) {
    draw_steam(frame, actor);
  }

  float swing = clamp((float)(boss->at.x - room_boss(frame->stage, frame->before)->at.x) / 120,
                      -0.12F, 0.12F);
  transform_t whole = transform_pose(at, swing, (point_t){1 + squash, 1 - squash});
  for (int side = -1; side <= 1; side += 2) {
    transform_t part = actor_part(actor, whole, 3 + side);
    paint_turned(frame->painter, SPRITE(frame, platen_wheel),
                 transform_apply(&part, (point_t){88 * (float)side, 42}),
                 (float)side * (at.y / 30 + frame->time * (float)(1 + fight_phase(boss)) / 50),
                 0.9F, actor->tint);
  }
  transform_t pose = actor_part(actor, whole, 1);
  draw_actor_crest(frame, actor, &pose, (point_t){0, -98}, 58);
  if (boss->mode == BOSS_SPENT) {
    draw_hatch(frame, actor);
  }
  paint_posed(frame->painter, SPRITE(frame, platen_body), pose, actor->tint);
  draw_actor_eye(frame, actor, &pose, (point_t){-33, -24}, 1);
  draw_actor_eye(frame, actor, &pose, (point_t){33, -24}, -1);
  for (int lamp = 0; lamp < BOSS_HITS_A_PHASE; lamp++) {
    draw_actor_lamp(frame, actor, transform_apply(&pose, (point_t){25 * (float)(lamp - 1), -70}),
                    fight_phase(boss) * BOSS_HITS_A_PHASE + lamp, frame->inks->signal);
  }
}
