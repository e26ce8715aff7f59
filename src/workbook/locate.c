// Traces a problem with an imported stage back to its worksheet and cell.

#include "workbook/convert.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Takes "KEY[N]" off the front of a path, and returns N; or else NONE.
static int take_entry(const char **path, const char *key) {
  size_t length = strlen(key);
  if (strncasecmp(*path, key, length) != 0 || (*path)[length] != '[') {
    return NONE;
  }
  char *end = NULL;
  int entry = (int)strtol(*path + length + 1, &end, 10);
  *path = end + strspn(end, "].");
  return entry;
}

static table_row_t row_of_entry(const workbook_t *workbook, table_t table, int entry) {
  table_row_t at = table_headings(workbook, table);
  for (int i = 0; i <= entry; i++) {
    at = table_next_row(workbook, at);
  }
  return at;
}

static cell_t cell_under(const workbook_t *workbook, table_row_t headings, table_row_t at,
                         const char *key) {
  return workbook_cell(
      workbook, cJSON_GetArrayItem(at.row, table_column(workbook, headings, key, strlen(key))));
}

static table_row_t row_of_command(const workbook_t *workbook, table_row_t cutscene, int command) {
  cell_t id = cell_under(workbook, table_headings(workbook, TABLE_CUTSCENES), cutscene, "id");
  table_row_t headings = table_headings(workbook, TABLE_COMMANDS);
  table_row_t at = headings;
  while (at.row && command >= 0) {
    at = table_next_row(workbook, at);
    cell_t owner = cell_under(workbook, headings, at, "cutscene");
    command -= id.word ? owner.word && strcasecmp(id.word, owner.word) == 0
                       : !owner.word && owner.number == id.number;
  }
  return at;
}

// Under the heading that `path` starts with, or else in the row's first cell.
static void report_in_row(const workbook_t *workbook, table_t table, table_row_t at,
                          const char *path, const char *problem) {
  int column = table_column(workbook, table_headings(workbook, table), path, strcspn(path, ".[:"));
  workbook_report(workbook, at.worksheet, (vec_t){int_max(column, 0), at.number}, "%s", problem);
}

static void locate_in_tables(const workbook_t *workbook, const char *problem) {
  const char *path = problem;
  for (table_t table = 0; table < LIST_TABLE_COUNT; table++) {
    int entry = take_entry(&path, TABLES[table].key);
    if (entry == NONE) {
      continue;
    }
    table_row_t at = row_of_entry(workbook, table, entry);
    int command = take_entry(&path, "commands");
    if (command == NONE) {
      report_in_row(workbook, table, at, path, problem);
    } else {
      report_in_row(workbook, TABLE_COMMANDS, row_of_command(workbook, at, command), path, problem);
    }
    return;
  }
  report_in_row(workbook, TABLE_STAGE, row_of_entry(workbook, TABLE_STAGE, 0), path, problem);
}

static void locate_in_room(const workbook_t *workbook, const char *problem) {
  static const char GRID[] = "grid column ";
  if (strncmp(problem, GRID, strlen(GRID)) == 0) {
    char *end = NULL;
    vec_t cell = {(int)strtol(problem + strlen(GRID), &end, 10), 0};
    cell.y = (int)strtol(end + strlen(", row "), &end, 10);
    const worksheet_t *worksheet = strstr(end, " mark")
                                       ? workbook_find_worksheet(workbook, EVENT_WORKSHEET)
                                       : workbook_terrain_worksheet(workbook);
    workbook_report(workbook, worksheet->name, cell, "%s", end + strlen(": "));
  } else if (workbook->is_ours) {
    locate_in_tables(workbook, problem);
  } else {
    problems_add(workbook->problems, workbook->file, "", "as a stage, %s", problem);
  }
}

static void locate_in_cover(const workbook_t *workbook, const char *problem) {
  const char *path = problem;
  int room = take_entry(&path, "rooms");
  int input = take_entry(&path, TABLES[TABLE_PROOF].key);
  if (room != NONE) { // which can only have the id of another
    workbook_t part = *workbook;
    for (; room > 0; room -= import_has_room(&part)) {
      part.room++;
    }
    report_in_row(&part, TABLE_STAGE, row_of_entry(&part, TABLE_STAGE, 0), "id", problem);
  } else {
    table_t table = input == NONE ? TABLE_PACK : TABLE_PROOF;
    report_in_row(workbook, table, row_of_entry(workbook, table, int_max(input, 0)), path, problem);
  }
}

static void locate_each(const workbook_t *workbook, const problems_t *problems,
                        void (*locate)(const workbook_t *workbook, const char *problem)) {
  char *rest = NULL;
  char *text = arena_copy_text(workbook->arena, problems->text);
  for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
    locate(workbook, line + strspn(line, ": "));
  }
}

void import_locate(const workbook_t *workbook, const problems_t *of_stage) {
  locate_each(workbook, of_stage, locate_in_room);
}

void import_locate_in_cover(const workbook_t *workbook, const problems_t *of_pack) {
  locate_each(workbook, of_pack, locate_in_cover);
}
