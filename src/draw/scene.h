// The picture of a game: its camera and animation, stepped by ticks, and its layers in order.
#pragma once

#include "draw/camera.h"
#include "draw/ghost.h"
#include "draw/particles.h"
#include "draw/scenery.h"
#include "draw/still.h"
#include "game/game.h"

typedef struct {
  art_t art;
  painter_t painter;
  backdrop_t backdrop;
  still_t ground;
  camera_t camera;
  figure_t figure;
  ghost_figure_t ghost;
  particles_t particles;
  bool shows_sight; // the pointer has no cursor of its own
  bool stark;       // whether `ground` was drawn in high contrast
  palette_t stark_inks;
  batch_t outline;
  int visit;             // the serial of the visit that all this is for
  transform_t last_view; // as last drawn: what the player is aiming at
} scene_t;

// Gets ready for the game's visit, if it is a new one. If its art is unsound, the game goes to its
// error screen. False while there is nothing to draw.
bool scene_prepare(scene_t *scene, game_t *game, camera_wish_t wish);

// Follows one tick of the game.
void scene_step(scene_t *scene, const game_t *game, camera_wish_t wish);

// `pointer` is on the screen, or NULL if there is none.
void scene_draw(scene_t *scene, const game_t *game, float blend, point_t screen,
                const point_t *pointer);
