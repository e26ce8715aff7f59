#include "sim/cutscene.h"

#include <string.h>

const cutscene_t *cutscenes_playing(const stage_t *stage, const room_t *room) {
  return room->cutscenes.count ? &stage->cutscenes[room->cutscenes.queue[0]] : NULL;
}

static const command_t *marked(const stage_t *stage, const room_t *room, int mark) {
  const cutscene_t *script = cutscenes_playing(stage, room);
  return script && mark ? &script->commands[mark - 1] : NULL;
}

const command_t *cutscenes_command(const stage_t *stage, const room_t *room) {
  return marked(stage, room, room->cutscenes.command + 1);
}

const command_t *cutscenes_picture(const stage_t *stage, const room_t *room) {
  return marked(stage, room, room->cutscenes.picture);
}

const command_t *cutscenes_camera(const stage_t *stage, const room_t *room) {
  return marked(stage, room, room->cutscenes.camera);
}

const command_t *cutscenes_music(const stage_t *stage, const room_t *room) {
  int index = room->music - 1;
  return room->music
             ? &stage->cutscenes[index / STAGE_MAX_COMMANDS].commands[index % STAGE_MAX_COMMANDS]
             : NULL;
}

bool cutscenes_lock_controls(const stage_t *stage, const room_t *room) {
  const cutscene_t *script = cutscenes_playing(stage, room);
  return script && script->locks_controls;
}

void cutscenes_cancel(room_t *room) { room->cutscenes = (cutscenes_t){0}; }

static bool holds(const room_t *room, const condition_t *condition) {
  return (condition->if_flag == NONE || room_flag(room, condition->if_flag)) &&
         !room_flag(room, condition->unless_flag);
}

bool cutscenes_would_run(const room_t *room, const cutscenes_t *cutscenes,
                         const command_t *command) {
  return holds(room, &command->condition) &&
         (command->when == NONE || command->when == cutscenes->chosen - 1);
}

int cutscenes_options(const stage_t *stage, const room_t *room,
                      const command_t *options[MOST_OPTIONS]) {
  const cutscene_t *script = cutscenes_playing(stage, room);
  int count = 0;
  for (int i = room->cutscenes.command;
       script && i < script->command_count && script->commands[i].kind == COMMAND_CHOICE; i++) {
    if (cutscenes_would_run(room, &room->cutscenes, &script->commands[i])) {
      options[count++] = &script->commands[i];
    }
  }
  return count;
}

static void reach_ending(const sim_t *sim) {
  EACH_OF_KIND (trigger, sim->stage, KIND_TRIGGER) {
    sim->room->things[trigger].on =
        sim->stage->things[trigger].cutscene == sim->room->cutscenes.queue[0];
  }
}

// Has the command's effect, and returns whether it then takes time.
static bool perform(const sim_t *sim, const command_t *command) {
  room_t *room = sim->room;
  cutscenes_t *cutscenes = &room->cutscenes;
  int16_t mark = (int16_t)(cutscenes->command + 1);
  switch (command->kind) {
  case COMMAND_TURN: room->player.facing = command->variant == TURN_LEFT ? -1 : 1; return false;
  case COMMAND_MUSIC: room->music = cutscenes->queue[0] * STAGE_MAX_COMMANDS + mark; return false;
  case COMMAND_SET: room_set_flag(room, command->flag); return false;
  case COMMAND_FADE: cutscenes->faded = command->variant == FADE_OUT; return true;
  case COMMAND_CAMERA: cutscenes->camera = mark; return true;
  case COMMAND_END: reach_ending(sim); return true;
  case COMMAND_SHOW:
    cutscenes->picture = mark;
    cutscenes->dimmed = false;
    return true;
  case COMMAND_PICTURE:
    cutscenes->dimmed = command->variant == PICTURE_DIM;
    cutscenes->picture = (int16_t)(cutscenes->dimmed ? cutscenes->picture : 0);
    return true;
  default: return true;
  }
}

