// Which sheets of art are held as textures, and how finely. The page prints them when asked.
#pragma once

#include "draw/output/bitmap.h"
#include "stage/stage.h"

// Those that a room needs are held whatever they come to. The zone's others fill what is left.
enum { SHEETS_BUDGET = 64 * 1000 * 1000 };

// Texels to a room pixel, on a screen with `scale` pixels to one. Small moving sprites are finer
// than the screen, so that they stay smooth when turned, until its own pixels are too small to see.
// It is a macro so that tools/bridge-types.c can hand the page the very same formula.
#define FINEST_PLAY_DENSITY 2.75F
#define PLAY_DENSITY(scale, finest) lesser(2 * (scale), greater(scale, finest))

typedef struct {
  int ticket; // which the answer must give
  const char *atlas;
  rect_t box; // on the atlas
  float density;
} sheet_order_t;

typedef struct {
  int ticket;  // while it is awaited, or 0
  float scale; // of the screen that it was last ordered for, or 0
  int bytes;
  bool is_held; // at whatever density
  unsigned needed_at;
} sheet_t;

typedef struct {
  void (*order)(const sheet_order_t *order);
  void (*drop)(int sheet); // frees what has arrived of it
  sheet_t all[SHEET_COUNT];
  char zone[NAME_SIZE];
  float scale, newest_scale;
  double rescaled_at;
  unsigned turn;
  int wished; // one more to order now, though nothing waits for it
  int tickets, awaited;
  bool is_stocked; // nothing more can be ordered ahead
} sheets_t;

// Orders what is `needed` and is missing or blurred, and then others, one at a time. True when all
// that are needed can be drawn.
bool sheets_follow(sheets_t *sheets, const atlas_t atlases[ATLAS_COUNT],
                   const bool needed[SHEET_COUNT], float scale, double now_ms);

// The sheet that this order is for, or NO_SHEET if it is no longer wanted.
int sheets_awaiting(const sheets_t *sheets, int ticket);
// True if it is in use now.
bool sheets_receive(sheets_t *sheets, int sheet);

void sheets_drop_all(sheets_t *sheets);
