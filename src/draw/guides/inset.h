// A small picture, at the edge of the view, of something beyond it: a door as it opens, or where
// the portal that the player is at leads.
#pragma once

#include "draw/player/portal_window.h"
#include "draw/room_view.h"

typedef struct {
  vec_t place;
  int age, ticks_left; // it is not shown unless there are some left
  bool is_door;
  int lingered; // ticks that the player has stood at a portal, or pointed at it
} inset_t;

// `clear` is the part of the room in sight, and `pointed` the portal under the pointer, or NONE.
void inset_step(inset_t *inset, const room_view_t *view, area_t clear, int pointed);

void draw_inset(const frame_t *frame, const inset_t *inset, draw_place_t *draw,
                const void *subject);
