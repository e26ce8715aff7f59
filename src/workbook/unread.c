// Accounts for whatever reading a workbook has left out.

#include "workbook/convert.h"

CAUSE(unread_table, (const char *, name))
CAUSE(unread_grid)

static bool is_missing(const workbook_t *workbook, table_t table) {
  bool is_expected =
      table < TABLE_PACK || workbook_find_worksheet(workbook, TABLES[TABLE_PACK].worksheet);
  return is_expected && !workbook_find_worksheet(workbook, TABLES[table].worksheet);
}

// By two of its headings, or by one if the table's own worksheet is missing.
static const table_form_t *table_like(const workbook_t *workbook, const worksheet_t *worksheet) {
  const table_form_t *likest = NULL;
  int most = 1;
  for (table_t table = 0; table < TABLE_COUNT && workbook->is_ours; table++) {
    int count =
        table_count_headings(workbook, table, table_headings_in(workbook, table, worksheet));
    int likeness = count + (count && is_missing(workbook, table));
    if (likeness > most) {
      most = likeness;
      likest = &TABLES[table];
    }
  }
  return likest;
}

static void account_for(const workbook_t *workbook, const worksheet_t *worksheet, cJSON *unread) {
  vec_t cell;
  if (*worksheet->key == '#' ||
      !workbook_find_beyond(workbook, worksheet, (vec_t){0}, false, &cell)) {
    return;
  }
  const table_form_t *table = table_like(workbook, worksheet);
  if (table) {
    workbook_report(workbook, worksheet->name, cell, cause_unread_table(table->worksheet));
  } else if (workbook_is_named_as_grid(worksheet)) {
    workbook_report(workbook, worksheet->name, cell, cause_unread_grid());
  } else {
    cJSON_AddItemToArray(unread, cJSON_CreateString(worksheet->name));
  }
}

cJSON *import_unread(const workbook_t *workbook) {
  cJSON *unread = cJSON_CreateArray();
  if (workbook->is_ours) {
    workbook_take_worksheet(workbook, LEGEND_WORKSHEET);
  }
  for (const worksheet_t *worksheet = workbook->worksheets;
       worksheet < workbook->worksheets + workbook->worksheet_count; worksheet++) {
    vec_t cell;
    if (!worksheet->is_read) {
      account_for(workbook, worksheet, unread);
    } else if (!workbook->is_ours &&
               workbook_find_beyond(workbook, worksheet, (vec_t){CLASSIC_COLUMNS, CLASSIC_ROWS},
                                    true, &cell)) {
      cJSON_AddItemToArray(unread,
                           cJSON_CreateString(workbook_cell_name(workbook, worksheet->name, cell)));
    }
  }
  return unread;
}
