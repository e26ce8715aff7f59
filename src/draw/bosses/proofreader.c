#include "sim/bosses/proofreader.h"

#include "draw/bosses/boss.h"
#include "sim/bosses/barrage.h"

#define GLASS_RADIUS 67.0F
#define LAMP_RADIUS 78.0F
#define PEN_REACH 128.0F

static const float CRACK_ANGLES[BOSS_PHASES] = {-0.4F, -2.8F, -1.6F};

static void draw_rod(const frame_t *frame, point_t from, point_t to, float width) {
  paint_line(frame->painter, from, to, width + 6, frame->inks->ink);
  paint_line(frame->painter, from, to, width, frame->inks->brass);
}

// Two rods, each `length` long if that will reach, with the elbow to the left of the way they go.
static void draw_arm(const frame_t *frame, point_t from, point_t to, float length, float width) {
  point_t span = point_sub(to, from);
  float half = point_length(span) / 2;
  float bend = sqrtf(greater(length * length - half * half, 0));
  point_t joints[] = {
      from, point_add(point_mix(from, to, 0.5F), point_resized((point_t){span.y, -span.x}, bend)),
      to};
  draw_rod(frame, joints[0], joints[1], width);
  draw_rod(frame, joints[1], joints[2], width);
  for (int i = 0; i < COUNT_OF(joints); i++) {
    paint_turned(frame->painter, SPRITE(frame, boss_joint), joints[i], bend / 20,
                 0.35F + width / 16, UNTINTED);
  }
}

// It parries on the side that it guards; otherwise it writes, and points at whoever is next.
static void draw_pen(const frame_t *frame, const actor_t *actor, point_t centre, float slump) {
  const boss_t *boss = actor->state;
  float haste = boss->mode == BOSS_ATTACKING ? 0.7F : 0.12F;
  point_t hand = {-150 + 9 * sinf(frame->time * haste),
                  70 + 6 * sinf(frame->time * haste * 1.7F) + 50 * slump};
  float angle = boss->mode == BOSS_WARNING || boss->mode == BOSS_ATTACKING
                    ? point_angle(point_of(boss->aim))
                    : 2.1F - 0.5F * slump;
  if (boss->side != DIR_UP && boss->mode != BOSS_BEATEN) {
    point_t out = point_of(dir_vec(boss->side, 1));
    hand = point_mix(hand, point_scale(out, PEN_REACH),
                     boss->mode == BOSS_REELING ? ease_pop(actor->age, 40) : 1);
    angle = point_angle(out) + TURN / 4 + 0.25F * sinf(frame->time / 5);
  }
  hand = point_add(centre, hand);
  draw_arm(frame, point_add(centre, (point_t){hand.x > centre.x + 40 ? 60 : -60, 50}), hand, 72, 4);
  paint_turned(frame->painter, SPRITE(frame, lens_pen), hand, angle, 1.1F, UNTINTED);
  paint_turned(frame->painter, SPRITE(frame, boss_joint), hand, angle, 0.6F, UNTINTED);
}

// Arrows on each side where a mark would get in.
static void draw_openings(const frame_t *frame, const actor_t *actor) {
  for (dir_t side = 0; side < DIR_COUNT; side++) {
    point_t out = point_of(dir_vec(side, 1));
    if (!proofreader_guards(actor->state, side)) {
      draw_flow(frame, point_add(actor->at, point_scale(out, 225)),
                point_add(actor->at, point_scale(out, 98)), frame->inks->signal);
    }
  }
}

// How far its lid is down, from 0 to 1.
static float droop_of(const frame_t *frame, const actor_t *actor, float slump) {
  if (actor->dazed) {
    return 0.85F * slump;
  }
  if (frame_cycle(frame, 230, 0) < 0.03F) {
    return 1;
  }
  if (actor->state->mode == BOSS_WARNING) {
    return mix(0.55F, 0.85F, ease_out(actor->age, 20));
  }
  return actor->state->mode == BOSS_ASLEEP ? 0.9F : 0.55F;
}

