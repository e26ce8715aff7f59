// The index of an atlas of art, as tools/pack-art.ts writes it: its sprites and its inks.
#pragma once

#include "base/json.h"
#include "draw/paint/point.h"

CAUSE(no_such_zone, (const char *, name))

typedef enum { ATLAS_PLAY, ATLAS_ZONE, ATLAS_COUNT } atlas_slot_t;

// Texels to a screen pixel. Small moving sprites are finer, so that they stay smooth when turned.
enum { PLAY_FINENESS = 2, ZONE_FINENESS = 1 };

typedef struct {
  uint8_t r, g, b, a;
} ink_t;

typedef struct {
  const char *name;
  atlas_slot_t slot;
  area_t frame;   // about its pivot, in room pixels
  area_t texture; // from 0 to 1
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
  point_t flat; // a white spot, for shapes that have no picture
} atlas_t;

// Replaces whatever `atlas` held with `assets`/art/`name`.json.
bool atlas_load(atlas_t *atlas, atlas_slot_t slot, const char *assets, const char *name,
                problems_t *problems);

// Each gives NULL for a name that the atlas lacks.
const sprite_t *atlas_sprite(const atlas_t *atlas, const char *name);
const ink_t *atlas_ink(const atlas_t *atlas, const char *name);

#define UNTINTED ((ink_t){255, 255, 255, 255})

static inline ink_t ink_faded(ink_t ink, float opacity) {
  ink.a = (uint8_t)((float)ink.a * clamp(opacity, 0, 1));
  return ink;
}

static inline ink_t ink_mix(ink_t a, ink_t b, float share) {
  return (ink_t){(uint8_t)mix(a.r, b.r, share), (uint8_t)mix(a.g, b.g, share),
                 (uint8_t)mix(a.b, b.b, share), (uint8_t)mix(a.a, b.a, share)};
}
