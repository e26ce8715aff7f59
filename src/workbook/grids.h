// Reads a worksheet that has a cell for each of the room's, and checks that no row or column of it
// has slipped.
#pragma once

#include "workbook/workbook.h"

// The top left `size` cells of that worksheet; all blank, with a problem, if it is missing.
grid_t grids_read(const workbook_t *workbook, const char *name, vec_t size);
grid_t grids_read_terrain(const workbook_t *workbook);
