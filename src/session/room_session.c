#include "session/room_session.h"

#include "replay/mechanics.h"
#include "sim/cutscene.h"

#include <stdlib.h>

void room_session_begin(room_session_t *room, stage_t *stage, room_start_t start) {
  room_session_end(room);
  room_session_cut(room);
  room->stage = stage;
  room->flow = FLOW_STILL;
  room->hint.line_for = room->later_for = NONE;
  room->before = room_allocate(stage);
  room->now = room_allocate(stage);
  room_start(room->now, stage, start);
  room_copy(room->before, room->now, stage);
  replay_begin(&room->replay, stage, room->now);
  timeline_begin(&room->timeline, stage, room->now);
}

static void note_mechanics(room_session_t *room) {
  int fresh = mechanics_used(room->stage, room->now, &room->events) & ~room->mechanics;
  room->mechanics |= fresh;
  for (int bit = 0; fresh >> bit; bit++) {
    room->first_used[bit] = fresh >> bit & 1 ? room->now->tick : room->first_used[bit];
  }
}

void room_session_step(room_session_t *room, input_t input) {
  room->flow = FLOW_FORWARD;
  room_copy(room->before, room->now, room->stage);
  room_step(room->now, room->stage, &input, &room->events);
  if (room->now->tick != room->before->tick) {
    note_mechanics(room);
    replay_record(&room->replay, room->stage, room->now, input);
    timeline_record(&room->timeline, room->stage, room->now, input);
  }
  const command_t *options[MOST_OPTIONS];
  if (input.buttons & INPUT_ANY_OPTION && cutscenes_options(room->stage, room->before, options)) {
    room->earliest = room->now->tick; // an answer stands, or a save could come to hold two
  }
  room->leaving += room->now->exit != NONE;
}

void room_session_recall_events(room_session_t *room) {
  if (room->now->tick != room->before->tick) {
    room_copy(room->now, room->before, room->stage);
    room_step(room->now, room->stage, &room->timeline.inputs[room->now->tick], &room->events);
  }
}

bool room_session_step_back(room_session_t *room) {
  int tick = room->now->tick - 1;
  room->events.count = 0;
  room->is_uncovered = true;
  // The spare state becomes `before`, and `before` becomes `now`.
  room_t *spare = room->now;
  if (tick < room->earliest ||
      !timeline_seek(&room->timeline, room->stage, spare, int_max(tick - 1, 0))) {
    room->flow = FLOW_STILL;
    return false;
  }
  room->now = room->before;
  room->before = spare;
  room->flow = FLOW_BACKWARD;
  timeline_cut(&room->timeline, tick);
  replay_cut(&room->replay, room->stage, room->now);
  for (int bit = 0; room->mechanics >> bit; bit++) {
    room->mechanics &= ~((room->first_used[bit] > tick) << bit);
  }
  return true;
}

const command_t *room_session_ending(const room_session_t *room) {
  const command_t *command = cutscenes_command(room->stage, room->now);
  return command && command->kind == COMMAND_END ? command : NULL;
}

void room_session_cut(room_session_t *room) {
  static int last_serial;
  room->serial = ++last_serial;
}

void room_session_end(room_session_t *room) {
  stage_free(room->stage);
  free(room->before);
  free(room->now);
  replay_free(&room->replay);
  timeline_free(&room->timeline);
  ghost_end(&room->ghost);
  hint_forget(&room->hint);
  *room = (room_session_t){0};
}
