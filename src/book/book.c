#include "book/book.h"

#include "book/shifts.h"
#include "book/words.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { PLACE_SIZE = 128, LARGEST_NUMBER = 1000000 };

book_t book_open(const char *file, const cJSON *sheets, arena_t *arena, problems_t *problems) {
  book_t book = {file, ARENA_ARRAY(arena, book_sheet_t, cJSON_GetArraySize(sheets)), .arena = arena,
                 .problems = problems};
  const cJSON *sheet = NULL;
  cJSON_ArrayForEach (sheet, sheets) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(sheet, "name"));
    name = name ? name : "";
    book.sheets[book.sheet_count++] =
        (book_sheet_t){name, words_plain(arena, name), cJSON_GetObjectItem(sheet, "rows"),
                       cJSON_GetObjectItem(sheet, "fills")};
  }
  book.is_ours = book_find_sheet(&book, STAGE_SHEET) ||
                 (book_find_sheet(&book, THING_SHEET) && !book_find_sheet(&book, DRAMA_SHEET));
  return book;
}

const char *book_sheet_name(char full[NAME_SIZE], int room, const char *name) {
  if (!room) {
    return name;
  }
  snprintf(full, NAME_SIZE, "%d %s", room + 1, name);
  return full;
}

const book_sheet_t *book_find_sheet(const book_t *book, const char *name) {
  char full[NAME_SIZE];
  name = book_sheet_name(full, book->room, name);
  for (int i = 0; i < book->sheet_count; i++) {
    if (strcasecmp(book->sheets[i].key, name) == 0) {
      return &book->sheets[i];
    }
  }
  return NULL;
}

const book_sheet_t *book_take_sheet(const book_t *book, const char *name) {
  const book_sheet_t *sheet = book_find_sheet(book, name);
  if (sheet) {
    book->sheets[sheet - book->sheets].is_read = true;
  }
  return sheet;
}

bool book_is_named_as_grid(const book_sheet_t *sheet) {
  static const char *const GRIDS[] = {TERRAIN_SHEET, EVENT_SHEET, DRAMA_SHEET, SIGN_SHEET,
                                      OBJECT_SHEET};
  for (const char *rest = sheet->key; *rest; rest++) {
    for (int i = 0; i < COUNT_OF(GRIDS); i++) {
      if (strncasecmp(rest, GRIDS[i], strlen(GRIDS[i])) == 0) {
        return true;
      }
    }
  }
  return false;
}

static cell_t cell_of_text(const book_t *book, const cJSON *value) {
  char *word = words_plain(book->arena, value->valuestring);
  char *end = word;
  double number = word[strspn(word, "+-.0123456789")] ? 0 : strtod(word, &end);
  bool numeric = !*end && fabs(number) < LARGEST_NUMBER;
  return (cell_t){numeric ? number : 0, numeric ? NULL : word, value, !*word};
}

static cell_t cell_of_remark(const book_t *book, const cJSON *remark) {
  cell_t cell = book_cell(book, cJSON_GetObjectItem(remark, "value"));
  cell.is_fault = cell.is_fault || (cell.word && cJSON_HasObjectItem(remark, "isFault"));
  cell.is_formatted = cell.is_formatted || cJSON_HasObjectItem(remark, "isFormatted");
  cell.is_merged = cJSON_HasObjectItem(remark, "isBeside");
  cell.is_beside = cJSON_IsTrue(cJSON_GetObjectItem(remark, "isBeside"));
  return cell;
}

cell_t book_cell(const book_t *book, const cJSON *value) {
  if (!value || cJSON_IsNull(value)) {
    return (cell_t){.blank = true};
  }
  if (cJSON_IsObject(value)) {
    return cell_of_remark(book, value);
  }
  if (cJSON_IsString(value)) {
    return cell_of_text(book, value);
  }
  if (cJSON_IsNumber(value) && fabs(value->valuedouble) < LARGEST_NUMBER) {
    return (cell_t){value->valuedouble, .value = value};
  }
  return (cell_t){.word = cJSON_IsNumber(value) ? "a number this large" : "true or false",
                  .value = value};
}

static grid_t read_grid(const book_t *book, const book_sheet_t *sheet, vec_t size) {
  cell_t *cells = ARENA_ARRAY(book->arena, cell_t, size.x * size.y);
  const cJSON *row = cJSON_GetArrayItem(sheet ? sheet->rows : NULL, 0);
  for (int y = 0; y < size.y; y++, row = row ? row->next : NULL) {
    const cJSON *value = row ? row->child : NULL;
    for (int x = 0; x < size.x; x++, value = value ? value->next : NULL) {
      cells[y * size.x + x] = book_cell(book, value);
    }
  }
  return (grid_t){sheet ? sheet->name : "", size, cells};
}

