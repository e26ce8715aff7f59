// The parts of reading a stage file, in the order in which they run. Private to stage/.
#pragma once

#include "stage/forms.h"

enum { MARK_COUNT = 26 };

// A rectangle of one letter in the grid, which a thing can name as its place.
typedef struct {
  rect_t box; // empty if the letter does not occur
  bool used;
} mark_t;

typedef struct {
  stage_t *stage;
  const json_t *root;
  mark_t marks[MARK_COUNT];
} reading_t;

// False if there is no grid to go on with.
bool read_grid(reading_t *reading);
void read_cutscenes(reading_t *reading);
void read_things(reading_t *reading);
void read_wires(reading_t *reading);
void read_scenery(reading_t *reading);

// The stage's number for a flag, which is new if the name is.
int reading_flag(reading_t *reading, const json_t *at, const char *name);

void reading_report_cell(const reading_t *reading, vec_t cell, cause_t cause);
