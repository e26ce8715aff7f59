#include "game/talk.h"

#include "sim/cutscene.h"

static logged_line_t line_of(const command_t *command) {
  return (logged_line_t){command->speaker, command->line, command->literal};
}

static void log_line(void *progress, const command_t *line) {
  progress_log(progress, line_of(line));
}

static void owe_line(void *progress, const command_t *line) {
  progress_owe(progress, line_of(line));
}

void game_log_unheard(game_t *game) { progress_log_owed(&game->progress); }

bool talk_follow(game_t *game, input_t input) {
  const visit_t *visit = &game->visit;
  const room_t *now = visit->now;
  const room_t *before = visit->before;
  progress_t *progress = &game->progress;
  int kept = progress->log_count + progress->owed_count;
  if (input.buttons & INPUT_SKIP) {
    cutscenes_foresee(visit->stage, before, log_line, progress);
  }
  const command_t *command = cutscenes_command(visit->stage, now);
  bool moved_on = command != cutscenes_command(visit->stage, before) || now->tick == 1;
  if (moved_on) {
    game->hurried = NULL;
  }
  if (moved_on && command && command->kind == COMMAND_DIALOG) {
    log_line(progress, command);
  }
  if (moved_on || now->cutscenes.count != before->cutscenes.count || now->flags != before->flags) {
    cutscenes_foresee(visit->stage, now, owe_line, progress);
  }
  if (now->exit != NONE || (command && command->kind == COMMAND_END)) {
    game_log_unheard(game);
  }
  return progress->log_count + progress->owed_count > kept;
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
