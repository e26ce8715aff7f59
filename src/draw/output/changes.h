// Which parts of the screen differ from the last frame. The screen is a grid of tiles, and each has
// a hash of all that is drawn in it.
#pragma once

#include "base/geometry.h"

#include <stddef.h>

enum { TILE_COLUMNS = 40, TILE_ROWS = 24, MOST_CHANGES = TILE_COLUMNS / 2 * TILE_ROWS };

typedef struct {
  vec_t screen, tile;
  uint64_t shown[TILE_ROWS][TILE_COLUMNS]; // 0 where it is not known
  uint64_t wanted[TILE_ROWS][TILE_COLUMNS];
  bool is_changed[TILE_ROWS][TILE_COLUMNS];
} changes_t;

// `size` must be a multiple of 4.
uint64_t changes_hash(const void *bytes, size_t size);

// For a new screen, before any other call.
void changes_reset(changes_t *changes, vec_t screen);

// Starts a frame, with the hash of what fills it.
void changes_start(changes_t *changes, uint64_t hash);

// For each shape of the frame, in order. `box` is on the screen, and not empty.
void changes_add(changes_t *changes, rect_t box, uint64_t hash);

// After the last of them. The caller must then draw what has changed.
void changes_find(changes_t *changes);

// For a shape that is drawn over the frame after that.
void changes_overdraw(changes_t *changes, rect_t box);

// Makes all of the next frame a change.
void changes_forget(changes_t *changes);

// Boxes of the screen that do not overlap, and hold every change since they were last taken.
int changes_list(const changes_t *changes, rect_t boxes[MOST_CHANGES]);
int changes_take(changes_t *changes, rect_t boxes[MOST_CHANGES]);
