#include "session/assists/hint_search.h"

#include <stdlib.h>

enum { SEARCH_SECONDS = 6 };

static void add_text(cJSON *object, const char *key, char *text) {
  cJSON_AddStringToObject(object, key, text);
  free(text);
}

// The solver has one goal. Once a want is met, the next hint takes up from there.
static int goal_of(const room_session_t *room) {
  const errand_t *errand = &room->hint.plan.errand;
  int want = errand_next_want(errand, room->stage, room->now);
  return want == NONE ? errand->goal : want;
}

char *hint_search_job(const session_t *session) {
  const room_session_t *room = &session->room;
  const errand_t *errand = &room->hint.plan.errand;
  arena_t scratch = {0};
  cJSON *job = cJSON_CreateObject();
  cJSON_AddStringToObject(job, "tool", "onward");
  cJSON_AddStringToObject(job, "file", asset_path(".", "", room->stage->id).text);
  cJSON_AddStringToObject(job, "text",
                          campaign_stage_text(session->campaign, room->stage->id, &scratch));
  add_text(job, "after", replay_write(&room->replay));
  if (errand->run_count && errand->runs[0]->script) {
    add_text(job, "known", json_finish(solution_write(room->stage->id, errand->runs[0]->script)));
  }
  cJSON *options = cJSON_AddObjectToObject(job, "options");
  cJSON_AddNumberToObject(options, "--seconds", SEARCH_SECONDS);
  if (goal_of(room) != NONE) {
    cJSON_AddStringToObject(options, "--to", room->stage->things[goal_of(room)].id);
  }
  arena_free(&scratch);
  return json_finish(job);
}

bool hint_search_read(known_run_t *run, const room_session_t *room, const char *solution) {
  solution_t read;
  if (!solution_parse(&read, source_of_text("", solution), &(problems_t){0})) {
    return false;
  }
  room_t *played = room_allocate(room->stage);
  room_copy(played, room->now, room->stage);
  bool arrives = read.script_count && known_run_rehearse(run, room->stage, read.scripts, played);
  run->script = NULL;
  free(played);
  solution_free(&read);
  return arrives;
}
