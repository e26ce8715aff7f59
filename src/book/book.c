#include "book/book.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { PLACE_SIZE = 96, LARGEST_NUMBER = 1000000 };

static const char *name_of(const cJSON *sheet) {
  const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(sheet, "name"));
  return name ? name : "";
}

static char *without_spaces(arena_t *arena, const char *text) {
  char *word = arena_copy_text(arena, text + strspn(text, " \t\r\n"));
  for (char *end = word + strlen(word); end > word && strchr(" \t\r\n", end[-1]); end--) {
    end[-1] = '\0';
  }
  return word;
}

const cJSON *book_sheet(const book_t *book, const char *name) {
  const cJSON *sheet = NULL;
  cJSON_ArrayForEach (sheet, book->sheets) {
    if (strcasecmp(without_spaces(book->arena, name_of(sheet)), name) == 0) {
      break;
    }
  }
  return sheet;
}

cell_t book_cell(const book_t *book, const cJSON *value) {
  if (!value || cJSON_IsNull(value)) {
    return (cell_t){.blank = true};
  }
  if (cJSON_IsNumber(value) && fabs(value->valuedouble) < LARGEST_NUMBER) {
    return (cell_t){value->valuedouble};
  }
  if (!cJSON_IsString(value)) {
    return (cell_t){.word = cJSON_IsNumber(value) ? "a number this large" : "true or false"};
  }
  char *word = without_spaces(book->arena, value->valuestring);
  char *end = word;
  double number = word[strspn(word, "+-.0123456789")] ? 0 : strtod(word, &end);
  bool numeric = !*end && fabs(number) < LARGEST_NUMBER;
  return (cell_t){numeric ? number : 0, numeric ? NULL : word, !*word};
}

static grid_t read_grid(const book_t *book, const cJSON *sheet, vec_t size) {
  cell_t *cells = ARENA_ARRAY(book->arena, cell_t, size.x * size.y);
  const cJSON *rows = cJSON_GetObjectItem(sheet, "rows");
  const cJSON *row = rows ? rows->child : NULL;
  for (int y = 0; y < size.y; y++, row = row ? row->next : NULL) {
    const cJSON *value = row ? row->child : NULL;
    for (int x = 0; x < size.x; x++, value = value ? value->next : NULL) {
      cells[y * size.x + x] = book_cell(book, value);
    }
  }
  return (grid_t){name_of(sheet), size, cells};
}

grid_t book_grid(const book_t *book, const char *name, vec_t size) {
  const cJSON *sheet = book_sheet(book, name);
  if (!sheet) {
    problems_add(book->problems, book->file, "", "has no sheet called %s", name);
  }
  return read_grid(book, sheet, size);
}

// As far as any cell is filled in.
static vec_t extent_of(const book_t *book, const cJSON *sheet) {
  vec_t size = {0};
  int y = 0;
  const cJSON *row = NULL;
  cJSON_ArrayForEach (row, cJSON_GetObjectItem(sheet, "rows")) {
    int x = 0;
    y++;
    const cJSON *value = NULL;
    cJSON_ArrayForEach (value, row) {
      x++;
      size = book_cell(book, value).blank ? size : (vec_t){int_max(size.x, x), y};
    }
  }
  return size;
}

static bool has_number_in(const grid_t *grid, rect_t cells) {
  bool found = false;
  for (int i = 0; i < cells.w * cells.h; i++) {
    cell_t cell = grid_at(grid, (vec_t){cells.x + i % cells.w, cells.y + i / cells.w});
    found = found || !(cell.blank || cell.word);
  }
  return found;
}

// Cells off the grid are ignored, unless an empty row or column suggests that they were pushed
// there.
static void check_not_shifted(const book_t *book, const cJSON *sheet) {
  grid_t grid = read_grid(book, sheet, (vec_t){CLASSIC_COLUMNS + 1, CLASSIC_ROWS + 1});
  bool filled = true;
  for (int row = 0; filled && row < CLASSIC_ROWS &&
                    has_number_in(&grid, (rect_t){0, CLASSIC_ROWS, CLASSIC_COLUMNS, 1});
       row++) {
    filled = has_number_in(&grid, (rect_t){0, row, CLASSIC_COLUMNS, 1});
    if (!filled) {
      book_report(
          book, grid.name, (vec_t){0, row},
          "this row is empty, and the room runs on below row %d; delete the row, or fill it",
          CLASSIC_ROWS);
    }
  }
  for (int column = 0; filled && column < CLASSIC_COLUMNS &&
                       has_number_in(&grid, (rect_t){CLASSIC_COLUMNS, 0, 1, CLASSIC_ROWS});
       column++) {
    filled = has_number_in(&grid, (rect_t){column, 0, 1, CLASSIC_ROWS});
    if (!filled) {
      book_report(book, grid.name, (vec_t){column, 0},
                  "this column is empty, and the room runs on past column AF; delete the column, "
                  "or fill it");
    }
  }
}

grid_t book_terrain(const book_t *book) {
  const cJSON *sheet = book_sheet(book, TERRAIN_SHEET);
  sheet = sheet ? sheet : cJSON_GetArrayItem(book->sheets, 0);
  vec_t size = book_is_ours(book) ? extent_of(book, sheet) : (vec_t){CLASSIC_COLUMNS, CLASSIC_ROWS};
  if (int_max(size.x, size.y) > STAGE_MAX_SIDE) {
    book_report(book, name_of(sheet), (vec_t){size.x - 1, size.y - 1},
                "the room reaches this far, past the limit of %d x %d cells", STAGE_MAX_SIDE,
                STAGE_MAX_SIDE);
    size = (vec_t){0};
  }
  if (!book_is_ours(book)) {
    check_not_shifted(book, sheet);
  }
  return read_grid(book, sheet, size);
}

void book_report(const book_t *book, const char *sheet, vec_t cell, const char *cause, ...) {
  char letters[8] = "";
  char *first = &letters[sizeof letters - 1];
  for (int column = cell.x + 1; column > 0; column = (column - 1) / 26) {
    *--first = (char)('A' + (column - 1) % 26);
  }
  char place[PLACE_SIZE];
  snprintf(place, sizeof place, "%.64s!%s%d", sheet, first, cell.y + 1);
  va_list arguments;
  va_start(arguments, cause);
  problems_add_list(book->problems, book->file, place, cause, arguments);
  va_end(arguments);
}
