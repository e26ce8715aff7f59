#include "sim/cutscene.h"

#include "sim/player/player.h"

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

static bool holds(uint64_t flags, const condition_t *condition) {
  return !(flag_bit(condition->if_flag) & ~flags) && !(flag_bit(condition->unless_flag) & flags);
}

static bool would_run(uint64_t flags, int chosen, const command_t *command) {
  return holds(flags, &command->condition) &&
         (command->when == NONE || command->when == chosen - 1);
}

static bool can_be_passed(const command_t *command) {
  return command && command->kind != COMMAND_CHOICE && command->kind != COMMAND_END;
}

// How many at the front of the queue lock the controls.
static int count_locking(const stage_t *stage, const cutscenes_t *cutscenes) {
  int count = 0;
  while (count < cutscenes->count && stage->cutscenes[cutscenes->queue[count]].locks_controls) {
    count++;
  }
  return count;
}

void cutscenes_foresee(const stage_t *stage, const room_t *room, line_listener_t *listener,
                       void *context) {
  const cutscenes_t *cutscenes = &room->cutscenes;
  uint64_t flags = room->flags;
  for (int i = 0, locking = count_locking(stage, cutscenes); i < cutscenes->count; i++) {
    const cutscene_t *script = &stage->cutscenes[cutscenes->queue[i]];
    int first = i == locking ? cutscenes->resume : 0;
    for (int step = i ? first : cutscenes->command; step < script->command_count; step++) {
      const command_t *command = &script->commands[step];
      if (!would_run(flags, i ? 0 : cutscenes->chosen, command)) {
        continue;
      }
      if (!can_be_passed(command)) {
        break;
      }
      flags |= flag_bit(command->flag);
      if (command->kind == COMMAND_DIALOG) {
        listener(context, command);
      }
    }
    flags |= flag_bit(script->seen_flag);
  }
}

