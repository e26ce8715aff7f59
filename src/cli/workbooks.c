// compile, import and export.

#include "base/layout.h"
#include "cli/inputs.h"
#include "session/pack.h"
#include "workbook/convert.h"

#include <stdlib.h>

CAUSE(side_files_unwanted)

static workbook_t workbook_of(job_t *job) {
  return workbook_open(job_text(job, "file"), cJSON_GetObjectItem(job->request, "sheets"),
                       &job->arena, &job->problems);
}

static side_file_t side_file(const job_t *job, const char *key) {
  const cJSON *side = cJSON_GetObjectItem(job->request, key);
  return (side_file_t){cJSON_GetStringValue(cJSON_GetObjectItem(side, "file")),
                       cJSON_GetObjectItem(side, "json")};
}

static problems_t *no_problems(job_t *job) { return ARENA_ARRAY(&job->arena, problems_t, 1); }

// Each room that can be read, which is yet to be checked as a stage.
static cJSON *read_rooms(job_t *job, workbook_t workbook) {
  side_file_t view = side_file(job, "view");
  side_file_t cutscenes = side_file(job, "cutscenes");
  cJSON *rooms = cJSON_CreateArray();
  cJSON_AddBoolToObject(job->answer, "guessedStart", !workbook.is_ours && !view.file);
  if (!workbook.is_ours) {
    cJSON_AddItemToArray(rooms, import_classic(&workbook, job_text(job, "name"), view, cutscenes));
    return rooms;
  }
  if (view.file || cutscenes.file) {
    problems_add(&job->problems, workbook.file, WHOLE_FILE, cause_side_files_unwanted());
  }
  for (; workbook.room < PACK_MAX_ROOMS; workbook.room++) {
    cJSON_AddItemToArray(rooms, import_has_room(&workbook) ? import_ours(&workbook) : NULL);
  }
  return rooms;
}

// Puts each one's text in the answer.
static void check_rooms(job_t *job, workbook_t workbook, const cJSON *rooms) {
  cJSON *texts = cJSON_AddArrayToObject(job->answer, "rooms");
  for (const cJSON *room = rooms->child; room; workbook.room++) {
    if (!import_has_room(&workbook)) {
      continue;
    }
    char *text = json_layout(cJSON_Duplicate(room, true));
    problems_t *of_stage = no_problems(job);
    stage_free(stage_parse(source_of_text("", text), of_stage));
    import_locate(&workbook, of_stage);
    cJSON_AddItemToArray(texts, cJSON_CreateString(text));
    free(text);
    room = room->next;
  }
}

// A pack would open without a run that it cannot read, but here that is a cell gone wrong.
static void check_pack(job_t *job, const workbook_t *workbook, const cJSON *json,
                       const char *text) {
  problems_t *of_pack = no_problems(job);
  pack_t pack;
  pack_parse(&pack, source_of_text("", text), of_pack);
  pack_free(&pack);
  json_document_t document = {"", of_pack, &job->arena};
  json_t root = {&document, json};
  json_t run = json_member(&root, "run");
  JSON_EACH (input, &run) {
    replay_read_run(&input);
  }
  import_locate_in_cover(workbook, of_pack);
}

// The answer gets "stage", the text of the stage or pack, and "rooms", the text of each room.
static void import_workbook(job_t *job, const workbook_t *workbook) {
  cJSON *rooms = read_rooms(job, *workbook);
  cJSON *pack = workbook->is_ours ? import_cover(workbook) : NULL;
  if (!pack && cJSON_GetArraySize(rooms) > 1) {
    workbook_report_missing(workbook, TABLES[TABLE_PACK].worksheet);
  }
  cJSON_AddItemToObject(job->answer, "unread", import_unread(workbook));
  if (!job->problems.count) {
    check_rooms(job, *workbook, rooms);
  }
  if (!job->problems.count && pack) {
    cJSON_AddItemToObject(pack, "rooms", cJSON_Duplicate(rooms, true));
    job_answer_text(job, "stage", json_layout(cJSON_Duplicate(pack, true)));
    check_pack(job, workbook, pack, cJSON_GetObjectItem(job->answer, "stage")->valuestring);
  } else if (!job->problems.count) {
    job_answer_text(job, "stage", json_layout(cJSON_Duplicate(rooms->child, true)));
  }
  cJSON_Delete(rooms);
  cJSON_Delete(pack);
}

void tool_import(job_t *job) {
  workbook_t workbook = workbook_of(job);
  import_workbook(job, &workbook);
}

static void answer_plan(job_t *job, const plan_t *plan) {
  bool counts = cJSON_IsTrue(cJSON_GetObjectItem(job->request, "stats"));
  char *text = json_finish(counts ? plan_count(plan) : plan_compile(plan));
  cJSON_AddItemToArray(cJSON_GetObjectItem(job->answer, "compiled"), cJSON_CreateString(text));
  free(text);
}

// Takes over `stage`, which may be NULL.
static void compile_stage(job_t *job, stage_t *stage) {
  if (stage) {
    plan_t plan = {0};
    plan_of_stage(&plan, stage, &job->arena);
    answer_plan(job, &plan);
  }
  stage_free(stage);
}

static void compile_classic(job_t *job, const workbook_t *workbook) {
  plan_t plan = {0};
  plan_of_workbook(&plan, workbook, job_text(job, "name"));
  cJSON_AddItemToObject(job->answer, "unread", import_unread(workbook));
  if (!job->problems.count) {
    answer_plan(job, &plan);
  }
  stage_free((stage_t *)plan.terrain);
}

void tool_compile(job_t *job) {
  workbook_t workbook = workbook_of(job);
  cJSON_AddArrayToObject(job->answer, "compiled");
  if (!cJSON_HasObjectItem(job->request, "sheets")) {
    compile_stage(job, input_load_stage(job, workbook.file));
  } else if (!workbook.is_ours) {
    compile_classic(job, &workbook);
  } else {
    import_workbook(job, &workbook);
    const cJSON *room = cJSON_GetArrayItem(cJSON_GetObjectItem(job->answer, "rooms"), 0);
    for (; room && !job->problems.count; room = room->next) {
      compile_stage(job,
                    stage_parse(source_of_text(workbook.file, room->valuestring), &job->problems));
    }
  }
}

void tool_export(job_t *job) {
  const char *file = job_text(job, "file");
  source_t source;
  pack_t pack = {0};
  if (!input_read(job, file, FORMAT_STAGE | FORMAT_PACK, &source)) {
    return;
  }
  if (format_is(source, FORMAT_PACK)) {
    pack_parse(&pack, source, &job->problems);
  } else {
    stage_free(stage_parse(source, &job->problems));
  }
  if (!job->problems.count) {
    cJSON *json = cJSON_Parse(source.text);
    if (!pack.run.count) {
      cJSON_DeleteItemFromObject(json, "run"); // one that cannot be read proves nothing
    }
    cJSON_AddItemToObject(job->answer, "sheets", export_workbook(json));
    cJSON_Delete(json);
  }
  pack_free(&pack);
}
