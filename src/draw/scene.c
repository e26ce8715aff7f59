#include "draw/scene.h"

#include "draw/contrast.h"
#include "draw/ground.h"
#include "draw/portals.h"
#include "draw/things.h"
#include "game/assists.h"
#include "sim/cutscene.h"
#include "sim/gun.h"

#define LEAST_DETAILED_ZOOM 0.3F
#define SWAY_WITH_PLAYER 0.12F // so that a room with a still camera has depth too
#define CURTAIN_DOT 56.0F
#define OUTLINE_WIDTH 2.5F
#define DOT_ART_SIZE 32.0F

bool scene_prepare(scene_t *scene, game_t *game, camera_wish_t wish) {
  const visit_t *visit = &game->visit;
  if (game->screen != SCREEN_ERROR && scene->visit != visit->serial) {
    if (!art_load(&scene->art, game->assets, visit->stage->zone, &game->problems) ||
        !backdrop_prepare(&scene->backdrop, visit->stage, &scene->art, &game->problems)) {
      game->screen = SCREEN_ERROR;
      return false;
    }
    scene->visit = visit->serial;
    scene->painter.sheets = scene->art.sheets;
    scene->particles.count = 0;
    scene->ground.kept = false;
    camera_start(&scene->camera, visit->stage, game_watched_room(game), wish);
    figure_place(&scene->figure, visit->now);
    scene->ghost.jumps = NONE;
    ghost_figure_step(&scene->ghost, visit->stage, &visit->ghost);
    scene->last_view = camera_transform(&scene->camera, 1, wish.screen);
  }
  return game->screen != SCREEN_ERROR;
}

void scene_step(scene_t *scene, const game_t *game, camera_wish_t wish) {
  const visit_t *visit = &game->visit;
  wish.calm = settings_prefer(&game->settings, SETTING_LESS_MOTION);
  camera_step(&scene->camera, visit->stage, game_watched_room(game), wish);
  ghost_figure_step(&scene->ghost, visit->stage, &visit->ghost);
  if (visit->flow != FLOW_FORWARD) {
    figure_step_back(&scene->figure, visit);
    scene->particles.count = 0;
    return;
  }
  figure_step(&scene->figure, visit->stage, visit->now, &visit->events);
  particles_step(&scene->particles, &scene->art, visit->now, &visit->events);
}

static void draw_furniture(const frame_t *frame) {
  draw_pools(frame);
  draw_wires(frame);
  draw_paint(frame);
  draw_beams(frame);
  draw_ropes(frame);
  draw_fixtures(frame);
}

static void draw_bodies(const frame_t *frame, const scene_t *scene, const point_t *target) {
  draw_cubes(frame);
  draw_enemies(frame);
  draw_figure(frame, &scene->figure, target);
  draw_projectiles(frame);
}

static void draw_glimpses(const frame_t *frame, const scene_t *scene, const point_t *target) {
  lens_t lens = frame->painter->lens;
  for (int portal = 0; portal < PORTAL_COUNT; portal++) {
    frame_t glimpse;
    if (portal_begin_glimpse(frame, portal, &glimpse)) {
      draw_sky(&glimpse); // and no scenery, whose sheet would cost two more calls to the renderer
      draw_ground(&glimpse, &scene->backdrop.layers[SIGN_LAYER]);
      draw_furniture(&glimpse);
      draw_bodies(&glimpse, scene, target);
      frame->painter->lens = lens;
    }
  }
}

// A halftone screen whose dots swell until they cover the room.
static void draw_curtain(const frame_t *frame, float cover, point_t screen) {
  if (frame->steady) {
    return; // a cut, since covering and uncovering the room is a flash
  }
  if (frame->calm) {
    frame_fill(frame, frame->visible, ink_faded(frame->inks->mass, clamp(cover, 0, 1)));
    return;
  }
  float pitch = CURTAIN_DOT * camera_scale(screen);
  frame->painter->lens.transform = transform_pose((point_t){0}, 0, (point_t){pitch, pitch});
  for (int row = 0; cover > 0 && (float)(row - 1) * pitch / 2 < screen.y; row++) {
    for (int column = 0; (float)(column - 1) * pitch < screen.x; column++) {
      point_t at = {(float)column + (float)(row & 1) / 2, (float)row / 2};
      float size = clamp(cover * 1.7F - 0.55F * at.x * pitch / screen.x, 0, 1.15F);
      paint_turned(frame->painter, SPRITE(frame, dot), at, 0, size / DOT_ART_SIZE,
                   frame->inks->mass);
    }
  }
}

