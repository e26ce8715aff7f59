// A workbook's cells, once a library has read its bytes: the sheets of web/workbook.ts.
// docs/workbooks.md describes them.
#pragma once

#include "stage/stage.h"

enum { CLASSIC_COLUMNS = 32, CLASSIC_ROWS = 18 };

#define TERRAIN_SHEET "BlocksandBackground"
#define EVENT_SHEET "EventArea"
#define DRAMA_SHEET "DramaArea"
#define SIGN_SHEET "SignArea"
#define OBJECT_SHEET "backgroundObjects"
#define STAGE_SHEET "Stage"
#define THING_SHEET "Things"
#define LEGEND_SHEET "Legend"

typedef struct {
  const char *name;
  const char *key; // its name in plain characters
  const cJSON *rows, *fills;
  bool is_read;
} book_sheet_t;

typedef struct {
  const char *file;
  book_sheet_t *sheets;
  int sheet_count;
  bool is_ours; // it was made by export, rather than for the classic game
  int room;     // of a pack, whose sheets are the ones meant
  arena_t *arena;
  problems_t *problems;
} book_t;

typedef struct {
  double number;
  const char *word;   // in plain characters; NULL if it is blank or a number
  const cJSON *value; // as it was typed
  bool blank;
  bool is_fault;     // `word` says what is there in place of a value, such as an error
  bool is_formatted; // a number that is shown as something else, such as 50%
  bool is_merged;    // it only repeats the first cell of its range
  bool is_beside;    // and is not in that cell's column
} cell_t;

typedef struct {
  const char *name;
  vec_t size;
  const cell_t *cells;
} grid_t;

book_t book_open(const char *file, const cJSON *sheets, arena_t *arena, problems_t *problems);

// What a room's sheet is called: "Things" in the first, and "2 Things" in the second.
const char *book_sheet_name(char full[NAME_SIZE], int room, const char *name);

// The room's sheet of that name, in any letter case, or NULL. Taking it counts as reading it.
const book_sheet_t *book_find_sheet(const book_t *book, const char *name);
const book_sheet_t *book_take_sheet(const book_t *book, const char *name);

// Whether a sheet's name has that of one of the grids in it.
bool book_is_named_as_grid(const book_sheet_t *sheet);

// The terrain is the sheet of that name, or else the first. NULL if neither will do.
const book_sheet_t *book_terrain_sheet(const book_t *book);

// The top left `size` cells of a sheet; all blank, with a problem, if there is no such sheet.
grid_t book_grid(const book_t *book, const char *name, vec_t size);
grid_t book_terrain(const book_t *book);

// Numbers typed as text become numbers, and spaces round a word go.
cell_t book_cell(const book_t *book, const cJSON *value);

// Finds the first cell beyond the top left `size` that is filled in, or that holds a number.
bool book_find_beyond(const book_t *book, const book_sheet_t *sheet, vec_t size, bool only_numbers,
                      vec_t *cell);

// "Sheet!B3", and "file: Sheet!B3: cause" as a problem.
const char *book_place(const book_t *book, const char *sheet, vec_t cell);
__attribute__((format(printf, 4, 5))) void book_report(const book_t *book, const char *sheet,
                                                       vec_t cell, const char *cause, ...);
void book_report_missing(const book_t *book, const char *name);

static inline cell_t grid_at(const grid_t *grid, vec_t cell) {
  bool inside = rect_contains((rect_t){0, 0, grid->size.x, grid->size.y}, cell);
  return inside ? grid->cells[cell.y * grid->size.x + cell.x] : (cell_t){.blank = true};
}

#define EACH_GRID_CELL(cell, grid)                                                                 \
  EACH_CELL (cell, ((rect_t){0, 0, (grid)->size.x * CELL, (grid)->size.y * CELL}))
