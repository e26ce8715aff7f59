#include "workbook/convert.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
  const char *fill, *meaning;
} LEGEND[TILE_STEEP_RISE + 1] = {
    [TILE_OPEN] =
        {"#dfe5f5",
         "Open space. A blank cell inside the room is the same, but not a whole row or column."},
    [TILE_WALL] = {"#1e1f48", "Wall"},
    [TILE_PAPER] = {"#fff3c9", "Paper, which takes portals"},
    [TILE_MESH] = {"#98a6d6", "Mesh, which stops bodies but not shots"},
    [TILE_SPIKES] = {"#f2675a", "Spikes"},
    [TILE_ACID] = {"#ee3d35", "Acid"},
    [TILE_LEDGE] = {"#e9aea9", "A ledge, which holds only from above"},
    [TILE_PANEL] = {"#2d2f63", "Wall of another look"},
    [TILE_WINDOW_LEFT] = {"#4a4f94", "Wall with the left of a window"},
    [TILE_WINDOW] = {"#4a4f94", "Wall with a window"},
    [TILE_WINDOW_RIGHT] = {"#4a4f94", "Wall with the right of a window"},
    [TILE_STEEP_RISE] = {"#737fbd",
                         "A slope, one or two cells long, rising towards the solid beside it"},
};

#define MARK_FILL "#ffd23f"

static const char *const NOTES[][2] = {
    {TERRAIN_WORKSHEET, "The room, a cell for a cell. It reaches as far as any cell is filled in."},
    {EVENT_WORKSHEET,
     "A rectangle of one letter marks a place. A row of Things is \"at\" that letter."},
    {"Inserting",
     "Insert or delete a row or column in both grids at once. Places in numbers do not move."},
    {STAGE_WORKSHEET, "The room's id, zone, idea and abilities."},
    {"Things, Wires, Cutscenes, Commands, Scenery",
     "A row for each, and a column for each key of the stage format. Add rows and columns as you "
     "need."},
    {"2 Stage, 3 Stage", "The later rooms of a pack have the same sheets, each with its number."},
    {"Pack, Proof", "A pack's title, and the way through it."},
    {"# Notes", "A sheet or column whose name begins with # is yours, and is not read."},
    {"[3, 12]", "A list, such as a place: column and row, counted from 0. That one is cell D13."},
    {"Colours", "They are only for the eye. What counts is what a cell holds."},
};

static cJSON *add_worksheet(cJSON *worksheets, int room, const char *name, bool is_grid) {
  char full[NAME_SIZE];
  cJSON *worksheet = json_append_object(worksheets);
  cJSON_AddStringToObject(worksheet, "name", workbook_worksheet_name(full, room, name));
  cJSON_AddBoolToObject(worksheet, "isGrid", is_grid);
  cJSON_AddObjectToObject(worksheet, "colours");
  cJSON_AddArrayToObject(worksheet, "rows");
  return worksheet;
}

static cJSON *add_row(cJSON *worksheet) {
  cJSON *row = cJSON_CreateArray();
  cJSON_AddItemToArray(cJSON_GetObjectItem(worksheet, "rows"), row);
  return row;
}

static cJSON *value_of_tile(tile_t tile) {
  return TILES[tile].number ? cJSON_CreateNumber(TILES[tile].number)
                            : cJSON_CreateString(TILES[tile].name);
}

static void colour_tiles(cJSON *worksheet) {
  for (int tile = 0; tile < COUNT_OF(LEGEND); tile++) {
    char number[NAME_SIZE];
    snprintf(number, sizeof number, "%d", TILES[tile].number);
    cJSON_AddStringToObject(cJSON_GetObjectItem(worksheet, "colours"),
                            TILES[tile].number ? number : TILES[tile].name, LEGEND[tile].fill);
  }
}

static void add_grids(cJSON *worksheets, int room, const cJSON *grid) {
  cJSON *terrain = add_worksheet(worksheets, room, TERRAIN_WORKSHEET, true);
  cJSON *marks = add_worksheet(worksheets, room, EVENT_WORKSHEET, true);
  colour_tiles(terrain);
  cJSON_AddStringToObject(marks, "fill", MARK_FILL);
  cJSON_AddStringToObject(marks, "over", cJSON_GetObjectItem(terrain, "name")->valuestring);
  const cJSON *text = NULL;
  cJSON_ArrayForEach (text, grid) {
    if (!*text->valuestring) {
      continue;
    }
    cJSON *terrain_row = add_row(terrain);
    cJSON *mark_row = add_row(marks);
    for (const char *c = text->valuestring; *c; c++) {
      cJSON_AddItemToArray(terrain_row, value_of_tile(tile_of_symbol(*c)));
      cJSON_AddItemToArray(mark_row, isalpha((unsigned char)*c)
                                         ? cJSON_CreateString((char[]){*c, '\0'})
                                         : cJSON_CreateNull());
    }
  }
}

static cJSON *cell_of_value(const cJSON *value) {
  if (!cJSON_IsArray(value)) {
    return cJSON_Duplicate(value, false);
  }
  char *text = cJSON_PrintUnformatted(value);
  cJSON *cell = cJSON_CreateString(text);
  free(text);
  return cell;
}

