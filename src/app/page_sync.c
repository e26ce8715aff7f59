#include "app/page_sync.h"

#include "app/page.h"
#include "screens/play.h"
#include "screens/views/view.h"
#include "session/assists/hint_search.h"

#include <stdlib.h>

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

static void store_records(records_t *records) {
  best_run_t *run = &records->best_run;
  if (run->needs_keeping) {
    run->needs_keeping = false;
    keep(records_ghost_key(run->name.text).text, replay_write(&run->replay));
  }
  if (records->needs_keeping) {
    records->needs_keeping = false;
    keep("records", records_write(records));
  }
}

// Each change costs the page a paint, so only a race's clock has tenths, and hundredths at its end.
static void show_clock(const game_t *game) {
  static const int TICKS_A_STEP[] = {TICKS_PER_SECOND, TICKS_PER_SECOND / 10, 1};
  static vec_t shown = {NONE};
  int clock = game_clock(game);
  int places = session_has(game_session(game), IS_RACE) ? 1 + (game_screen(game) == SCREEN_END) : 0;
  vec_t reading = {clock / TICKS_A_STEP[places], places};
  if (clock != NONE && !vec_equal(reading, shown)) {
    shown = reading;
    page_clock(clock, places);
  }
}

static void show_view(const game_t *game) {
  static hash_t shown;
  hash_t view = view_fingerprint(game);
  if (view != shown) {
    shown = view;
    char *json = json_finish(view_of(game).json);
    page_show(json);
    free(json);
  }
}

static void follow_search(const session_t *session) {
  static int asked;
  if (hint_search_ticket(session) != asked) {
    asked = hint_search_ticket(session);
    char *job = asked ? hint_search_job(session) : NULL;
    page_search(asked, job ? job : "");
    free(job);
  }
}

void page_sync(game_t *game) {
  store_slots(&game->slots);
  store_records(&game->records);
  show_clock(game);
  show_view(game);
  follow_search(game_session(game));
}
