#include "draw/paint/art.h"

#include <stdio.h>
#include <string.h>

CAUSE(missing_sprite, (const char *, name))
CAUSE(missing_ink, (const char *, name))

typedef struct {
  const char *name;
  size_t offset;
} ink_slot_t;

#define AS_INK_SLOT(name) {#name, offsetof(palette_t, name)},

static const char *const SPRITE_NAMES[] = {
#define ART(name) #name,
#define KIND(id, name, sprites, ...) sprites
#include "stage/kind_list.h"
    PLAY_SPRITES(ART)};
static const ink_slot_t PLAY_INK_SLOTS[] = {PLAY_INKS(AS_INK_SLOT){0}};
static const ink_slot_t ZONE_INK_SLOTS[] = {ZONE_INKS(AS_INK_SLOT){0}};

static void find_sprites(art_t *art, const char *zone, problems_t *problems) {
  for (int id = 0; id < SPRITE_COUNT; id++) {
    char own_name[2 * NAME_SIZE];
    snprintf(own_name, sizeof own_name, "%s-%s", zone, SPRITE_NAMES[id]);
    char *name = own_name + strlen(zone) + 1;
    for (char *gap = strchr(name, '_'); gap; gap = strchr(gap, '_')) {
      *gap = '-';
    }
    const sprite_t *own = atlas_sprite(&art->atlases[ATLAS_PLAY], own_name);
    art->sprites[id] = own ? own : atlas_sprite(&art->atlases[ATLAS_PLAY], name);
    if (!art->sprites[id]) {
      problems_add(problems, "art/play", WHOLE_FILE, cause_missing_sprite(name));
    }
  }
}

static void find_inks(art_t *art, const atlas_t *atlas, const ink_slot_t *slots,
                      problems_t *problems) {
  for (const ink_slot_t *slot = slots; slot->name; slot++) {
    const ink_t *ink = atlas_ink(atlas, slot->name);
    if (ink) {
      memcpy((char *)&art->inks + slot->offset, ink, sizeof *ink);
    } else {
      problems_add(problems, atlas->name, place_key(WHOLE_FILE, "inks.json"),
                   cause_missing_ink(slot->name));
    }
  }
}

bool art_load(art_t *art, const char *assets, const char *zone, problems_t *problems) {
  int earlier_problems = problems->count;
  atlas_t *play = &art->atlases[ATLAS_PLAY];
  atlas_t *scenery = &art->atlases[ATLAS_ZONE];
  if (!play->name && atlas_load(play, ATLAS_PLAY, assets, "play", problems)) {

    find_inks(art, play, PLAY_INK_SLOTS, problems);
  }
  if ((!scenery->name || strcmp(scenery->name, zone) != 0) &&
      atlas_load(scenery, ATLAS_ZONE, assets, zone, problems)) {
    find_sprites(art, zone, problems);
    find_inks(art, scenery, ZONE_INK_SLOTS, problems);
  }
  if (problems->count > earlier_problems) {
    art_free(art);
  }
  return problems->count == earlier_problems;
}

const sprite_t *art_sprite_named(const art_t *art, const char *name) {
  const sprite_t *own = atlas_sprite(&art->atlases[ATLAS_ZONE], name);
  return own ? own : atlas_sprite(&art->atlases[ATLAS_PLAY], name);
}

void art_free(art_t *art) {
  for (int slot = 0; slot < ATLAS_COUNT; slot++) {
    arena_free(&art->atlases[slot].arena);
  }
  *art = (art_t){0};
}
