// The figures that a game keeps, worked out from what the rules report.
#pragma once

#include "sim/state.h"

typedef enum {
  STATISTIC_TICKS,
  STATISTIC_DEATHS,
  STATISTIC_TELEPORTS,
  STATISTIC_BOUNCES,
  STATISTIC_BEATEN,
  STATISTIC_CUBES_LOST,
  STATISTIC_PAINTED,   // pixels of bare surface that gel has come to cover
  STATISTIC_TOP_SPEED, // pixels a tick
  STATISTIC_AIRTIME,   // the most ticks without landing, a rope or a wall
  STATISTIC_COUNT,
} statistic_t;

extern const char *const STATISTIC_NAMES[STATISTIC_COUNT + 1];

typedef struct {
  int values[STATISTIC_COUNT];
  int airborne; // ticks of the flight that is going on, which is not saved
} statistics_t;

// One tick, counted by itself.
statistics_t statistics_of_tick(const stage_t *stage, const room_t *before, const room_t *now,
                                const events_t *events);
void statistics_add(statistics_t *statistics, const statistics_t *tick);

// For a tick that has been rewound. The clock runs on, and records stand.
void statistics_take_back(statistics_t *statistics, const statistics_t *undone);
