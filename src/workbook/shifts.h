// Finds rows and columns that were inserted into one grid, or deleted from it, and not the others.
#pragma once

#include "workbook/workbook.h"

// `grid` has one row and one column more than a classic room. If it `may_be_sparse`, an empty line
// is suspect only beside a full one off the grid.
void shifts_check_classic(const workbook_t *workbook, const grid_t *grid, bool may_be_sparse);

// False, with a problem, if the letters in `marks` may not be over the cells that they were.
bool shifts_check_ours(const workbook_t *workbook, const grid_t *terrain, const grid_t *marks);
