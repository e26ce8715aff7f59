#include "screens/views/saves_view.h"

#include "screens/views/journal.h"

#include <stdlib.h>

static save_summary_t summary_of(const campaign_t *campaign, const slot_t *slot) {
  const world_t *world = &campaign->world;
  save_summary_t summary = {0};
  progress_t progress = {0};
  if (slot_is_playable(slot) &&
      progress_parse(&progress, source_of_text("save", slot->text), &(problems_t){0})) {
    int found = world_find_room(world, progress.room);
    const world_room_t *room =
        &world->rooms[found == NONE ? world_find_room(world, world->start) : found];
    summary =
        MAKE(save_summary, .room = room->id, .zone = room->zone->id,
             .ticks = progress.statistics.values[STATISTIC_TICKS],
             .percent = journal_completion(campaign, &progress), .abilities = progress.abilities);
  }
  progress_free(&progress);
  return summary;
}

static save_view_t save_view_of(const campaign_t *campaign, const slot_t *slot, bool continues) {
  return MAKE(save_view, slot->state, slot->text, summary_of(campaign, slot), continues);
}

save_view_t save_view_of_stored(const campaign_t *campaign, const char *text,
                                const char *previous) {
  slot_t slot = slot_of_stored(text, previous);
  save_view_t view = save_view_of(campaign, &slot, false);
  free(slot.text);
  return view;
}

saves_view_t saves_view_of(const game_t *game) {
  const saves_note_t *note = &game->saves_note;
  save_view_list_t slots = {0};
  for (int i = 0; i < SLOT_COUNT; i++) {
    save_view_append(&slots, save_view_of(&game->campaign, &game->slots.list[i],
                                          i == slots_to_continue(&game->slots)));
  }
  return MAKE(saves_view, slots,
              *note->outcome ? MAKE(saves_note_view, note->outcome, note->slot + 1)
                             : (saves_note_view_t){0});
}
