// A search that stays open between calls, so that web/tools/crew.ts can share its rounds among
// workers. Each of those is given the same job, with "isScout".
#pragma once

#include "cli/search/order.h"

// Leaves the job open. Its answer gets "found" and "seconds" at the end, and then whatever
// `on_found` adds.
void crew_begin(job_t *job, order_t *order,
                void (*on_found)(job_t *job, const solve_result_t *result));

// As in solve/solve.h. A scout has one parcel, which is number 0.
bool crew_brief(int scout_count);
int crew_size(int scout);
uint8_t *crew_bytes(int scout);
// Empties a parcel, and gives room in it for that many bytes.
uint8_t *crew_refill(int scout, int size);
// False if time has run out, so that the round is not worth waiting for.
bool crew_work(void);
void crew_gather(void);

// Ends the search, and answers its job.
const char *crew_finish(void);
