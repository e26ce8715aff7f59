#include "draw/player/figure.h"

#include "draw/paint/pocket.h"

// The rig faces right, with its origin between the feet.
#define HIP_HEIGHT 21.0F
#define BONE_LENGTH 9.4F
#define LIMB_ART_LENGTH 12.0F
#define ARM_LENGTH 16.0F
#define AIMING_REACH 21.0F
#define BLINK_PERIOD 200

typedef struct {
  point_t root, joint, end;
} limb_t;

typedef struct {
  const figure_t *figure;
  const player_t *player;
  pose_t pose;
  transform_t stance; // from the rig to the body's centre
  point_t hip, head, gaze;
  limb_t legs[2], arms[2]; // the far one, then the near one
  float tool_angle, nod;
  bool armed;
} rig_t;

static pose_t blend_pose(const pose_t *a, const pose_t *b, float share) {
  return (pose_t){mix(a->stride, b->stride, share),     mix(a->running, b->running, share),
                  mix(a->airborne, b->airborne, share), mix(a->rise, b->rise, share),
                  mix(a->squash, b->squash, share),     mix(a->lean, b->lean, share),
                  mix(a->recoil, b->recoil, share),     mix(a->reaching, b->reaching, share),
                  point_mix(a->slip, b->slip, share)};
}

// Two equal bones from `root` to `end`, bending to one side.
static limb_t reach(point_t root, point_t end, float bone, float side) {
  point_t span = point_sub(end, root);
  float half = point_length(span) / 2;
  point_t bend = point_resized((point_t){span.y, -span.x},
                               side * sqrtf(greater(bone * bone - half * half, 0)));
  return (limb_t){root, point_add(point_mix(root, end, 0.5F), bend), end};
}

static void pose_limbs(rig_t *rig, float facing) {
  const pose_t *pose = &rig->pose;
  for (int near = 0; near < 2; near++) {
    float side = near ? 1 : -1;
    point_t cycle = point_scale(point_polar(pose->stride * facing, 1), side);
    point_t standing = {-6 * side - 1, -3};
    point_t striding = {15 * cycle.x - 2, -3 - 12 * greater(-cycle.y, 0)};
    point_t leaping =
        point_mix((point_t){8 * side - 2, -1 - 3 * (float)near},
                  near ? (point_t){9, -11} : (point_t){-12, -4}, (pose->rise + 1) / 2);
    point_t foot = point_mix(point_mix(standing, striding, pose->running), leaping, pose->airborne);
    rig->legs[near] = reach((point_t){rig->hip.x - 3 * side, rig->hip.y}, foot, BONE_LENGTH, 1);

    point_t shoulder = {rig->hip.x - 2 * side, rig->hip.y - 11};
    point_t hanging =
        point_mix((point_t){-9 * side, 12}, (point_t){-13 * cycle.x, 7}, pose->running);
    point_t hand = point_mix(hanging, (point_t){-15 * side, 6 * pose->rise - 2}, pose->airborne);
    hand = near ? hand : point_mix(hand, (point_t){19, -12}, pose->reaching);
    rig->arms[near] = reach(shoulder, point_add(shoulder, hand), ARM_LENGTH / 2 + 1, -1);
  }
}

