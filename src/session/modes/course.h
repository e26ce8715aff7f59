// What a time trial is run over: one run of a room's solution, from its entrance to its goal.
#pragma once

#include "progress/records.h"
#include "session/campaign.h"

typedef struct {
  char name[COURSE_NAME_SIZE]; // "room/entrance/goal"
  record_name_t record;        // what its best time goes by
  const char *room;
  const script_t *script;
  int abilities; // all that the player has found, but for what the course itself picks up
} trial_course_t;

// Whether this edge of the campaign's graph is a course for a player who has come this far.
bool course_of_edge(trial_course_t *course, const campaign_t *campaign, const progress_t *progress,
                    int abilities, int edge);

room_start_t course_start(const trial_course_t *course, const stage_t *stage);
// A course that ends where it began is about what it fetches.
bool course_fetches(const trial_course_t *course, const stage_t *stage);
bool course_is_finished(const trial_course_t *course, const stage_t *stage, const room_t *room);
