#include "cli/tools.h"

#include "base/fixed.h"

#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

CAUSE(nested_too_deep, (int, limit))

CAUSE(and_more, (int, count))

bool job_read_options(job_t *job, const field_t *fields, void *into) {
  json_document_t document = {"", &job->problems, &job->arena};
  bool valid = fields_read(&(json_t){&document, cJSON_GetObjectItem(job->request, "options")},
                           fields, NULL, into);
  if (!valid) {
    cJSON_AddTrueToObject(job->answer, "badUsage");
  }
  return valid;
}

void job_answer_text(job_t *job, const char *key, char *text) {
  cJSON_AddStringToObject(job->answer, key, text);
  free(text);
}

void job_flush_problems(job_t *job) {
  cJSON *all = cJSON_GetObjectItem(job->answer, "problems");
  cJSON *listed = problems_json(&job->problems, ALL_PROBLEMS);
  int unlisted = job->problems.count;
  for (; listed->child; unlisted--) {
    cJSON_AddItemToArray(all, cJSON_DetachItemFromArray(listed, 0));
  }
  cJSON_Delete(listed);
  if (unlisted > 0) {
    cJSON_AddItemToArray(all, problem_of("", WHOLE_FILE, cause_and_more(unlisted)));
  }
  job->problems = (problems_t){0};
}

const char *job_path(job_t *job, const char *folder, const char *name, const char *ending) {
  size_t size = strlen(folder) + strlen(name) + strlen(ending) + 2;
  char *path = arena_take(&job->arena, size);
  snprintf(path, size, "%s/%s%s", folder, name, ending);
  return path;
}

const char *job_folder_of(job_t *job, const char *path) {
  return arena_copy_text(&job->arena, dirname(arena_copy_text(&job->arena, path)));
}

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static const char *keep_answer(cJSON *json) {
  static char *answer;
  free(answer);
  answer = json_finish(json);
  return answer;
}

const char *job_finish(job_t *job) {
  job_flush_problems(job);
  cJSON_Delete(job->request);
  stage_free(job->stage);
  arena_free(&job->arena);
  return keep_answer(job->answer);
}

const char *tool_run(const char *request) {
  static const struct {
    const char *name;
    void (*run)(job_t *job);
  } TOOLS[] = {{"compile", tool_compile}, {"import", tool_import},     {"export", tool_export},
               {"check", tool_check},     {"solve", tool_solve},       {"replay", tool_replay},
               {"prove", tool_prove},     {"reach", tool_reach},       {"needs", tool_needs},
               {"route", tool_route},     {"identify", tool_identify}, {"shortcut", tool_shortcut},
               {"onward", tool_onward}};
  static job_t job;
  job = (job_t){cJSON_Parse(request), cJSON_CreateObject()};
  cJSON_AddArrayToObject(job.answer, "problems");
  if (!job.request) {
    problems_add(&job.problems, "", WHOLE_FILE, cause_nested_too_deep(CJSON_NESTING_LIMIT));
  }
  for (int i = 0; job.request && i < COUNT_OF(TOOLS); i++) {
    if (strcmp(job_text(&job, "tool"), TOOLS[i].name) == 0) {
      TOOLS[i].run(&job);
    }
  }
  if (!job.is_open) {
    return job_finish(&job);
  }
  cJSON *open = cJSON_CreateObject();
  cJSON_AddTrueToObject(open, "isOpen");
  cJSON_AddStringToObject(open, "text", job.text);
  return keep_answer(open);
}
