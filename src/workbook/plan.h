// A room as the classic game sees one: numbered terrain, events, drama areas and decoration.
// A workbook and a stage each give a plan, and a plan is what `overprint compile` prints.
#pragma once

#include "workbook/workbook.h"

typedef enum {
  CLASSIC_SENSOR = -1,
  CLASSIC_BUTTON = 1,
  CLASSIC_WIRE = 2,
  CLASSIC_EXIT = 3,
  CLASSIC_DOOR = 4,
  CLASSIC_ERRATUM = 5,
  CLASSIC_LAMP_LEFT = 6,
  CLASSIC_LAMP_RIGHT = 7,
  FIRST_OWN_TYPE = 100, // plus a kind, or a tile, that the classic game does not have
} classic_type_t;

typedef struct {
  rect_t box;
  int number;
} patch_t;

typedef struct {
  patch_t *list;
  int count;
} patches_t;

typedef struct {
  char id[NAME_SIZE];
  int type;
  rect_t box;
  rect_t cells;     // that it was drawn in, in a workbook
  const char *kind; // for a type of our own
  const char *next; // the file that an exit leads to
  int *affects;     // events
  int affect_count;
  int predir, nxtdir; // a wire's
} plan_event_t;

typedef struct {
  const stage_t *terrain;     // only its geometry is used
  int numbers[UINT8_MAX + 1]; // of each of its tiles
  patches_t backdrop, signs, objects, dramas;
  plan_event_t *events;
  int event_count;
} plan_t;

// `name` is the workbook's, without folder or ending; it decides where exits lead. The plan lives
// in the workbook's arena, apart from its terrain, which the caller frees. False if there were
// problems.
bool plan_of_workbook(plan_t *plan, const workbook_t *workbook, const char *name);

void plan_of_stage(plan_t *plan, const stage_t *stage, arena_t *arena);

// The "compiled stage" of the classic game, and how much of each part it has.
cJSON *plan_compile(const plan_t *plan);
cJSON *plan_count(const plan_t *plan);

// The rest is private to workbook/.

void plan_number_tiles(plan_t *plan);
void plan_name_event(plan_event_t *event, rect_t cells);
void plan_read_events(plan_t *plan, const workbook_t *workbook, const char *name);

// The rectangles of equal numbers in a grid, leaving out `nothing`, and blanks.
typedef struct {
  rect_t cells;
  double number;
} area_of_number_t;
area_of_number_t *plan_find_areas(const workbook_t *workbook, const grid_t *grid, double nothing,
                                  int *count);

// The tile that a cell of the terrain worksheet means; TILE_COUNT for a wall of an unknown number.
tile_t plan_tile_of(const workbook_t *workbook, const grid_t *terrain, vec_t cell);
