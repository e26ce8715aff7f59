// Which assists a time was set with, so that it can be marked.
#pragma once

#include "game/game.h"

extern const char *const ASSIST_NAMES[];

// Those in effect on this tick, as bits.
int assisted_now(const game_t *game);

// Offers a trial's time to the records, with its mark. True if it is the new best.
bool assisted_offer(records_t *records, const char *course, int ticks, int assists);
bool assisted_best(const records_t *records, const char *course);
