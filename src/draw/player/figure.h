// A player, as a jointed figure animated by code. None of this is known to the rules.
#pragma once

#include "draw/player/scarf.h"

typedef struct {
  float stride;  // how far through the run cycle, in radians
  float running; // from 0 to 1, as is the next
  float airborne;
  float rise;   // from -1, falling, to 1
  float squash; // positive is flatter
  float lean;   // radians
  float recoil;
  float reaching; // from 0 to 1: one hand is up, on a rope or a wall
  point_t slip;   // how far the second plate is out of register
} pose_t;

typedef struct {
  int player;
  pose_t before, now;
  float squash_speed;
  int last_fired; // the first portal, or the second
  int arrived_at;
  scarf_t scarf;
} figure_t;

void figure_start(figure_t *figure, const room_t *room, int player);
void figure_step(figure_t *figure, const stage_t *stage, const room_t *room,
                 const events_t *events);

// `target` is where the arm points; NULL lets it hang.
void draw_figure(const frame_t *frame, const figure_t *figure, const point_t *target);

// The same figure in proof blue, and its head alone.
void draw_ghost_figure(const frame_t *frame, const figure_t *figure);
void draw_ghost_head(const frame_t *frame, point_t at, float nod, float size);
