#include "sim/cutscene.h"

#include <string.h>

void cutscenes_enqueue(const sim_t *sim, int cutscene) {
  cutscenes_t *cutscenes = &sim->room->cutscenes;
  const cutscene_t *script = &sim->stage->cutscenes[cutscene];
  if (room_flag(sim->room, script->seen_flag) || cutscenes->count == CUTSCENE_QUEUE_SIZE ||
      script->command_count == 0 || memchr(cutscenes->queue, cutscene, (size_t)cutscenes->count)) {
    return;
  }
  room_set_flag(sim->room, script->seen_flag);
  cutscenes->queue[cutscenes->count++] = (uint8_t)cutscene;
}

void cutscenes_cancel(room_t *room) { room->cutscenes = (cutscenes_t){0}; }

static const cutscene_t *playing(const stage_t *stage, const room_t *room) {
  return room->cutscenes.count ? &stage->cutscenes[room->cutscenes.queue[0]] : NULL;
}

const command_t *cutscenes_command(const stage_t *stage, const room_t *room) {
  const cutscene_t *script = playing(stage, room);
  return script ? &script->commands[room->cutscenes.command] : NULL;
}

bool cutscenes_lock_controls(const stage_t *stage, const room_t *room) {
  const cutscene_t *script = playing(stage, room);
  return script && script->locks_controls;
}

static void next_command(cutscenes_t *cutscenes, const cutscene_t *script) {
  cutscenes->elapsed = 0;
  if (++cutscenes->command == script->command_count) {
    cutscenes->command = 0;
    memmove(cutscenes->queue, cutscenes->queue + 1, (size_t)--cutscenes->count);
  }
}

input_t cutscenes_step(const sim_t *sim, input_t input) {
  const cutscene_t *script = playing(sim->stage, sim->room);
  if (!script) {
    return input;
  }
  cutscenes_t *cutscenes = &sim->room->cutscenes;
  if (input.buttons & INPUT_SKIP) {
    cutscenes_cancel(sim->room);
  } else if (++cutscenes->elapsed == script->commands[cutscenes->command].ticks ||
             (input.buttons & INPUT_ADVANCE)) {
    next_command(cutscenes, script);
  }
  return script->locks_controls ? (input_t){0} : input;
}
