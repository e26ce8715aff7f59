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
#define ZOOM_EASE 0.12F
#define SWAY_EASE 0.06F
#define LOOP_TICKS 70
#define VICTORY_TICKS 160
#define INTRODUCTION_TICKS 130
#define COVER_LINGERS_TICKS 180
#define COVER_RECEDES 0.003F // of the screen's height, in a tick
#define ELBOW_ROOM 12        // her hat and her tool reach out of her box

static viewport_t viewport_of(const camera_t *camera, point_t screen, float css_pixel) {
  float depths[DIR_COUNT];
  for (dir_t side = 0; side < DIR_COUNT; side++) {
    depths[side] = camera->covers[side].depth;
  }
  return viewport_make(screen, depths, css_pixel);
}

static point_t view_size(const viewport_t *viewport, float scale) {
  area_t seen = framing_clear_part(viewport, (point_t){0}, scale);
  return (point_t){seen.right - seen.left, seen.bottom - seen.top};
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

static point_t ahead_of_player(const camera_t *camera, const room_t *room, point_t view,
                               camera_input_t input) {
  point_t focus;
  if (frames_loop(camera, room, view, &focus)) {
    return focus;
  }
  const player_t *player = &room->players[input.player];
  point_t speed = point_of_fixed(player->body.velocity);
  focus =
      point_add(camera->anchor, (point_t){lead(speed.x, view.x, input.reduced_motion),
                                          lead(speed.y, view.y, input.reduced_motion) - LOOK_UP});
  if (camera_is_upright(input.screen) && (input.lean != 0 || !input.reduced_motion)) {
    focus.x +=
        input.lean != 0 ? input.lean * UPRIGHT_LEAN : (float)player->facing * DEAD_ZONE.x * 2;
  }
  return focus;
}

// Between the player and the boss, with at least a few cells of the view behind the player.
static point_t amid_fight(const camera_t *camera, const boss_t *boss, point_t view, float lean) {
  point_t reach = {view.x / 2 - 4 * CELL, view.y / 2 - 2 * CELL};
  point_t way = point_scale(point_sub(point_of(boss->at), camera->anchor), 0.5F);
  way.x = lean != 0 ? lean * reach.x : way.x;
  return point_add(camera->anchor,
                   (point_t){clamp(way.x, -reach.x, reach.x), clamp(way.y, -reach.y, reach.y)});
}

static viewpoint_t goal(const camera_t *camera, const stage_t *stage, const room_t *room,
                        camera_input_t input) {
  viewport_t viewport = viewport_of(camera, input.screen, input.css_pixel);
  const command_t *shot = cutscenes_camera(stage, room);
  rect_t box = camera->extent;
  float scale = framing_play_scale(&viewport, box);
  point_t focus = {0};
  if (camera->shows_whole) {
    scale = framing_whole_scale(&viewport, box);
  } else if (shot) {
    focus = point_of(shot->point);
  } else if (frames_arena(stage, room, &room->players[input.player])) {
    box = rect_intersection(rect_grown(fight_arena(stage), CELL, 2 * CELL), box);
    scale = framing_arena_scale(&viewport, box);
    focus = amid_fight(camera, room_boss(stage, room), view_size(&viewport, scale), input.lean);
  } else {
    focus = ahead_of_player(camera, room, view_size(&viewport, scale), input);
  }
  return (viewpoint_t){framing_centre(&viewport, scale, box, focus),
                       scale / camera_scale(input.screen), camera->anchor.x};
}

// Where the screen has not the depth for them all, covers that have gone give way to those that are
// there.
static void drop_crowding_covers(camera_t *camera, camera_input_t input) {
  area_t bare = viewport_make(input.screen, input.covered, 1).clear;
  if (area_holds(bare, camera_clear_area(camera, input.screen))) {
    return;
  }
  for (dir_t side = 0; side < DIR_COUNT; side++) {
    camera->covers[side].depth = input.covered[side];
  }
}

// The room swells gently, and never during a jump or aiming. A phone that is turned starts afresh.
static void follow_covers(camera_t *camera, const body_t *body, camera_input_t input) {
  bool is_new_screen = input.screen.x != camera->screen.x || input.screen.y != camera->screen.y;
  bool is_calm = body->grounded && !input.aiming;
  camera->screen = input.screen;
  for (dir_t side = 0; side < DIR_COUNT; side++) {
    cover_t *cover = &camera->covers[side];
    cover->ticks_left = int_max(cover->ticks_left - 1, 0);
    if (is_new_screen || input.covered[side] >= cover->depth) {
      *cover = (cover_t){input.covered[side], COVER_LINGERS_TICKS};
    } else if (!cover->ticks_left && is_calm) {
      cover->depth = greater(input.covered[side], cover->depth - COVER_RECEDES * input.screen.y);
    }
  }
  drop_crowding_covers(camera, input);
}

// It lasts until the player has had a look and set off, and never ends in the middle of a jump or
// of aiming. A fight or a cutscene's own shot cuts it short.
static void follow_introduction(camera_t *camera, const stage_t *stage, const room_t *room,
                                camera_input_t input) {
  const player_t *player = &room->players[input.player];
  camera->has_begun =
      camera->has_begun || player->body.velocity.x || player->jump_held || player->gun.ready_at > 0;
  bool can_end =
      camera->has_begun && player->body.grounded && (player->body.velocity.x || !input.aiming);
  if (input.overview || cutscenes_camera(stage, room) || boss_holds_player(stage, room)) {
    camera->introduction = 0;
  } else if (camera->introduction > 1 || (camera->introduction && can_end)) {
    camera->introduction--;
  }
  camera->shows_whole = input.overview || camera->introduction;
}

void camera_start(camera_t *camera, const stage_t *stage, const room_t *room,
                  camera_input_t input) {
  const player_t *player = &room->players[input.player];
  *camera = (camera_t){.anchor = point_of(rect_centre(player->body.box)),
                       .extent = framing_extent(stage),
                       .since_teleport = LOOP_TICKS,
                       .last_flight = LOOP_TICKS,
                       .warps = player->body.warps,
                       .introduction = input.introduces ? INTRODUCTION_TICKS : 0};
  follow_covers(camera, &player->body, input);
  follow_introduction(camera, stage, room, input);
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
  point_t view = point_scale(input.screen, 1 / camera_scale(input.screen));
  point_t behind = point_sub(goal.centre, camera->now.centre);
  return input.aiming && body->grounded && !body->velocity.x && goal.zoom == camera->now.zoom &&
         fabsf(behind.x) < view.x / 8 && fabsf(behind.y) < view.y / 8;
}

static area_t seen_from(viewpoint_t viewpoint, point_t screen) {
  viewport_t bare = {screen, {0, 0, screen.x, screen.y}};
  return framing_clear_part(&bare, viewpoint.centre, camera_scale(screen) * viewpoint.zoom);
}

// The camera may lag, and ease across a teleport, but the player is never under a control or text.
// A cutscene's own shot may leave her behind altogether.
static void uncover_player(camera_t *camera, const stage_t *stage, const room_t *room,
                           viewpoint_t target, camera_input_t input) {
  const body_t *body = &room->players[input.player].body;
  viewport_t viewport = viewport_of(camera, input.screen, input.css_pixel);
  float scale = camera_scale(input.screen) * camera->now.zoom;
  area_t clear = framing_clear_part(&viewport, camera->now.centre, scale);
  area_t seen = seen_from(camera->now, input.screen);
  area_t player =
      area_of(rect_intersection(rect_grown(body->box, ELBOW_ROOM, ELBOW_ROOM), camera->extent));
  bool is_left_behind =
      cutscenes_camera(stage, room) && !area_overlaps(player, seen_from(target, input.screen));
  if (!body->present || !area_overlaps(player, seen) || is_left_behind) {
    return;
  }
  point_t shift = {0};
  shift.x += clear.left > seen.left ? lesser(0, player.left - clear.left) : 0;
  shift.x += clear.right < seen.right ? greater(0, player.right - clear.right) : 0;
  shift.y += clear.top > seen.top ? lesser(0, player.top - clear.top) : 0;
  shift.y += clear.bottom < seen.bottom ? greater(0, player.bottom - clear.bottom) : 0;
  camera->now.centre = point_add(camera->now.centre, shift);
  if (point_length(shift) > CELL) { // a cut, or the frames between two ticks would show her covered
    camera->before.centre = camera->now.centre;
  }
}

void camera_cut(camera_t *camera, const stage_t *stage, const room_t *room, camera_input_t input) {
  const body_t *body = &room->players[input.player].body;
  camera->anchor = point_of(rect_centre(body->box));
  camera->warps = body->warps;
  camera->since_teleport = camera->last_flight = LOOP_TICKS;
  viewport_t viewport = viewport_of(camera, input.screen, input.css_pixel);
  float scale = camera_scale(input.screen) * camera->now.zoom;
  if (!area_holds(framing_clear_part(&viewport, camera->now.centre, scale), area_of(body->box))) {
    camera->velocity = (point_t){0};
    camera->before = camera->now = goal(camera, stage, room, input);
  }
}

void camera_make_way(camera_t *camera, const stage_t *stage, const room_t *room,
                     camera_input_t input) {
  bool has_deepened = false;
  for (dir_t side = 0; side < DIR_COUNT; side++) {
    if (input.covered[side] > camera->covers[side].depth) {
      camera->covers[side] = (cover_t){input.covered[side], COVER_LINGERS_TICKS};
      has_deepened = true;
    }
  }
  if (has_deepened) {
    drop_crowding_covers(camera, input);
    point_t step = point_sub(camera->now.centre, camera->before.centre);
    uncover_player(camera, stage, room, goal(camera, stage, room, input), input);
    camera->before.centre = point_sub(camera->now.centre, step);
  }
}

void camera_step(camera_t *camera, const stage_t *stage, const room_t *room, camera_input_t input) {
  const player_t *player = &room->players[input.player];
  camera->before = camera->now;
  follow(camera, room, &player->body);
  follow_covers(camera, &player->body, input);
  follow_introduction(camera, stage, room, input);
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
  uncover_player(camera, stage, room, target, input);
}

area_t camera_clear_area(const camera_t *camera, point_t screen) {
  return viewport_of(camera, screen, 1).clear;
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
