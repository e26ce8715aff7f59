#include "stage/terrain.h"

#include "stage/slopes.h"

#include <string.h>

// With no array to fill, this and find_edges only count.
static int find_strips(const stage_t *stage, strip_t *strips) {
  int count = 0;
  for (int row = 0; row < stage->rows; row++) {
    tile_t previous = TILE_OPEN;
    for (int column = 0; column < stage->columns; column++) {
      vec_t cell = {column, row};
      tile_t tile = stage_tile(stage, cell);
      count += tile != TILE_OPEN && tile != previous;
      if (strips && tile != TILE_OPEN) {
        strip_t *strip = &strips[count - 1];
        rect_t box = tile == previous ? rect_union(strip->box, cell_rect(cell)) : cell_rect(cell);
        *strip = (strip_t){box, tile};
      }
      previous = tile;
    }
  }
  return count;
}

typedef struct {
  bool by_material;
  edge_t *edges;
  int *ids;
  int count;
} edge_search_t;

// Follows a row or column for exposed sides; the grid's outer ones count. It goes by index, since
// the workshop compiles a room after every edit.
static void search_line(const stage_t *stage, rect_t cells, dir_t facing, edge_search_t *search) {
  vec_t cell = {cells.x, cells.y};
  vec_t step = dir_vec(dir_along(facing), 1);
  vec_t out = dir_vec(facing, 1);
  int meets = facing == DIR_UP ? STOPS_BODIES | HOLDS_FROM_ABOVE : STOPS_BODIES;
  int covers = facing == DIR_DOWN ? STOPS_BODIES : STOPS_BODIES | SLOPED;
  bool is_inner = stage_has_cell(stage, vec_add(cell, out));
  int beyond = out.y * stage->columns + out.x;
  int stride = step.y * stage->columns + step.x;
  int length = step.x ? cells.w : cells.h;
  const uint16_t *traits = stage->traits;
  tile_t previous = TILE_OPEN;
  for (int i = 0, at = cell.y * stage->columns + cell.x; i < length; i++, at += stride) {
    if (!(traits[at] & meets) || (is_inner && (traits[at + beyond] & covers))) {
      previous = TILE_OPEN;
      continue;
    }
    tile_t tile = search->by_material ? stage->tiles[at] : TILE_WALL;
    search->count += tile != previous;
    if (search->edges) {
      edge_t *edge = &search->edges[search->count - 1];
      rect_t half = rect_side(cell_rect(vec_add(cell, vec_scale(step, i, 1))), facing, CELL / 2);
      *edge = (edge_t){tile == previous ? rect_union(edge->box, half) : half, facing, tile};
      if (search->ids) {
        search->ids[at * DIR_COUNT + (int)facing] = search->count - 1;
      }
    }
    previous = tile;
  }
}

// The next cell of the same slope, uphill or down, if there is one.
static bool slope_goes_on(const stage_t *stage, vec_t *cell, bool uphill) {
  const tile_info_t *here = slope_at(stage, *cell);
  int base = here->base + (uphill ? 1 : -1) * int_abs(here->gradient) * CELL / 2;
  int rows_up = floor_div(base, CELL);
  vec_t next = {cell->x + (uphill ? 1 : -1) * int_sign(here->gradient), cell->y - rows_up};
  const tile_info_t *there = slope_at(stage, next);
  *cell = next;
  return there->gradient == here->gradient && there->base == base - rows_up * CELL;
}

// A slope is one face from its foot to its top, however many rows it climbs.
static void search_slope(const stage_t *stage, vec_t cell, edge_search_t *search) {
  vec_t below = cell;
  if (slope_goes_on(stage, &below, false)) {
    return;
  }
  edge_t face = {cell_rect(cell), DIR_UP, stage_tile(stage, cell)};
  do {
    face.box = rect_union(face.box, cell_rect(cell));
    if (search->edges) {
      search->ids[(cell.y * stage->columns + cell.x) * DIR_COUNT + DIR_UP] = search->count;
      search->edges[search->count] = face;
    }
  } while (slope_goes_on(stage, &cell, true));
  search->count++;
}

// The faces are split where their material changes, which spares a search of the whole grid.
static int split_faces(const stage_t *stage, edge_search_t search) {
  for (const edge_t *face = stage->faces; face < stage->faces + stage->face_count; face++) {
    if (!(TILES[face->tile].traits & SLOPED)) {
      search_line(stage, cells_under(face->box), face->facing, &search);
    }
  }
  return search.count;
}

static int find_edges(const stage_t *stage, edge_search_t search) {
  if (search.by_material) {
    return split_faces(stage, search);
  }
  for (dir_t facing = 0; facing < DIR_COUNT; facing++) {
    vec_t step = dir_is_level(facing) ? (vec_t){1, 0} : (vec_t){0, 1};
    for (vec_t start = {0, 0}; stage_has_cell(stage, start); start = vec_add(start, step)) {
      search_line(stage, (rect_t){start.x, start.y, stage->columns, stage->rows}, facing, &search);
    }
  }
  for (int i = 0; i < stage->strip_count; i++) {
    rect_t strip = stage->strips[i].box;
    if (stage_traits(stage, cell_of((vec_t){strip.x, strip.y})) & SLOPED) {
      EACH_CELL (cell, strip) {
        search_slope(stage, cell, &search);
      }
    }
  }
  return search.count;
}

static edge_t *compile_edges(stage_t *stage, edge_search_t search, int *count) {
  *count = find_edges(stage, search);
  search.edges = ARENA_ARRAY(&stage->arena, edge_t, *count);
  find_edges(stage, search);
  return search.edges;
}

void terrain_compile(stage_t *stage) {
  arena_t *arena = &stage->arena;
  int cell_count = stage->columns * stage->rows;
  stage->bounds = (rect_t){0, 0, stage->columns * CELL, stage->rows * CELL};

  uint16_t *traits = ARENA_ARRAY(arena, uint16_t, cell_count);
  for (int cell = 0; cell < cell_count; cell++) {
    traits[cell] =
        (uint16_t)TILES[stage->tiles[cell] < TILE_COUNT ? stage->tiles[cell] : TILE_WALL].traits;
  }
  stage->traits = traits;

  strip_t *strips = ARENA_ARRAY(arena, strip_t, find_strips(stage, NULL));
  stage->strip_count = find_strips(stage, strips);
  stage->strips = strips;

  int *face_ids = ARENA_ARRAY(arena, int, cell_count *DIR_COUNT);
  memset(face_ids, NONE, sizeof(int) * (size_t)cell_count * DIR_COUNT);
  stage->face_ids = face_ids;
  stage->faces = compile_edges(stage, (edge_search_t){.ids = face_ids}, &stage->face_count);
  stage->edges = compile_edges(stage, (edge_search_t){.by_material = true}, &stage->edge_count);

  stage->near_strips =
      buckets_build(arena, stage->bounds, &strips->box, sizeof *strips, stage->strip_count);
  stage->near_edges =
      buckets_build(arena, stage->bounds, &stage->edges->box, sizeof(edge_t), stage->edge_count);
}
