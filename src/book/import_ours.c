#include "book/convert.h"
#include "book/shifts.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static char symbol_at(const book_t *book, const grid_t *terrain, const grid_t *marks, vec_t cell) {
  tile_t tile = plan_tile_of(book, terrain, cell);
  cell_t mark = grid_at(marks, cell);
  bool is_letter = mark.word && isalpha((unsigned char)*mark.word) && !mark.word[1];
  if (tile == TILE_COUNT) {
    book_report(book, terrain->name, cell, "holds %g, which is no tile's number; see " LEGEND_SHEET,
                grid_at(terrain, cell).number);
    return TILES[TILE_WALL].symbol;
  }
  if (is_letter && tile != TILE_OPEN) {
    book_report(book, marks->name, cell,
                "a letter can mark only open space, and %s is %s; a row or column that is inserted "
                "or deleted has to be so in both sheets",
                book_place(book, terrain->name, cell), TILES[tile].name);
  } else if (mark.is_fault) {
    book_report(book, marks->name, cell, "holds \"%s\", where only a letter can go", mark.word);
  } else if (!is_letter && (mark.word || mark.number != 0)) {
    book_report(book, marks->name, cell,
                "can hold only a letter; what is there goes in the Things sheet");
  }
  return (char)(is_letter ? *mark.word : TILES[tile].symbol);
}

static cJSON *read_grid(const book_t *book) {
  int earlier_problems = book->problems->count;
  grid_t terrain = book_terrain(book);
  grid_t marks = book_grid(book, EVENT_SHEET, terrain.size);
  cJSON *grid = cJSON_CreateArray();
  if (book->problems->count != earlier_problems || !shifts_check_ours(book, &terrain, &marks)) {
    return grid;
  }
  vec_t beyond;
  if (book_find_beyond(book, book_find_sheet(book, EVENT_SHEET), terrain.size, false, &beyond)) {
    book_report(book, marks.name, beyond,
                "is outside the room, which reaches only as far as %s is filled in", terrain.name);
  }
  for (int row = 0; row < terrain.size.y; row++) {
    char text[STAGE_MAX_SIDE + 1] = "";
    for (vec_t cell = {0, row}; cell.x < terrain.size.x; cell.x++) {
      text[cell.x] = symbol_at(book, &terrain, &marks, cell);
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

static void hand_out_commands(const book_t *book, const cJSON *cutscenes) {
  cJSON *cutscene = NULL;
  cJSON_ArrayForEach (cutscene, cutscenes) {
    cJSON_AddArrayToObject(cutscene, "commands");
  }
  cJSON *commands = table_read(book, TABLE_COMMANDS);
  table_row_t at = table_headings(book, TABLE_COMMANDS);
  while (commands->child) {
    cJSON *command = cJSON_DetachItemFromArray(commands, 0);
    at = table_next_row(book, at);
    cutscene = owner_of(command, cutscenes);
    cJSON_DeleteItemFromObject(command, "cutscene");
    if (!cutscene || !cJSON_AddItemToArray(cJSON_GetObjectItem(cutscene, "commands"), command)) {
      book_report(book, at.sheet, (vec_t){0, at.number},
                  "this row needs the id of one of the Cutscenes");
      cJSON_Delete(command);
    }
  }
  cJSON_Delete(commands);
}

// A table of one row.
static cJSON *read_header(const book_t *book, table_t table) {
  int earlier_problems = book->problems->count;
  cJSON *rows = table_read(book, table);
  table_row_t at = table_headings(book, table);
  if (!book_find_sheet(book, TABLES[table].sheet)) {
    book_report_missing(book, TABLES[table].sheet);
  } else if (cJSON_GetArraySize(rows) != 1 && book->problems->count == earlier_problems) {
    at.number = rows->child ? table_next_row(book, table_next_row(book, at)).number : at.number + 1;
    book_report(book, at.sheet, (vec_t){0, at.number},
                "this sheet needs a row of headings and one row under it");
  }
  cJSON *header = rows->child ? cJSON_DetachItemFromArray(rows, 0) : cJSON_CreateObject();
  cJSON_Delete(rows);
  return header;
}

static cJSON *if_sound(const book_t *book, int earlier_problems, cJSON *json) {
  if (book->problems->count == earlier_problems) {
    return json;
  }
  cJSON_Delete(json);
  return NULL;
}

cJSON *import_ours(const book_t *book) {
  int earlier_problems = book->problems->count;
  cJSON *stage = read_header(book, TABLE_STAGE);
  cJSON_AddItemToObject(stage, "grid", read_grid(book));
  for (table_t table = 0; table < LIST_TABLE_COUNT; table++) {
    cJSON *list = table_read(book, table);
    const cJSON *in_header = cJSON_GetObjectItem(stage, TABLES[table].key);
    if (!list->child) {
      cJSON_Delete(list);
      continue;
    }
    if (cJSON_IsArray(in_header) && !in_header->child) { // an empty list is kept in the Stage sheet
      cJSON_DeleteItemFromObject(stage, TABLES[table].key);
    }
    cJSON_AddItemToObject(stage, TABLES[table].key, list);
  }
  hand_out_commands(book, cJSON_GetObjectItem(stage, "cutscenes"));
  return if_sound(book, earlier_problems, stage);
}

bool import_has_room(const book_t *book) {
  return !book->room || book_find_sheet(book, STAGE_SHEET) || book_find_sheet(book, TERRAIN_SHEET);
}

cJSON *import_cover(const book_t *book) {
  if (!book_find_sheet(book, TABLES[TABLE_PACK].sheet)) {
    return NULL;
  }
  cJSON *pack = read_header(book, TABLE_PACK);
  cJSON *rows = table_read(book, TABLE_PROOF);
  cJSON *run = rows->child ? cJSON_AddArrayToObject(pack, TABLES[TABLE_PROOF].key) : NULL;
  table_row_t at = table_headings(book, TABLE_PROOF);
  for (cJSON *row = rows->child; row; row = row->next) {
    at = table_next_row(book, at);
    cJSON *input = cJSON_DetachItemFromObject(row, TABLES[TABLE_PROOF].headings[0]);
    if (!input || row->child) {
      book_report(book, at.sheet, (vec_t){0, at.number}, "this row can hold only an input");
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
