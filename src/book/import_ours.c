#include "book/convert.h"
#include "book/table.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// A spreadsheet cannot be trusted to keep 7 and "7" apart, so the key decides. The second list's
// keys hold text even when it begins with a bracket.
static const char *const NAME_KEYS[] = {
    "id",       "zone",      "kind",    "from",   "to",     "sets",    "open_if",
    "cutscene", "text",      "dialog",  "choice", "when",   "if",      "unless",
    "set",      "show",      "music",   "end",    "mood",   "on_wake", "on_second",
    "on_third", "on_beaten", "on_loss", "art",    "digits", "ink",     NULL};
static const char *const PROSE_KEYS[] = {"idea", "say", "speaker", "next", NULL};

static bool is_among(const char *key, const char *const *keys) {
  while (*keys && strcasecmp(*keys, key) != 0) {
    keys++;
  }
  return *keys;
}

static cJSON *value_of_cell(const book_t *book, const char *sheet, vec_t place, const char *key,
                            const cJSON *value) {
  cell_t cell = book_cell(book, value);
  bool is_prose = is_among(key, PROSE_KEYS);
  if (!is_prose && cell.word && *cell.word == '[') {
    cJSON *list = cJSON_ParseWithOpts(cell.word, NULL, true);
    if (!list) {
      book_report(book, sheet, place, "holds %.40s, which is not a list such as [3, 12]",
                  cell.word);
    }
    return list ? list : cJSON_CreateNull();
  }
  if (is_prose || is_among(key, NAME_KEYS)) {
    char *printed = cJSON_PrintUnformatted(value);
    cJSON *text = cJSON_CreateString(cJSON_IsString(value) ? value->valuestring : printed);
    free(printed);
    return text;
  }
  if (!cJSON_IsString(value)) {
    return cJSON_Duplicate(value, false);
  }
  if (cell.word && (strcasecmp(cell.word, "true") == 0 || strcasecmp(cell.word, "false") == 0)) {
    return cJSON_CreateBool(tolower((unsigned char)*cell.word) == 't');
  }
  return cell.word ? cJSON_CreateString(cell.word) : cJSON_CreateNumber(cell.number);
}

static cJSON *read_entry(const book_t *book, const char *sheet, table_row_t headings,
                         table_row_t at) {
  cJSON *entry = cJSON_CreateObject();
  const cJSON *heading = headings.row->child;
  vec_t place = {0, at.number};
  for (const cJSON *value = at.row->child; value; value = value->next, place.x++) {
    const char *key = book_cell(book, heading).word;
    if (!book_cell(book, value).blank && !key) {
      book_report(book, sheet, place, "its column has no heading, to say which key it is");
    } else if (!book_cell(book, value).blank) {
      cJSON_AddItemToObject(entry, key, value_of_cell(book, sheet, place, key, value));
    }
    heading = heading ? heading->next : NULL;
  }
  return entry;
}

static cJSON *read_table(const book_t *book, const char *sheet) {
  cJSON *list = cJSON_CreateArray();
  table_row_t headings = table_headings(book, sheet);
  for (table_row_t at = table_next_row(book, headings); at.row; at = table_next_row(book, at)) {
    cJSON_AddItemToArray(list, read_entry(book, sheet, headings, at));
  }
  return list;
}

static cJSON *read_grid(const book_t *book) {
  grid_t terrain = book_terrain(book);
  grid_t marks = book_grid(book, EVENT_SHEET, terrain.size);
  cJSON *grid = cJSON_CreateArray();
  for (int row = 0; row < terrain.size.y; row++) {
    char text[STAGE_MAX_SIDE + 1] = "";
    for (vec_t cell = {0, row}; cell.x < terrain.size.x; cell.x++) {
      tile_t tile = plan_tile_of(book, &terrain, cell);
      cell_t mark = grid_at(&marks, cell);
      bool is_letter = mark.word && isalpha((unsigned char)*mark.word) && !mark.word[1];
      if (is_letter ? tile != TILE_OPEN : mark.word || mark.number != 0) {
        book_report(book, marks.name, cell,
                    is_letter ? "a letter can mark only open space"
                              : "can hold only a letter; what is there goes in the Things sheet");
      }
      text[cell.x] =
          (char)(is_letter ? *mark.word : TILES[tile < TILE_COUNT ? tile : TILE_WALL].symbol);
    }
    cJSON_AddItemToArray(grid, cJSON_CreateString(text));
  }
  return grid;
}

static void hand_out_commands(const book_t *book, const cJSON *cutscenes) {
  cJSON *cutscene = NULL;
  cJSON_ArrayForEach (cutscene, cutscenes) {
    cJSON_AddArrayToObject(cutscene, "commands");
  }
  table_row_t headings = table_headings(book, COMMAND_SHEET);
  for (table_row_t at = table_next_row(book, headings); at.row; at = table_next_row(book, at)) {
    cJSON *command = read_entry(book, COMMAND_SHEET, headings, at);
    const char *wanted = cJSON_GetStringValue(cJSON_GetObjectItem(command, "cutscene"));
    cJSON_ArrayForEach (cutscene, cutscenes) {
      const char *id = cJSON_GetStringValue(cJSON_GetObjectItem(cutscene, "id"));
      if (id && wanted && strcasecmp(id, wanted) == 0) {
        break;
      }
    }
    cJSON_DeleteItemFromObject(command, "cutscene");
    if (!cutscene || !cJSON_AddItemToArray(cJSON_GetObjectItem(cutscene, "commands"), command)) {
      book_report(book, COMMAND_SHEET, (vec_t){0, at.number},
                  "this row needs the id of one of the Cutscenes");
      cJSON_Delete(command);
    }
  }
}

cJSON *import_ours(const book_t *book) {
  int earlier_problems = book->problems->count;
  cJSON *headers = read_table(book, STAGE_SHEET);
  if (cJSON_GetArraySize(headers) != 1) {
    book_report(book, STAGE_SHEET, (vec_t){0, 1},
                "this sheet needs a row of headings and one row under it");
    cJSON_AddItemToArray(headers, cJSON_CreateObject());
  }
  cJSON *stage = cJSON_DetachItemFromArray(headers, 0);
  cJSON_Delete(headers);
  cJSON_AddItemToObject(stage, "grid", read_grid(book));
  for (int i = 0; i < TABLE_COUNT; i++) {
    cJSON *list = read_table(book, TABLES[i].sheet);
    if (list->child) {
      cJSON_DeleteItemFromObject(stage, TABLES[i].key); // an empty list is kept in the Stage sheet
      cJSON_AddItemToObject(stage, TABLES[i].key, list);
    } else {
      cJSON_Delete(list);
    }
  }
  hand_out_commands(book, cJSON_GetObjectItem(stage, "cutscenes"));
  if (book->problems->count == earlier_problems) {
    return stage;
  }
  cJSON_Delete(stage);
  return NULL;
}
