// A sheet that is a table: a row of headings, then a row for each entry. Empty rows are passed
// over.
#pragma once

#include "book/book.h"

typedef struct {
  const cJSON *row; // NULL past the last
  int number;
} table_row_t;

table_row_t table_headings(const book_t *book, const char *sheet);
table_row_t table_next_row(const book_t *book, table_row_t at);

// The column whose heading is the first `length` characters of `key`, or NONE.
int table_column(const book_t *book, table_row_t headings, const char *key, size_t length);
