#include "app/page_sync.h"

#include "app/page.h"
#include "game/assists.h"
#include "game/speedrun.h"
#include "game/view.h"

#include <stdio.h>
#include <stdlib.h>

enum { TICKS_A_TENTH = TICKS_PER_SECOND / 10 };

// In this order, since one command can open a game and save it, or save it and leave it.
static void store_slots(slots_t *slots) {
  static bool was_open;
  if (slots->is_open && !was_open) {
    page_open_slot(slots->played);
  }
  for (int slot = 0; slot < SLOT_COUNT; slot++) {
    if (slots->list[slot].to_store) {
      page_store(slot, slots->list[slot].text, slots->list[slot].to_store);
      slots->list[slot].to_store = NULL;
      slots->has_input = false;
    }
  }
  if (was_open && !slots->is_open) {
    page_close_slot();
  }
  was_open = slots->is_open;
}

static void keep(const char *key, char *text) {
  page_keep(key, text);
  free(text);
}

static void store_records(speedrun_t *speedrun) {
  if (speedrun->trial.rival_needs_keeping) {
    speedrun->trial.rival_needs_keeping = false;
    char key[2 * COURSE_NAME_SIZE];
    snprintf(key, sizeof key, GHOST_KEY "%s", speedrun->trial.name);
    keep(key, replay_write(&speedrun->trial.rival));
  }
  if (speedrun->records.needs_keeping) {
    speedrun->records.needs_keeping = false;
    keep("records", records_write(&speedrun->records));
  }
}

static void show_clock(const game_t *game) {
  static int shown = NONE;
  int clock = game_clock(game);
  // Each change costs the page a paint, so only a race's clock has tenths.
  bool tenths = game->speedrun.trial.course || game->pack.ids.count;
  int reading = clock - clock % (tenths ? TICKS_A_TENTH : TICKS_PER_SECOND) + tenths;
  if (clock != NONE && reading != shown) {
    shown = reading;
    page_clock(clock, tenths);
  }
}

static void show_view(const game_t *game) {
  static hash_t shown;
  hash_t view = view_fingerprint(game);
  if (view != shown) {
    shown = view;
    char *json = json_finish(view_of_game(game));
    page_show(json);
    free(json);
  }
}

void page_sync(game_t *game) {
  store_slots(&game->slots);
  store_records(&game->speedrun);
  show_clock(game);
  show_view(game);
}
