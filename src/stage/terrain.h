// Derives a stage's geometry from its tiles.
#pragma once

#include "stage/stage.h"

// Fills in the traits, strips, edges and faces, and their indexes. Linear in the number of cells.
// A tile past TILE_COUNT is a wall of a material of its own.
void terrain_compile(stage_t *stage);
