// Tells the player of rewinding, hints and restarting, each when it is first needed. One that they
// have used, or have had time to read, is never offered again.
#pragma once

#include "progress/progress.h"
#include "session/room_session.h"

typedef enum { OFFER_REWIND, OFFER_HINT, OFFER_RESTART, OFFER_COUNT } offer_t;

// How play has gone since the player last got anywhere.
typedef struct {
  int ticks, deaths;
  int since_death; // ticks
  rect_t roamed;   // a small place that the player has not left
  int struggled;   // ticks of running and jumping in there
} stall_t;

typedef struct {
  int known;              // a bit for each offer
  int due;                // likewise, for those that are needed now
  int read[OFFER_COUNT];  // ticks that each has been on show
  int idle, pause;        // ticks since the last input, and until the next offer
  hash_t stage;           // the room, whose restarts are one long try
  uint64_t flags, places; // all that the player has set there, and the checkpoints reached
  int abilities;
  stall_t stall;
} offers_t;

// On entering or restarting a room.
void offers_enter(offers_t *offers, const room_session_t *room, const progress_t *progress);

// After a tick forwards. `allowed` has a bit for each offer that may be made.
void offers_follow(offers_t *offers, const room_session_t *room, input_t input, int allowed);

// The key of the text to show if no other prompt has the place, or NULL.
const char *offers_prompt(const offers_t *offers);
// That has been on show for a tick.
void offers_note_shown(offers_t *offers);

void offers_note_known(offers_t *offers, offer_t offer);

// Puts what is known into the progress, as flags.
void offers_keep(const offers_t *offers, progress_t *progress);
