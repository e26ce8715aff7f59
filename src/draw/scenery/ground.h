// The terrain: one dark mass with an outline, and its paper, mesh, spikes and pits.
#pragma once

#include "draw/paint/frame.h"

enum { PAPER_DEPTH = 28 }; // as play/paper.svg has it

static inline bool edge_faces_out_of_room(const stage_t *stage, const edge_t *edge) {
  return rect_lead(edge->box, edge->facing) == rect_lead(stage->bounds, edge->facing);
}

// Paper too short to take a portal is drawn as wall, so that white always means yes.
static inline bool edge_shows_paper(const edge_t *edge) {
  return edge->tile == TILE_PAPER &&
         rect_extent(edge->box, dir_along(edge->facing)) >= PORTAL_LENGTH;
}

// All of it that never moves. Its ornament keeps clear of `signs`.
void draw_ground(const frame_t *frame, const buckets_t *signs);

void draw_pools(const frame_t *frame);
