#include "draw/player/scarf.h"

#include "draw/paint/pocket.h"
#include "sim/physics/mouth.h"

#define LINK_LENGTH 6.5F
#define FOLLOW_TICKS 14

void scarf_start(scarf_t *scarf, point_t neck) {
  for (int i = 0; i < SCARF_POINTS; i++) {
    scarf->now[i] = scarf->before[i] = (point_t){neck.x - (float)i, neck.y + (float)i};
  }
  scarf->through = NONE;
}

void scarf_teleport(scarf_t *scarf, const room_t *room, int left_by) {
  transform_t passage =
      pocket_passage(&room->portals[portal_twin(left_by)], &room->portals[left_by], 1);
  for (int i = 0; i < SCARF_POINTS; i++) {
    scarf->now[i] = transform_apply(&passage, scarf->now[i]);
    scarf->before[i] = transform_apply(&passage, scarf->before[i]);
  }
  scarf->through = left_by;
  scarf->teleported_at = room->tick;
}

void scarf_step(scarf_t *scarf, const room_t *room, const player_t *player, point_t neck) {
  float speed = point_length(point_of_fixed(player->body.velocity));
  float link = LINK_LENGTH * (0.8F + lesser(speed, 20) / 22);
  for (int i = 0; i < SCARF_POINTS; i++) {
    point_t at = scarf->now[i];
    float wave = sinf((float)room->tick * 0.2F - (float)i * 0.9F);
    point_t push = {-0.42F * (float)player->facing,
                    0.26F + wave * (0.3F + lesser(speed, 8) * 0.16F)};
    point_t drifted =
        point_add(point_add(at, point_scale(point_sub(at, scarf->before[i]), 0.55F)), push);
    scarf->before[i] = at;
    scarf->now[i] =
        i ? point_add(scarf->now[i - 1], point_resized(point_sub(drifted, scarf->now[i - 1]), link))
          : neck;
  }
  int pocket = mouth_holding(room, player->body.box);
  if (pocket != NONE || room->tick - scarf->teleported_at > FOLLOW_TICKS ||
      (scarf->through != NONE && !portal_is_linked(room, scarf->through))) {
    scarf->through = pocket;
  }
}

void draw_scarf(const frame_t *frame, const scarf_t *scarf) {
  static const float WIDTHS[SCARF_POINTS] = {7, 8, 9, 10, 10, 9.5F, 8.5F, 6, 1};
  stroke_point_t points[SCARF_POINTS];
  for (int i = 0; i < SCARF_POINTS; i++) {
    points[i] = (stroke_point_t){point_mix(scarf->before[i], scarf->now[i], frame->blend),
                                 WIDTHS[i], frame->inks->red};
  }
  if (scarf->through == NONE) {
    paint_stroke(frame->painter, points, SCARF_POINTS);
    return;
  }
  const portal_t *here = &frame->now->portals[scarf->through];
  const portal_t *there = &frame->now->portals[portal_twin(scarf->through)];
  draw_state_t saved = pocket_clip(frame, here);
  paint_stroke(frame->painter, points, SCARF_POINTS);
  frame->painter->state = saved;
  pocket_clip(frame, there);
  painter_transform(frame->painter, pocket_passage(here, there, 1));
  paint_stroke(frame->painter, points, SCARF_POINTS);
  frame->painter->state = saved;
}
