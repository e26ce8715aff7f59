#include "game/visit.h"

#include "replay/mechanics.h"

#include <stdlib.h>

void visit_begin(visit_t *visit, stage_t *stage, room_start_t start) {
  visit_end(visit);
  visit->stage = stage;
  visit->hinted_from = NONE;
  visit->before = room_allocate(stage);
  visit->now = room_allocate(stage);
  room_start(visit->now, stage, start);
  room_copy(visit->before, visit->now, stage);
  replay_begin(&visit->replay, stage, visit->now);
  timeline_begin(&visit->timeline, stage, visit->now);
}

static void note_mechanics(visit_t *visit) {
  int fresh = mechanics_used(visit->stage, visit->now, &visit->events) & ~visit->mechanics;
  visit->mechanics |= fresh;
  for (int bit = 0; fresh >> bit; bit++) {
    visit->first_used[bit] = fresh >> bit & 1 ? visit->now->tick : visit->first_used[bit];
  }
}

void visit_step(visit_t *visit, input_t input) {
  visit->flow = FLOW_FORWARD;
  room_copy(visit->before, visit->now, visit->stage);
  room_step(visit->now, visit->stage, input, &visit->events);
  if (visit->now->tick != visit->before->tick) {
    note_mechanics(visit);
    replay_record(&visit->replay, visit->stage, visit->now, input);
    timeline_record(&visit->timeline, visit->stage, visit->now, input);
  }
}

void visit_recall_events(visit_t *visit) {
  if (visit->now->tick != visit->before->tick) {
    room_copy(visit->now, visit->before, visit->stage);
    room_step(visit->now, visit->stage, visit->timeline.inputs[visit->now->tick], &visit->events);
  }
}

bool visit_step_back(visit_t *visit) {
  int tick = visit->now->tick - 1;
  visit->events.count = 0;
  visit->uncovered = true;
  // The spare state becomes `before`, and `before` becomes `now`.
  room_t *spare = visit->now;
  if (tick < visit->settled ||
      !timeline_seek(&visit->timeline, visit->stage, spare, int_max(tick - 1, 0))) {
    visit->flow = FLOW_STILL;
    return false;
  }
  visit->now = visit->before;
  visit->before = spare;
  visit->flow = FLOW_BACKWARD;
  timeline_cut(&visit->timeline, tick);
  replay_cut(&visit->replay, visit->stage, visit->now);
  for (int bit = 0; visit->mechanics >> bit; bit++) {
    visit->mechanics &= ~((visit->first_used[bit] > tick) << bit);
  }
  return true;
}

void visit_end(visit_t *visit) {
  stage_free(visit->stage);
  free(visit->before);
  free(visit->now);
  replay_free(&visit->replay);
  timeline_free(&visit->timeline);
  ghost_end(&visit->ghost);
  *visit = (visit_t){.serial = visit->serial + 1};
}