static rig_t build_rig(const frame_t *frame, const figure_t *figure, point_t centre,
                       const point_t *target) {
  const player_t *player = &frame->now->players[figure->player];
  rig_t rig = {.figure = figure,
               .player = player,
               .pose = blend_pose(&figure->before, &figure->now, frame->blend)};
  const pose_t *pose = &rig.pose;
  rig.armed = frame->now->abilities & (ABILITY_FIRST_PORTAL | ABILITY_SECOND_PORTAL);
  point_t aim = rig.armed && target ? point_sub(*target, centre) : (point_t){player->facing, 0.5F};
  // With a cube she faces only the way that it will be put down, whatever she aims at.
  bool carries = player->carried != NONE;
  aim = carries ? (point_t){player->facing, 0.3F} : aim;
  bool turns_to_aim = !player->body.velocity.x && !player->wall && !player->dash.charge;
  float facing = turns_to_aim ? copysignf(1, aim.x) : (float)player->facing;
  float size = ease_pop(frame_age(frame, figure->arrived_at), 12);
  point_t stretch = {facing * size * (1 + pose->squash), size * (1 - pose->squash)};
  rig.stance = transform_pose((point_t){0}, pose->lean, stretch);
  // On the ground it leans from the feet; in the air, about its middle.
  rig.stance.shift = (point_t){-pose->airborne * 36 * sinf(pose->lean), PLAYER_HEIGHT / 2.0F};

  float bounce = pose->running * (1 - pose->airborne) * 2 * cosf(2 * pose->stride);
  float breath = 0.7F * sinf(frame->time / 18) * (1 - pose->running);
  rig.hip = (point_t){0, -HIP_HEIGHT - bounce * 0.8F + pose->running + breath / 2};
  rig.head = (point_t){1, rig.hip.y - 29 + breath / 2};
  pose_limbs(&rig, facing);

  rig.tool_angle = point_angle((point_t){aim.x * facing, aim.y}) - pose->lean * facing;
  rig.gaze = point_polar(rig.tool_angle, rig.armed && target ? 2.2F : 0);
  rig.nod = 0.05F * rig.gaze.y - 0.1F * pose->rise * pose->airborne;
  if (carries) {
    rig.arms[0] = reach(rig.arms[0].root, (point_t){17, -28}, ARM_LENGTH / 2 + 1, -1);
  }
  if (rig.armed) {
    point_t hand = point_polar(rig.tool_angle, AIMING_REACH - 7 * pose->recoil);
    rig.arms[1] = reach(rig.arms[1].root, point_add(rig.arms[1].root, hand), AIMING_REACH / 2, -1);
  }
  return rig;
}

static void draw_bone(const frame_t *frame, point_t from, point_t to, float girth, ink_t ink) {
  point_t along = point_scale(point_sub(to, from), 1 / LIMB_ART_LENGTH);
  point_t across = point_resized((point_t){-along.y, along.x}, girth);
  paint_posed(frame->painter, SPRITE(frame, limb),
              (transform_t){along.x, along.y, across.x, across.y, from}, ink);
}

static void draw_limbs(const frame_t *frame, const rig_t *rig, float girth, ink_t ink) {
  for (int i = 0; i < 2; i++) {
    const limb_t *leg = &rig->legs[i];
    const limb_t *arm = &rig->arms[i];
    draw_bone(frame, leg->root, leg->joint, girth, ink);
    draw_bone(frame, leg->joint, leg->end, girth, ink);
    draw_bone(frame, arm->root, arm->joint, 0.85F * girth, ink);
    draw_bone(frame, arm->joint, arm->end, 0.85F * girth, ink);
    float toe = clamp(-(leg->end.y + 3) / 12, 0, 0.9F);
    paint_turned(frame->painter, SPRITE(frame, boot), leg->end, toe, mix(1, girth, 0.6F), ink);
  }
}

static void draw_silhouette(const frame_t *frame, const rig_t *rig, ink_t ink) {
  draw_limbs(frame, rig, 1.5F, ink);
  paint_sprite(frame->painter, SPRITE(frame, coat_shape), rig->hip, ink);
  paint_turned(frame->painter, SPRITE(frame, head_shape), rig->head, rig->nod, 1, ink);
  paint_turned(frame->painter, SPRITE(frame, hat_shape), rig->head, rig->nod, 1, ink);
}

static void draw_details(const frame_t *frame, const rig_t *rig) {
  painter_t *painter = frame->painter;
  draw_limbs(frame, rig, 1, frame->inks->ink);
  paint_sprite(painter, SPRITE(frame, coat), rig->hip, UNTINTED);
  if (rig->armed) {
    point_t hand = rig->arms[1].end;
    paint_turned(painter, SPRITE(frame, tool), hand, rig->tool_angle, 0.85F, UNTINTED);
    paint_turned(painter, SPRITE(frame, speck), point_add(hand, point_polar(rig->tool_angle, 21)),
                 0, 0.8F + 1.2F * rig->pose.recoil,
                 art_portal_ink(frame->art, rig->figure->last_fired));
  }
  paint_turned(painter, SPRITE(frame, head), rig->head, rig->nod, 1, UNTINTED);
  float lids = frame->now->tick % BLINK_PERIOD > BLINK_PERIOD - 7 ? 0.2F : 1;
  for (int eye = 0; eye < 2; eye++) {
    point_t at =
        point_add(point_add(rig->head, rig->gaze), (point_t){(float)eye * 7.5F - 0.5F, 1.5F});
    paint_posed(painter, SPRITE(frame, eye), transform_pose(at, 0, (point_t){1, lids}), UNTINTED);
  }
  paint_turned(painter, SPRITE(frame, hat), rig->head, rig->nod, 1, UNTINTED);
}

