#include "draw/scene.h"

#include "draw/curtain.h"
#include "draw/paint/contrast.h"
#include "draw/player/portals.h"
#include "draw/scenery/ground.h"
#include "draw/things/things.h"
#include "sim/cutscene.h"
#include "sim/player/gun.h"

#define LEAST_DETAILED_ZOOM 0.3F
#define SWAY_WITH_PLAYER 0.12F // so that a room with a still camera has depth too
#define OUTLINE_WIDTH 2.5F

// The watched room may be a ghost's, which has fewer players.
static camera_input_t following(const room_view_t *view, camera_input_t input) {
  input.player = int_min(view->local_player, view->watched->player_count - 1);
  return input;
}

bool scene_prepare(scene_t *scene, const room_view_t *view, camera_input_t input,
                   const char *assets, problems_t *problems) {
  if (scene->serial == view->serial) {
    return true;
  }
  if (!art_load(&scene->art, assets, view->stage->zone, problems) ||
      !backdrop_prepare(&scene->backdrop, view->stage, &scene->art, problems)) {
    return false;
  }
  scene->serial = view->serial;
  scene->particles.count = 0;
  scene->ground.kept = false;
  input.introduces = view->is_newest && scene->introduced != view->stage->hash;
  scene->introduced = view->is_newest ? view->stage->hash : scene->introduced;
  camera_start(&scene->camera, view->stage, view->watched, following(view, input));
  for (int i = 0; i < view->now->player_count; i++) {
    figure_place(&scene->figures[i], view->now, i);
  }
  scene->ghost.jumps = NONE;
  ghost_figure_step(&scene->ghost, view->stage, view->ghost);
  scene->last_transform = camera_transform(&scene->camera, 1, input.screen);
  return true;
}

void scene_step(scene_t *scene, const room_view_t *view, camera_input_t input) {
  input.reduced_motion = view->reduced_motion;
  camera_step(&scene->camera, view->stage, view->watched, following(view, input));
  ghost_figure_step(&scene->ghost, view->stage, view->ghost);
  for (int i = 0; i < view->now->player_count; i++) {
    if (view->flow == FLOW_FORWARD) {
      figure_step(&scene->figures[i], view->stage, view->now, view->events);
    } else {
      figure_step_back(&scene->figures[i], view);
    }
  }
  if (view->flow == FLOW_FORWARD) {
    particles_step(&scene->particles, &scene->art, view->now, view->events);
  } else {
    scene->particles.count = 0;
  }
}

static void draw_furniture(const frame_t *frame) {
  draw_pools(frame);
  draw_wires(frame);
  draw_paint(frame);
  draw_spans(frame);
  draw_things(frame, LAYER_BEAMS);
  draw_things(frame, LAYER_ROPES);
  draw_things(frame, LAYER_FIXTURES);
}

static void draw_bodies(const frame_t *frame, const scene_t *scene, const point_t *target) {
  draw_things(frame, LAYER_HOMES);
  draw_things(frame, LAYER_BODIES);
  for (int i = 0; i < frame->now->player_count; i++) {
    draw_figure(frame, &scene->figures[i], i == frame->local_player ? target : NULL);
  }
  draw_projectiles(frame);
}

static void draw_portal_views(const frame_t *frame, const scene_t *scene, const point_t *target) {
  draw_state_t saved = frame->painter->state;
  EACH_PORTAL (portal, frame->now) {
    frame_t portal_view;
    if (portal_begin_view(frame, portal, &portal_view)) {
      portal_view.is_on_mass = false;
      draw_sky(&portal_view);
      draw_ground(&portal_view, &scene->backdrop.layers[SIGN_LAYER]);
      draw_furniture(&portal_view);
      draw_bodies(&portal_view, scene, target);
      frame->painter->state = saved;
    }
  }
}

