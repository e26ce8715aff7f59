// Accounts for whatever reading a workbook has left out.

#include "book/convert.h"

#define ADVICE "rename it, delete it, or begin its name with # to keep it unread"

static bool is_missing(const book_t *book, table_t table) {
  bool is_expected = table < TABLE_PACK || book_find_sheet(book, TABLES[TABLE_PACK].sheet);
  return is_expected && !book_find_sheet(book, TABLES[table].sheet);
}

// By two of its headings, or by one if the table's own sheet is missing.
static const table_form_t *table_like(const book_t *book, const book_sheet_t *sheet) {
  const table_form_t *likest = NULL;
  int most = 1;
  for (table_t table = 0; table < TABLE_COUNT && book->is_ours; table++) {
    int count = table_count_headings(book, table, table_headings_in(book, table, sheet));
    int likeness = count + (count && is_missing(book, table));
    if (likeness > most) {
      most = likeness;
      likest = &TABLES[table];
    }
  }
  return likest;
}

static void account_for(const book_t *book, const book_sheet_t *sheet, cJSON *unread) {
  vec_t cell;
  if (*sheet->key == '#' || !book_find_beyond(book, sheet, (vec_t){0}, false, &cell)) {
    return;
  }
  const table_form_t *table = table_like(book, sheet);
  if (table) {
    book_report(book, sheet->name, cell,
                "this sheet has the headings of %s, but is not read under this name; " ADVICE,
                table->sheet);
  } else if (book_is_named_as_grid(sheet)) {
    book_report(book, sheet->name, cell, "this sheet is named as a grid, but is not read; " ADVICE);
  } else {
    cJSON_AddItemToArray(unread, cJSON_CreateString(sheet->name));
  }
}

cJSON *import_unread(const book_t *book) {
  cJSON *unread = cJSON_CreateArray();
  if (book->is_ours) {
    book_take_sheet(book, LEGEND_SHEET);
  }
  for (const book_sheet_t *sheet = book->sheets; sheet < book->sheets + book->sheet_count;
       sheet++) {
    vec_t cell;
    if (!sheet->is_read) {
      account_for(book, sheet, unread);
    } else if (!book->is_ours &&
               book_find_beyond(book, sheet, (vec_t){CLASSIC_COLUMNS, CLASSIC_ROWS}, true, &cell)) {
      cJSON_AddItemToArray(unread, cJSON_CreateString(book_place(book, sheet->name, cell)));
    }
  }
  return unread;
}
