// A draft's cells.
#pragma once

#include "edit/document/draft.h"

// A window on the room's own rows, which lasts until they are replaced.
typedef struct {
  cJSON *room; // NULL for rows that are no room's, and so have no letters
  vec_t size;
  char *rows[STAGE_MAX_SIDE];
} grid_t;

grid_t grid_of(cJSON *room);

static inline rect_t grid_cells(const grid_t *grid) {
  return (rect_t){0, 0, grid->size.x, grid->size.y};
}

// A tile's symbol: open under a letter, and wall off the grid.
char grid_get(const grid_t *grid, vec_t cell);

// A thing that is at a letter which these change is given its place in numbers.
void grid_set(const grid_t *grid, vec_t cell, char symbol);
void grid_set_area(const grid_t *grid, rect_t cells, char symbol);
void grid_set_line(const grid_t *grid, vec_t from, vec_t to, char symbol);
void grid_flood(const grid_t *grid, vec_t cell, char symbol);
void grid_mirror(const grid_t *grid, bool across);

// Copies those cells of another grid, with their top left at `corner`.
void grid_transfer(const grid_t *grid, vec_t corner, const grid_t *from, rect_t cells);

// Those cells as a list of rows.
cJSON *grid_copy(const grid_t *grid, rect_t cells);

// The pixels that a letter marks.
rect_t grid_marked(const cJSON *room, char letter);

// Takes a letter off the grid, and gives the things at it their place in numbers.
void grid_unmark(cJSON *room, char letter);
