// Pica's scarf: a chain of points that trails behind, and follows through portals.
#pragma once

#include "draw/paint/frame.h"

enum { SCARF_POINTS = 9 };

typedef struct {
  point_t now[SCARF_POINTS], before[SCARF_POINTS];
  int through; // the portal that its tail has still to come out of, or NONE
  int teleported_at;
} scarf_t;

void scarf_start(scarf_t *scarf, point_t neck);

// The player has just come out of portal `left_by`.
void scarf_teleport(scarf_t *scarf, const room_t *room, int left_by);

void scarf_step(scarf_t *scarf, const room_t *room, const player_t *player, point_t neck);
void draw_scarf(const frame_t *frame, const scarf_t *scarf);
