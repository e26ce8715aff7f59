// What lies behind the action: the sky, a stage's placed pictures in parallax, and drifting scraps.
#pragma once

#include "draw/scenery/openings.h"

enum { SIGN_LAYER = SCENERY_LAYERS - 1 };

typedef struct piece piece_t;

// A stage's scenery with its names looked up and its curves worked out.
typedef struct {
  arena_t arena;
  const piece_t *pieces;
  buckets_t layers[SCENERY_LAYERS];
  openings_t openings;
  bool flat; // without parallax, so that each piece is where it was placed
  bool uses_sheet[SHEET_COUNT];
  int *found; // room for every piece's index
} backdrop_t;

// Replaces whatever `backdrop` held. False if the stage names art or ink that does not exist.
bool backdrop_prepare(backdrop_t *backdrop, const stage_t *stage, const art_t *art,
                      problems_t *problems);

// For a small view: the sky and the middle layers, which are what tells one place from another.
void draw_landmarks(const frame_t *frame, const backdrop_t *backdrop);

// Starts a frame: fills it with the mass, and draws the rest in the mass's openings. False if there
// were too many of those, so that it has drawn everywhere, and the mass is still to be put over it.
bool draw_backdrop(const frame_t *frame, const backdrop_t *backdrop);

// The last layer, which is printed over the terrain.
void draw_signs(const frame_t *frame, const backdrop_t *backdrop);
