// A room as it never changes: read from JSON, compiled once, then shared as const.
// docs/stages.md describes the file.
#pragma once

#include "base/buckets.h"
#include "base/hash.h"
#include "stage/commands.h"
#include "stage/kinds.h"
#include "stage/tiles.h"

enum {
  STAGE_VERSION = 1,
  STAGE_MAX_SIDE = 256,
  STAGE_MAX_THINGS = 2048,
  STAGE_MAX_WIRES = 2048,
  STAGE_MAX_WIRE_CELLS = 1 << 16,
  STAGE_MAX_SCENERY = 4096,
  STAGE_MAX_CUTSCENES = 32,
  STAGE_MAX_COMMANDS = 256,
  STAGE_MAX_FLAGS = 64,
  SCENERY_LAYERS = 5,
};

// A longest run of one material in a row.
typedef struct {
  rect_t box;
  tile_t tile;
} strip_t;

// A longest run of exposed cell sides. `box` is the half of those cells next to the surface.
typedef struct {
  rect_t box;
  dir_t facing;
  tile_t tile;
} edge_t;

// One cell of a wire, with the directions in which the signal comes into it and goes on.
typedef struct {
  rect_t box;
  dir_t in, out;
  int wire;
} wire_cell_t;

typedef struct {
  int from, to; // things
  int first_cell, cell_count;
} wire_t;

typedef struct {
  condition_t condition;
  const char *id;
  bool locks_controls, repeats, on_entry;
  bool has_effects; // it sets a flag, asks something or ends the game
  int seen_flag;    // NONE if it plays every time
  const command_t *commands;
  int command_count;
} cutscene_t;

// A placed picture, number, ribbon or cord. No rule reads it.
typedef struct {
  const char *art, *digits, *ink;
  path_t ribbon, cord;
  vec_t at, step;
  int layer, repeat, width;
  int scale, opacity;   // percent
  int turn, spin, sway; // degrees; spin is per second
  bool flip;
  int number; // what it was in a classic workbook, or NONE
  vec_t size; // and the cells that it covered there
} scenery_t;

typedef struct {
  int first, count;
} range_t;

typedef struct {
  arena_t arena;
  const char *file, *id, *zone, *idea;
  int abilities; // what the room expects the player to bring
  hash_t hash;   // of everything that the rules read

  int columns, rows;
  rect_t bounds;
  const uint8_t *tiles; // a tile_t a cell, by rows
  uint16_t *traits;     // tile_trait_t bits, likewise
  const int *face_ids;  // DIR_COUNT a cell; NONE where that side is not exposed

  const strip_t *strips;
  const edge_t *edges; // split by material: what shots and the outline use
  const edge_t *faces; // joined across materials: what bodies meet. Slopes come last.
  int strip_count, edge_count, face_count;

  const thing_t *things; // sorted by group, then by kind
  int thing_count;
  range_t kinds[KIND_COUNT], groups[GROUP_COUNT];
  int kind_traits, phases; // of all its things together, as bits
  const int *machines;     // the things that have the trait IS_MACHINE
  int machine_count;
  const wire_t *wires; // sorted by source
  const wire_cell_t *wire_cells;
  int wire_count, wire_cell_count;

  const cutscene_t *cutscenes;
  int cutscene_count;
  const char *flags[STAGE_MAX_FLAGS];
  int flag_count;
  const scenery_t *scenery;
  int scenery_count;

  buckets_t near_strips, near_edges, near_things, near_solids, near_wire_cells;
} stage_t;

// Each returns NULL, having added to `problems`, if the stage is invalid.
stage_t *stage_parse(source_t source, problems_t *problems);
stage_t *stage_load(const char *path, problems_t *problems);
// For reporting every problem: an invalid stage too is returned, if its grid could be read.
stage_t *stage_parse_leniently(source_t source, problems_t *problems);

// Reads other lists into a stage, leniently, and keeps its terrain, which is most of the work. It
// is for drawing: no thing may be at a letter, and the hash stays as it was.
void stage_refill(stage_t *stage, const cJSON *room, problems_t *problems);

void stage_free(stage_t *stage);

// The thing with this id, or NONE.
int stage_find_thing(const stage_t *stage, const char *id);

