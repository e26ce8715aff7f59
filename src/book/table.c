#include "book/table.h"

#include <string.h>
#include <strings.h>

const table_form_t TABLES[TABLE_COUNT] = {
    [TABLE_THINGS] = {THING_SHEET, "things", {"kind", "id", "at", "size"}},
    [TABLE_WIRES] = {"Wires", "wires", {"from", "to", "via"}},
    [TABLE_CUTSCENES] = {"Cutscenes", "cutscenes", {"id", "lock", "repeat", "entry"}},
    [TABLE_SCENERY] = {"Scenery", "scenery", {"art", "at", "layer", "digits", "ribbon", "cord"}},
    [TABLE_COMMANDS] = {"Commands", "commands", {"cutscene", "say", "speaker", "dialog", "delay"}},
    [TABLE_STAGE] = {STAGE_SHEET, NULL, {"version", "id", "zone"}},
    [TABLE_PACK] = {"Pack", NULL, {"version", "title"}},
    [TABLE_PROOF] = {"Proof", "run", {"input"}},
};

// A row that only a merged range reaches into is as good as empty.
static table_row_t filled_row(const book_t *book, table_row_t at) {
  for (; at.row; at.row = at.row->next, at.number++) {
    for (const cJSON *value = at.row->child; value; value = value->next) {
      cell_t cell = book_cell(book, value);
      if (!cell.blank && !cell.is_merged) {
        return at;
      }
    }
  }
  return at;
}

table_row_t table_first_row(const book_t *book, const book_sheet_t *sheet) {
  return sheet ? filled_row(book, (table_row_t){sheet->name, cJSON_GetArrayItem(sheet->rows, 0)})
               : (table_row_t){""};
}

table_row_t table_next_row(const book_t *book, table_row_t at) {
  return at.row ? filled_row(book, (table_row_t){at.sheet, at.row->next, at.number + 1}) : at;
}

int table_count_headings(const book_t *book, table_t table, table_row_t at) {
  int count = 0;
  for (const char *const *key = TABLES[table].headings; *key; key++) {
    count += table_column(book, at, *key, strlen(*key)) != NONE;
  }
  return count;
}

table_row_t table_headings_in(const book_t *book, table_t table, const book_sheet_t *sheet) {
  enum { MOST_ROWS_ABOVE = 100 }; // so that a vast sheet of something else is soon given up
  table_row_t at = table_first_row(book, sheet);
  for (int above = 0; at.row && !table_count_headings(book, table, at); above++) {
    at = above < MOST_ROWS_ABOVE ? table_next_row(book, at) : (table_row_t){at.sheet};
  }
  return at;
}

table_row_t table_headings(const book_t *book, table_t table) {
  return table_headings_in(book, table, book_take_sheet(book, TABLES[table].sheet));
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
