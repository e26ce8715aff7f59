#include "sim/bosses/brayer.h"

#include "draw/bosses/boss.h"

static bool is_dashing(const boss_t *boss) {
  return boss->attack != ATTACK_SPATTER &&
         (boss->mode == BOSS_WARNING || boss->mode == BOSS_ATTACKING);
}

static void draw_leap_path(const frame_t *frame, point_t from, point_t to) {
  enum { DOTS = 14 };
  for (int dot = 0; dot < DOTS; dot++) {
    float share = ((float)dot + frame_cycle(frame, 16, 0)) / DOTS;
    point_t at = point_mix(from, to, share);
    at.y -= 4 * BRAYER_LEAP_HEIGHT * share * (1 - share);
    paint_turned(frame->painter, SPRITE(frame, boss_lamp), at, 0, 0.65F, frame->inks->red);
  }
}

// Its way there, in red, and the place where gel is wanted, in that gel's colour.
static void draw_mark(const frame_t *frame, const actor_t *actor) {
  const boss_t *boss = actor->state;
  int gel = (int)brayer_weakness(boss->hits);
  ink_t ink = art_gel_ink(frame->art, gel);
  point_t mark = point_of(boss->to);
  float floor = (float)rect_bottom(actor->arena);
  paint_gradient(frame->painter,
                 (area_t){mark.x - BRAYER_GRIP, (float)actor->arena.y, mark.x + BRAYER_GRIP, floor},
                 ink_faded(ink, 0.16F), ink_faded(ink, 0.5F));
  if (boss->attack == ATTACK_CHARGE) {
    draw_flow(frame, actor->at, mark, frame->inks->red);
  } else {
    draw_leap_path(frame, point_of(boss->from), mark);
  }
  float left = boss->mode == BOSS_WARNING ? 1 - actor->age / (float)brayer_warning_ticks(boss) : 0;
  paint_turned(frame->painter, SPRITE(frame, ring), mark, 0, 1.7F, frame->inks->red);
  paint_turned(frame->painter, SPRITE(frame, ring), mark, 0, 1.7F * left, frame->inks->red);
  paint_turned(frame->painter, NTH_SPRITE(frame, blob, gel),
               (point_t){mark.x, mark.y + 4 * sinf(frame->time / 7)}, 0, 1.5F, UNTINTED);
}

// How far its body is tipped towards where it faces, in radians.
static float lean_of(const frame_t *frame, const actor_t *actor) {
  const boss_t *boss = actor->state;
  bool charges = boss->attack == ATTACK_CHARGE;
  switch ((boss_mode_t)boss->mode) {
  case BOSS_WARNING: return (charges ? 0.4F : -0.25F) * ease_out(actor->age, 40);
  case BOSS_ATTACKING: // it lies back to charge, low enough to be jumped over
    if (charges) {
      return mix(0.4F, -1.3F, ease_out(actor->age, 10)) +
             (boss->leg ? 0.15F * sinf(frame->time) : 0);
    }
    return mix(-0.25F, 0.25F, ease_out(actor->age, 20));
  case BOSS_SPENT:
  case BOSS_REELING:
    return (charges ? -1.2F : 0.3F) * cosf(actor->age / 6) * (1 - ease_out(actor->age, 70));
  default: return mix(0.3F, 0, actor->awake) + 0.06F * sinf(frame->time / 22);
  }
}

void draw_brayer(const frame_t *frame, const actor_t *actor) {
  const boss_t *boss = actor->state;
  if (boss->mode == BOSS_BEATEN && actor->age > BOSS_WRECK_TICKS) {
    return;
  }
  if (is_dashing(boss) && !brayer_is_slipping(boss)) {
    draw_mark(frame, actor);
  }
  draw_barrage_warning(frame, actor, brayer_mouth(boss));

  float side = boss->side == DIR_LEFT ? -1 : 1;
  bool revs = is_dashing(boss) && boss->mode == BOSS_WARNING;
  float wound = revs ? actor->age / (float)brayer_warning_ticks(boss) : 0;
  float spin = actor->at.x / BRAYER_RADIUS + side * 6 * TURN * wound * wound;
  transform_t axle = actor_part(actor, transform_pose(actor->at, 0, (point_t){1, 1}), 0);
  paint_turned(frame->painter, SPRITE(frame, brayer_drum), axle.shift, spin, 1, actor->tint);
  for (int drop = 0; is_dashing(boss) && drop < 6; drop++) {
    float flown = frame_cycle(frame, 18, (float)drop / 6);
    point_t way = {-side * (30 + 110 * flown), BRAYER_RADIUS - 110 * flown * scatter(drop)};
    paint_turned(frame->painter, SPRITE(frame, speck), point_add(actor->at, way), 0,
                 2 * (1 - flown), frame->inks->ink);
  }

  float squash = 0.025F * sinf(frame->time / 13) + (boss->attack == ATTACK_LEAP ? 0.2F * wound : 0);
  transform_t pose = actor_part(actor, transform_pose(actor->at, 0, (point_t){1, 1}), 1);
  pose = transform_within(&pose, transform_pose((point_t){0}, side * lean_of(frame, actor),
                                                (point_t){side * (1 + squash), 1 - squash}));
  draw_actor_crest(frame, actor, &pose, (point_t){0, -196}, 20);
  paint_posed(frame->painter, SPRITE(frame, brayer_body), pose, actor->tint);
  draw_actor_eye(frame, actor, &pose, (point_t){-9, -130}, 1);
  draw_actor_eye(frame, actor, &pose, (point_t){35, -130}, -1);
  for (int lamp = 0; lamp < BOSS_HITS_A_PHASE; lamp++) {
    int hit = fight_phase(boss) * BOSS_HITS_A_PHASE + lamp;
    draw_actor_lamp(frame, actor, transform_apply(&pose, (point_t){23 * (float)(lamp - 1), -71}),
                    hit, art_gel_ink(frame->art, (int)brayer_weakness(hit)));
  }
}
