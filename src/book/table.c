#include "book/table.h"

#include <string.h>
#include <strings.h>

static table_row_t filled_row(const book_t *book, table_row_t at) {
  for (; at.row; at = (table_row_t){at.row->next, at.number + 1}) {
    for (const cJSON *value = at.row->child; value; value = value->next) {
      if (!book_cell(book, value).blank) {
        return at;
      }
    }
  }
  return at;
}

table_row_t table_headings(const book_t *book, const char *sheet) {
  const cJSON *rows = cJSON_GetObjectItem(book_sheet(book, sheet), "rows");
  return filled_row(book, (table_row_t){rows ? rows->child : NULL, 0});
}

table_row_t table_next_row(const book_t *book, table_row_t at) {
  return at.row ? filled_row(book, (table_row_t){at.row->next, at.number + 1}) : at;
}

int table_column(const book_t *book, table_row_t headings, const char *key, size_t length) {
  int column = 0;
  const cJSON *heading = NULL;
  cJSON_ArrayForEach (heading, headings.row) {
    const char *word = book_cell(book, heading).word;
    if (word && strlen(word) == length && strncasecmp(word, key, length) == 0) {
      return column;
    }
    column++;
  }
  return NONE;
}
