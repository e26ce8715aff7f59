// The headless tools, as one call from JSON to JSON. src/cli/node/tools.ts has the shapes.
#pragma once

#include "base/fields.h"
#include "stage/stage.h"

// Takes {tool, ...} and gives {problems: [problem, ...], ...}, which lasts until the next call. A
// tool that searches gives {isOpen: true, text: the stage's} instead, and search/crew.h goes on.
const char *tool_run(const char *request);

// One request being answered.
typedef struct {
  cJSON *request;
  cJSON *answer;
  arena_t arena;
  problems_t problems;
  stage_t *stage;   // that it is searching, which is freed with it
  const char *text; // of the last stage that it loaded
  bool is_open;     // it is not answered yet
} job_t;

// Gives its answer, and frees the rest.
const char *job_finish(job_t *job);

// NULL if the request does not have it.
static inline const char *job_text(const job_t *job, const char *key) {
  return cJSON_GetStringValue(cJSON_GetObjectItem(job->request, key));
}

// Reads what was typed on the command line like any other JSON, so that it gets the same checks.
bool job_read_options(job_t *job, const field_t *fields, void *into);

// Adds text from malloc to the answer, and frees it.
void job_answer_text(job_t *job, const char *key, char *text);

// Moves the problems so far into the answer, which has room for any number.
void job_flush_problems(job_t *job);

// `folder`/`name``ending`, in the job's arena.
const char *job_path(job_t *job, const char *folder, const char *name, const char *ending);
const char *job_folder_of(job_t *job, const char *path);
bool file_exists(const char *path);
double seconds_now(void);

void tool_compile(job_t *job);
void tool_import(job_t *job);
void tool_export(job_t *job);
void tool_identify(job_t *job);
void tool_check(job_t *job);
void tool_solve(job_t *job);
void tool_shortcut(job_t *job);
void tool_onward(job_t *job);
void tool_replay(job_t *job);
void tool_prove(job_t *job);
void tool_reach(job_t *job);
void tool_needs(job_t *job);
void tool_route(job_t *job);
