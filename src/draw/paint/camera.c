#include "draw/paint/camera.h"

#include "sim/bosses/fight.h"
#include "sim/cutscene.h"
#include "sim/physics/mouth.h"

#define DEAD_ZONE ((point_t){70, 150}) // a whole jump fits in it, so jumping does not bob the view
#define LOOK_UP 50.0F
#define UPRIGHT_LEAN 260.0F // a narrow view looks where the player aims, or else faces
#define LEAD_TICKS 26.0F
#define CATCH_UP_TICKS 6.0F
#define LEAD_ABOVE_SPEED 9.0F
#define STIFFNESS 0.022F
#define DAMPING 0.74F
#define ZOOM_EASE 0.18F
#define SWAY_EASE 0.06F
#define LOOP_TICKS 70
#define VICTORY_TICKS 160

static point_t view_size(camera_input_t input) {
  return point_scale(input.screen, 1 / camera_scale(input.screen));
}

static float keep_inside(float centre, float view, float room) {
  return view >= room ? room / 2 : clamp(centre, view / 2, room - view / 2);
}

static float lead(float speed, float view, bool reduced_motion) {
  float excess = speed - clamp(speed, -LEAD_ABOVE_SPEED, LEAD_ABOVE_SPEED);
  return clamp(excess * (reduced_motion ? CATCH_UP_TICKS : LEAD_TICKS) * 2, -0.45F * view,
               0.45F * view);
}

// A player going round and round two portals is watched from one place, if both fit in it.
static bool frames_loop(const camera_t *camera, const room_t *room, point_t view, point_t *middle) {
  point_t a = point_of(room->portals[camera->left_by].centre);
  point_t b = point_of(room->portals[portal_twin(camera->left_by)].centre);
  *middle = point_mix(a, b, 0.5F);
  return portal_is_linked(room, camera->left_by) && camera->last_flight < LOOP_TICKS &&
         camera->since_teleport <= camera->last_flight && fabsf(a.x - b.x) < view.x - CELL &&
         fabsf(a.y - b.y) < view.y - CELL;
}

// Through a fight, and for as long afterwards as the winner stays to watch or is made to listen.
static bool frames_arena(const stage_t *stage, const room_t *room, const player_t *player) {
  int boss = boss_index(stage);
  if (boss == NONE || !room->things[boss].on) {
    return boss_holds_player(stage, room);
  }
  return rect_overlaps(fight_arena(stage), player->body.box) &&
         (room->tick - room->things[boss].changed_at < VICTORY_TICKS ||
          boss_waits_for_talk(stage, room));
}

static viewpoint_t goal(const camera_t *camera, const stage_t *stage, const room_t *room,
                        camera_input_t input) {
  point_t view = view_size(input);
  const player_t *player = &room->players[input.player];
  point_t size = {(float)stage->bounds.w, (float)stage->bounds.h};
  if (input.overview) {
    return (viewpoint_t){point_scale(size, 0.5F),
                         lesser(1, lesser(view.x / size.x, view.y / size.y)), camera->anchor.x};
  }
  const command_t *shot = cutscenes_camera(stage, room);
  if (!shot && frames_arena(stage, room, player)) { // all of the arena, with its walls, and still
    rect_t arena = rect_grown(fight_arena(stage), CELL, 2 * CELL);
    return (viewpoint_t){point_of(rect_centre(arena)),
                         lesser(1, lesser(view.x / (float)arena.w, view.y / (float)arena.h)),
                         camera->anchor.x};
  }
  point_t centre;
  if (shot) {
    centre = point_of(shot->point);
  } else if (!frames_loop(camera, room, view, &centre)) {
    point_t speed = point_of_fixed(player->body.velocity);
    centre =
        point_add(camera->anchor, (point_t){lead(speed.x, view.x, input.reduced_motion),
                                            lead(speed.y, view.y, input.reduced_motion) - LOOK_UP});
    if (camera_is_upright(input.screen) && (input.lean != 0 || !input.reduced_motion)) {
      centre.x +=
          input.lean != 0 ? input.lean * UPRIGHT_LEAN : (float)player->facing * DEAD_ZONE.x * 2;
    }
  }
  return (viewpoint_t){
      {keep_inside(centre.x, view.x, size.x), keep_inside(centre.y, view.y, size.y)},
      1,
      camera->anchor.x};
}

