#include "draw/scene.h"

#include "draw/curtain.h"
#include "draw/paint/contrast.h"
#include "draw/player/portal_window.h"
#include "draw/player/portals.h"
#include "draw/scenery/ground.h"
#include "draw/things/things.h"
#include "sim/bosses/boss.h"
#include "sim/cutscene.h"
#include "sim/player/gun.h"

#define LEAST_DETAILED_ZOOM 0.3F
#define SWAY_WITH_PLAYER 0.12F // so that a room with a still camera has depth too
#define SETTLED_ZOOM 0.002F
#define OUTLINE_WIDTH 2.5F

// The watched room may be a ghost's, which has fewer players.
static camera_input_t following(const room_view_t *view, camera_input_t input) {
  input.player = int_min(view->local_player, view->watched->player_count - 1);
  return input;
}

static void start_figures(scene_t *scene, const room_view_t *view) {
  scene->hint_cut = view->hint_cut;
  scene->particles.count = 0;
  scene->inset = (inset_t){0};
  for (int i = 0; i < view->now->player_count; i++) {
    figure_place(&scene->figures[i], view->now, i);
  }
}

bool scene_prepare(scene_t *scene, const room_view_t *view, camera_input_t input,
                   const char *assets, problems_t *problems) {
  if (scene->serial == view->serial) {
    if (scene->hint_cut != view->hint_cut) {
      start_figures(scene, view);
      camera_cut(&scene->camera, view->stage, view->watched, following(view, input));
    }
    camera_make_way(&scene->camera, view->stage, view->watched, following(view, input));
    return true;
  }
  if (!art_load(&scene->art, assets, view->stage->zone, problems) ||
      !backdrop_prepare(&scene->backdrop, view->stage, &scene->art, problems)) {
    return false;
  }
  scene->serial = view->serial;
  scene->ground.kept = false;
  tags_clear(&scene->tags);
  input.introduces = view->is_newest && scene->introduced != view->stage->hash;
  scene->introduced = view->is_newest ? view->stage->hash : scene->introduced;
  camera_start(&scene->camera, view->stage, view->watched, following(view, input));
  start_figures(scene, view);
  scene->ghost.jumps = NONE;
  ghost_figure_step(&scene->ghost, view->stage, view->ghost);
  scene->last_transform = camera_transform(&scene->camera, 1, input.screen);
  return true;
}

// Names wait for the curtain and for the zoom, so that they need not be moved as they are read.
static naming_t naming_of(const scene_t *scene, const room_view_t *view, camera_input_t input) {
  const camera_t *camera = &scene->camera;
  if (!(input.overview || camera_is_introducing(camera)) || view->curtain_now > 0 ||
      fabsf(camera->now.zoom - camera->before.zoom) > SETTLED_ZOOM) {
    return NAMES_POINTED;
  }
  return input.overview ? NAMES_ALL : NAMES_EACH_KIND;
}

static void step_guides(scene_t *scene, const room_view_t *view, camera_input_t input) {
  if (!view->is_played || cutscenes_lock_controls(view->stage, view->now)) {
    tags_clear(&scene->tags);
    scene->inset = (inset_t){0};
    return;
  }
  transform_t transform = camera_transform(&scene->camera, 1, input.screen);
  area_t clear = camera_unproject_area(&transform, camera_clear_area(&scene->camera, input.screen));
  vec_t pointer = point_floor(camera_unproject(&transform, scene->pointer));
  // In a fight the pointer is only a gun.
  bool points = scene->has_pointer && !boss_holds_player(view->stage, view->now);
  tags_step(&scene->tags, view, naming_of(scene, view, input), points ? &pointer : NULL,
            area_covering(clear));
  inset_step(&scene->inset, view, clear, scene->tags.under_pointer.portal);
}

void scene_step(scene_t *scene, const room_view_t *view, camera_input_t input) {
  input.reduced_motion = view->reduced_motion;
  camera_step(&scene->camera, view->stage, view->watched, following(view, input));
  step_guides(scene, view, input);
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

static void draw_liquids(const frame_t *frame) {
  draw_pools(frame);
  draw_paint(frame);
}

static void draw_furniture(const frame_t *frame, const scene_t *scene) {
  draw_wires(frame, &scene->tags.circuit);
  draw_spans(frame);
  draw_things(frame, LAYER_BEAMS);
  draw_things(frame, LAYER_ROPES);
  draw_things(frame, LAYER_FIXTURES);
}

static void draw_bodies(const frame_t *frame, const scene_t *scene, const point_t *target) {
  draw_things(frame, LAYER_HOMES);
  draw_things(frame, LAYER_BODIES);
  for (int i = 0; i < frame->now->player_count; i++) {
    if (scene->hint_cut) {
      draw_ghost_figure(frame, &scene->figures[i]);
    } else {
      draw_figure(frame, &scene->figures[i], i == frame->local_player ? target : NULL);
    }
  }
  draw_things(frame, LAYER_CARRIED);
  draw_projectiles(frame);
}

// Another part of the room, as an eye that is there would see it.
static void draw_elsewhere(const frame_t *place, const void *subject) {
  const scene_t *scene = subject;
  frame_t frame = *place;
  vec_t eye = vec_sub(rect_centre(frame.visible), rect_centre(frame.stage->bounds));
  frame.parallax = frame.reduced_motion ? (point_t){0} : point_of(eye);
  frame.is_on_mass = frame.detailed = false;
  frame.pixel_size = 1;
  draw_landmarks(&frame, &scene->backdrop);
  draw_ground(&frame, &scene->backdrop.layers[SIGN_LAYER]);
  draw_liquids(&frame);
  draw_furniture(&frame, scene);
  draw_bodies(&frame, scene, NULL);
}

static void draw_with_portals(const frame_t *place, const void *scene) {
  draw_elsewhere(place, scene);
  draw_portals(place);
}

static void draw_pointed(const frame_t *frame, const tags_t *tags) {
  const part_t *part = tags_pointed(tags);
  if (part) {
    frame_crop_marks(frame, rect_grown(part->box, 8, 8), 0.7F * frame->pixel_size,
                     frame->inks->water);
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
                   .local_player = view->local_player,
                   .view = view};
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
  scene->has_pointer = pointer;
  scene->pointer = pointer ? *pointer : (point_t){0};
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
  draw_liquids(&frame);
  end_layer(scene, OUTLINE_WIDTH);
  draw_portal_windows(&frame, draw_elsewhere, scene);
  end_layer(scene, 0);
  draw_furniture(&frame, scene);
  draw_things(&frame, LAYER_BOSSES);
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
  draw_pointed(&frame, &scene->tags);
  draw_things(&frame, LAYER_MARKS);
  draw_portal_marks(&frame);
  draw_ghost_mark(&frame, view->ghost);
  draw_inset(&frame, &scene->inset, draw_with_portals, scene);
  draw_curtain(&frame, cover, screen);
  painter_flush(&scene->painter);
}
