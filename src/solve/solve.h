// Searches the real simulation for a way across a room that a person could play.
//
// It goes back to states that it has kept, tries a few moves at random from each, and keeps any
// state that is new. That can find a way, but never show that there is none. It works in rounds,
// whose trips can be shared among any number of scouts without changing the answer.
#pragma once

#include "solve/exam.h"
#include "solve/scout.h"

enum { MAX_SCOUTS = 16 };

// With one scout, from beginning to end.
bool solve(const solve_request_t *request, solve_result_t *result);

typedef struct expedition expedition_t;

// The result has to outlive it, and so does the request, but for its known run.
expedition_t *expedition_open(const solve_request_t *request, solve_result_t *result);

// Writes the next round's briefings, or gives false if the search is over. There can be more scouts
// than in the last round. Those after the first are the caller's, each opened with the same
// request.
bool expedition_brief(expedition_t *expedition, int scout_count);
parcel_t *expedition_parcel(expedition_t *expedition, int scout);

// Has the first scout do its part. False if time ran out.
bool expedition_work(expedition_t *expedition);

// Once each parcel holds its scout's report.
void expedition_gather(expedition_t *expedition);

// Whether the result holds a way.
bool expedition_close(expedition_t *expedition);