void camera_start(camera_t *camera, const stage_t *stage, const room_t *room,
                  camera_input_t input) {
  const player_t *player = &room->players[input.player];
  *camera = (camera_t){.anchor = point_of(rect_centre(player->body.box)),
                       .since_teleport = LOOP_TICKS,
                       .last_flight = LOOP_TICKS,
                       .warps = player->body.warps};
  camera->before = camera->now = goal(camera, stage, room, input);
}

static void follow(camera_t *camera, const room_t *room, const body_t *body) {
  point_t player = point_of(rect_centre(body->box));
  if (body->warps != camera->warps) {
    camera->warps = body->warps;
    camera->last_flight = camera->since_teleport;
    camera->since_teleport = 0;
    camera->anchor = player;
    int pocket = mouth_holding(room, body->box);
    camera->left_by = pocket == NONE ? camera->left_by : pocket;
  }
  camera->since_teleport = int_min(camera->since_teleport + 1, LOOP_TICKS);
  camera->anchor.x = clamp(camera->anchor.x, player.x - DEAD_ZONE.x, player.x + DEAD_ZONE.x);
  camera->anchor.y =
      body->grounded ? player.y : clamp(camera->anchor.y, player.y, player.y + DEAD_ZONE.y);
}

// While a standing player lines up a shot, the room stays still under the pointer.
static bool holds_for_aim(const camera_t *camera, const body_t *body, viewpoint_t goal,
                          camera_input_t input) {
  point_t view = view_size(input);
  point_t behind = point_sub(goal.centre, camera->now.centre);
  return input.aiming && body->grounded && !body->velocity.x && goal.zoom == camera->now.zoom &&
         fabsf(behind.x) < view.x / 8 && fabsf(behind.y) < view.y / 8;
}

void camera_step(camera_t *camera, const stage_t *stage, const room_t *room, camera_input_t input) {
  const player_t *player = &room->players[input.player];
  camera->before = camera->now;
  follow(camera, room, &player->body);
  viewpoint_t target = goal(camera, stage, room, input);
  point_t behind = point_sub(target.centre, camera->now.centre);
  if (holds_for_aim(camera, &player->body, target, input)) {
    camera->velocity = (point_t){0};
  } else if (point_length(behind) < 0.5F) {
    camera->velocity = behind;
  } else {
    camera->velocity =
        point_add(point_scale(camera->velocity, DAMPING), point_scale(behind, STIFFNESS));
  }
  camera->now.centre = point_add(camera->now.centre, camera->velocity);
  camera->now.sway = mix(camera->now.sway, target.sway, SWAY_EASE);
  bool zoomed = fabsf(target.zoom - camera->now.zoom) < 0.001F;
  camera->now.zoom = zoomed ? target.zoom : mix(camera->now.zoom, target.zoom, ZOOM_EASE);
}

bool camera_is_at_rest(const camera_t *camera) {
  return point_length(point_sub(camera->now.centre, camera->before.centre)) == 0 &&
         camera->now.zoom == camera->before.zoom &&
         fabsf(camera->now.sway - camera->before.sway) < 0.1F;
}

transform_t camera_transform(const camera_t *camera, float blend, point_t screen) {
  point_t centre = point_mix(camera->before.centre, camera->now.centre, blend);
  float scale = camera_scale(screen) * mix(camera->before.zoom, camera->now.zoom, blend);
  point_t shift = point_sub(point_scale(screen, 0.5F), point_scale(centre, scale));
  return (transform_t){scale, 0, 0, scale, {roundf(shift.x), roundf(shift.y)}};
}
