#include "stage/tiles.h"

const tile_info_t TILES[TILE_COUNT] = {
    [TILE_OPEN] = {'.', "open", 0},
    [TILE_WALL] = {'#', "wall", STOPS_BODIES | STOPS_SHOTS},
    [TILE_PAPER] = {'=', "paper", STOPS_BODIES | STOPS_SHOTS | TAKES_PORTALS},
    [TILE_MESH] = {'+', "mesh", STOPS_BODIES},
    [TILE_SPIKES] = {'^', "spikes", HURTS},
};
