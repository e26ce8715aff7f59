// A ghost, with its portals and cubes, as a faint pull in proof blue; and the figure when rewound.
// A ghost is of one player, as a replay is.
#pragma once

#include "draw/player/figure.h"
#include "draw/room_view.h"

typedef struct {
  figure_t figure;
  int jumps; // the ghost's, when the figure last followed it
} ghost_figure_t;

// Each does nothing without a ghost.
void ghost_figure_step(ghost_figure_t *drawn, const stage_t *stage, const ghost_t *ghost);
void draw_ghost(const frame_t *frame, const ghost_figure_t *drawn, const ghost_t *ghost,
                float blend);
void draw_ghost_mark(const frame_t *frame, const ghost_t *ghost);

// As figure_start, but it is there at once.
void figure_place(figure_t *figure, const room_t *room, int player);

// In place of figure_step, for a tick in which time did not go forward.
void figure_step_back(figure_t *figure, const room_view_t *view);
