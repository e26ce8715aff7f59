// Makes a solution that a search stumbled on fit to show: no move that it can do without, and
// each of the rest as plain as it can be.
#pragma once

#include "solve/hands.h"

// Rewrites `moves`, never making them less sure in unsteady hands. Returns how many are left.
// It stops early if the course runs out of time.
int smooth_moves(course_t *course, room_t *room, move_t *moves, int count);
