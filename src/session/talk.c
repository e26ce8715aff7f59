#include "session/talk.h"

#include "sim/cutscene.h"

static void show_line(void *outcomes, const command_t *line) {
  outcomes_add(outcomes, (outcome_t){OUTCOME_LINE_SHOWN, .command = line});
}

static void queue_line(void *outcomes, const command_t *line) {
  outcomes_add(outcomes, (outcome_t){OUTCOME_LINE_QUEUED, .command = line});
}

void talk_follow(room_session_t *room, input_t input, outcomes_t *outcomes) {
  const room_t *now = room->now;
  const room_t *before = room->before;
  if (input.buttons & INPUT_SKIP) {
    cutscenes_foresee(room->stage, before, show_line, outcomes);
  }
  const command_t *command = cutscenes_command(room->stage, now);
  bool moved_on = command != cutscenes_command(room->stage, before) || now->tick == 1;
  if (moved_on) {
    room->hurried = NULL;
  }
  if (moved_on && command && command->kind == COMMAND_DIALOG) {
    show_line(outcomes, command);
  }
  if (moved_on || now->cutscenes.count != before->cutscenes.count || now->flags != before->flags) {
    cutscenes_foresee(room->stage, now, queue_line, outcomes);
  }
}

bool talk_is_typed(const room_session_t *room) {
  const command_t *command = cutscenes_command(room->stage, room->now);
  return !command || command->kind != COMMAND_DIALOG || command == room->hurried ||
         room->now->cutscenes.elapsed >= TYPING_TICKS;
}

bool talk_hurry(room_session_t *room) {
  bool was_typed = talk_is_typed(room);
  room->hurried = was_typed ? room->hurried : cutscenes_command(room->stage, room->now);
  return !was_typed;
}

bool talk_was_missed(const progress_t *progress, const stage_t *stage, const cutscene_t *script,
                     const command_t *command) {
  return command->kind == COMMAND_DIALOG && !command->literal && !script->has_effects &&
         !command->condition.if_name && !command->condition.unless_name &&
         script->seen_flag != NONE &&
         names_have(progress->flags, stage->flags[script->seen_flag]) &&
         !progress_has_logged(progress, command->line);
}

// A log that is empty or full is no evidence.
uint64_t talk_missed_flags(const progress_t *progress, const stage_t *stage) {
  bool can_tell = progress->log_count > 0 && progress->log_count < LOG_MAX_LINES;
  uint64_t flags = 0;
  for (int i = 0; can_tell && i < stage->cutscene_count; i++) {
    const cutscene_t *script = &stage->cutscenes[i];
    for (int step = 0; script->locks_controls && step < script->command_count; step++) {
      if (talk_was_missed(progress, stage, script, &script->commands[step])) {
        flags |= flag_bit(script->seen_flag);
      }
    }
  }
  return flags;
}
