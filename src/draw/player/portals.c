#include "draw/player/portals.h"

#include "draw/player/portal_window.h"
#include "sim/physics/mouth.h"
#include "sim/player/gun.h"

enum { AIM_DOT_GAP = 16, MUZZLE_DISTANCE = 44 };

#define MARK_MARGIN 34.0F

// The first portal breathes out dots, the second chevrons: they differ without their colours.
static void draw_breath(const frame_t *frame, int end, float strength) {
  enum { WAVES = 5, DOTS = 7 };
  ink_t ink = art_portal_ink(frame->art, end);
  for (int wave = 0; wave < WAVES; wave++) {
    float drift = frame->idle_time / 16;
    float out = ((float)wave + drift - floorf(drift)) / WAVES;
    float height = -2 - 52 * out * strength;
    if (end) {
      float width = 5 * (1 - out);
      stroke_point_t chevron[] = {{{-32, height}, width, ink},
                                  {{0, height - 9 * lesser(1, 5 * out)}, width, ink},
                                  {{32, height}, width, ink}};
      paint_stroke(frame->painter, chevron, COUNT_OF(chevron));
      continue;
    }
    int row = (wave - (int)drift) & 1;
    for (int dot = 0; dot < DOTS - row; dot++) {
      point_t at = {10 * ((float)dot + (float)(row - DOTS + 1) / 2), height};
      paint_turned(frame->painter, SPRITE(frame, speck), at, 0, 1.15F * (1 - out), ink);
    }
  }
}

void draw_portals(const frame_t *frame) {
  EACH_PORTAL (which, frame->now) {
    portal_window_t window;
    if (!portal_window_find(frame, which, &window)) {
      continue;
    }
    int end = portal_end(which);
    draw_state_t saved = painter_transform(frame->painter, window.pose);
    draw_portal_frame(frame, &window, art_portal_ink(frame->art, end));
    draw_breath(frame, end, portal_is_linked(frame->now, which) ? 1 : 0.3F);
    paint_sprite(frame->painter, NTH_SPRITE(frame, rim, end), (point_t){0}, UNTINTED);
    frame->painter->state = saved;
  }
}

static point_t along(ray_t ray, float distance) {
  return point_add(point_of(ray.origin), point_scale(point_of_fixed(ray.heading), distance));
}

void draw_shots(const frame_t *frame) {
  EACH_PORTAL (which, frame->now) {
    int end = portal_end(which);
    const shot_t *shot = &frame->now->players[portal_owner(which)].gun.shots[end];
    float head = (float)shot->travelled - SHOT_SPEED * (1 - frame->blend);
    if (shot->flying && head > MUZZLE_DISTANCE / 2.0F) {
      ink_t ink = art_portal_ink(frame->art, end);
      point_t at = along(shot->ray, head);
      stroke_point_t tail[] = {
          {along(shot->ray, greater(head - 110, MUZZLE_DISTANCE / 2.0F)), 0, ink}, {at, 11, ink}};
      paint_stroke(frame->painter, tail, COUNT_OF(tail));
      paint_turned(frame->painter, NTH_SPRITE(frame, badge, end), at,
                   point_angle(point_of(shot->ray.heading)), 0.5F, UNTINTED);
    }
  }
}

void draw_aim(const frame_t *frame, point_t target) {
  aim_t aim = {0};
  bool opens = false;
  for (int end = 0; end < PORTAL_COUNT; end++) {
    int which = portal_number(frame->local_player, end);
    if (!gun_can_fire(frame->now, which)) {
      continue;
    }
    aim = gun_aim(frame->stage, frame->now, which, point_floor(target));
    if (aim.portal.open) {
      opens = true;
      paint_posed(frame->painter, NTH_SPRITE(frame, outline, end),
                  transform_facing(point_of(aim.portal.centre), aim.portal.facing), UNTINTED);
    }
  }
  // The line starts at the figure as it is drawn, which is between two ticks.
  point_t from = frame_player_centre(frame, frame->local_player);
  point_t to = point_of(aim.end.point);
  float creep = opens ? fmodf(frame->idle_time / 2, AIM_DOT_GAP) : 0;
  frame_dotted(frame, from, to, MUZZLE_DISTANCE + creep, AIM_DOT_GAP,
               (opens ? 0.65F : 0.45F) * sqrtf(frame->pixel_size), frame->inks->paper);
  if (!opens) {
    paint_sprite(frame->painter, SPRITE(frame, cross), to, UNTINTED);
  }
}

void draw_portal_marks(const frame_t *frame) {
  for (int end = 0; end < PORTAL_COUNT; end++) {
    int which = portal_number(frame->local_player, end);
    const portal_t *portal = &frame->now->portals[which];
    if (!portal->open || frame_shows(frame, portal->centre)) {
      continue;
    }
    point_t at =
        frame_point_out(frame, portal->centre, MARK_MARGIN, art_portal_ink(frame->art, end));
    paint_turned(frame->painter, NTH_SPRITE(frame, badge, end), at, 0, 0.9F * frame->pixel_size,
                 UNTINTED);
  }
}
