#include "stage/reading.h"
#include "stage/regions.h"

#include <ctype.h>
#include <string.h>

CAUSE(not_a_row)
CAUSE(not_ascii, (int, column))
CAUSE(uneven_row, (int, count), (int, first))
CAUSE(bad_grid_size, (int, limit))
CAUSE(not_a_tile, (const char *, symbol), (const char *, symbols))
CAUSE(bad_slope)
CAUSE(mark_taken, (const char *, letter))
CAUSE(mark_not_rectangle, (const char *, letter))

// Empty rows are skipped, so the list may be longer than the tallest room.
enum { MAX_LISTED_ROWS = 4 * STAGE_MAX_SIDE };

static bool measure(stage_t *stage, const json_t *grid) {
  int listed = json_length(grid, MAX_LISTED_ROWS);
  for (json_t row = json_first(grid); row.index < listed; row = json_next(row)) {
    const char *text = cJSON_GetStringValue(row.node);
    if (!text) {
      json_report(&row, cause_not_a_row());
      return false;
    }
    for (const char *c = text; *c; c++) {
      if (!isprint((unsigned char)*c)) {
        json_report(&row, cause_not_ascii((int)(c - text)));
        return false;
      }
    }
    int columns = (int)strlen(text);
    if (columns && stage->rows && columns != stage->columns) {
      json_report(&row, cause_uneven_row(columns, stage->columns));
      return false;
    }
    stage->columns = int_max(stage->columns, columns);
    stage->rows += columns > 0;
  }
  if (stage->rows == 0 || int_max(stage->rows, stage->columns) > STAGE_MAX_SIDE) {
    json_report(grid, cause_bad_grid_size(STAGE_MAX_SIDE));
    return false;
  }
  return true;
}

static tile_t tile_of(const reading_t *reading, vec_t cell, char symbol) {
  tile_t found = tile_of_symbol(symbol);
  if (TILES[found].symbol != symbol && symbol != ' ' && !isalpha((unsigned char)symbol)) {
    char symbols[TILE_COUNT + 1] = "";
    for (tile_t tile = 0; tile <= TILE_STEEP_RISE; tile++) {
      symbols[tile] = TILES[tile].symbol;
    }
    reading_report_cell(reading, cell, cause_not_a_tile(brief("%c", symbol).text, symbols));
  }
  return found;
}

static bool is_solid(const stage_t *stage, int column, int row) {
  return TILES[stage_tile(stage, (vec_t){column, row})].traits & STOPS_BODIES;
}

// One or two slope cells in a row rise towards the solid beside them.
static void shape_slope(const reading_t *reading, uint8_t *tiles, vec_t first, int length) {
  const stage_t *stage = reading->stage;
  bool rises = is_solid(stage, first.x + length, first.y);
  if (length > 2 || rises == is_solid(stage, first.x - 1, first.y) ||
      !is_solid(stage, first.x, first.y + 1) ||
      !is_solid(stage, first.x + length - 1, first.y + 1)) {
    reading_report_cell(reading, first, cause_bad_slope());
    return;
  }
  uint8_t *tile = &tiles[first.y * stage->columns + first.x];
  if (length == 1) {
    tile[0] = rises ? TILE_STEEP_RISE : TILE_STEEP_FALL;
  } else {
    tile[0] = rises ? TILE_GENTLE_RISE_LOW : TILE_GENTLE_FALL_HIGH;
    tile[1] = rises ? TILE_GENTLE_RISE_HIGH : TILE_GENTLE_FALL_LOW;
  }
}

static void shape_slopes(const reading_t *reading, uint8_t *tiles) {
  const stage_t *stage = reading->stage;
  for (int row = 0; row < stage->rows; row++) {
    int length = 0;
    for (int column = 0; column <= stage->columns; column++) {
      if (stage_tile(stage, (vec_t){column, row}) == TILE_STEEP_RISE) {
        length++;
      } else if (length) {
        shape_slope(reading, tiles, (vec_t){column - length, row}, length);
        length = 0;
      }
    }
  }
}

static void find_marks(reading_t *reading, const uint8_t *letters, arena_t *scratch) {
  int count = 0;
  const region_t *regions =
      regions_find(scratch, letters, reading->stage->columns, reading->stage->rows, &count);
  for (const region_t *region = regions; region < regions + count; region++) {
    rect_t cells = region->cells;
    mark_t *mark = &reading->marks[region->value - 'A'];
    if (mark->box.w) {
      reading_report_cell(reading, (vec_t){cells.x, cells.y},
                          cause_mark_taken(brief("%c", region->value).text));
      continue;
    }
    if (region->size != cells.w * cells.h) {
      reading_report_cell(reading, (vec_t){cells.x, cells.y},
                          cause_mark_not_rectangle(brief("%c", region->value).text));
    }
    mark->box = rect_of_cells(cells);
  }
}

bool read_grid(reading_t *reading) {
  stage_t *stage = reading->stage;
  json_t grid = json_member(reading->root, "grid");
  if (!measure(stage, &grid)) {
    return false;
  }
  arena_t scratch = {0};
  int cell_count = stage->columns * stage->rows;
  uint8_t *tiles = ARENA_ARRAY(&stage->arena, uint8_t, cell_count);
  uint8_t *letters = ARENA_ARRAY(&scratch, uint8_t, cell_count);
  int cell = 0;
  bool has_letters = false;
  JSON_EACH (row, &grid) {
    for (const char *c = row.node->valuestring; *c; c++, cell++) {
      tiles[cell] =
          (uint8_t)tile_of(reading, (vec_t){cell % stage->columns, cell / stage->columns}, *c);
      letters[cell] = isalpha((unsigned char)*c) ? (uint8_t)toupper((unsigned char)*c) : 0;
      has_letters = has_letters || letters[cell];
    }
  }
  stage->tiles = tiles;
  shape_slopes(reading, tiles);
  if (has_letters) {
    find_marks(reading, letters, &scratch);
  }
  arena_free(&scratch);
  return true;
}
