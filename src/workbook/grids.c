#include "workbook/grids.h"

#include "workbook/shifts.h"

CAUSE(room_too_large, (int, limit))

static grid_t read_cells(const workbook_t *workbook, const worksheet_t *worksheet, vec_t size) {
  cell_t *cells = ARENA_ARRAY(workbook->arena, cell_t, size.x * size.y);
  const cJSON *row = cJSON_GetArrayItem(worksheet ? worksheet->rows : NULL, 0);
  for (int y = 0; y < size.y; y++, row = row ? row->next : NULL) {
    const cJSON *value = row ? row->child : NULL;
    for (int x = 0; x < size.x; x++, value = value ? value->next : NULL) {
      cells[y * size.x + x] = workbook_cell(workbook, value);
    }
  }
  return (grid_t){worksheet ? worksheet->name : "", size, cells};
}

static void check_not_shifted(const workbook_t *workbook, const worksheet_t *worksheet,
                              bool may_be_sparse) {
  grid_t wider = read_cells(workbook, worksheet, (vec_t){CLASSIC_COLUMNS + 1, CLASSIC_ROWS + 1});
  shifts_check_classic(workbook, &wider, may_be_sparse);
}

grid_t grids_read(const workbook_t *workbook, const char *name, vec_t size) {
  const worksheet_t *worksheet = workbook_take_worksheet(workbook, name);
  if (!worksheet) {
    workbook_report_missing(workbook, name);
  }
  if (!workbook->is_ours) {
    check_not_shifted(workbook, worksheet, true);
  }
  return read_cells(workbook, worksheet, size);
}

grid_t grids_read_terrain(const workbook_t *workbook) {
  const worksheet_t *worksheet = workbook_terrain_worksheet(workbook);
  if (!worksheet) {
    workbook_report_missing(workbook, TERRAIN_WORKSHEET);
  }
  if (!workbook->is_ours) {
    check_not_shifted(workbook, worksheet, false);
    return read_cells(workbook, worksheet, (vec_t){CLASSIC_COLUMNS, CLASSIC_ROWS});
  }
  vec_t size = worksheet ? workbook_extent(workbook, worksheet) : (vec_t){0};
  if (worksheet && int_max(size.x, size.y) > STAGE_MAX_SIDE) {
    workbook_report(workbook, worksheet->name, (vec_t){size.x - 1, size.y - 1},
                    cause_room_too_large(STAGE_MAX_SIDE));
    size = (vec_t){0};
  }
  return read_cells(workbook, worksheet, size);
}
