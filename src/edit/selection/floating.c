#include "edit/selection/floating.h"

static grid_t window_on(char rows[STAGE_MAX_SIDE][STAGE_MAX_SIDE], rect_t cells) {
  grid_t grid = {.size = {cells.w, cells.h}};
  for (int y = 0; y < cells.h; y++) {
    grid.rows[y] = rows[y];
  }
  return grid;
}

static grid_t tiles_of(editor_t *editor) {
  return window_on(editor->floating.tiles, editor->selection.cells);
}

static grid_t under_of(editor_t *editor, const grid_t *room) {
  return window_on(editor->floating.under, grid_cells(room));
}

// Notes the room as it is, and the part of `from` that is to lie on it.
static void take_up(editor_t *editor, const grid_t *from, rect_t part) {
  grid_t room = grid_of(editor_room(editor));
  grid_t under = under_of(editor, &room);
  grid_t tiles = tiles_of(editor);
  grid_transfer(&under, (vec_t){0}, &room, grid_cells(&room));
  grid_transfer(&tiles, (vec_t){0}, from, part);
  editor->selection.is_floating = true;
}

// The room's own tiles leave open space behind.
static void lift(editor_t *editor) {
  if (!editor->selection.is_floating) {
    grid_t room = grid_of(editor_room(editor));
    grid_t under = under_of(editor, &room);
    take_up(editor, &room, editor->selection.cells);
    grid_set_area(&under, editor->selection.cells, TILES[TILE_OPEN].symbol);
  }
}

static void put_down(editor_t *editor) {
  grid_t room = grid_of(editor_room(editor));
  grid_t tiles = tiles_of(editor);
  rect_t cells = editor->selection.cells;
  grid_transfer(&room, (vec_t){cells.x, cells.y}, &tiles, grid_cells(&tiles));
}

void floating_lay(editor_t *editor, const grid_t *tiles, vec_t corner) {
  editor->selection.cells = rect_moved(grid_cells(tiles), corner);
  take_up(editor, tiles, grid_cells(tiles));
  put_down(editor);
}

void floating_remove(editor_t *editor) {
  rect_t cells = editor->selection.cells;
  if (cells.w) {
    lift(editor);
    grid_t room = grid_of(editor_room(editor));
    grid_t under = under_of(editor, &room);
    grid_transfer(&room, (vec_t){cells.x, cells.y}, &under, cells);
  }
}

void floating_move(editor_t *editor, vec_t cells) {
  if (editor->selection.cells.w) {
    floating_remove(editor);
    editor->selection.cells = rect_moved(editor->selection.cells, cells);
    put_down(editor);
  }
}

void floating_mirror(editor_t *editor, bool across) {
  if (editor->selection.cells.w) {
    lift(editor);
    grid_t tiles = tiles_of(editor);
    grid_mirror(&tiles, across);
    put_down(editor);
  }
}

cJSON *floating_copy(editor_t *editor) {
  lift(editor);
  grid_t tiles = tiles_of(editor);
  return grid_copy(&tiles, grid_cells(&tiles));
}