// The entrance with this id, or NONE. Without an id: the start, or else the first exit.
int stage_find_entrance(const stage_t *stage, const char *id);

static inline uint64_t flag_bit(int flag) { return flag == NONE ? 0 : 1ULL << flag; }

// The bits of those of `names` that this stage uses.
uint64_t stage_flag_bits(const stage_t *stage, names_t names);

// The other way round, into `names`, which needs room for STAGE_MAX_FLAGS.
names_t stage_flag_names(const stage_t *stage, uint64_t bits, const char **names);

// The bits that mark its cutscenes as seen.
uint64_t stage_cutscene_flags(const stage_t *stage);

// Whether the thing is a trigger whose cutscene can end the game.
bool stage_thing_ends_game(const stage_t *stage, int thing);

// Whether it is a prize or a bench: what some run in a campaign must reach.
static inline bool stage_thing_is_sought(const thing_t *thing) {
  return kind_has(thing->kind, IS_PRIZE) || thing->kind == KIND_BENCH;
}

// Whether it is a gate or timer that lacks a wire to be of any use.
static inline bool stage_thing_dangles(const thing_t *thing) {
  return (thing->kind == KIND_GATE || thing->kind == KIND_TIMER) && !thing->flag_name &&
         (!thing->wire_count || (!thing->input_count && !thing->repeats));
}

// Whether it is a latch that only reads or only sets its flag.
static inline bool stage_thing_only_remembers(const thing_t *thing) {
  return thing->kind == KIND_GATE && thing->flag_name && !(thing->wire_count && thing->input_count);
}

// The edge that faces `facing` at a point just inside a solid, or NULL.
const edge_t *stage_edge_at(const stage_t *stage, vec_t inside, dir_t facing);

// Which way the spikes in a cell point: away from the solid that they grow on.
dir_t stage_spike_facing(const stage_t *stage, vec_t cell);

static inline bool stage_has_cell(const stage_t *stage, vec_t cell) {
  return (unsigned)cell.x < (unsigned)stage->columns && (unsigned)cell.y < (unsigned)stage->rows;
}

// Off the grid there is wall, except below, where a pit goes on for ever.
static inline int stage_traits(const stage_t *stage, vec_t cell) {
  if (stage_has_cell(stage, cell)) {
    return stage->traits[cell.y * stage->columns + cell.x];
  }
  bool below = cell.y >= stage->rows && (unsigned)cell.x < (unsigned)stage->columns;
  return below
             ? stage->traits[(stage->rows - 1) * stage->columns + cell.x] & TILES[TILE_WALL].traits
             : TILES[TILE_WALL].traits;
}

static inline tile_t stage_tile(const stage_t *stage, vec_t cell) {
  return stage_has_cell(stage, cell) ? stage->tiles[cell.y * stage->columns + cell.x] : TILE_WALL;
}

// The traits of all the cells that `box` touches.
static inline int stage_traits_under(const stage_t *stage, rect_t box) {
  int traits = 0;
  EACH_CELL (cell, box) {
    traits |= stage_traits(stage, cell);
  }
  return traits;
}

static inline int stage_face_id(const stage_t *stage, vec_t cell, dir_t facing) {
  return stage_has_cell(stage, cell)
             ? stage->face_ids[(cell.y * stage->columns + cell.x) * DIR_COUNT + (int)facing]
             : NONE;
}

static inline int stage_first_body(const stage_t *stage) {
  return stage->groups[GROUP_CUBES].first;
}

#define EACH_THING_IN(index, range)                                                                \
  for (int index = (range).first, index##_end = (range).first + (range).count;                     \
       (index) < index##_end; (index)++)
#define EACH_OF_KIND(index, stage, kind) EACH_THING_IN (index, (stage)->kinds[kind])
#define EACH_PRIZE(index, stage) EACH_THING_IN (index, (stage)->groups[GROUP_PRIZES])
#define EACH_CUBE(index, stage) EACH_THING_IN (index, (stage)->groups[GROUP_CUBES])
#define EACH_ENEMY(index, stage) EACH_THING_IN (index, (stage)->groups[GROUP_ENEMIES])
