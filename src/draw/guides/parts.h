// The parts of a room that have names: what a player can use, or must avoid. The page has the
// words, under "part." and "does." with the name added.
#pragma once

#include "draw/room_view.h"

typedef struct {
  const char *name; // NULL if there is no part
  rect_t box;
  int thing; // NONE for terrain, gel or a portal
  int portal;
} part_t;

typedef void visit_part_t(part_t part, void *subject);

// Visits each part that is in `area` as the room now is: things first, then portals, gel and
// terrain.
void parts_visit(const room_view_t *view, rect_t area, visit_part_t *visit, void *subject);

// The smallest part that is within `reach` of a point.
part_t part_at(const room_view_t *view, vec_t point, int reach);
