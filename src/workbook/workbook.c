#include "workbook/workbook.h"

#include "workbook/words.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

CAUSE(at_worksheet_cell, (const char *, worksheet), (const char *, cell))
CAUSE(as_typed, (const char *, text))
CAUSE(large_number)
CAUSE(true_or_false)
CAUSE(no_such_worksheet, (const char *, name))

enum { LARGEST_NUMBER = 1000000 };

workbook_t workbook_open(const char *file, const cJSON *worksheets, arena_t *arena,
                         problems_t *problems) {
  workbook_t workbook = {file, ARENA_ARRAY(arena, worksheet_t, cJSON_GetArraySize(worksheets)),
                         .arena = arena, .problems = problems};
  const cJSON *worksheet = NULL;
  cJSON_ArrayForEach (worksheet, worksheets) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(worksheet, "name"));
    name = name ? name : "";
    workbook.worksheets[workbook.worksheet_count++] =
        (worksheet_t){name, words_plain(arena, name), cJSON_GetObjectItem(worksheet, "rows"),
                      cJSON_GetObjectItem(worksheet, "fills")};
  }
  workbook.is_ours = workbook_find_worksheet(&workbook, STAGE_WORKSHEET) ||
                     (workbook_find_worksheet(&workbook, THING_WORKSHEET) &&
                      !workbook_find_worksheet(&workbook, DRAMA_WORKSHEET));
  return workbook;
}

const char *workbook_worksheet_name(char full[NAME_SIZE], int room, const char *name) {
  if (!room) {
    return name;
  }
  snprintf(full, NAME_SIZE, "%d %s", room + 1, name);
  return full;
}

const worksheet_t *workbook_find_worksheet(const workbook_t *workbook, const char *name) {
  char full[NAME_SIZE];
  name = workbook_worksheet_name(full, workbook->room, name);
  for (int i = 0; i < workbook->worksheet_count; i++) {
    if (strcasecmp(workbook->worksheets[i].key, name) == 0) {
      return &workbook->worksheets[i];
    }
  }
  return NULL;
}

const worksheet_t *workbook_take_worksheet(const workbook_t *workbook, const char *name) {
  const worksheet_t *worksheet = workbook_find_worksheet(workbook, name);
  if (worksheet) {
    workbook->worksheets[worksheet - workbook->worksheets].is_read = true;
  }
  return worksheet;
}

bool workbook_is_named_as_grid(const worksheet_t *worksheet) {
  static const char *const GRIDS[] = {TERRAIN_WORKSHEET, EVENT_WORKSHEET, DRAMA_WORKSHEET,
                                      SIGN_WORKSHEET, OBJECT_WORKSHEET};
  for (const char *rest = worksheet->key; *rest; rest++) {
    for (int i = 0; i < COUNT_OF(GRIDS); i++) {
      if (strncasecmp(rest, GRIDS[i], strlen(GRIDS[i])) == 0) {
        return true;
      }
    }
  }
  return false;
}

static cell_t cell_of_text(const workbook_t *workbook, const cJSON *value) {
  char *word = words_plain(workbook->arena, value->valuestring);
  char *end = word;
  double number = word[strspn(word, "+-.0123456789")] ? 0 : strtod(word, &end);
  bool numeric = !*end && fabs(number) < LARGEST_NUMBER;
  return (cell_t){numeric ? number : 0, numeric ? NULL : word, value, !*word};
}

static cell_t cell_of_remark(const workbook_t *workbook, const cJSON *remark) {
  cell_t cell = workbook_cell(workbook, cJSON_GetObjectItem(remark, "value"));
  cell.is_fault = cell.is_fault || (cell.word && cJSON_HasObjectItem(remark, "isFault"));
  cell.is_code = cell.is_code || cJSON_HasObjectItem(remark, "isCode");
  cell.is_formatted = cell.is_formatted || cJSON_HasObjectItem(remark, "isFormatted");
  cell.is_merged = cJSON_HasObjectItem(remark, "isBeside");
  cell.is_beside = cJSON_IsTrue(cJSON_GetObjectItem(remark, "isBeside"));
  return cell;
}

