#include "session/prompt.h"

#include "session/assists/assists.h"
#include "sim/cutscene.h"

enum { TURNED_BACK_TICKS = 5 * TICKS_PER_SECOND };

static const char *turned_back_prompt(const session_t *session) {
  const goal_t *goal = session->campaign->pack.goal;
  if (!session_has(session, HAS_GOAL) || !session->room.was_turned_back ||
      session->room.now->tick > TURNED_BACK_TICKS) {
    return NULL;
  }
  if (!goal_can_be_met(goal)) {
    return "shared.no-goal";
  }
  return goal_is_dead_end(goal) ? "shared.find-prize" : "shared.way-in";
}

static const char *placed_prompt(const stage_t *stage, const room_t *now) {
  int prompt = NONE;
  BUCKETS_EACH (near, &stage->near_things, now->players[0].body.box) {
    const thing_t *thing = &stage->things[near.item];
    if (thing->kind == KIND_PROMPT && !(thing->abilities & ~now->abilities)) {
      prompt = int_max(prompt, near.item);
    }
  }
  return prompt == NONE ? NULL : stage->things[prompt].text;
}

static const char *room_prompt(const session_t *session) {
  const room_session_t *room = &session->room;
  if (cutscenes_lock_controls(room->stage, room->now)) {
    return NULL;
  }
  if (trigger_in_reach(room->stage, room->now, &room->now->players[0]) != NONE) {
    return "prompt.use";
  }
  if (turned_back_prompt(session)) {
    return turned_back_prompt(session);
  }
  return assists_can_give_in(room) ? "prompt.give-in" : placed_prompt(room->stage, room->now);
}

const char *prompt_of(const session_t *session) {
  const char *prompt = room_prompt(session);
  return prompt ? prompt : offers_prompt(&session->offers);
}

// A race is never steered towards what would mark its time as assisted, nor a designer towards a
// hint for their own room.
static int allowed_offers(const session_t *session) {
  if (!session_has(session, OFFERS_HELP) || session->room.hint.phase != HINT_NONE) {
    return 0;
  }
  bool assists = !session_has(session, IS_RACE);
  return assists << OFFER_REWIND | (assists && session->campaign->folder) << OFFER_HINT |
         1 << OFFER_RESTART;
}

void prompt_follow(session_t *session, input_t input) {
  offers_follow(&session->offers, &session->room, input, allowed_offers(session));
  if (offers_prompt(&session->offers) && !room_prompt(session)) {
    offers_note_shown(&session->offers);
  }
}
