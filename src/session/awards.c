#include "session/awards.h"

#include <stdio.h>
#include <string.h>

bool awards_achieve(session_t *session, const passage_t *passage) {
  const achievements_t *achievements = &session->campaign->achievements;
  progress_t *progress = &session->progress;
  bool awarded = false;
  for (int i = 0; i < achievements->count && session_has(session, EARNS); i++) {
    const achievement_t *achievement = &achievements->list[i];
    if (achievement_measure(achievement, progress, passage) >= achievement->goal &&
        !progress_has_flag(progress, ACHIEVEMENT_FLAG, achievement->id)) {
      progress_set_flag(progress, ACHIEVEMENT_FLAG, achievement->id);
      notices_add(&session->notices, NOTICE_ACHIEVEMENT, achievement->id,
                  progress_count_flags(progress, ACHIEVEMENT_FLAG));
      awarded = true;
    }
  }
  return awarded;
}

static void split(session_t *session, const char *prefix, const char *subject) {
  progress_t *progress = &session->progress;
  records_t *records = session->records;
  char name[NAME_SIZE];
  snprintf(name, sizeof name, "%s%s", prefix, subject);
  int ticks = progress->statistics.values[STATISTIC_TICKS];
  if (splits_add(&progress->splits, &progress->arena,
                 (split_t){name, ticks, records_best(records, name)})) {
    records_offer(records, name, ticks);
  }
}

static bool is_boss_flag(const stage_t *stage, const char *flag) {
  EACH_OF_KIND (boss, stage, KIND_BOSS) {
    if (stage->things[boss].flag_name && strcmp(stage->things[boss].flag_name, flag) == 0) {
      return true;
    }
  }
  return false;
}

void awards_split(session_t *session, int abilities, int flag_count) {
  const progress_t *progress = &session->progress;
  if (!session_has(session, EARNS)) {
    return;
  }
  for (int i = 0; ABILITY_NAMES[i]; i++) {
    if ((progress->abilities & ~abilities) >> i & 1) {
      split(session, "ability.", ABILITY_NAMES[i]);
    }
  }
  for (int i = flag_count; i < progress->flags.count; i++) {
    const char *flag = progress->flags.names[i];
    if (is_boss_flag(session->room.stage, flag)) {
      split(session, "room.", session->room.stage->id);
    } else if (strncmp(flag, ENDING_FLAG, strlen(ENDING_FLAG)) == 0) {
      split(session, "", flag);
    }
  }
}
