// A workbook's cells, once a library has read its bytes: a list of {name, rows}, whose cells are
// numbers, text, booleans or null. docs/workbooks.md describes the sheets.
#pragma once

#include "stage/stage.h"

enum { CLASSIC_COLUMNS = 32, CLASSIC_ROWS = 18 };

#define TERRAIN_SHEET "BlocksandBackground"
#define EVENT_SHEET "EventArea"
#define DRAMA_SHEET "DramaArea"
#define SIGN_SHEET "SignArea"
#define OBJECT_SHEET "backgroundObjects"
#define STAGE_SHEET "Stage"

typedef struct {
  const char *file;
  const cJSON *sheets;
  arena_t *arena;
  problems_t *problems;
} book_t;

typedef struct {
  double number;
  const char *word; // NULL unless it holds text that is not a number
  bool blank;
} cell_t;

typedef struct {
  const char *name;
  vec_t size;
  const cell_t *cells;
} grid_t;

// The sheet of that name, in any letter case, or NULL.
const cJSON *book_sheet(const book_t *book, const char *name);

// Whether it was made by export, rather than for the classic game.
static inline bool book_is_ours(const book_t *book) { return book_sheet(book, STAGE_SHEET); }

// The top left `size` cells of a sheet; all blank, with a problem, if there is no such sheet.
grid_t book_grid(const book_t *book, const char *name, vec_t size);

// The terrain is the sheet of that name, or else the first.
grid_t book_terrain(const book_t *book);

// Numbers typed as text become numbers, and spaces round a word go.
cell_t book_cell(const book_t *book, const cJSON *value);

// Reports "file: Sheet!B3: cause".
__attribute__((format(printf, 4, 5))) void book_report(const book_t *book, const char *sheet,
                                                       vec_t cell, const char *cause, ...);

static inline cell_t grid_at(const grid_t *grid, vec_t cell) {
  bool inside = rect_contains((rect_t){0, 0, grid->size.x, grid->size.y}, cell);
  return inside ? grid->cells[cell.y * grid->size.x + cell.x] : (cell_t){.blank = true};
}

#define EACH_GRID_CELL(cell, grid)                                                                 \
  EACH_CELL (cell, ((rect_t){0, 0, (grid)->size.x * CELL, (grid)->size.y * CELL}))
