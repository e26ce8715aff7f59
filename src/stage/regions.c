#include "stage/regions.h"

static int root_of(int *parents, int cell) {
  while (parents[cell] != cell) {
    cell = parents[cell] = parents[parents[cell]];
  }
  return cell;
}

// The earlier cell stays the root, so a region's root is its first cell. True if two became one.
static bool join(int *parents, int a, int b) {
  a = root_of(parents, a);
  b = root_of(parents, b);
  parents[int_max(a, b)] = int_min(a, b);
  return a != b;
}

region_t *regions_find(arena_t *arena, const uint8_t *values, int columns, int rows, int *count) {
  arena_t scratch = {0};
  int cell_count = columns * rows;
  int *parents = ARENA_ARRAY(&scratch, int, cell_count);
  int *region_of_root = ARENA_ARRAY(&scratch, int, cell_count);
  int total = 0;
  for (int cell = 0; cell < cell_count; cell++) {
    parents[cell] = cell;
    if (values[cell]) {
      total++;
      total -= cell % columns && values[cell - 1] == values[cell] && join(parents, cell, cell - 1);
      total -= cell >= columns && values[cell - columns] == values[cell] &&
               join(parents, cell, cell - columns);
    }
  }

  region_t *regions = ARENA_ARRAY(arena, region_t, total);
  *count = 0;
  for (int cell = 0; cell < cell_count; cell++) {
    if (!values[cell]) {
      continue;
    }
    rect_t here = {cell % columns, cell / columns, 1, 1};
    int root = root_of(parents, cell);
    if (root == cell) {
      region_of_root[root] = (*count)++;
      regions[region_of_root[root]] = (region_t){here, values[cell], 0};
    }
    region_t *region = &regions[region_of_root[root]];
    region->cells = rect_union(region->cells, here);
    region->size++;
  }
  arena_free(&scratch);
  return regions;
}
