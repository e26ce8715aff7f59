#include "workbook/convert.h"
#include "workbook/grids.h"
#include "workbook/shifts.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

CAUSE(no_such_tile, (const char *, number), (const char *, legend))
CAUSE(mark_not_open, (const char *, cell), (const char *, tile))
CAUSE(holds_no_letter, (cause_t, held))
CAUSE(only_a_letter)
CAUSE(mark_outside, (const char *, worksheet))
CAUSE(row_needs_cutscene)
CAUSE(needs_one_row)
CAUSE(only_an_input)

static char symbol_at(const workbook_t *workbook, const grid_t *terrain, const grid_t *marks,
                      vec_t cell) {
  tile_t tile = plan_tile_of(workbook, terrain, cell);
  cell_t mark = grid_at(marks, cell);
  bool is_letter = mark.word && isalpha((unsigned char)*mark.word) && !mark.word[1];
  if (tile == TILE_COUNT) {
    workbook_report(
        workbook, terrain->name, cell,
        cause_no_such_tile(brief("%g", grid_at(terrain, cell).number).text, LEGEND_WORKSHEET));
    return TILES[TILE_WALL].symbol;
  }
  if (is_letter && tile != TILE_OPEN) {
    workbook_report(
        workbook, marks->name, cell,
        cause_mark_not_open(workbook_cell_name(workbook, terrain->name, cell), TILES[tile].name));
  } else if (mark.is_fault) {
    workbook_report(workbook, marks->name, cell, cause_holds_no_letter(workbook_held(mark)));
  } else if (!is_letter && (mark.word || mark.number != 0)) {
    workbook_report(workbook, marks->name, cell, cause_only_a_letter());
  }
  return (char)(is_letter ? *mark.word : TILES[tile].symbol);
}

static cJSON *read_grid(const workbook_t *workbook) {
  int earlier_problems = workbook->problems->count;
  grid_t terrain = grids_read_terrain(workbook);
  grid_t marks = grids_read(workbook, EVENT_WORKSHEET, terrain.size);
  cJSON *grid = cJSON_CreateArray();
  if (workbook->problems->count != earlier_problems ||
      !shifts_check_ours(workbook, &terrain, &marks)) {
    return grid;
  }
  vec_t beyond;
  if (workbook_find_beyond(workbook, workbook_find_worksheet(workbook, EVENT_WORKSHEET),
                           terrain.size, false, &beyond)) {
    workbook_report(workbook, marks.name, beyond, cause_mark_outside(terrain.name));
  }
  for (int row = 0; row < terrain.size.y; row++) {
    char text[STAGE_MAX_SIDE + 1] = "";
    for (vec_t cell = {0, row}; cell.x < terrain.size.x; cell.x++) {
      text[cell.x] = symbol_at(workbook, &terrain, &marks, cell);
    }
    cJSON_AddItemToArray(grid, cJSON_CreateString(text));
  }
  return grid;
}

static cJSON *owner_of(const cJSON *command, const cJSON *cutscenes) {
  const char *wanted = cJSON_GetStringValue(cJSON_GetObjectItem(command, "cutscene"));
  cJSON *cutscene = NULL;
  cJSON_ArrayForEach (cutscene, cutscenes) {
    const char *id = cJSON_GetStringValue(cJSON_GetObjectItem(cutscene, "id"));
    if (id && wanted && strcasecmp(id, wanted) == 0) {
      break;
    }
  }
  return cutscene;
}

static void hand_out_commands(const workbook_t *workbook, const cJSON *cutscenes) {
  cJSON *cutscene = NULL;
  cJSON_ArrayForEach (cutscene, cutscenes) {
    cJSON_AddArrayToObject(cutscene, "commands");
  }
  cJSON *commands = table_read(workbook, TABLE_COMMANDS);
  table_row_t at = table_headings(workbook, TABLE_COMMANDS);
  while (commands->child) {
    cJSON *command = cJSON_DetachItemFromArray(commands, 0);
    at = table_next_row(workbook, at);
    cutscene = owner_of(command, cutscenes);
    cJSON_DeleteItemFromObject(command, "cutscene");
    if (!cutscene || !cJSON_AddItemToArray(cJSON_GetObjectItem(cutscene, "commands"), command)) {
      workbook_report(workbook, at.worksheet, (vec_t){0, at.number}, cause_row_needs_cutscene());
      cJSON_Delete(command);
    }
  }
  cJSON_Delete(commands);
}

