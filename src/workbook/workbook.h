// A workbook's cells, once a library has read its bytes: the worksheets of web/files/workbook.ts.
// docs/workbooks.md describes them.
#pragma once

#include "stage/stage.h"

enum { CLASSIC_COLUMNS = 32, CLASSIC_ROWS = 18 };

#define TERRAIN_WORKSHEET "BlocksandBackground"
#define EVENT_WORKSHEET "EventArea"
#define DRAMA_WORKSHEET "DramaArea"
#define SIGN_WORKSHEET "SignArea"
#define OBJECT_WORKSHEET "backgroundObjects"
#define STAGE_WORKSHEET "Stage"
#define THING_WORKSHEET "Things"
#define LEGEND_WORKSHEET "Legend"

typedef struct {
  const char *name;
  const char *key; // its name in plain characters
  const cJSON *rows, *fills;
  bool is_read;
} worksheet_t;

typedef struct {
  const char *file;
  worksheet_t *worksheets;
  int worksheet_count;
  bool is_ours; // it was made by export, rather than for the classic game
  int room;     // of a pack, whose worksheets are the ones meant
  arena_t *arena;
  problems_t *problems;
} workbook_t;

typedef struct {
  double number;
  const char *word;   // in plain characters; NULL if it is blank or a number
  const cJSON *value; // as it was typed
  bool blank;
  bool is_fault;     // `word` says what is there in place of a value, such as an error
  bool is_code;      // `word` is the code of a cause, such as that for a date, and was not typed
  bool is_formatted; // a number that is shown as something else, such as 50%
  bool is_merged;    // it only repeats the first cell of its range
  bool is_beside;    // and is not in that cell's column
} cell_t;

typedef struct {
  const char *name;
  vec_t size;
  const cell_t *cells;
} grid_t;

workbook_t workbook_open(const char *file, const cJSON *worksheets, arena_t *arena,
                         problems_t *problems);

// What a room's worksheet is called: "Things" in the first, and "2 Things" in the second.
const char *workbook_worksheet_name(char full[NAME_SIZE], int room, const char *name);

// The room's worksheet of that name, in any letter case, or NULL. Taking it counts as reading it.
const worksheet_t *workbook_find_worksheet(const workbook_t *workbook, const char *name);
const worksheet_t *workbook_take_worksheet(const workbook_t *workbook, const char *name);

// Whether a worksheet's name has that of one of the grids in it.
bool workbook_is_named_as_grid(const worksheet_t *worksheet);

// The terrain is the worksheet of that name, or else the first. NULL if neither will do.
const worksheet_t *workbook_terrain_worksheet(const workbook_t *workbook);

// Numbers typed as text become numbers, and spaces round a word go.
cell_t workbook_cell(const workbook_t *workbook, const cJSON *value);

// Finds the first cell beyond the top left `size` that is filled in, or that holds a number.
bool workbook_find_beyond(const workbook_t *workbook, const worksheet_t *worksheet, vec_t size,
                          bool only_numbers, vec_t *cell);

// As far as any cell is filled in.
vec_t workbook_extent(const workbook_t *workbook, const worksheet_t *worksheet);

// What a cell with a `word` holds, as a problem about it says.
cause_t workbook_held(cell_t cell);

// "Things!B3", as text and as the place of a problem.
const char *workbook_cell_name(const workbook_t *workbook, const char *worksheet, vec_t cell);
place_t workbook_place(const char *worksheet, vec_t cell);

void workbook_report(const workbook_t *workbook, const char *worksheet, vec_t cell, cause_t cause);
void workbook_report_missing(const workbook_t *workbook, const char *name);

static inline cell_t grid_at(const grid_t *grid, vec_t cell) {
  bool inside = rect_contains((rect_t){0, 0, grid->size.x, grid->size.y}, cell);
  return inside ? grid->cells[cell.y * grid->size.x + cell.x] : (cell_t){.blank = true};
}

#define EACH_GRID_CELL(cell, grid)                                                                 \
  EACH_CELL (cell, ((rect_t){0, 0, (grid)->size.x * CELL, (grid)->size.y * CELL}))
