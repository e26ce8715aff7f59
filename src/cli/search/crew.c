#include "cli/search/crew.h"

#include "solve/solve.h"

static struct {
  job_t *job;
  order_t *order;
  void (*on_found)(job_t *job, const solve_result_t *result);
  expedition_t *expedition; // of the leader
  scout_t *scout;           // of any other, which lasts as long as its worker
  parcel_t parcel;
} crew;

void crew_begin(job_t *job, order_t *order,
                void (*on_found)(job_t *job, const solve_result_t *result)) {
  job->is_open = true;
  crew.job = job;
  crew.order = order;
  crew.on_found = on_found;
  if (cJSON_HasObjectItem(job->request, "isScout")) {
    crew.scout = scout_open(&order->request);
  } else {
    crew.expedition = expedition_open(&order->request, &order->result);
  }
}

static parcel_t *parcel_of(int scout) {
  return crew.scout ? &crew.parcel : expedition_parcel(crew.expedition, scout);
}

bool crew_brief(int scout_count) { return expedition_brief(crew.expedition, scout_count); }
int crew_size(int scout) { return parcel_of(scout)->size; }
uint8_t *crew_bytes(int scout) { return parcel_of(scout)->bytes; }

uint8_t *crew_refill(int scout, int size) {
  parcel_clear(parcel_of(scout));
  return parcel_extend(parcel_of(scout), size);
}

bool crew_work(void) {
  return crew.scout ? scout_work(crew.scout, &crew.parcel) : expedition_work(crew.expedition);
}

void crew_gather(void) { expedition_gather(crew.expedition); }

const char *crew_finish(void) {
  job_t *job = crew.job;
  bool found = expedition_close(crew.expedition);
  cJSON_AddBoolToObject(job->answer, "found", found);
  cJSON_AddNumberToObject(job->answer, "seconds", seconds_now() - crew.order->started);
  if (found) {
    crew.on_found(job, &crew.order->result);
  }
  return job_finish(job);
}
