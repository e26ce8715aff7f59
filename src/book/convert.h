// Workbooks to stage JSON, and back. What is made is not yet checked as a stage.
#pragma once

#include "book/plan.h"

// A classic view file or cutscene file, already parsed; `node` is NULL if there is none.
typedef struct {
  const char *file;
  const cJSON *node;
} side_file_t;

// A classic workbook, with its start positions and cutscenes, in our art. NULL if there were
// problems.
cJSON *import_classic(const book_t *book, const char *name, side_file_t view,
                      side_file_t cutscenes);

// A workbook that export_book made, perhaps since edited. NULL if there were problems.
cJSON *import_ours(const book_t *book);

// The sheets for a sound stage's JSON. Each also has `colours`, from a cell's value to its fill.
cJSON *export_book(const cJSON *stage);

// Puts the sheet and cell that each problem is about before its path in the stage's JSON.
// The stage must have been parsed under an empty name.
void import_locate(const book_t *book, const problems_t *of_stage);

// The rest is private to book/.

// Each list of a stage has a sheet, with a row for each entry and a column for each key.
typedef struct {
  const char *sheet, *key;
} table_t;

extern const table_t TABLES[];
extern const int TABLE_COUNT;

#define CUTSCENE_SHEET "Cutscenes"
#define COMMAND_SHEET "Commands"

cJSON *import_add_thing(cJSON *stage, const char *kind, const char *id, rect_t box);
void import_view(cJSON *stage, const plan_t *plan, const json_t *view);
void import_cutscenes(cJSON *stage, const plan_t *plan, const json_t *cutscenes);
void import_scenery(cJSON *stage, const plan_t *plan);
