// The sprites and inks that drawing asks for by name, looked up once.
#pragma once

#include "draw/paint/atlas.h"
#include "stage/stage.h"

// Each is assets/art/play/NAME.svg, with - for _. Those numbered 0, 1, ... stay in that order.
// The sprites of the ground give way to a zone's own, ZONE-NAME.svg, beside them.
// A kind of thing names its own in stage/kind_list.h.
// clang-format off
#define PLAY_SPRITES(X) \
  X(dot) X(speck) X(bead) X(ring) X(scrap) X(spark) X(cross) X(sight) X(chevron) X(halo) X(rays) X(halftone) \
  X(bracket) X(fillet) X(paper) X(mesh) X(spikes) X(motif_0) X(motif_1) X(motif_2) X(motif_3) \
  X(digit_0) X(digit_1) X(digit_2) X(digit_3) X(digit_4) \
  X(digit_5) X(digit_6) X(digit_7) X(digit_8) X(digit_9) \
  X(head) X(head_shape) X(eye) X(hat) X(hat_shape) X(coat) X(coat_shape) X(limb) X(boot) X(tool) \
  X(rim_0) X(rim_1) X(outline_0) X(outline_1) X(badge_0) X(badge_1) \
  X(reach) X(corner) X(wire) X(defeat) X(ledge) X(wave) X(alert) X(bullet) X(blob_0) X(blob_1) X(blob_2) X(blob_3) \
  X(mark_0) X(mark_1) X(mark_2) X(mark_3) X(mark_4) X(mark_5)
#define PLAY_INKS(X) \
  X(ink) X(paper) X(red) X(signal) X(first) X(second) X(blue) X(orange) X(water) X(violet) \
  X(brass) X(iron)
#define ZONE_INKS(X) X(mass) X(grain) X(offset) X(sky) X(haze) X(deep) X(shade) X(blush) X(light)
// clang-format on

#define NO_ART

typedef enum {
#define ART(name) SPRITE_##name,
#define KIND(id, name, sprites, ...) sprites
#include "stage/kind_list.h"
  PLAY_SPRITES(ART) SPRITE_COUNT
#undef ART
} sprite_id_t;

#define AS_INK_MEMBER(name) ink_t name;
typedef struct {
  PLAY_INKS(AS_INK_MEMBER)
  ZONE_INKS(AS_INK_MEMBER)
} palette_t;

typedef struct {
  atlas_t atlases[ATLAS_COUNT];
  const sprite_t *sprites[SPRITE_COUNT];
  palette_t inks;
} art_t;

// Makes sure that the play atlas and the atlas of `zone` are the ones loaded.
bool art_load(art_t *art, const char *assets, const char *zone, problems_t *problems);
void art_free(art_t *art);

// The zone's, or else one that all zones share. NULL if there is neither.
const sprite_t *art_sprite_named(const art_t *art, const char *name);

static inline ink_t art_gel_ink(const art_t *art, int gel) {
  const ink_t inks[GEL_COUNT] = {art->inks.water, art->inks.blue, art->inks.orange,
                                 art->inks.paper};
  return inks[gel];
}

static inline ink_t art_portal_ink(const art_t *art, int which) {
  return which ? art->inks.second : art->inks.first;
}
