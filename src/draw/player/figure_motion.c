#include "draw/player/figure.h"

#include "sim/things/rope.h"

#define NECK_HEIGHT 38.0F
#define STRIDE_PER_PIXEL 0.062F

static point_t neck_of(const figure_t *figure, const room_t *room) {
  point_t foot = point_of(rect_foot(room->players[figure->player].body.box));
  return point_add(
      foot, point_polar(figure->now.lean - TURN / 4, NECK_HEIGHT * (1 - figure->now.squash)));
}

void figure_start(figure_t *figure, const room_t *room, int player) {
  *figure = (figure_t){.player = player, .arrived_at = room->tick ? room->tick : LONG_AGO};
  scarf_start(&figure->scarf, neck_of(figure, room));
}

static void react(figure_t *figure, const room_t *room, const event_t *event) {
  switch (event->kind) {
  case EVENT_JUMPED:
  case EVENT_AIR_JUMPED:
  case EVENT_WALL_JUMPED:
  case EVENT_LAUNCHED: figure->squash_speed = -0.13F; break;
  case EVENT_DASHED:
  case EVENT_BOUNCED:
  case EVENT_HURT: figure->squash_speed = 0.2F; break;
  case EVENT_LANDED:
    figure->squash_speed = lesser(0.04F + 0.012F * (float)event->value / FIXED_ONE, 0.24F);
    break;
  case EVENT_FIRED:
    figure->now.recoil = 1;
    figure->last_fired = portal_end(event->value);
    break;
  case EVENT_TELEPORTED: scarf_teleport(&figure->scarf, room, event->value); break;
  case EVENT_RESPAWNED: figure_start(figure, room, figure->player); break;
  default: break;
  }
}

void figure_step(figure_t *figure, const stage_t *stage, const room_t *room,
                 const events_t *events) {
  figure->before = figure->now;
  for (int i = 0; i < events->count; i++) {
    if (ref_equal(events->list[i].subject, ref_player(figure->player))) {
      react(figure, room, &events->list[i]);
    }
  }
  const player_t *player = &room->players[figure->player];
  const body_t *body = &player->body;
  pose_t *pose = &figure->now;
  point_t speed = point_of_fixed(body->velocity);
  pose->stride += body->grounded ? clamp(speed.x, -9, 9) * STRIDE_PER_PIXEL : 0;
  pose->running = mix(pose->running, lesser(fabsf(speed.x) / 5, 1), 0.35F);
  pose->airborne = mix(pose->airborne, body->grounded ? 0 : 1, 0.45F);
  pose->rise = mix(pose->rise, clamp(-speed.y / 6, -1, 1), 0.3F);
  float most_lean = player->carried == NONE ? 0.6F : 0.05F;
  float lean = clamp(speed.x * 0.026F, -most_lean, most_lean);
  if (player->rope != NONE) {
    point_t up =
        point_of(vec_sub(rope_anchor(&stage->things[player->rope]), rect_centre(body->box)));
    lean = 0.6F * atan2f(up.x, -up.y);
  }
  pose->lean = mix(pose->lean, lean, 0.25F);
  pose->reaching = mix(pose->reaching, player->rope != NONE || player->wall ? 1 : 0, 0.4F);
  pose->recoil *= 0.8F;
  pose->slip = point_mix(pose->slip, point_scale(speed, -0.45F), 0.3F);

  float stretched = -lesser(greater(fabsf(speed.y) - 8, 0) / 100, 0.14F);
  stretched += 0.25F * (float)player->dash.charge / SUPER_DASH_CHARGE_TICKS; // a crouch
  figure->squash_speed = (figure->squash_speed + (stretched - pose->squash) * 0.22F) * 0.66F;
  pose->squash += figure->squash_speed;
  point_t neck = neck_of(figure, room);
  neck.y += frame_sink(stage, room, body->box);
  scarf_step(&figure->scarf, room, player, neck);
}
