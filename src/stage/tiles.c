#include "stage/tiles.h"

const tile_info_t TILES[TILE_COUNT] = {
    [TILE_OPEN] = {'.', "open", 0},
    [TILE_WALL] = {'#', "wall", STOPS_BODIES | STOPS_SHOTS},
    [TILE_PAPER] = {'=', "paper", STOPS_BODIES | STOPS_SHOTS | TAKES_PORTALS},
    [TILE_MESH] = {'+', "mesh", STOPS_BODIES},
    [TILE_SPIKES] = {'^', "spikes", SPIKED},
    [TILE_ACID] = {'~', "acid", DISSOLVES},
    [TILE_LEDGE] = {'-', "ledge", HOLDS_FROM_ABOVE},
    [TILE_STEEP_RISE] = {'/', "slope", SLOPED, 2, 0},
    [TILE_GENTLE_RISE_LOW] = {'/', "slope", SLOPED, 1, 0},
    [TILE_GENTLE_RISE_HIGH] = {'/', "slope", SLOPED, 1, 20},
    [TILE_STEEP_FALL] = {'/', "slope", SLOPED, -2, 0},
    [TILE_GENTLE_FALL_LOW] = {'/', "slope", SLOPED, -1, 0},
    [TILE_GENTLE_FALL_HIGH] = {'/', "slope", SLOPED, -1, 20},
};
