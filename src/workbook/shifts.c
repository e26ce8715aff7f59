#include "workbook/shifts.h"

CAUSE(one_row)
CAUSE(many_rows)
CAUSE(one_column)
CAUSE(many_columns)
CAUSE(line_inserted, (cause_t, line), (int, count))
CAUSE(line_deleted, (cause_t, line), (int, count))
CAUSE(line_empty, (cause_t, line), (const char *, marks))
CAUSE(worksheets_shifted, (int, count), (cause_t, lines), (const char *, other),
      (const char *, marks))

// Rows or columns. Everything here is done for each, and calls them lines.
typedef struct {
  cause_t (*one)(void), (*many)(void);
  bool is_row;
} axis_t;

static const axis_t AXES[] = {{cause_one_row, cause_many_rows, true},
                              {cause_one_column, cause_many_columns, false}};

#define EACH_AXIS(axis) for (const axis_t *axis = AXES; (axis) < AXES + COUNT_OF(AXES); (axis)++)

static vec_t cell_on(const axis_t *axis, int line, int along) {
  return axis->is_row ? (vec_t){along, line} : (vec_t){line, along};
}

static int lines_in(const axis_t *axis, vec_t size) { return axis->is_row ? size.y : size.x; }
static int length_in(const axis_t *axis, vec_t size) { return axis->is_row ? size.x : size.y; }

static int count_filled(const grid_t *grid, const axis_t *axis, int line, int length,
                        bool only_numbers) {
  int count = 0;
  for (int along = 0; along < length; along++) {
    cell_t cell = grid_at(grid, cell_on(axis, line, along));
    count += !cell.blank && !(only_numbers && cell.word);
  }
  return count;
}

// Blank is open, and cells off the grid are ignored. But an empty line has most likely been
// inserted if there are numbers off the grid, and one deleted if only the last is not full.
static bool check_classic(const workbook_t *workbook, const grid_t *grid, const axis_t *axis,
                          bool may_be_sparse) {
  vec_t size = {CLASSIC_COLUMNS, CLASSIC_ROWS};
  int lines = lines_in(axis, size);
  int length = length_in(axis, size);
  bool runs_on = count_filled(grid, axis, lines, length, true) >= (may_be_sparse ? length : 1);
  int filled = 0;
  for (int line = 0; line < lines; line++) {
    int count = count_filled(grid, axis, line, length, runs_on);
    if (!count && (runs_on || (line == lines - 1 && filled == line * length))) {
      workbook_report(workbook, grid->name, cell_on(axis, line, 0),
                      runs_on ? cause_line_inserted(axis->one(), lines)
                              : cause_line_deleted(axis->one(), lines));
      return false;
    }
    filled += count;
  }
  return true;
}

void shifts_check_classic(const workbook_t *workbook, const grid_t *grid, bool may_be_sparse) {
  EACH_AXIS (axis) {
    if (!check_classic(workbook, grid, axis, may_be_sparse)) {
      return;
    }
  }
}

// Someone who leaves all open space blank means an empty line as open too.
static bool check_none_empty(const workbook_t *workbook, const grid_t *terrain,
                             const axis_t *axis) {
  bool spells_out_open = false;
  EACH_GRID_CELL (cell, terrain) {
    spells_out_open = spells_out_open || grid_at(terrain, cell).number < 0;
  }
  for (int line = 0; spells_out_open && line < lines_in(axis, terrain->size); line++) {
    if (!count_filled(terrain, axis, line, length_in(axis, terrain->size), false)) {
      workbook_report(workbook, terrain->name, cell_on(axis, line, 0),
                      cause_line_empty(axis->one(), EVENT_WORKSHEET));
      return false;
    }
  }
  return true;
}

typedef struct {
  vec_t size; // as far as any cell has a colour
  int (*cells)[STAGE_MAX_SIDE];
} fills_t;

static fills_t fills_of(const worksheet_t *worksheet, arena_t *scratch) {
  fills_t fills = {.cells = arena_take(scratch, sizeof(int[STAGE_MAX_SIDE][STAGE_MAX_SIDE]))};
  const cJSON *row = cJSON_GetArrayItem(worksheet->fills, 0);
  for (int y = 0; row && y < STAGE_MAX_SIDE; y++, row = row->next) {
    const cJSON *fill = row->child;
    for (int x = 0; fill && x < STAGE_MAX_SIDE; x++, fill = fill->next) {
      fills.cells[y][x] = fill->valueint;
      fills.size = fill->valueint ? (vec_t){int_max(fills.size.x, x + 1), y + 1} : fills.size;
    }
  }
  return fills;
}

// Export colours the marks' worksheet as it does the terrain's, and typing changes no colour.
typedef struct {
  fills_t of_terrain, of_marks;
  const grid_t *marks;
} shadow_t;

static int count_unlike(const shadow_t *shadow, const axis_t *axis, int in_terrain, int in_marks) {
  int count = 0;
  for (int along = 0; along < length_in(axis, shadow->of_marks.size); along++) {
    vec_t a = cell_on(axis, in_terrain, along);
    vec_t b = cell_on(axis, in_marks, along);
    count += grid_at(shadow->marks, b).blank &&
             shadow->of_terrain.cells[a.y][a.x] != shadow->of_marks.cells[b.y][b.x];
  }
  return count;
}

// The first line from which the colours agree better if the longer worksheet's `extra` lines are
// passed over there than at the end, or NONE.
static int find_shift(const shadow_t *shadow, const axis_t *axis, int shared, int extra) {
  int best = NONE;
  int most = 1;
  int gain = 0;
  for (int line = shared - 1; line >= 0; line--) {
    gain += count_unlike(shadow, axis, line, line) -
            count_unlike(shadow, axis, line + int_max(extra, 0), line + int_max(-extra, 0));
    if (gain >= most) {
      most = gain;
      best = line;
    }
  }
  return best;
}

static bool has_letters_from(const grid_t *marks, const axis_t *axis, int line) {
  int count = 0;
  for (; line < lines_in(axis, marks->size); line++) {
    count += count_filled(marks, axis, line, length_in(axis, marks->size), false);
  }
  return count;
}

static bool check_shadow(const workbook_t *workbook, const grid_t *terrain, const shadow_t *shadow,
                         const axis_t *axis) {
  int in_terrain = lines_in(axis, shadow->of_terrain.size);
  int in_marks = lines_in(axis, shadow->of_marks.size);
  int extra = in_terrain - in_marks;
  int line = find_shift(shadow, axis, int_min(in_terrain, in_marks), extra);
  if (line == NONE || !has_letters_from(shadow->marks, axis, line)) {
    return true;
  }
  workbook_report(workbook, extra > 0 ? terrain->name : shadow->marks->name, cell_on(axis, line, 0),
                  cause_worksheets_shifted(
                      int_abs(extra), int_abs(extra) > 1 ? axis->many() : axis->one(),
                      extra > 0 ? shadow->marks->name : terrain->name, shadow->marks->name));
  return false;
}

bool shifts_check_ours(const workbook_t *workbook, const grid_t *terrain, const grid_t *marks) {
  arena_t scratch = {0};
  shadow_t shadow = {fills_of(workbook_terrain_worksheet(workbook), &scratch),
                     fills_of(workbook_find_worksheet(workbook, EVENT_WORKSHEET), &scratch), marks};
  bool valid = true;
  EACH_AXIS (axis) {
    valid = valid && check_none_empty(workbook, terrain, axis);
  }
  EACH_AXIS (axis) {
    valid = valid && check_shadow(workbook, terrain, &shadow, axis);
  }
  arena_free(&scratch);
  return valid;
}
