// What painting puts in the room: a tile, a kind of thing, or a piece of scenery.
#pragma once

#include "draw/paint/art.h"
#include "edit/document/draft.h"

enum { SCENERY_PITCH = CELL / 10 };

typedef enum { BRUSH_TILE, BRUSH_THING, BRUSH_ART, BRUSH_TRIMMING } brush_group_t;

extern const char *const BRUSH_GROUP_NAMES[];
extern const char *const TRIMMING_NAMES[]; // the scenery that is not a sprite

typedef struct {
  brush_group_t group;
  int index;            // a tile_t, a kind_t or one of TRIMMING_NAMES
  char name[NAME_SIZE]; // theirs, or a sprite's
} brush_t;

// Its index is NONE if the group has nothing of that name.
brush_t brush_named(brush_group_t group, const char *name);

// A piece of the scenery that is the brush, for a drag between these places.
cJSON *brush_scenery(const brush_t *brush, const art_t *art, vec_t from, vec_t to);
