// The materials that a grid is made of. Data only.
#pragma once

typedef enum {
  TILE_OPEN,
  TILE_WALL,
  TILE_PAPER,
  TILE_MESH,
  TILE_SPIKES,
  TILE_ACID,
  TILE_LEDGE,
  TILE_PANEL, // walls of other looks
  TILE_WINDOW_LEFT,
  TILE_WINDOW,
  TILE_WINDOW_RIGHT,
  // A file has one symbol for slopes; which of these each cell is follows from its neighbours.
  TILE_STEEP_RISE,
  TILE_GENTLE_RISE_LOW,
  TILE_GENTLE_RISE_HIGH,
  TILE_STEEP_FALL,
  TILE_GENTLE_FALL_LOW,
  TILE_GENTLE_FALL_HIGH,
  TILE_COUNT,
} tile_t;

typedef enum {
  STOPS_BODIES = 1 << 0,
  STOPS_SHOTS = 1 << 1,
  TAKES_PORTALS = 1 << 2,
  SPIKED = 1 << 3,
  DISSOLVES = 1 << 4,
  HOLDS_FROM_ABOVE = 1 << 5,
  SLOPED = 1 << 6,
  // Compiled from the things, so that most cells need no look at the buckets.
  NEAR_SOLID = 1 << 7,
  NEAR_FIXTURE = 1 << 8,

  HURTS = SPIKED | DISSOLVES,
  IN_THE_WAY = STOPS_BODIES | HOLDS_FROM_ABOVE | SLOPED | NEAR_SOLID,
} tile_trait_t;

typedef struct {
  char symbol;
  const char *name;
  int number; // in a workbook, where those without one go by name
  int traits;
  int gradient; // half pixels that a slope rises for each pixel to the right
  int base;     // a slope's height at its low side
} tile_info_t;

extern const tile_info_t TILES[TILE_COUNT];

// Open, for a symbol that is no tile's.
tile_t tile_of_symbol(char symbol);
