#include "stage/tiles.h"

enum { MASS = STOPS_BODIES | STOPS_SHOTS };

const tile_info_t TILES[TILE_COUNT] = {
    [TILE_OPEN] = {'.', "open", -1, 0},
    [TILE_WALL] = {'#', "wall", 1, MASS},
    [TILE_PAPER] = {'=', "paper", 2, MASS | TAKES_PORTALS},
    [TILE_MESH] = {'+', "mesh", 0, STOPS_BODIES},
    [TILE_SPIKES] = {'^', "spikes", 0, SPIKED},
    [TILE_ACID] = {'~', "acid", 0, DISSOLVES},
    [TILE_LEDGE] = {'-', "ledge", 0, HOLDS_FROM_ABOVE},
    [TILE_PANEL] = {'%', "panel", 3, MASS},
    [TILE_WINDOW_LEFT] = {'[', "window-left", 11, MASS},
    [TILE_WINDOW] = {':', "window", 12, MASS},
    [TILE_WINDOW_RIGHT] = {']', "window-right", 13, MASS},
    [TILE_STEEP_RISE] = {'/', "slope", 0, SLOPED, 2, 0},
    [TILE_GENTLE_RISE_LOW] = {'/', "slope", 0, SLOPED, 1, 0},
    [TILE_GENTLE_RISE_HIGH] = {'/', "slope", 0, SLOPED, 1, 20},
    [TILE_STEEP_FALL] = {'/', "slope", 0, SLOPED, -2, 0},
    [TILE_GENTLE_FALL_LOW] = {'/', "slope", 0, SLOPED, -1, 0},
    [TILE_GENTLE_FALL_HIGH] = {'/', "slope", 0, SLOPED, -1, 20},
};

tile_t tile_of_symbol(char symbol) {
  for (tile_t tile = 0; tile < TILE_COUNT; tile++) {
    if (TILES[tile].symbol == symbol) {
      return tile;
    }
  }
  return TILE_OPEN;
}
