#include "session/assists/offers.h"

#include "sim/bosses/boss.h"
#include "sim/cutscene.h"

#define KNOWN_FLAG "knows."

enum {
  REWIND_WITHIN = 10 * TICKS_PER_SECOND, // of a death, after which it is too far back
  HINT_AFTER = 60 * TICKS_PER_SECOND,
  HINT_AFTER_DEATHS = 3,
  RESTART_AFTER = 150 * TICKS_PER_SECOND,
  RESTART_AFTER_DEATHS = 6,
  TRAPPED_AFTER = 12 * TICKS_PER_SECOND,
  TRAP_SIZE = 6 * CELL,
  READ_AFTER = 6 * TICKS_PER_SECOND,
  AWAY_AFTER = 3 * TICKS_PER_SECOND, // without input, when there may be nobody there to read
  BETWEEN_OFFERS = 5 * TICKS_PER_SECOND,
};

static const char *const NAMES[OFFER_COUNT] = {"rewind", "hint", "restart"};
static const char *const PROMPTS[OFFER_COUNT] = {"offer.rewind", "offer.hint", "offer.restart"};

// True if the player has anything that they have not had before in this room.
static bool gains(offers_t *offers, const room_t *now) {
  uint64_t place = 1ULL << (now->players[0].checkpoint % 64);
  bool is_new = (now->flags & ~offers->flags) || (now->abilities & ~offers->abilities) ||
                (place & ~offers->places);
  offers->flags |= now->flags;
  offers->abilities |= now->abilities;
  offers->places |= place;
  return is_new;
}

void offers_enter(offers_t *offers, const room_session_t *room, const progress_t *progress) {
  for (offer_t offer = 0; offer < OFFER_COUNT; offer++) {
    offers->known |= progress_has_flag(progress, KNOWN_FLAG, NAMES[offer]) << offer;
  }
  if (offers->stage != room->stage->hash) {
    offers->stage = room->stage->hash;
    offers->flags = offers->places = 0; // so the first tick is a gain
  }
  offers->stall.since_death = REWIND_WITHIN;
  offers->due = 0;
}

static void watch_for_trap(stall_t *stall, rect_t player, input_t input) {
  stall->roamed = rect_union(stall->roamed, player);
  if (stall->roamed.w > TRAP_SIZE || stall->roamed.h > TRAP_SIZE) {
    stall->roamed = player;
    stall->struggled = 0;
  }
  stall->struggled += input.move || (input.buttons & INPUT_JUMP);
}

static int needed(const stall_t *stall, const room_session_t *room) {
  bool can_undo =
      stall->since_death < REWIND_WITHIN && room->now->tick - stall->since_death > room->earliest;
  bool is_stuck = stall->ticks >= HINT_AFTER || stall->deaths >= HINT_AFTER_DEATHS;
  bool is_lost = stall->ticks >= RESTART_AFTER || stall->deaths >= RESTART_AFTER_DEATHS ||
                 stall->struggled >= TRAPPED_AFTER;
  return can_undo << OFFER_REWIND | is_stuck << OFFER_HINT | is_lost << OFFER_RESTART;
}

void offers_follow(offers_t *offers, const room_session_t *room, input_t input, int allowed) {
  stall_t *stall = &offers->stall;
  offers->due = 0;
  if (gains(offers, room->now)) {
    *stall = (stall_t){.since_death = stall->since_death};
  }
  stall->since_death = int_min(stall->since_death + 1, REWIND_WITHIN);
  if (cutscenes_lock_controls(room->stage, room->now)) {
    return;
  }
  offers->idle = input.move || input.buttons ? 0 : offers->idle + 1;
  offers->pause -= offers->pause > 0;
  if (events_befall_player(&room->events, EVENT_DIED)) {
    stall->deaths++;
    stall->since_death = stall->struggled = 0;
  }
  // A fight is long and keeps the player in one place, and leaves no time to read.
  if (!boss_fight_is_on(room->stage, room->now)) {
    stall->ticks++;
    watch_for_trap(stall, room->now->players[0].body.box, input);
    offers->due = offers->pause ? 0 : needed(stall, room) & allowed & ~offers->known;
  }
}

static offer_t first_due(const offers_t *offers) { return __builtin_ctz((unsigned)offers->due); }

const char *offers_prompt(const offers_t *offers) {
  return offers->due ? PROMPTS[first_due(offers)] : NULL;
}

void offers_note_shown(offers_t *offers) {
  offer_t offer = first_due(offers);
  offers->read[offer] += offers->idle < AWAY_AFTER;
  if (offers->read[offer] >= READ_AFTER) {
    offers_note_known(offers, offer);
  }
}

void offers_note_known(offers_t *offers, offer_t offer) {
  offers->known |= 1 << offer;
  offers->due = 0;
  offers->pause = BETWEEN_OFFERS;
}

void offers_keep(const offers_t *offers, progress_t *progress) {
  for (offer_t offer = 0; offer < OFFER_COUNT; offer++) {
    if (offers->known >> offer & 1) {
      progress_set_flag(progress, KNOWN_FLAG, NAMES[offer]);
    }
  }
}