cell_t workbook_cell(const workbook_t *workbook, const cJSON *value) {
  if (!value || cJSON_IsNull(value)) {
    return (cell_t){.blank = true};
  }
  if (cJSON_IsObject(value)) {
    return cell_of_remark(workbook, value);
  }
  if (cJSON_IsString(value)) {
    return cell_of_text(workbook, value);
  }
  if (cJSON_IsNumber(value) && fabs(value->valuedouble) < LARGEST_NUMBER) {
    return (cell_t){value->valuedouble, .value = value};
  }
  return (cell_t){.word = cJSON_IsNumber(value) ? "large_number" : "true_or_false", .value = value};
}

cause_t workbook_held(cell_t cell) {
  if (!cJSON_IsString(cell.value)) {
    return cJSON_IsNumber(cell.value) ? cause_large_number() : cause_true_or_false();
  }
  return cell.is_code ? cause_named(cell.word) : cause_as_typed(brief("%.40s", cell.word).text);
}

void workbook_report_missing(const workbook_t *workbook, const char *name) {
  char full[NAME_SIZE];
  problems_add(workbook->problems, workbook->file, WHOLE_FILE,
               cause_no_such_worksheet(workbook_worksheet_name(full, workbook->room, name)));
}

#define EACH_VALUE(value, at, worksheet)                                                           \
  for (const cJSON *row = ((at).y = 0, cJSON_GetArrayItem((worksheet)->rows, 0)); row;             \
       row = row->next, (at).y++)                                                                  \
    for (const cJSON *value = ((at).x = 0, row->child); value; (value) = (value)->next, (at).x++)

bool workbook_find_beyond(const workbook_t *workbook, const worksheet_t *worksheet, vec_t size,
                          bool only_numbers, vec_t *cell) {
  EACH_VALUE (value, *cell, worksheet) {
    cell_t held = workbook_cell(workbook, cell->x < size.x && cell->y < size.y ? NULL : value);
    if (!held.blank && !(only_numbers && held.word)) {
      return true;
    }
  }
  return false;
}

vec_t workbook_extent(const workbook_t *workbook, const worksheet_t *worksheet) {
  vec_t size = {0};
  vec_t at;
  EACH_VALUE (value, at, worksheet) {
    size =
        workbook_cell(workbook, value).blank ? size : (vec_t){int_max(size.x, at.x + 1), at.y + 1};
  }
  return size;
}

const worksheet_t *workbook_terrain_worksheet(const workbook_t *workbook) {
  const worksheet_t *named = workbook_take_worksheet(workbook, TERRAIN_WORKSHEET);
  worksheet_t *first = workbook->worksheets;
  vec_t cell;
  if (named || workbook->room || !workbook->worksheet_count ||
      (workbook_is_named_as_grid(first) &&
       strncasecmp(first->key, TERRAIN_WORKSHEET, strlen(TERRAIN_WORKSHEET)) != 0) ||
      !workbook_find_beyond(workbook, first, (vec_t){0}, true, &cell)) {
    return named;
  }
  first->is_read = true;
  return first;
}

// As "B3".
static brief_t address_of(vec_t cell) {
  char letters[8] = "";
  char *first = &letters[sizeof letters - 1];
  for (int column = cell.x + 1; column > 0; column = (column - 1) / 26) {
    *--first = (char)('A' + (column - 1) % 26);
  }
  return brief("%s%d", first, cell.y + 1);
}

const char *workbook_cell_name(const workbook_t *workbook, const char *worksheet, vec_t cell) {
  return arena_copy_text(workbook->arena, brief("%.96s!%s", worksheet, address_of(cell).text).text);
}

place_t workbook_place(const char *worksheet, vec_t cell) {
  return place_named(
      WHOLE_FILE, cause_at_worksheet_cell(brief("%.96s", worksheet).text, address_of(cell).text));
}

void workbook_report(const workbook_t *workbook, const char *worksheet, vec_t cell, cause_t cause) {
  problems_add(workbook->problems, workbook->file, workbook_place(worksheet, cell), cause);
}
