// Finds rows and columns that were inserted into one grid, or deleted from it, and not the others.
#pragma once

#include "book/book.h"

// `terrain` has one row and one column more than a classic room.
void shifts_check_classic(const book_t *book, const grid_t *terrain);

// False, with a problem, if the letters in `marks` may not be over the cells that they were.
bool shifts_check_ours(const book_t *book, const grid_t *terrain, const grid_t *marks);
