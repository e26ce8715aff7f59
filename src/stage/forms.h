// What the parts of a stage file may say, besides KINDS and COMMAND_FORMS. The workshop builds its
// panels from the tables that the loader reads by.
#pragma once

#include "stage/stage.h"

extern const field_t STAGE_FIELDS[];
extern const field_t PLACED_FIELDS[]; // of any thing that is not at a letter
extern const field_t WIRE_FIELDS[];
extern const field_t CUTSCENE_FIELDS[];
extern const field_t SCENERY_FIELDS[];
extern const scenery_t SCENERY_DEFAULTS;