// A misprint: one plate slips further the faster Pica goes. The paper edge shows on any backdrop.
static void draw_rig(const frame_t *frame, point_t centre, const void *subject) {
  const rig_t *rig = subject;
  enum { SLIPPED_PLATE, PAPER_EDGE, DETAILS, PLATES };
  for (int plate = 0; plate < PLATES; plate++) {
    transform_t stance = rig->stance;
    stance.shift = point_add(stance.shift, centre);
    if (plate == SLIPPED_PLATE) {
      stance.shift = point_add(stance.shift, point_add(rig->pose.slip, (point_t){-2.5F, -1}));
    }
    draw_state_t saved = painter_transform(frame->painter, stance);
    if (plate == DETAILS) {
      draw_details(frame, rig);
    } else {
      ink_t slipped = rig->player->dash.ticks || rig->player->dash.endless ? frame->inks->violet
                                                                           : frame->inks->first;
      bool smarts = rig->player->invulnerable / 8 % 2 ||
                    (frame->reduced_flashes && rig->player->invulnerable);
      ink_t edge = smarts ? frame->inks->red : frame->inks->paper;
      draw_silhouette(frame, rig, plate == PAPER_EDGE ? edge : slipped);
    }
    frame->painter->state = saved;
  }
}

void draw_figure(const frame_t *frame, const figure_t *figure, const point_t *target) {
  const body_t *body = &frame->now->players[figure->player].body;
  if (body->present && (frame->detailed || rect_overlaps(body->box, frame->visible))) {
    point_t centre = frame_player_centre(frame, figure->player);
    rig_t rig = build_rig(frame, figure, centre, target);
    float charge = (float)rig.player->dash.charge / SUPER_DASH_CHARGE_TICKS;
    if (charge > 0) {
      paint_turned(frame->painter, SPRITE(frame, halo), centre, frame->time / 8,
                   mix(1.6F, 0.9F, charge), ink_faded(frame->inks->violet, charge));
    }
    draw_scarf(frame, &figure->scarf);
    pocket_draw_body(frame, centre, body->box, draw_rig, &rig);
  }
}

static void draw_proof(const frame_t *frame, point_t centre, const void *subject) {
  const rig_t *rig = subject;
  painter_t *painter = frame->painter;
  transform_t stance = rig->stance;
  stance.shift = point_add(stance.shift, centre);
  draw_state_t saved = painter_transform(painter, stance);
  draw_silhouette(frame, rig, frame->inks->paper);
  draw_limbs(frame, rig, 1, frame->inks->blue);
  paint_turned(painter, SPRITE(frame, coat_shape), rig->hip, 0, 0.85F, frame->inks->blue);
  draw_ghost_head(frame, rig->head, rig->nod, 1);
  painter->state = saved;
}

void draw_ghost_head(const frame_t *frame, point_t at, float nod, float size) {
  paint_turned(frame->painter, SPRITE(frame, head), at, nod, size, frame->inks->water);
  for (int eye = 0; eye < 2; eye++) {
    point_t offset = point_scale((point_t){(float)eye * 7.5F - 0.5F, 1.5F}, size);
    paint_turned(frame->painter, SPRITE(frame, eye), point_add(at, offset), 0, size, UNTINTED);
  }
  paint_turned(frame->painter, SPRITE(frame, hat), at, nod, size, frame->inks->water);
}

void draw_ghost_figure(const frame_t *frame, const figure_t *figure) {
  const body_t *body = &frame->now->players[figure->player].body;
  if (body->present) {
    point_t centre = frame_player_centre(frame, figure->player);
    rig_t rig = build_rig(frame, figure, centre, NULL);
    pocket_draw_body(frame, centre, body->box, draw_proof, &rig);
  }
}
