#include "edit/document/grid.h"

#include <ctype.h>
#include <string.h>

#define EACH_OF_CELLS(cell, cells)                                                                 \
  for (vec_t cell = {(cells).x, (cells).y}; (cell).y < rect_bottom(cells); (cell).y++)             \
    for ((cell).x = (cells).x; (cell).x < rect_right(cells); (cell).x++)

grid_t grid_of(cJSON *room) {
  grid_t grid = {room};
  EACH_IN (row, cJSON_GetObjectItem(room, "grid")) {
    if (*row.item->valuestring) { // the loader skips empty rows too
      grid.rows[grid.size.y++] = row.item->valuestring;
    }
  }
  grid.size.x = grid.size.y ? (int)strlen(grid.rows[0]) : 0;
  return grid;
}

static bool has_cell(const grid_t *grid, vec_t cell) {
  return cell.x >= 0 && cell.x < grid->size.x && cell.y >= 0 && cell.y < grid->size.y;
}

char grid_get(const grid_t *grid, vec_t cell) {
  if (!has_cell(grid, cell)) {
    return TILES[TILE_WALL].symbol;
  }
  char symbol = grid->rows[cell.y][cell.x];
  return (char)(symbol == ' ' || isalpha((unsigned char)symbol) ? TILES[TILE_OPEN].symbol : symbol);
}

void grid_set(const grid_t *grid, vec_t cell, char symbol) {
  if (!has_cell(grid, cell)) {
    return;
  }
  char *place = &grid->rows[cell.y][cell.x];
  if (isalpha((unsigned char)*place)) {
    grid_unmark(grid->room, *place);
  }
  *place = symbol;
}

void grid_set_area(const grid_t *grid, rect_t cells, char symbol) {
  EACH_OF_CELLS (cell, cells) {
    grid_set(grid, cell, symbol);
  }
}

void grid_set_line(const grid_t *grid, vec_t from, vec_t to, char symbol) {
  vec_t way = vec_sub(to, from);
  int steps = int_max(int_max(int_abs(way.x), int_abs(way.y)), 1);
  for (int step = 0; step <= steps; step++) {
    vec_t gone = {floor_div(2 * way.x * step + steps, 2 * steps),
                  floor_div(2 * way.y * step + steps, 2 * steps)};
    grid_set(grid, vec_add(from, gone), symbol);
  }
}

void grid_flood(const grid_t *grid, vec_t cell, char symbol) {
  char old = grid_get(grid, cell);
  if (old == symbol || !has_cell(grid, cell)) {
    return;
  }
  arena_t scratch = {0};
  vec_t *stack = ARENA_ARRAY(&scratch, vec_t, grid->size.x * grid->size.y);
  grid_set(grid, cell, symbol);
  stack[0] = cell;
  for (int count = 1; count > 0;) {
    vec_t from = stack[--count];
    for (dir_t dir = 0; dir < DIR_COUNT; dir++) {
      vec_t next = vec_add(from, dir_vec(dir, 1));
      if (has_cell(grid, next) && grid_get(grid, next) == old) {
        grid_set(grid, next, symbol);
        stack[count++] = next;
      }
    }
  }
  arena_free(&scratch);
}

static char mirrored(char symbol) {
  char left = TILES[TILE_WINDOW_LEFT].symbol;
  char right = TILES[TILE_WINDOW_RIGHT].symbol;
  return (char)(symbol == left || symbol == right ? left + right - symbol : symbol);
}

void grid_mirror(const grid_t *grid, bool across) {
  cJSON *rows = grid_copy(grid, grid_cells(grid));
  EACH_IN (row, rows) {
    const char *text = row.item->valuestring;
    for (int x = 0; x < grid->size.x; x++) {
      if (across) {
        grid_set(grid, (vec_t){grid->size.x - 1 - x, row.index}, mirrored(text[x]));
      } else {
        grid_set(grid, (vec_t){x, grid->size.y - 1 - row.index}, text[x]);
      }
    }
  }
  cJSON_Delete(rows);
}

void grid_transfer(const grid_t *grid, vec_t corner, const grid_t *from, rect_t cells) {
  vec_t shift = vec_sub(corner, (vec_t){cells.x, cells.y});
  EACH_OF_CELLS (cell, cells) {
    grid_set(grid, vec_add(cell, shift), grid_get(from, cell));
  }
}

cJSON *grid_copy(const grid_t *grid, rect_t cells) {
  cJSON *rows = cJSON_CreateArray();
  for (int y = 0; y < cells.h; y++) {
    char row[STAGE_MAX_SIDE + 1] = "";
    for (int x = 0; x < int_min(cells.w, STAGE_MAX_SIDE); x++) {
      row[x] = grid_get(grid, (vec_t){cells.x + x, cells.y + y});
    }
    cJSON_AddItemToArray(rows, cJSON_CreateString(row));
  }
  return rows;
}

static char *find_letter(char *row, char letter) {
  return strpbrk(row, (char[]){(char)toupper((unsigned char)letter),
                               (char)tolower((unsigned char)letter), '\0'});
}

rect_t grid_marked(const cJSON *room, char letter) {
  grid_t grid = grid_of((cJSON *)room);
  rect_t box = {0};
  for (int y = 0; y < grid.size.y && isalpha((unsigned char)letter); y++) {
    for (char *at = find_letter(grid.rows[y], letter); at; at = find_letter(at + 1, letter)) {
      rect_t cell = cell_rect((vec_t){(int)(at - grid.rows[y]), y});
      box = box.w ? rect_union(box, cell) : cell;
    }
  }
  return box;
}

void grid_unmark(cJSON *room, char letter) {
  rect_t box = grid_marked(room, letter);
  bool named = false; // the letter is the id of only the first thing at it
  EACH_ITEM (thing, room, LIST_THINGS) {
    if (tolower((unsigned char)*text_in(thing.item, "at")) != tolower((unsigned char)letter)) {
      continue;
    }
    if (!named && !cJSON_HasObjectItem(thing.item, "id")) {
      put_text(thing.item, "id", (char[]){(char)tolower((unsigned char)letter), '\0'});
    }
    named = true;
    put_value(thing.item, "at", json_of_cells((vec_t){box.x, box.y}));
    put_value(thing.item, "size",
              json_of_cells((vec_t){int_max(box.w, CELL), int_max(box.h, CELL)}));
  }
  grid_t grid = grid_of(room);
  for (int y = 0; y < grid.size.y && box.w; y++) {
    for (char *at = find_letter(grid.rows[y], letter); at; at = find_letter(at, letter)) {
      *at = TILES[TILE_OPEN].symbol;
    }
  }
}