// From command `first`, through those that are over at once, and on into the next cutscene.
static void run_from(const sim_t *sim, int first) {
  cutscenes_t *cutscenes = &sim->room->cutscenes;
  cutscenes->command = first;
  cutscenes->elapsed = 0;
  while (cutscenes->count) {
    const cutscene_t *script = cutscenes_playing(sim->stage, sim->room);
    if (cutscenes->command == script->command_count) {
      room_set_flag(sim->room, script->seen_flag);
      cutscenes_t rest = {.count = cutscenes->count - 1};
      memcpy(rest.queue, cutscenes->queue + 1, (size_t)rest.count);
      *cutscenes = rest;
    } else if (cutscenes_would_run(sim->room, cutscenes, &script->commands[cutscenes->command]) &&
               perform(sim, &script->commands[cutscenes->command])) {
      return;
    } else {
      cutscenes->command++;
    }
  }
}

static bool can_queue(const stage_t *stage, const room_t *room, int cutscene) {
  const cutscenes_t *cutscenes = &room->cutscenes;
  const cutscene_t *script = stage->cutscenes ? &stage->cutscenes[cutscene] : NULL;
  return script && !room_flag(room, script->seen_flag) && holds(room, &script->condition) &&
         cutscenes->count < CUTSCENE_QUEUE_SIZE && script->command_count > 0 &&
         !memchr(cutscenes->queue, cutscene, (size_t)cutscenes->count);
}

void cutscenes_enqueue(const sim_t *sim, int cutscene) {
  if (!can_queue(sim->stage, sim->room, cutscene)) {
    return;
  }
  cutscenes_t *cutscenes = &sim->room->cutscenes;
  const cutscene_t *script = &sim->stage->cutscenes[cutscene];
  room_set_flag(sim->room, script->has_effects ? NONE : script->seen_flag);
  cutscenes->queue[cutscenes->count++] = (uint8_t)cutscene;
  if (cutscenes->count == 1) {
    run_from(sim, 0);
  }
}

void cutscenes_start(const sim_t *sim) {
  for (int i = 0; i < sim->stage->cutscene_count; i++) {
    if (sim->stage->cutscenes[i].on_entry) {
      cutscenes_enqueue(sim, i);
    }
  }
}

int cutscenes_trigger_in_reach(const stage_t *stage, const room_t *room) {
  EACH_OF_KIND (i, stage, KIND_TRIGGER) {
    const thing_t *trigger = &stage->things[i];
    if (trigger->on_press && room->things[i].touched_at >= room->tick - 1 &&
        can_queue(stage, room, trigger->cutscene)) {
      return i;
    }
  }
  return NONE;
}

static void choose(const sim_t *sim, const cutscene_t *script, int number) {
  const command_t *options[MOST_OPTIONS];
  if (number >= 1 && number <= cutscenes_options(sim->stage, sim->room, options)) {
    int next = (int)(options[number - 1] - script->commands) + 1;
    sim->room->cutscenes.chosen = (int16_t)next;
    while (next < script->command_count && script->commands[next].kind == COMMAND_CHOICE) {
      next++;
    }
    run_from(sim, next);
  }
}

static bool can_be_passed(const command_t *command) {
  return command && command->kind != COMMAND_CHOICE && command->kind != COMMAND_END;
}

static void play(const sim_t *sim, const cutscene_t *script, input_t input) {
  cutscenes_t *cutscenes = &sim->room->cutscenes;
  const command_t *command = &script->commands[cutscenes->command];
  if (!can_be_passed(command)) {
    choose(sim, script, input.buttons / INPUT_OPTION);
  } else if (input.buttons & INPUT_SKIP) {
    while (can_be_passed(cutscenes_command(sim->stage, sim->room))) {
      run_from(sim, cutscenes->command + 1);
    }
  } else if (++cutscenes->elapsed == command->ticks || (input.buttons & INPUT_ADVANCE)) {
    run_from(sim, cutscenes->command + 1);
  }
}

input_t cutscenes_step(const sim_t *sim, input_t input) {
  const cutscene_t *script = cutscenes_playing(sim->stage, sim->room);
  if (script) {
    play(sim, script, input);
    if (script->locks_controls) {
      return (input_t){0};
    }
  }
  int trigger =
      input.buttons & INPUT_GRAB ? cutscenes_trigger_in_reach(sim->stage, sim->room) : NONE;
  if (trigger != NONE) {
    cutscenes_enqueue(sim, sim->stage->things[trigger].cutscene);
    input.buttons &= (uint16_t)~INPUT_GRAB;
  }
  return input;
}