static float curtain_cover(const game_t *game, const frame_t *frame) {
  if (game->screen == SCREEN_TITLE || game->screen == SCREEN_END ||
      (game->visit.uncovered && !game->leaving)) {
    return 0;
  }
  float ticks =
      game->leaving ? (float)game->leaving + frame->blend : ROOM_CHANGE_TICKS - frame->time;
  return ticks / ROOM_CHANGE_TICKS;
}

static frame_t frame_of(scene_t *scene, const visit_t *visit, float blend, point_t screen) {
  area_t seen = camera_visible(&scene->last_view, screen);
  point_t eye = {(seen.left + seen.right) / 2, (seen.top + seen.bottom) / 2};
  point_t parallax = point_sub(eye, point_of(rect_centre(visit->stage->bounds)));
  parallax.x -=
      SWAY_WITH_PLAYER * (mix(scene->camera.before.sway, scene->camera.now.sway, blend) - eye.x);
  blend = visit_blend(visit, blend);
  return (frame_t){.painter = &scene->painter,
                   .art = &scene->art,
                   .inks = &scene->art.inks,
                   .stage = visit->stage,
                   .before = visit->before,
                   .now = visit->now,
                   .blend = blend,
                   .time = mix((float)visit->before->tick, (float)visit->now->tick, blend),
                   .visible = area_covering(seen),
                   .parallax = parallax,
                   .detailed = scene->camera.now.zoom > LEAST_DETAILED_ZOOM};
}

static void follow_settings(frame_t *frame, scene_t *scene, const settings_t *settings) {
  frame->calm = settings_prefer(settings, SETTING_LESS_MOTION);
  frame->steady = settings_prefer(settings, SETTING_FEWER_FLASHES);
  frame->stark = settings_prefer(settings, SETTING_CONTRAST);
  frame->parallax = frame->calm ? (point_t){0} : frame->parallax;
  frame->idle_time = frame->calm ? 0 : frame->time;
  scene->ground.kept = scene->ground.kept && scene->stark == frame->stark;
  scene->stark = frame->stark;
  if (frame->stark) {
    scene->stark_inks = contrast_inks(scene->art.inks);
    frame->inks = &scene->stark_inks;
  }
}

// In high contrast, ends one layer: outlined if `width` is more than 0.
static void end_layer(scene_t *scene, float width) {
  if (scene->stark) {
    contrast_flush(&scene->painter, &scene->outline, width * scene->last_view.a);
  }
}

void scene_draw(scene_t *scene, const game_t *game, float blend, point_t screen,
                const point_t *pointer) {
  scene->last_view = camera_transform(&scene->camera, blend, screen);
  scene->painter.lens = (lens_t){scene->last_view, {0, 0, screen.x, screen.y}, false};
  frame_t frame = frame_of(scene, &game->visit, blend, screen);
  follow_settings(&frame, scene, &game->settings);
  bool aims = pointer && game->screen == SCREEN_PLAY && frame.now->player.body.present &&
              (gun_can_fire(frame.now, 0) || gun_can_fire(frame.now, 1)) &&
              !cutscenes_lock_controls(frame.stage, frame.now);
  point_t target = aims ? camera_unproject(&scene->last_view, *pointer) : (point_t){0};

  scene->painter.batch.slot = SHEET_ZONE; // for the sky, which has no sprite to choose it
  draw_backdrop(&frame, &scene->backdrop);
  if (!still_repaint(&scene->ground, &scene->painter, SHEET_PLAY)) {
    draw_ground(&frame, &scene->backdrop.layers[SIGN_LAYER]);
    still_keep(&scene->ground, &scene->painter);
  }
  draw_signs(&frame, &scene->backdrop);
  end_layer(scene, 0);
  draw_furniture(&frame);
  draw_boss(&frame);
  end_layer(scene, OUTLINE_WIDTH);
  draw_glimpses(&frame, scene, aims ? &target : NULL);
  end_layer(scene, 0);
  draw_ghost(&frame, &scene->ghost, &game->visit.ghost, blend);
  draw_portals(&frame);
  if (aims) {
    draw_aim(&frame, target);
  }
  draw_bodies(&frame, scene, aims ? &target : NULL);
  draw_shots(&frame);
  end_layer(scene, OUTLINE_WIDTH);
  draw_particles(&frame, &scene->particles);
  if (aims && scene->shows_sight) {
    paint_turned(frame.painter, SPRITE(&frame, sight), target, 0, 1 / scene->camera.now.zoom,
                 UNTINTED);
  }
  draw_portal_marks(&frame, camera_scale(screen) / scene->last_view.a);
  draw_ghost_mark(&frame, &game->visit.ghost, camera_scale(screen) / scene->last_view.a);
  draw_curtain(&frame, curtain_cover(game, &frame), screen);
  painter_flush(&scene->painter);
}