static frame_t frame_of(scene_t *scene, const room_view_t *view, float blend, point_t screen) {
  area_t seen = camera_visible(&scene->last_transform, screen);
  point_t eye = {(seen.left + seen.right) / 2, (seen.top + seen.bottom) / 2};
  point_t parallax = point_sub(eye, point_of(rect_centre(view->stage->bounds)));
  parallax.x -=
      SWAY_WITH_PLAYER * (mix(scene->camera.before.sway, scene->camera.now.sway, blend) - eye.x);
  blend = room_view_blend(view, blend);
  return (frame_t){.painter = &scene->painter,
                   .art = &scene->art,
                   .inks = &scene->art.inks,
                   .stage = view->stage,
                   .before = view->before,
                   .now = view->now,
                   .blend = blend,
                   .time = mix((float)view->before->tick, (float)view->now->tick, blend),
                   .visible = area_covering(seen),
                   .clear = camera_unproject_area(&scene->last_transform,
                                                  camera_clear_area(&scene->camera, screen)),
                   .pixel_size = camera_scale(screen) / scene->last_transform.a,
                   .parallax = parallax,
                   .detailed = scene->camera.now.zoom > LEAST_DETAILED_ZOOM,
                   .local_player = view->local_player};
}

static void follow_settings(frame_t *frame, scene_t *scene, const room_view_t *view) {
  frame->reduced_motion = view->reduced_motion;
  frame->reduced_flashes = view->reduced_flashes;
  frame->high_contrast = view->high_contrast;
  frame->parallax = frame->reduced_motion ? (point_t){0} : frame->parallax;
  frame->idle_time = frame->reduced_motion ? 0 : frame->time;
  scene->ground.kept = scene->ground.kept && scene->high_contrast == frame->high_contrast;
  scene->high_contrast = frame->high_contrast;
  if (frame->high_contrast) {
    scene->high_contrast_inks = contrast_inks(scene->art.inks);
    frame->inks = &scene->high_contrast_inks;
  }
}

// In high contrast, ends one layer: outlined if `width` is more than 0.
static void end_layer(scene_t *scene, float width) {
  if (scene->high_contrast) {
    contrast_flush(&scene->painter, &scene->outline, width * scene->last_transform.a);
  }
}

void scene_draw(scene_t *scene, const room_view_t *view, float blend, point_t screen,
                const point_t *pointer) {
  scene->last_transform = camera_transform(&scene->camera, blend, screen);
  scene->painter.state = (draw_state_t){scene->last_transform, {0, 0, screen.x, screen.y}, false};
  frame_t frame = frame_of(scene, view, blend, screen);
  follow_settings(&frame, scene, view);
  bool aims = pointer && view->is_played && frame_local_player(&frame)->body.present &&
              (gun_can_fire(frame.now, 0) || gun_can_fire(frame.now, 1)) &&
              !cutscenes_lock_controls(frame.stage, frame.now);
  point_t target = aims ? camera_unproject(&scene->last_transform, *pointer) : (point_t){0};
  float cover = mix(view->curtain_before, view->curtain_now, frame.blend);
  scene->painter.state.clip.left = curtain_solid_width(&frame, cover, screen);

  frame.is_on_mass = draw_backdrop(&frame, &scene->backdrop);
  ground_cache_draw(&scene->ground, &frame, &scene->backdrop.layers[SIGN_LAYER]);
  draw_signs(&frame, &scene->backdrop);
  end_layer(scene, 0);
  draw_furniture(&frame);
  draw_things(&frame, LAYER_BOSSES);
  end_layer(scene, OUTLINE_WIDTH);
  draw_portal_views(&frame, scene, aims ? &target : NULL);
  end_layer(scene, 0);
  draw_ghost(&frame, &scene->ghost, view->ghost, blend);
  draw_portals(&frame);
  if (aims) {
    draw_aim(&frame, target);
  }
  draw_bodies(&frame, scene, aims ? &target : NULL);
  draw_shots(&frame);
  end_layer(scene, OUTLINE_WIDTH);
  draw_particles(&frame, &scene->particles);
  if (aims && scene->shows_sight) {
    paint_turned(frame.painter, SPRITE(&frame, sight), target, 0, frame.pixel_size, UNTINTED);
  }
  draw_things(&frame, LAYER_MARKS);
  draw_portal_marks(&frame);
  draw_ghost_mark(&frame, view->ghost);
  draw_curtain(&frame, cover, screen);
  painter_flush(&scene->painter);
}
