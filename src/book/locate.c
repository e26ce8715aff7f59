// Traces a problem with an imported stage back to its sheet and cell.

#include "book/convert.h"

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

static table_row_t row_of_entry(const book_t *book, table_t table, int entry) {
  table_row_t at = table_headings(book, table);
  for (int i = 0; i <= entry; i++) {
    at = table_next_row(book, at);
  }
  return at;
}

static cell_t cell_under(const book_t *book, table_row_t headings, table_row_t at,
                         const char *key) {
  return book_cell(book,
                   cJSON_GetArrayItem(at.row, table_column(book, headings, key, strlen(key))));
}

static table_row_t row_of_command(const book_t *book, table_row_t cutscene, int command) {
  cell_t id = cell_under(book, table_headings(book, TABLE_CUTSCENES), cutscene, "id");
  table_row_t headings = table_headings(book, TABLE_COMMANDS);
  table_row_t at = headings;
  while (at.row && command >= 0) {
    at = table_next_row(book, at);
    cell_t owner = cell_under(book, headings, at, "cutscene");
    command -= id.word ? owner.word && strcasecmp(id.word, owner.word) == 0
                       : !owner.word && owner.number == id.number;
  }
  return at;
}

// Under the heading that `path` starts with, or else in the row's first cell.
static void report_in_row(const book_t *book, table_t table, table_row_t at, const char *path,
                          const char *problem) {
  int column = table_column(book, table_headings(book, table), path, strcspn(path, ".[:"));
  book_report(book, at.sheet, (vec_t){int_max(column, 0), at.number}, "%s", problem);
}

static void locate_in_tables(const book_t *book, const char *problem) {
  const char *path = problem;
  for (table_t table = 0; table < LIST_TABLE_COUNT; table++) {
    int entry = take_entry(&path, TABLES[table].key);
    if (entry == NONE) {
      continue;
    }
    table_row_t at = row_of_entry(book, table, entry);
    int command = take_entry(&path, "commands");
    if (command == NONE) {
      report_in_row(book, table, at, path, problem);
    } else {
      report_in_row(book, TABLE_COMMANDS, row_of_command(book, at, command), path, problem);
    }
    return;
  }
  report_in_row(book, TABLE_STAGE, row_of_entry(book, TABLE_STAGE, 0), path, problem);
}

static void locate_in_room(const book_t *book, const char *problem) {
  static const char GRID[] = "grid column ";
  if (strncmp(problem, GRID, strlen(GRID)) == 0) {
    char *end = NULL;
    vec_t cell = {(int)strtol(problem + strlen(GRID), &end, 10), 0};
    cell.y = (int)strtol(end + strlen(", row "), &end, 10);
    const book_sheet_t *sheet =
        strstr(end, " mark") ? book_find_sheet(book, EVENT_SHEET) : book_terrain_sheet(book);
    book_report(book, sheet->name, cell, "%s", end + strlen(": "));
  } else if (book->is_ours) {
    locate_in_tables(book, problem);
  } else {
    problems_add(book->problems, book->file, "", "as a stage, %s", problem);
  }
}

static void locate_in_cover(const book_t *book, const char *problem) {
  const char *path = problem;
  int room = take_entry(&path, "rooms");
  int input = take_entry(&path, TABLES[TABLE_PROOF].key);
  if (room != NONE) { // which can only have the id of another
    book_t part = *book;
    for (; room > 0; room -= import_has_room(&part)) {
      part.room++;
    }
    report_in_row(&part, TABLE_STAGE, row_of_entry(&part, TABLE_STAGE, 0), "id", problem);
  } else {
    table_t table = input == NONE ? TABLE_PACK : TABLE_PROOF;
    report_in_row(book, table, row_of_entry(book, table, int_max(input, 0)), path, problem);
  }
}

static void locate_each(const book_t *book, const problems_t *problems,
                        void (*locate)(const book_t *book, const char *problem)) {
  char *rest = NULL;
  char *text = arena_copy_text(book->arena, problems->text);
  for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
    locate(book, line + strspn(line, ": "));
  }
}

void import_locate(const book_t *book, const problems_t *of_stage) {
  locate_each(book, of_stage, locate_in_room);
}

void import_locate_in_cover(const book_t *book, const problems_t *of_pack) {
  locate_each(book, of_pack, locate_in_cover);
}
