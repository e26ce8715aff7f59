#include "cli/search/shortcut.h"

#include "cli/search/crew.h"
#include "replay/mechanics.h"

CAUSE(shortcut, (const char *, from), (const char *, to), (const char *, mechanic), (int, moves))

// A run that goes for an erratum or a lamp is about that, whichever way it then leaves.
static int aim_of(const script_t *script, const stage_t *stage) {
  int goal = stage_find_thing(stage, script->to);
  for (int i = script->takes.count - 1; i >= 0; i--) {
    int taken = stage_find_thing(stage, script->takes.names[i]);
    kind_t kind = stage->things[taken].kind;
    bool turns_back = goal == stage_find_entrance(stage, script->conditions.from);
    goal = kind == KIND_ERRATUM || kind == KIND_LAMP || turns_back ? taken : goal;
  }
  return goal;
}

void shortcut_list(job_t *job, const stage_t *stage, const script_t *script, int abilities,
                   int mechanic) {
  const conditions_t *conditions = &script->conditions;
  cJSON *search = json_append_object(cJSON_GetObjectItem(job->answer, "shortcuts"));
  cJSON_AddStringToObject(search, "room", stage->id);
  cJSON_AddStringToObject(search, "file", stage->file);
  cJSON *options = cJSON_AddObjectToObject(search, "options");
  cJSON_AddStringToObject(options, "--from",
                          stage->things[stage_find_entrance(stage, conditions->from)].id);
  cJSON_AddStringToObject(options, "--to", stage->things[aim_of(script, stage)].id);
  cJSON_AddItemToObject(options, "--without", json_of_choices(1 << mechanic, MECHANIC_NAMES));
  cJSON_AddItemToObject(
      options, "--abilities",
      json_of_choices(abilities | conditions->abilities | stage->abilities, ABILITY_NAMES));
  cJSON *flags = cJSON_AddArrayToObject(options, "--flags");
  for (int i = 0; i < conditions->flags.count; i++) {
    if (stage_flag_bits(stage, (names_t){&conditions->flags.names[i], 1})) {
      cJSON_AddItemToArray(flags, cJSON_CreateString(conditions->flags.names[i]));
    }
  }
}

static void answer_found(job_t *job, const solve_result_t *result) {
  const cJSON *options = cJSON_GetObjectItem(job->request, "options");
  const char *without = cJSON_GetObjectItem(options, "--without")->child->valuestring;
  const script_t *script = &result->script;
  cJSON_AddItemToObject(job->answer, "solution", solution_write(job->stage->id, script));
  problems_add(&job->problems, job->stage->file, WHOLE_FILE,
               cause_shortcut(script->conditions.from, script->to, without, script->move_count));
}

// A run may be about any thing that it leaves on, which is more than `solve` can be asked for.
void tool_shortcut(job_t *job) {
  order_t *order = order_read(job);
  if (order) {
    order->request.goal = stage_find_thing(job->stage, order->to);
    order->is_quiet = true;
    crew_begin(job, order, answer_found);
  }
}
