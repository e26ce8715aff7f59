// The materials that a grid is made of. Data only.
#pragma once

typedef enum { TILE_OPEN, TILE_WALL, TILE_PAPER, TILE_MESH, TILE_SPIKES, TILE_COUNT } tile_t;

typedef enum {
  STOPS_BODIES = 1 << 0,
  STOPS_SHOTS = 1 << 1,
  TAKES_PORTALS = 1 << 2,
  HURTS = 1 << 3,
} tile_trait_t;

typedef struct {
  char symbol;
  const char *name;
  int traits;
} tile_info_t;

extern const tile_info_t TILES[TILE_COUNT];