static void draw_eye(const frame_t *frame, const actor_t *actor, const transform_t *pose,
                     float slump) {
  const boss_t *boss = actor->state;
  point_t look = point_scale(actor->gaze, 26);
  if (boss->mode == BOSS_REELING) {
    look = point_polar(frame->time / 4, 20);
  }
  look.y += 6;
  point_t iris = transform_apply(pose, look);
  float pupil = actor->dazed || boss->mode == BOSS_ATTACKING ? 0.65F : 1.05F;
  float stung = 1 - ease_out(frame_age(frame, boss->heated_at), 16);
  float sore = 0.45F * (float)boss->heat / (float)proofreader_patience(boss);
  // The rim hides the soft edge of a dot drawn this large.
  paint_turned(frame->painter, SPRITE(frame, dot), pose->shift, 0, 4.8F,
               ink_mix(frame->inks->paper, frame->inks->red, greater(stung, sore)));
  paint_turned(frame->painter, SPRITE(frame, lens_iris), iris, frame->time / 90, 1, UNTINTED);
  paint_turned(frame->painter, SPRITE(frame, dot), iris, 0, mix(pupil, 1.3F, slump),
               frame->inks->ink);
  paint_turned(frame->painter, SPRITE(frame, speck), point_add(iris, (point_t){-11, -9}), 0, 1.5F,
               frame->inks->paper);
  float droop = droop_of(frame, actor, slump);
  float width = sqrtf(droop * (2 - droop)); // of the glass, at the lid's edge
  paint_posed(frame->painter, SPRITE(frame, lens_lid),
              transform_within(
                  pose, transform_pose((point_t){0, -GLASS_RADIUS}, 0, (point_t){width, droop})),
              UNTINTED);
  for (int crack = 0; crack < boss->hits / BOSS_HITS_A_PHASE; crack++) {
    paint_posed(
        frame->painter, SPRITE(frame, lens_crack),
        transform_within(pose, transform_pose((point_t){0}, CRACK_ANGLES[crack], (point_t){1, 1})),
        UNTINTED);
  }
}

// Beaten, it stays to have the last word.
void draw_proofreader(const frame_t *frame, const actor_t *actor) {
  const boss_t *boss = actor->state;
  float slump = boss->mode == BOSS_BEATEN ? ease_out(actor->age - BOSS_SHUDDER_TICKS, 120) : 0;
  point_t centre = {actor->at.x, mix(actor->at.y + 4 * sinf(frame->time / 25),
                                     (float)rect_bottom(actor->arena) - 170, slump)};
  draw_barrage_warning(frame, actor, boss->at);
  if (boss->mode >= BOSS_WARNING && boss->mode <= BOSS_SPENT) {
    draw_openings(frame, actor);
  }
  point_t mount = {(float)rect_centre(actor->arena).x, (float)actor->arena.y};
  mount.x = mix(mount.x, centre.x, 0.6F) + 190;
  point_t neck = point_add(centre, (point_t){92, -24});
  draw_arm(frame, mount, neck, greater(0.62F * point_length(point_sub(neck, mount)), 110), 13);
  draw_pen(frame, actor, centre, slump);

  bool spirals =
      boss->attack == ATTACK_SPIRAL && (boss->mode == BOSS_WARNING || boss->mode == BOSS_ATTACKING);
  if (spirals) {
    paint_turned(frame->painter, SPRITE(frame, halo), centre, frame->time / 20, 2.4F,
                 frame->inks->red);
  }
  float kick =
      boss->mode == BOSS_ATTACKING
          ? 0.07F * (1 - ease_out((float)(boss->timer % BARRAGES[boss->attack].interval), 9))
          : 0;
  transform_t pose =
      transform_pose(centre, 0.14F * actor->gaze.x - 0.3F * slump, (point_t){1 + kick, 1 + kick});
  draw_eye(frame, actor, &pose, slump);
  paint_posed(frame->painter, SPRITE(frame, lens_rim), pose, actor->tint);
  for (int hit = 0; hit < BOSS_HITS; hit++) {
    int place = hit + hit / BOSS_HITS_A_PHASE; // with a gap between phases
    point_t at = point_polar(TURN / 4 + 0.27F * (float)(5 - place), LAMP_RADIUS);
    draw_actor_lamp(frame, actor, transform_apply(&pose, at), hit, frame->inks->red);
  }
  float jolt = boss->mode == BOSS_REELING ? 30 * sinf(clamp(actor->age / 30, 0, 1) * TURN / 2) : 0;
  paint_posed(frame->painter, SPRITE(frame, lens_shade),
              transform_within(&pose, transform_pose((point_t){0, -16 - jolt},
                                                     jolt / 150 + 0.2F * slump, (point_t){1, 1})),
              UNTINTED);
}