void book_report_missing(const book_t *book, const char *name) {
  char full[NAME_SIZE];
  problems_add(book->problems, book->file, "", "has no sheet called %s",
               book_sheet_name(full, book->room, name));
}

static void check_not_shifted(const book_t *book, const book_sheet_t *sheet, bool may_be_sparse) {
  grid_t wider = read_grid(book, sheet, (vec_t){CLASSIC_COLUMNS + 1, CLASSIC_ROWS + 1});
  shifts_check_classic(book, &wider, may_be_sparse);
}

grid_t book_grid(const book_t *book, const char *name, vec_t size) {
  const book_sheet_t *sheet = book_take_sheet(book, name);
  if (!sheet) {
    book_report_missing(book, name);
  }
  if (!book->is_ours) {
    check_not_shifted(book, sheet, true);
  }
  return read_grid(book, sheet, size);
}

#define EACH_VALUE(value, at, sheet)                                                               \
  for (const cJSON *row = ((at).y = 0, cJSON_GetArrayItem((sheet)->rows, 0)); row;                 \
       row = row->next, (at).y++)                                                                  \
    for (const cJSON *value = ((at).x = 0, row->child); value; (value) = (value)->next, (at).x++)

bool book_find_beyond(const book_t *book, const book_sheet_t *sheet, vec_t size, bool only_numbers,
                      vec_t *cell) {
  EACH_VALUE (value, *cell, sheet) {
    cell_t held = book_cell(book, cell->x < size.x && cell->y < size.y ? NULL : value);
    if (!held.blank && !(only_numbers && held.word)) {
      return true;
    }
  }
  return false;
}

// As far as any cell is filled in.
static vec_t extent_of(const book_t *book, const book_sheet_t *sheet) {
  vec_t size = {0};
  vec_t at;
  EACH_VALUE (value, at, sheet) {
    size = book_cell(book, value).blank ? size : (vec_t){int_max(size.x, at.x + 1), at.y + 1};
  }
  return size;
}

const book_sheet_t *book_terrain_sheet(const book_t *book) {
  const book_sheet_t *named = book_take_sheet(book, TERRAIN_SHEET);
  book_sheet_t *first = book->sheets;
  vec_t cell;
  if (named || book->room || !book->sheet_count ||
      (book_is_named_as_grid(first) &&
       strncasecmp(first->key, TERRAIN_SHEET, strlen(TERRAIN_SHEET)) != 0) ||
      !book_find_beyond(book, first, (vec_t){0}, true, &cell)) {
    return named;
  }
  first->is_read = true;
  return first;
}

grid_t book_terrain(const book_t *book) {
  const book_sheet_t *sheet = book_terrain_sheet(book);
  if (!sheet) {
    book_report_missing(book, TERRAIN_SHEET);
  }
  if (!book->is_ours) {
    check_not_shifted(book, sheet, false);
    return read_grid(book, sheet, (vec_t){CLASSIC_COLUMNS, CLASSIC_ROWS});
  }
  vec_t size = sheet ? extent_of(book, sheet) : (vec_t){0};
  if (sheet && int_max(size.x, size.y) > STAGE_MAX_SIDE) {
    book_report(book, sheet->name, (vec_t){size.x - 1, size.y - 1},
                "the room reaches this far, past the limit of %d x %d cells", STAGE_MAX_SIDE,
                STAGE_MAX_SIDE);
    size = (vec_t){0};
  }
  return read_grid(book, sheet, size);
}

const char *book_place(const book_t *book, const char *sheet, vec_t cell) {
  char letters[8] = "";
  char *first = &letters[sizeof letters - 1];
  for (int column = cell.x + 1; column > 0; column = (column - 1) / 26) {
    *--first = (char)('A' + (column - 1) % 26);
  }
  char place[PLACE_SIZE];
  snprintf(place, sizeof place, "%.96s!%s%d", sheet, first, cell.y + 1);
  return arena_copy_text(book->arena, place);
}

void book_report(const book_t *book, const char *sheet, vec_t cell, const char *cause, ...) {
  va_list arguments;
  va_start(arguments, cause);
  problems_add_list(book->problems, book->file, book_place(book, sheet, cell), cause, arguments);
  va_end(arguments);
}
