// Traces a problem with an imported stage back to its worksheet and cell.

#include "workbook/convert.h"

#include <string.h>
#include <strings.h>

CAUSE(as_a_stage, (cause_t, problem))

static cause_t cause_of(const cJSON *problem) {
  cause_t cause = {cJSON_Duplicate(problem, true)};
  cJSON_DeleteItemFromObject(cause.json, "file");
  cJSON_DeleteItemFromObject(cause.json, "path");
  return cause;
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

// Under the heading `key`, or else in the row's first cell. Its path in the JSON follows the cell.
static void report_in_row(const workbook_t *workbook, table_t table, table_row_t at,
                          const char *key, const cJSON *problem) {
  int column = key ? table_column(workbook, table_headings(workbook, table), key, strlen(key)) : 0;
  place_t place = workbook_place(at.worksheet, (vec_t){int_max(column, 0), at.number});
  for (const cJSON *step = problem_first_step(problem); step; step = step->next) {
    cJSON_AddItemToArray(place.path, cJSON_Duplicate(step, true));
  }
  problems_add(workbook->problems, workbook->file, place, cause_of(problem));
}

static void locate_in_tables(const workbook_t *workbook, const cJSON *problem) {
  const cJSON *step = problem_first_step(problem);
  table_t table = TABLE_STAGE;
  int entry = NONE;
  for (table_t list = 0; list < LIST_TABLE_COUNT && entry == NONE; list++) {
    entry = problem_take_item(&step, TABLES[list].key);
    table = entry == NONE ? table : list;
  }
  table_row_t at = row_of_entry(workbook, table, int_max(entry, 0));
  int command = entry == NONE ? NONE : problem_take_item(&step, "commands");
  if (command != NONE) {
    table = TABLE_COMMANDS;
    at = row_of_command(workbook, at, command);
  }
  report_in_row(workbook, table, at, cJSON_GetStringValue(step), problem);
}

static void locate_in_room(const workbook_t *workbook, const cJSON *problem) {
  const cJSON *step = problem_first_step(problem);
  if (problem_is(step, "at_cell")) {
    vec_t cell = {problem_argument(step, "column")->valueint,
                  problem_argument(step, "row")->valueint};
    bool is_of_mark = problem_argument(problem, "letter");
    const worksheet_t *worksheet = is_of_mark ? workbook_find_worksheet(workbook, EVENT_WORKSHEET)
                                              : workbook_terrain_worksheet(workbook);
    workbook_report(workbook, worksheet->name, cell, cause_of(problem));
  } else if (workbook->is_ours) {
    locate_in_tables(workbook, problem);
  } else {
    problems_add(workbook->problems, workbook->file, WHOLE_FILE,
                 cause_as_a_stage((cause_t){cJSON_Duplicate(problem, true)}));
  }
}

static void locate_in_cover(const workbook_t *workbook, const cJSON *problem) {
  const cJSON *step = problem_first_step(problem);
  int room = problem_take_item(&step, "rooms");
  int input = problem_take_item(&step, TABLES[TABLE_PROOF].key);
  if (room != NONE) { // which can only have the id of another
    workbook_t part = *workbook;
    for (; room > 0; room -= import_has_room(&part)) {
      part.room++;
    }
    report_in_row(&part, TABLE_STAGE, row_of_entry(&part, TABLE_STAGE, 0), "id", problem);
  } else {
    table_t table = input == NONE ? TABLE_PACK : TABLE_PROOF;
    report_in_row(workbook, table, row_of_entry(workbook, table, int_max(input, 0)),
                  cJSON_GetStringValue(step), problem);
  }
}

static void locate_each(const workbook_t *workbook, const problems_t *problems,
                        void (*locate)(const workbook_t *workbook, const cJSON *problem)) {
  cJSON *all = problems_json(problems, ALL_PROBLEMS);
  for (const cJSON *problem = all->child; problem; problem = problem->next) {
    locate(workbook, problem);
  }
  cJSON_Delete(all);
}

void import_locate(const workbook_t *workbook, const problems_t *of_stage) {
  locate_each(workbook, of_stage, locate_in_room);
}

void import_locate_in_cover(const workbook_t *workbook, const problems_t *of_pack) {
  locate_each(workbook, of_pack, locate_in_cover);
}