// A table of one row.
static cJSON *read_header(const workbook_t *workbook, table_t table) {
  int earlier_problems = workbook->problems->count;
  cJSON *rows = table_read(workbook, table);
  table_row_t at = table_headings(workbook, table);
  if (!workbook_find_worksheet(workbook, TABLES[table].worksheet)) {
    workbook_report_missing(workbook, TABLES[table].worksheet);
  } else if (cJSON_GetArraySize(rows) != 1 && workbook->problems->count == earlier_problems) {
    at.number =
        rows->child ? table_next_row(workbook, table_next_row(workbook, at)).number : at.number + 1;
    workbook_report(workbook, at.worksheet, (vec_t){0, at.number}, cause_needs_one_row());
  }
  cJSON *header = rows->child ? cJSON_DetachItemFromArray(rows, 0) : cJSON_CreateObject();
  cJSON_Delete(rows);
  return header;
}

static cJSON *if_valid(const workbook_t *workbook, int earlier_problems, cJSON *json) {
  if (workbook->problems->count == earlier_problems) {
    return json;
  }
  cJSON_Delete(json);
  return NULL;
}

cJSON *import_ours(const workbook_t *workbook) {
  int earlier_problems = workbook->problems->count;
  cJSON *stage = read_header(workbook, TABLE_STAGE);
  cJSON_AddItemToObject(stage, "grid", read_grid(workbook));
  for (table_t table = 0; table < LIST_TABLE_COUNT; table++) {
    cJSON *list = table_read(workbook, table);
    const cJSON *in_header = cJSON_GetObjectItem(stage, TABLES[table].key);
    if (!list->child) {
      cJSON_Delete(list);
      continue;
    }
    if (cJSON_IsArray(in_header) &&
        !in_header->child) { // an empty list is kept in the Stage worksheet
      cJSON_DeleteItemFromObject(stage, TABLES[table].key);
    }
    cJSON_AddItemToObject(stage, TABLES[table].key, list);
  }
  hand_out_commands(workbook, cJSON_GetObjectItem(stage, "cutscenes"));
  return if_valid(workbook, earlier_problems, stage);
}

bool import_has_room(const workbook_t *workbook) {
  return !workbook->room || workbook_find_worksheet(workbook, STAGE_WORKSHEET) ||
         workbook_find_worksheet(workbook, TERRAIN_WORKSHEET);
}

cJSON *import_cover(const workbook_t *workbook) {
  if (!workbook_find_worksheet(workbook, TABLES[TABLE_PACK].worksheet)) {
    return NULL;
  }
  cJSON *pack = read_header(workbook, TABLE_PACK);
  cJSON *rows = table_read(workbook, TABLE_PROOF);
  cJSON *run = rows->child ? cJSON_AddArrayToObject(pack, TABLES[TABLE_PROOF].key) : NULL;
  table_row_t at = table_headings(workbook, TABLE_PROOF);
  for (cJSON *row = rows->child; row; row = row->next) {
    at = table_next_row(workbook, at);
    cJSON *input = cJSON_DetachItemFromObject(row, TABLES[TABLE_PROOF].headings[0]);
    if (!input || row->child) {
      workbook_report(workbook, at.worksheet, (vec_t){0, at.number}, cause_only_an_input());
    }
    if (input) {
      cJSON_free(input->string); // or a problem with it would be placed by that key
      input->string = NULL;
    }
    cJSON_AddItemToArray(run, input);
  }
  cJSON_Delete(rows);
  return pack;
}
