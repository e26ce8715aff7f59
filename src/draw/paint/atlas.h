// The index of an atlas of art, as tools/pack-art.ts writes it: its sprites and its inks.
#pragma once

#include "base/json.h"
#include "draw/paint/point.h"

CAUSE(no_such_zone, (const char *, name))

typedef enum { ATLAS_PLAY, ATLAS_ZONE, ATLAS_COUNT } atlas_slot_t;

// A sheet is one texture: the whole of the play atlas, or one sprite of the zone's.
enum { PLAY_SHEET = 0, FIRST_ZONE_SHEET = 1, SHEET_COUNT = 128, NO_SHEET = SHEET_COUNT };

typedef struct {
  uint8_t r, g, b, a;
} ink_t;

typedef struct {
  const char *name;
  rect_t box;          // on the atlas
  area_t frame;        // about its pivot, in room pixels
  area_t inked;        // the part of `frame` that is not empty
  area_t texture;      // where `inked` is in its sheet, from 0 to 1
  const area_t *parts; // of `inked`, which do not overlap and leave out only what is empty
  int part_count;
  uint8_t sheet;
} sprite_t;

typedef struct {
  const char *name;
  ink_t ink;
} named_ink_t;

typedef struct {
  arena_t arena;
  const char *name; // NULL if none is loaded
  vec_t size;
  const sprite_t *sprites;
  const named_ink_t *inks;
  int sprite_count, ink_count;
} atlas_t;

// Replaces whatever `atlas` held with `assets`/art/`name`.json.
bool atlas_load(atlas_t *atlas, atlas_slot_t slot, const char *assets, const char *name,
                problems_t *problems);

// Each gives NULL for a name that the atlas lacks.
const sprite_t *atlas_sprite(const atlas_t *atlas, const char *name);
const ink_t *atlas_ink(const atlas_t *atlas, const char *name);

// The part of the atlas that is printed as the sheet of this sprite, with a margin round it.
rect_t atlas_sheet_box(const atlas_t *atlas, const sprite_t *sprite);

#define UNTINTED ((ink_t){255, 255, 255, 255})

static inline bool ink_equal(ink_t a, ink_t b) {
  return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

static inline ink_t ink_faded(ink_t ink, float opacity) {
  ink.a = (uint8_t)((float)ink.a * clamp(opacity, 0, 1));
  return ink;
}

static inline ink_t ink_mix(ink_t a, ink_t b, float share) {
  return (ink_t){(uint8_t)mix(a.r, b.r, share), (uint8_t)mix(a.g, b.g, share),
                 (uint8_t)mix(a.b, b.b, share), (uint8_t)mix(a.a, b.a, share)};
}
