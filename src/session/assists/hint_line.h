// The Proofreader's lines. A room has one for each exit that a puzzle leads to.
#pragma once

#include "world/world_graph.h"

typedef struct {
  char text[3 * NAME_SIZE];
} hint_key_t;

// The run that the line for this goal is about, or NULL if there is no line.
const script_t *hint_line_puzzle(const world_graph_room_t *room, const char *goal);

// In assets/text.
hint_key_t hint_line_key(const stage_t *stage, const char *goal);
