// Covers the chosen cells of a grid with a few boxes that do not overlap.
#pragma once

#include "base/geometry.h"

enum { MOST_BOXED_COLUMNS = 256 };

typedef bool cell_test_t(const void *grid, vec_t cell);

// Each run in a row, joined to the one above it if they start and end alike. Gives their number,
// and without `boxes` does only that.
int cell_boxes(const void *grid, vec_t size, cell_test_t *is_chosen, rect_t *boxes);
