#include "stage/regions.h"
#include "stage/terrain.h"
#include "workbook/grids.h"
#include "workbook/plan.h"

#include <math.h>
#include <strings.h>

CAUSE(holds_no_number, (cause_t, held))
CAUSE(holds_fraction, (const char *, number))
CAUSE(too_many_numbers, (int, limit))
CAUSE(holds_no_tile, (cause_t, held))

enum { NO_OBJECT = -2 };

static const vec_t CLASSIC_SIZE = {CLASSIC_COLUMNS, CLASSIC_ROWS};

static bool check_number(const workbook_t *workbook, const grid_t *grid, vec_t cell, bool whole) {
  cell_t value = grid_at(grid, cell);
  if (value.word) {
    workbook_report(workbook, grid->name, cell, cause_holds_no_number(workbook_held(value)));
  } else if (whole && value.number != floor(value.number)) {
    workbook_report(workbook, grid->name, cell,
                    cause_holds_fraction(brief("%g", value.number).text));
    return false;
  }
  return !value.word;
}

area_of_number_t *plan_find_areas(const workbook_t *workbook, const grid_t *grid, double nothing,
                                  int *count) {
  double numbers[UINT8_MAX + 1] = {0};
  int number_count = 1;
  uint8_t *values = ARENA_ARRAY(workbook->arena, uint8_t, grid->size.x * grid->size.y);
  EACH_GRID_CELL (cell, grid) {
    cell_t value = grid_at(grid, cell);
    if (!check_number(workbook, grid, cell, false) || value.blank || value.number == nothing) {
      continue;
    }
    int index = 1;
    while (index < number_count && numbers[index] != value.number) {
      index++;
    }
    if (index > UINT8_MAX) {
      workbook_report(workbook, grid->name, cell, cause_too_many_numbers(UINT8_MAX));
      continue;
    }
    numbers[index] = value.number;
    number_count = int_max(number_count, index + 1);
    values[cell.y * grid->size.x + cell.x] = (uint8_t)index;
  }
  const region_t *regions =
      regions_find(workbook->arena, values, grid->size.x, grid->size.y, count);
  area_of_number_t *areas = ARENA_ARRAY(workbook->arena, area_of_number_t, *count);
  for (int i = 0; i < *count; i++) {
    areas[i] = (area_of_number_t){regions[i].cells, numbers[regions[i].value]};
  }
  return areas;
}

tile_t plan_tile_of(const workbook_t *workbook, const grid_t *terrain, vec_t cell) {
  cell_t value = grid_at(terrain, cell);
  for (tile_t tile = 0; tile < TILE_COUNT; tile++) {
    if (value.word ? strcasecmp(value.word, TILES[tile].name) == 0
                   : TILES[tile].number && value.number == TILES[tile].number) {
      return tile;
    }
  }
  if (value.word) {
    workbook_report(workbook, terrain->name, cell, cause_holds_no_tile(workbook_held(value)));
    return TILE_OPEN;
  }
  return check_number(workbook, terrain, cell, true) && value.number > 0 ? TILE_COUNT : TILE_OPEN;
}

// Any positive number is a wall, and each is a material of its own.
static int tile_for_number(plan_t *plan, int number) {
  int tile = TILE_COUNT;
  while (tile < UINT8_MAX && plan->numbers[tile] && plan->numbers[tile] != number) {
    tile++;
  }
  plan->numbers[tile] = number;
  return tile;
}

static void extend_strip(patches_t *strips, vec_t cell, int number) {
  patch_t *last = strips->count ? &strips->list[strips->count - 1] : NULL;
  rect_t box = cell_rect(cell);
  if (last && last->number == number && last->box.y == box.y && rect_right(last->box) == box.x) {
    last->box.w += CELL;
  } else {
    strips->list[strips->count++] = (patch_t){box, number};
  }
}

static void read_terrain(plan_t *plan, const workbook_t *workbook) {
  grid_t grid = grids_read_terrain(workbook);
  arena_t arena = {0};
  stage_t *stage = ARENA_ARRAY(&arena, stage_t, 1);
  uint8_t *tiles = ARENA_ARRAY(&arena, uint8_t, grid.size.x *grid.size.y);
  *stage = (stage_t){.arena = arena, .columns = grid.size.x, .rows = grid.size.y, .tiles = tiles};
  plan->backdrop.list = ARENA_ARRAY(workbook->arena, patch_t, grid.size.x * grid.size.y);
  EACH_GRID_CELL (cell, &grid) {
    int tile = (int)plan_tile_of(workbook, &grid, cell);
    int number = (int)grid_at(&grid, cell).number;
    tiles[cell.y * grid.size.x + cell.x] =
        (uint8_t)(tile == TILE_COUNT ? tile_for_number(plan, number) : tile);
    if (tile == TILE_OPEN && number < 0) {
      extend_strip(&plan->backdrop, cell, -number);
    }
  }
  terrain_compile(stage);
  plan->terrain = stage;
}

static patches_t read_areas(const workbook_t *workbook, const char *worksheet, double nothing,
                            int spare) {
  grid_t grid = grids_read(workbook, worksheet, CLASSIC_SIZE);
  int count = 0;
  const area_of_number_t *areas = plan_find_areas(workbook, &grid, nothing, &count);
  patches_t patches = {ARENA_ARRAY(workbook->arena, patch_t, spare + count), spare};
  for (const area_of_number_t *area = areas; area < areas + count; area++) {
    check_number(workbook, &grid, (vec_t){area->cells.x, area->cells.y}, true);
    patches.list[patches.count++] =
        (patch_t){rect_of_cells(area->cells), int_abs((int)area->number)};
  }
  return patches;
}

static patches_t read_signs(const workbook_t *workbook) {
  grid_t grid = grids_read(workbook, SIGN_WORKSHEET, CLASSIC_SIZE);
  patches_t signs = {ARENA_ARRAY(workbook->arena, patch_t, CLASSIC_COLUMNS * CLASSIC_ROWS), 0};
  EACH_GRID_CELL (cell, &grid) {
    if (check_number(workbook, &grid, cell, true) && grid_at(&grid, cell).number != 0) {
      signs.list[signs.count++] = (patch_t){cell_rect(cell), (int)grid_at(&grid, cell).number};
    }
  }
  return signs;
}

bool plan_of_workbook(plan_t *plan, const workbook_t *workbook, const char *name) {
  int earlier_problems = workbook->problems->count;
  *plan = (plan_t){0};
  plan_number_tiles(plan);
  read_terrain(plan, workbook);
  plan_read_events(plan, workbook, name);
  plan->dramas = read_areas(workbook, DRAMA_WORKSHEET, 0, 1);
  plan->dramas.list[0] = (patch_t){plan->terrain->bounds, 0}; // cutscene 0 is not drawn
  plan->signs = read_signs(workbook);
  plan->objects = read_areas(workbook, OBJECT_WORKSHEET, NO_OBJECT, 0);
  return workbook->problems->count == earlier_problems;
}
