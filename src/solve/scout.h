// Runs trips: tries a few moves at random from a state, and reports those that show something new.
// What it finds depends on the trip and the briefings alone, so any scout can run any trip.
#pragma once

#include "solve/parcel.h"
#include "solve/request.h"

typedef struct scout scout_t;

// The request has to outlive it.
scout_t *scout_open(const solve_request_t *request);
void scout_close(scout_t *scout);

// Its own course, whose ticks count its work; and what the request's `goes_on` is told besides.
course_t *scout_course(scout_t *scout);
void scout_note_progress(scout_t *scout, int places, int waypoints);

// The room as the search begins.
const room_t *scout_base(const scout_t *scout);

// Replaces a briefing with what was found on each of its trips. False if time ran out.
bool scout_work(scout_t *scout, parcel_t *parcel);
