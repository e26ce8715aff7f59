// The picture of a room: its camera and animation, stepped by ticks, and its layers in order.
#pragma once

#include "draw/ghost.h"
#include "draw/guides/inset.h"
#include "draw/guides/tags.h"
#include "draw/paint/camera.h"
#include "draw/particles.h"
#include "draw/scenery/ground_cache.h"
#include "draw/scenery/scenery.h"

typedef struct {
  art_t art;
  painter_t painter;
  backdrop_t backdrop;
  ground_cache_t ground;
  camera_t camera;
  figure_t figures[MAX_PLAYERS];
  ghost_figure_t ghost;
  particles_t particles;
  tags_t tags;
  inset_t inset;
  point_t pointer; // on the screen, as last drawn
  bool has_pointer;
  bool shows_sight;   // the pointer has no cursor of its own
  bool high_contrast; // whether `ground` was drawn in high contrast
  palette_t high_contrast_inks;
  batch_t outline;
  hash_t introduced;          // the last stage that was, so that a restart goes straight to play
  int serial;                 // of the view that all this is for
  int hint_cut;               // likewise
  transform_t last_transform; // as last drawn: what the player is aiming at
} scene_t;

// Gets ready for the view's room, if it is a new one. False, with a problem, if its art is invalid.
bool scene_prepare(scene_t *scene, const room_view_t *view, camera_input_t input,
                   const char *assets, problems_t *problems);

// Follows one tick.
void scene_step(scene_t *scene, const room_view_t *view, camera_input_t input);

// `pointer` is on the screen, or NULL if there is none.
void scene_draw(scene_t *scene, const room_view_t *view, float blend, point_t screen,
                const point_t *pointer);