int cutscenes_options(const stage_t *stage, const room_t *room,
                      const command_t *options[MOST_OPTIONS]) {
  const cutscene_t *script = cutscenes_playing(stage, room);
  int count = 0;
  for (int i = room->cutscenes.command;
       script && i < script->command_count && script->commands[i].kind == COMMAND_CHOICE; i++) {
    if (would_run(room->flags, room->cutscenes.chosen, &script->commands[i])) {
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
  case COMMAND_TURN:
    EACH_PLAYER (player, room) {
      player->facing = command->variant == TURN_LEFT ? -1 : 1;
    }
    return false;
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

static void start_next(const sim_t *sim) {
  cutscenes_t *cutscenes = &sim->room->cutscenes;
  cutscenes_t rest = {.count = cutscenes->count - 1};
  memcpy(rest.queue, cutscenes->queue + 1, (size_t)rest.count);
  if (count_locking(sim->stage, &rest)) {
    rest.resume = cutscenes->resume;
  } else {
    rest.command = cutscenes->resume;
  }
  *cutscenes = rest;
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
      start_next(sim);
    } else if (would_run(sim->room->flags, cutscenes->chosen,
                         &script->commands[cutscenes->command]) &&
               perform(sim, &script->commands[cutscenes->command])) {
      return;
    } else {
      cutscenes->command++;
    }
  }
}

// One that is queued is as good as seen to another's `if` and `unless`, so that what follows from
// it does not depend on how fast the player walks.
static bool can_queue(const stage_t *stage, const room_t *room, int cutscene) {
  if (!stage->cutscenes) {
    return false;
  }
  const cutscenes_t *cutscenes = &room->cutscenes;
  const cutscene_t *script = &stage->cutscenes[cutscene];
  uint64_t flags = room->flags;
  for (int i = 0; i < cutscenes->count; i++) {
    const cutscene_t *queued = &stage->cutscenes[cutscenes->queue[i]];
    flags |= queued->has_effects ? 0 : flag_bit(queued->seen_flag);
  }
  return !room_flag(room, script->seen_flag) && holds(flags, &script->condition) &&
         script->command_count > 0 && !memchr(cutscenes->queue, cutscene, (size_t)cutscenes->count);
}

// A line spoken over play counts as shown once it has had half its time.
static bool has_shown_line(const cutscene_t *script, const cutscenes_t *cutscenes) {
  const command_t *command = &script->commands[cutscenes->command];
  return !script->locks_controls && command->kind == COMMAND_DIALOG && command->ticks &&
         2 * cutscenes->elapsed >= command->ticks;
}

void cutscenes_enqueue(const sim_t *sim, int cutscene) {
  const stage_t *stage = sim->stage;
  if (!stage->cutscenes || !can_queue(stage, sim->room, cutscene)) {
    return;
  }
  cutscenes_t *cutscenes = &sim->room->cutscenes;
  int place = stage->cutscenes[cutscene].locks_controls ? count_locking(stage, cutscenes)
                                                        : cutscenes->count;
  if (place == 0 && cutscenes->count) {
    bool shown = has_shown_line(cutscenes_playing(stage, sim->room), cutscenes);
    cutscenes->resume = (int16_t)(cutscenes->command + shown);
  }
  memmove(cutscenes->queue + place + 1, cutscenes->queue + place,
          (size_t)(cutscenes->count++ - place));
  cutscenes->queue[place] = (uint8_t)cutscene;
  if (place == 0) {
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

// A trigger knows when it was touched, but not by whom: so by whoever is in it, or else nearest.
static bool is_at(const room_t *room, const player_t *player, rect_t trigger) {
  return (player->body.present && rect_overlaps(player->body.box, trigger)) ||
         player == players_nearest(room, rect_centre(trigger));
}

int trigger_in_reach(const stage_t *stage, const room_t *room, const player_t *player) {
  EACH_OF_KIND (i, stage, KIND_TRIGGER) {
    const thing_t *trigger = &stage->things[i];
    if (trigger->on_press && room->things[i].touched_at >= room->tick - 1 &&
        is_at(room, player, trigger->box) && can_queue(stage, room, trigger->cutscene)) {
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

// What any player presses. Of two options chosen on one tick, the first player's counts.
static int pooled_buttons(const sim_t *sim) {
  int buttons = 0;
  for (int i = 0; i < sim->room->player_count; i++) {
    buttons |= sim->inputs[i].buttons & ~(buttons & INPUT_ANY_OPTION ? INPUT_ANY_OPTION : 0);
  }
  return buttons;
}

static void play(const sim_t *sim, const cutscene_t *script, int buttons) {
  cutscenes_t *cutscenes = &sim->room->cutscenes;
  const command_t *command = &script->commands[cutscenes->command];
  if (!can_be_passed(command)) {
    choose(sim, script, buttons / INPUT_OPTION);
  } else if (buttons & INPUT_SKIP) {
    while (can_be_passed(cutscenes_command(sim->stage, sim->room))) {
      run_from(sim, cutscenes->command + 1);
    }
  } else if (++cutscenes->elapsed == command->ticks || (buttons & INPUT_ADVANCE)) {
    run_from(sim, cutscenes->command + 1);
  } else if (cutscenes->command + 1 == script->command_count && has_shown_line(script, cutscenes)) {
    room_set_flag(sim->room, script->seen_flag);
  }
}

void cutscenes_step(const sim_t *sim) {
  const cutscene_t *script = cutscenes_playing(sim->stage, sim->room);
  if (script) {
    play(sim, script, pooled_buttons(sim));
  }
  EACH_PLAYER (player, sim->room) {
    input_t *input = player_input(sim, player);
    if (script && script->locks_controls) {
      *input = (input_t){0};
    }
    int trigger =
        input->buttons & INPUT_GRAB ? trigger_in_reach(sim->stage, sim->room, player) : NONE;
    if (trigger != NONE) {
      cutscenes_enqueue(sim, sim->stage->things[trigger].cutscene);
      input->buttons &= (uint16_t)~INPUT_GRAB;
    }
  }
}
