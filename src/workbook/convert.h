// Workbooks to stage JSON, and back. What is made is not yet checked as a stage.
#pragma once

#include "workbook/plan.h"
#include "workbook/table.h"

// A classic view file or cutscene file, already parsed; `node` is NULL if there is none.
typedef struct {
  const char *file;
  const cJSON *node;
} side_file_t;

// A classic workbook, with its start positions and cutscenes, in our art. NULL if there were
// problems.
cJSON *import_classic(const workbook_t *workbook, const char *name, side_file_t view,
                      side_file_t cutscenes);

// One room of a workbook that export_workbook made, perhaps since edited. NULL if there were
// problems.
bool import_has_room(const workbook_t *workbook);
cJSON *import_ours(const workbook_t *workbook);

// All of a pack but its rooms, or NULL if the workbook has no worksheet for that.
cJSON *import_cover(const workbook_t *workbook);

// Once all has been read: the names of the other worksheets, and the first number off each classic
// grid. A worksheet that looks meant to be read is a problem instead.
cJSON *import_unread(const workbook_t *workbook);

// The worksheets for the JSON of a valid stage or pack. Each also has `colours`, from a cell's
// value to its fill.
cJSON *export_workbook(const cJSON *json);

// Each puts the worksheet and cell that a problem is about before its path in the JSON, which must
// have been parsed under an empty name.
void import_locate(const workbook_t *workbook, const problems_t *of_stage);
void import_locate_in_cover(const workbook_t *workbook, const problems_t *of_pack);

// The rest is private to workbook/.

cJSON *import_add_thing(cJSON *stage, const char *kind, const char *id, rect_t box);
void import_view(cJSON *stage, const plan_t *plan, const json_t *view);
void import_cutscenes(cJSON *stage, const plan_t *plan, const json_t *cutscenes);
void import_scenery(cJSON *stage, const plan_t *plan);
