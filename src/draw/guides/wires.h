// Wires, the signals on them, and the circuit that the player is asking about.
#pragma once

#include "draw/paint/frame.h"

// The things that wires join to one thing, directly or not.
typedef struct {
  bool has[STAGE_MAX_THINGS];
  bool is_lit; // whether it has any
} circuit_t;

// Of no thing, if that is NONE or has no wires.
void circuit_find(circuit_t *circuit, const stage_t *stage, int thing);
void circuit_take_all(circuit_t *circuit, const stage_t *stage);

// An enemy walks off, so its wire begins at a case. This is the cell that has it, or NULL.
const wire_cell_t *wire_case(const stage_t *stage, const wire_t *wire);

void draw_wires(const frame_t *frame, const circuit_t *lit);
