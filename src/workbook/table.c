#include "workbook/table.h"

#include <string.h>
#include <strings.h>

const table_form_t TABLES[TABLE_COUNT] = {
    [TABLE_THINGS] = {THING_WORKSHEET, "things", {"kind", "id", "at", "size"}},
    [TABLE_WIRES] = {"Wires", "wires", {"from", "to", "via"}},
    [TABLE_CUTSCENES] = {"Cutscenes", "cutscenes", {"id", "lock", "repeat", "entry"}},
    [TABLE_SCENERY] = {"Scenery", "scenery", {"art", "at", "layer", "digits", "ribbon", "cord"}},
    [TABLE_COMMANDS] = {"Commands", "commands", {"cutscene", "say", "speaker", "dialog", "delay"}},
    [TABLE_STAGE] = {STAGE_WORKSHEET, NULL, {"version", "id", "zone"}},
    [TABLE_PACK] = {"Pack", NULL, {"version", "title"}},
    [TABLE_PROOF] = {"Proof", "run", {"input"}},
};

// A row that only a merged range reaches into is as good as empty.
static table_row_t filled_row(const workbook_t *workbook, table_row_t at) {
  for (; at.row; at.row = at.row->next, at.number++) {
    for (const cJSON *value = at.row->child; value; value = value->next) {
      cell_t cell = workbook_cell(workbook, value);
      if (!cell.blank && !cell.is_merged) {
        return at;
      }
    }
  }
  return at;
}

table_row_t table_first_row(const workbook_t *workbook, const worksheet_t *worksheet) {
  return worksheet ? filled_row(workbook, (table_row_t){worksheet->name,
                                                        cJSON_GetArrayItem(worksheet->rows, 0)})
                   : (table_row_t){""};
}

table_row_t table_next_row(const workbook_t *workbook, table_row_t at) {
  return at.row ? filled_row(workbook, (table_row_t){at.worksheet, at.row->next, at.number + 1})
                : at;
}

int table_count_headings(const workbook_t *workbook, table_t table, table_row_t at) {
  int count = 0;
  for (const char *const *key = TABLES[table].headings; *key; key++) {
    count += table_column(workbook, at, *key, strlen(*key)) != NONE;
  }
  return count;
}

table_row_t table_headings_in(const workbook_t *workbook, table_t table,
                              const worksheet_t *worksheet) {
  enum { MOST_ROWS_ABOVE = 100 }; // so that a vast worksheet of something else is soon given up
  table_row_t at = table_first_row(workbook, worksheet);
  for (int above = 0; at.row && !table_count_headings(workbook, table, at); above++) {
    at = above < MOST_ROWS_ABOVE ? table_next_row(workbook, at) : (table_row_t){at.worksheet};
  }
  return at;
}

table_row_t table_headings(const workbook_t *workbook, table_t table) {
  return table_headings_in(workbook, table,
                           workbook_take_worksheet(workbook, TABLES[table].worksheet));
}

int table_column(const workbook_t *workbook, table_row_t headings, const char *key, size_t length) {
  int column = 0;
  const cJSON *heading = NULL;
  cJSON_ArrayForEach (heading, headings.row) {
    const char *word = workbook_cell(workbook, heading).word;
    if (word && strlen(word) == length && strncasecmp(word, key, length) == 0) {
      return column;
    }
    column++;
  }
  return NONE;
}
