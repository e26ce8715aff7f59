// A table's cells as the values of the stage format.

#include "base/utf8.h"
#include "workbook/table.h"
#include "workbook/words.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

CAUSE(text_converted, (const char *, value))
CAUSE(holds_no_list, (const char *, text))
CAUSE(holds_no_value, (cause_t, held))
CAUSE(merged_across)
CAUSE(no_heading)
CAUSE(heading_twice, (const char *, key))
CAUSE(needs_headings, (const char *, example))

#define MOST_EXACT 1e11 // beyond which a spreadsheet shows, and may keep, only the first digits

// A spreadsheet cannot be trusted to keep 7 and "7" apart, so the key decides.
static const char *const NAME_KEYS[] = {
    "id",       "zone",      "kind",    "from",   "to",     "sets",    "open_if",
    "cutscene", "text",      "dialog",  "choice", "when",   "if",      "unless",
    "set",      "show",      "music",   "end",    "mood",   "on_wake", "on_second",
    "on_third", "on_beaten", "on_loss", "art",    "digits", "ink",     NULL};
static const char *const PROSE_KEYS[] = {"idea", "say", "speaker", "next", "title", NULL};

// A cell, with where it is.
typedef struct {
  const workbook_t *workbook;
  const char *worksheet;
  vec_t place;
  cell_t cell;
} entry_t;

static bool is_among(const char *key, const char *const *keys) {
  while (key && *keys && strcasecmp(*keys, key) != 0) {
    keys++;
  }
  return key && *keys;
}

// A whole number reads as it was typed. What else a spreadsheet has made of text does not.
static cJSON *text_of(const entry_t *entry, bool is_prose) {
  const cJSON *value = entry->cell.value;
  if (cJSON_IsString(value)) {
    return cJSON_Duplicate(value, false);
  }
  char *printed = cJSON_PrintUnformatted(value);
  if (entry->cell.is_formatted || fabs(value->valuedouble) >= MOST_EXACT ||
      (is_prose && cJSON_IsBool(value))) {
    workbook_report(entry->workbook, entry->worksheet, entry->place, cause_text_converted(printed));
  }
  cJSON *text = cJSON_CreateString(printed);
  free(printed);
  return text;
}

// Full-width letters stand for the usual ones, unless they are among other words.
static cJSON *name_of(const entry_t *entry) {
  if (!cJSON_IsString(entry->cell.value)) {
    return text_of(entry, false);
  }
  const char *typed = entry->cell.value->valuestring;
  const char *plain = words_plain(entry->workbook->arena, typed);
  const char *rest = plain;
  while (isalnum((unsigned char)*rest) || (*rest && strchr("-_./", *rest))) {
    rest++;
  }
  return cJSON_CreateString(*rest ? words_trimmed(entry->workbook->arena, typed) : plain);
}

static cJSON *list_of(const entry_t *entry) {
  const char *word = entry->cell.word;
  cJSON *list = cJSON_ParseWithOpts(word, NULL, true);
  if (!list) {
    workbook_report(entry->workbook, entry->worksheet, entry->place,
                    cause_holds_no_list(brief("%.*s", utf8_fit(word, 40), word).text));
  }
  return list ? list : cJSON_CreateNull();
}

static cJSON *value_of(const entry_t *entry, const char *key) {
  cell_t cell = entry->cell;
  bool is_name = is_among(key, NAME_KEYS);
  if (is_among(key, PROSE_KEYS)) {
    return text_of(entry, true);
  }
  // Of the names' keys only "to" can be a list too, as a launcher's is.
  if (cell.word && *cell.word == '[' &&
      (!is_name ||
       (strcasecmp(key, "to") == 0 && strchr(cell.word, ',') && !strchr(cell.word, '/')))) {
    return list_of(entry);
  }
  if (is_name) {
    return name_of(entry);
  }
  if (!cJSON_IsString(cell.value)) {
    return cJSON_Duplicate(cell.value, false);
  }
  if (cell.word && (strcasecmp(cell.word, "true") == 0 || strcasecmp(cell.word, "false") == 0)) {
    return cJSON_CreateBool(tolower((unsigned char)*cell.word) == 't');
  }
  return cell.word ? cJSON_CreateString(cell.word) : cJSON_CreateNumber(cell.number);
}

// A wide space may be all that someone says.
static bool is_filled(cell_t cell, const char *key) {
  const char *text = cJSON_GetStringValue(cell.value);
  return !cell.blank || (text && is_among(key, PROSE_KEYS) && text[strspn(text, " \t\r\n")]);
}

static void read_cell(cJSON *object, const entry_t *entry, const char *key) {
  if (entry->cell.is_fault) {
    workbook_report(entry->workbook, entry->worksheet, entry->place,
                    cause_holds_no_value(workbook_held(entry->cell)));
  } else if (entry->cell.is_beside) {
    workbook_report(entry->workbook, entry->worksheet, entry->place, cause_merged_across());
  } else if (!key) {
    workbook_report(entry->workbook, entry->worksheet, entry->place, cause_no_heading());
  } else if (cJSON_HasObjectItem(object, key)) {
    workbook_report(entry->workbook, entry->worksheet, entry->place, cause_heading_twice(key));
  } else {
    cJSON_AddItemToObject(object, key, value_of(entry, key));
  }
}

cJSON *table_read_entry(const workbook_t *workbook, table_row_t headings, table_row_t at) {
  cJSON *object = cJSON_CreateObject();
  const cJSON *heading = headings.row->child;
  entry_t entry = {workbook, at.worksheet, {0, at.number}};
  for (const cJSON *value = at.row->child; value; value = value->next, entry.place.x++) {
    cell_t above = workbook_cell(workbook, heading);
    entry.cell = workbook_cell(workbook, value);
    // A cell that is merely widened, over columns that have no heading of their own, is one value.
    bool is_widened = entry.cell.is_beside && (above.blank || above.is_beside);
    bool is_note = above.word && *above.word == '#' && !above.is_fault;
    if (is_filled(entry.cell, above.word) && !is_widened && !is_note) {
      read_cell(object, &entry, above.word);
    }
    heading = heading ? heading->next : NULL;
  }
  return object;
}

static int count_own_cells(const workbook_t *workbook, table_row_t at) {
  int count = 0;
  for (const cJSON *value = at.row->child; value; value = value->next) {
    cell_t cell = workbook_cell(workbook, value);
    count += !cell.blank && !cell.is_merged;
  }
  return count;
}

// Only a title, which is one cell, can be above the headings.
static void check_above(const workbook_t *workbook, table_t table, table_row_t headings) {
  table_row_t at =
      table_first_row(workbook, workbook_find_worksheet(workbook, TABLES[table].worksheet));
  while (headings.row && at.row != headings.row && count_own_cells(workbook, at) == 1) {
    at = table_next_row(workbook, at);
  }
  if (at.row != headings.row) {
    workbook_report(workbook, at.worksheet, (vec_t){0, at.number},
                    cause_needs_headings(TABLES[table].headings[0]));
  }
}

cJSON *table_read(const workbook_t *workbook, table_t table) {
  cJSON *list = cJSON_CreateArray();
  table_row_t headings = table_headings(workbook, table);
  check_above(workbook, table, headings);
  for (table_row_t at = table_next_row(workbook, headings); at.row;
       at = table_next_row(workbook, at)) {
    cJSON_AddItemToArray(list, table_read_entry(workbook, headings, at));
  }
  return list;
}
