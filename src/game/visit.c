#include "game/visit.h"

#include "replay/mechanics.h"

#include <stdlib.h>

void visit_begin(visit_t *visit, stage_t *stage, room_start_t start) {
  visit_end(visit);
  visit->stage = stage;
  visit->before = room_allocate(stage);
  visit->now = room_allocate(stage);
  room_start(visit->now, stage, start);
  room_copy(visit->before, visit->now, stage);
  replay_begin(&visit->replay, stage, visit->now);
}

void visit_step(visit_t *visit, input_t input) {
  room_copy(visit->before, visit->now, visit->stage);
  room_step(visit->now, visit->stage, input, &visit->events);
  if (visit->now->tick != visit->before->tick) {
    visit->mechanics |= mechanics_used(visit->stage, visit->now, &visit->events);
    replay_record(&visit->replay, visit->stage, visit->now, input);
  }
}

void visit_end(visit_t *visit) {
  stage_free(visit->stage);
  free(visit->before);
  free(visit->now);
  replay_free(&visit->replay);
  *visit = (visit_t){.serial = visit->serial + 1};
}