// Whether a member has a worksheet of its own, rather than a column.
static bool has_own_worksheet(const cJSON *member) {
  static const char *const ALWAYS[] = {"grid", "commands", "rooms", "run"};
  bool listed = false;
  for (int i = 0; i < COUNT_OF(ALWAYS); i++) {
    listed = listed || strcasecmp(member->string, ALWAYS[i]) == 0;
  }
  for (int i = 0; i < LIST_TABLE_COUNT; i++) {
    listed = listed || (strcasecmp(member->string, TABLES[i].key) == 0 && member->child);
  }
  return listed;
}

// Adds a row for an object, and a heading for each of its keys that is new.
static void add_entry(cJSON *worksheet, const cJSON *entry) {
  const cJSON *rows = cJSON_GetObjectItem(worksheet, "rows");
  cJSON *headings = rows->child ? rows->child : add_row(worksheet);
  cJSON *row = add_row(worksheet);
  for (const cJSON *member = entry->child; member; member = member->next) {
    const cJSON *heading = headings->child;
    while (heading && strcasecmp(heading->valuestring, member->string) != 0) {
      heading = heading->next;
    }
    if (!heading && !has_own_worksheet(member)) {
      cJSON_AddItemToArray(headings, cJSON_CreateString(member->string));
    }
  }
  for (const cJSON *heading = headings->child; heading; heading = heading->next) {
    const cJSON *member = cJSON_GetObjectItem(entry, heading->valuestring);
    cJSON_AddItemToArray(row, member ? cell_of_value(member) : cJSON_CreateNull());
  }
}

static cJSON *add_table(cJSON *worksheets, int room, table_t table) {
  return add_worksheet(worksheets, room, TABLES[table].worksheet, false);
}

// So that an empty table shows what to type.
static void head_if_empty(cJSON *worksheet, table_t table) {
  cJSON *row = cJSON_GetObjectItem(worksheet, "rows")->child ? NULL : add_row(worksheet);
  for (const char *const *key = TABLES[table].headings; row && *key; key++) {
    cJSON_AddItemToArray(row, cJSON_CreateString(*key));
  }
}

static void add_commands(cJSON *worksheet, const cJSON *cutscenes) {
  const cJSON *cutscene = NULL;
  cJSON_ArrayForEach (cutscene, cutscenes) {
    const cJSON *command = NULL;
    cJSON_ArrayForEach (command, cJSON_GetObjectItem(cutscene, "commands")) {
      cJSON *entry = cJSON_CreateObject();
      cJSON_AddItemToObject(entry, "cutscene",
                            cJSON_Duplicate(cJSON_GetObjectItem(cutscene, "id"), false));
      for (const cJSON *member = command->child; member; member = member->next) {
        cJSON_AddItemToObject(entry, member->string, cJSON_Duplicate(member, true));
      }
      add_entry(worksheet, entry);
      cJSON_Delete(entry);
    }
  }
}

static void add_legend(cJSON *worksheets) {
  cJSON *worksheet = add_worksheet(worksheets, 0, LEGEND_WORKSHEET, false);
  colour_tiles(worksheet);
  cJSON *row = add_row(worksheet);
  cJSON_AddItemToArray(row, cJSON_CreateString("A cell that holds"));
  cJSON_AddItemToArray(row, cJSON_CreateString("Means"));
  for (int i = 0; i < COUNT_OF(LEGEND) + COUNT_OF(NOTES); i++) {
    bool is_tile = i < COUNT_OF(LEGEND);
    row = add_row(worksheet);
    cJSON_AddItemToArray(row, is_tile ? value_of_tile(i)
                                      : cJSON_CreateString(NOTES[i - COUNT_OF(LEGEND)][0]));
    cJSON_AddItemToArray(
        row, cJSON_CreateString(is_tile ? LEGEND[i].meaning : NOTES[i - COUNT_OF(LEGEND)][1]));
  }
}

static void add_room(cJSON *worksheets, int room, const cJSON *stage) {
  add_grids(worksheets, room, cJSON_GetObjectItem(stage, "grid"));
  add_entry(add_table(worksheets, room, TABLE_STAGE), stage);
  for (table_t table = 0; table <= TABLE_COMMANDS; table++) {
    cJSON *worksheet = add_table(worksheets, room, table);
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, cJSON_GetObjectItem(stage, TABLES[table].key)) {
      add_entry(worksheet, entry);
    }
    if (table == TABLE_COMMANDS) {
      add_commands(worksheet, cJSON_GetObjectItem(stage, "cutscenes"));
    }
    head_if_empty(worksheet, table);
  }
}

static void add_pack(cJSON *worksheets, const cJSON *pack) {
  int count = 0;
  const cJSON *each = NULL;
  cJSON_ArrayForEach (each, cJSON_GetObjectItem(pack, "rooms")) {
    add_room(worksheets, count++, each);
  }
  add_entry(add_table(worksheets, 0, TABLE_PACK), pack);
  cJSON *proof = add_table(worksheets, 0, TABLE_PROOF);
  head_if_empty(proof, TABLE_PROOF);
  cJSON_ArrayForEach (each, cJSON_GetObjectItem(pack, TABLES[TABLE_PROOF].key)) {
    cJSON_AddItemToArray(add_row(proof), cell_of_value(each));
  }
}

cJSON *export_workbook(const cJSON *json) {
  cJSON *worksheets = cJSON_CreateArray();
  if (cJSON_HasObjectItem(json, "rooms")) {
    add_pack(worksheets, json);
  } else {
    add_room(worksheets, 0, json);
  }
  add_legend(worksheets);
  return worksheets;
}
