// How much of a room to show, and where on the screen: clear of whatever the page prints over it.
#pragma once

#include "draw/paint/point.h"
#include "stage/stage.h"

enum { SCREEN_WIDTH = 32 * CELL, SCREEN_HEIGHT = 18 * CELL, UPRIGHT_WIDTH = 20 * CELL };

// On an upright screen the whole width of a room would be a sliver, so a part of it is shown.
// These two are macros so that tools/bridge-types.c can hand the page the very same formula.
#define IS_UPRIGHT(width, height) ((height) > 0.9 * (width))
#define CAMERA_SCALE(width, height)                                                                \
  lesser((width) / (IS_UPRIGHT(width, height) ? UPRIGHT_WIDTH : SCREEN_WIDTH),                     \
         (height) / SCREEN_HEIGHT)

static inline bool camera_is_upright(point_t screen) { return IS_UPRIGHT(screen.x, screen.y); }

// Screen pixels to a room pixel, at zoom 1.
static inline float camera_scale(point_t screen) { return CAMERA_SCALE(screen.x, screen.y); }

// A screen, in its own pixels. Every scale below is screen pixels to a room pixel.
typedef struct {
  point_t size;
  area_t clear;    // the part that no control or text covers
  float css_pixel; // which says how large things look
} viewport_t;

// `covered` is the depth of what lies along each edge, by dir_t. Some of the screen stays clear.
viewport_t viewport_make(point_t size, const float covered[DIR_COUNT], float css_pixel);

// All of a stage that its puzzle uses: its open space with a rim of wall, its things and its wires.
rect_t framing_extent(const stage_t *stage);

// At which all of `box` is in the clear.
float framing_whole_scale(const viewport_t *viewport, rect_t box);

// At which to play in `box`. That shows all of it if the player is then large enough, or else all
// of its shorter side, or else a screenful.
float framing_play_scale(const viewport_t *viewport, rect_t box);

// The same for a fight, which is worth seeing as much of as the player's size allows.
float framing_arena_scale(const viewport_t *viewport, rect_t arena);

// The part of the room that is in the clear, with `centre` at the middle of the screen.
area_t framing_clear_part(const viewport_t *viewport, point_t centre, float scale);

// The place for the middle of the screen that puts `focus` as near to the middle of the clear part
// as it can be, without showing space beyond `box` while any of `box` is out of sight.
point_t framing_centre(const viewport_t *viewport, float scale, rect_t box, point_t focus);
