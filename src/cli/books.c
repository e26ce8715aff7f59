// compile, import and export.

#include "base/layout.h"
#include "book/convert.h"
#include "cli/inputs.h"

static book_t book_of(job_t *job) {
  return (book_t){job_text(job, "file"), cJSON_GetObjectItem(job->request, "sheets"), &job->arena,
                  &job->problems};
}

static side_file_t side_file(const job_t *job, const char *key) {
  const cJSON *side = cJSON_GetObjectItem(job->request, key);
  return (side_file_t){cJSON_GetStringValue(cJSON_GetObjectItem(side, "file")),
                       cJSON_GetObjectItem(side, "json")};
}

// The workbook as a sound stage, and as that stage's text, which goes in the answer.
static stage_t *import_stage(job_t *job) {
  book_t book = book_of(job);
  side_file_t view = side_file(job, "view");
  side_file_t cutscenes = side_file(job, "cutscenes");
  bool ours = book_is_ours(&book);
  if (ours && (view.file || cutscenes.file)) {
    problems_add(
        &job->problems, book.file, "",
        "has its own things and cutscenes; --view and --cutscenes are for classic workbooks");
    return NULL;
  }
  cJSON *json =
      ours ? import_ours(&book) : import_classic(&book, job_text(job, "name"), view, cutscenes);
  if (!json) {
    return NULL;
  }
  char *text = json_layout(json);
  problems_t *of_stage = ARENA_ARRAY(&job->arena, problems_t, 1);
  stage_t *stage = stage_parse(source_of_text("", text), of_stage);
  import_locate(&book, of_stage);
  job_answer_text(job, "stage", text);
  cJSON_AddBoolToObject(job->answer, "guessedStart", !ours && !view.file);
  return stage;
}

void tool_import(job_t *job) { stage_free(import_stage(job)); }

void tool_compile(job_t *job) {
  book_t book = book_of(job);
  plan_t plan = {0};
  bool sound = false;
  if (book.sheets && !book_is_ours(&book)) {
    sound = plan_of_book(&plan, &book, job_text(job, "name"));
  } else {
    stage_t *stage = book.sheets ? import_stage(job) : input_load_stage(job, book.file);
    sound = stage;
    if (stage) {
      plan_of_stage(&plan, stage, &job->arena);
    }
  }
  if (sound) {
    bool counts = cJSON_IsTrue(cJSON_GetObjectItem(job->request, "stats"));
    job_answer_text(job, "compiled", json_finish(counts ? plan_count(&plan) : plan_compile(&plan)));
  }
  stage_free((stage_t *)plan.terrain);
}

void tool_export(job_t *job) {
  source_t source;
  stage_t *stage = input_read(job, job_text(job, "file"), FORMAT_STAGE, &source)
                       ? stage_parse(source, &job->problems)
                       : NULL;
  if (stage) {
    cJSON *json = cJSON_Parse(source.text);
    cJSON_AddItemToObject(job->answer, "sheets", export_book(json));
    cJSON_Delete(json);
  }
  stage_free(stage);
}
