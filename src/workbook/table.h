// A worksheet that is a table: perhaps a title, a row of headings, then a row for each entry. Empty
// rows are passed over.
#pragma once

#include "workbook/workbook.h"

typedef enum {
  TABLE_THINGS,
  TABLE_WIRES,
  TABLE_CUTSCENES,
  TABLE_SCENERY,
  TABLE_COMMANDS,
  TABLE_STAGE,
  TABLE_PACK,
  TABLE_PROOF,
  TABLE_COUNT,
} table_t;

enum { LIST_TABLE_COUNT = TABLE_COMMANDS }; // the first are each one of a stage's lists

typedef struct {
  const char *worksheet, *key;
  const char *headings[7]; // by which it is known, and which it has when empty; ends with NULL
} table_form_t;

extern const table_form_t TABLES[TABLE_COUNT];

typedef struct {
  const char *worksheet;
  const cJSON *row; // NULL past the last
  int number;
} table_row_t;

table_row_t table_first_row(const workbook_t *workbook, const worksheet_t *worksheet);
table_row_t table_next_row(const workbook_t *workbook, table_row_t at);

// The first row that has one of the table's headings: in its own worksheet, or in that one.
table_row_t table_headings(const workbook_t *workbook, table_t table);
table_row_t table_headings_in(const workbook_t *workbook, table_t table,
                              const worksheet_t *worksheet);
int table_count_headings(const workbook_t *workbook, table_t table, table_row_t at);

// The column whose heading is the first `length` characters of `key`, or NONE.
int table_column(const workbook_t *workbook, table_row_t headings, const char *key, size_t length);

// A row as an object, and a list of all a table's rows. Each cell that cannot be read is reported.
cJSON *table_read_entry(const workbook_t *workbook, table_row_t headings, table_row_t at);
cJSON *table_read(const workbook_t *workbook, table_t table);
