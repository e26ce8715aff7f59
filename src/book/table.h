// A sheet that is a table: perhaps a title, a row of headings, then a row for each entry. Empty
// rows are passed over.
#pragma once

#include "book/book.h"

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
  const char *sheet, *key;
  const char *headings[7]; // by which it is known, and which it has when empty; ends with NULL
} table_form_t;

extern const table_form_t TABLES[TABLE_COUNT];

typedef struct {
  const char *sheet;
  const cJSON *row; // NULL past the last
  int number;
} table_row_t;

table_row_t table_first_row(const book_t *book, const book_sheet_t *sheet);
table_row_t table_next_row(const book_t *book, table_row_t at);

// The first row that has one of the table's headings: in its own sheet, or in that one.
table_row_t table_headings(const book_t *book, table_t table);
table_row_t table_headings_in(const book_t *book, table_t table, const book_sheet_t *sheet);
int table_count_headings(const book_t *book, table_t table, table_row_t at);

// The column whose heading is the first `length` characters of `key`, or NONE.
int table_column(const book_t *book, table_row_t headings, const char *key, size_t length);

// A row as an object, and a list of all a table's rows. Each cell that cannot be read is reported.
cJSON *table_read_entry(const book_t *book, table_row_t headings, table_row_t at);
cJSON *table_read(const book_t *book, table_t table);
