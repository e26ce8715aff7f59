#include "base/format.h"

#include "base/fields.h"

#include <string.h>

CAUSE(wrong_format, (cause_t, found), (cause_t, wanted), (cause_t, opens))
CAUSE(a_stage)
CAUSE(stage_opens)
CAUSE(a_pack)
CAUSE(pack_opens)
CAUSE(a_solution)
CAUSE(solution_opens)
CAUSE(a_replay)
CAUSE(replay_opens)
CAUSE(a_save)
CAUSE(save_opens)
CAUSE(a_world)
CAUSE(world_opens)
CAUSE(a_language)
CAUSE(language_opens)
CAUSE(a_workbook)
CAUSE(workbook_opens)
CAUSE(a_classic_file)

// In the order of the bits. Each is known by a key that it needs, and that no other may have.
static const struct {
  const char *key;
  cause_t (*name)(void), (*opens)(void);
} FORMATS[] = {
    {"grid", cause_a_stage, cause_stage_opens},
    {"rooms", cause_a_pack, cause_pack_opens},
    {"runs", cause_a_solution, cause_solution_opens},
    {"inputs", cause_a_replay, cause_replay_opens},
    {"visited", cause_a_save, cause_save_opens},
    {"zones", cause_a_world, cause_world_opens},
    {"text", cause_a_language, cause_language_opens},
    {NULL, cause_a_workbook, cause_workbook_opens},
    {NULL, cause_a_classic_file, NULL}, // which nothing is taken for
};

// The kind that it is instead of a wanted one, as a row of FORMATS; or NONE.
static int mistaken_kind(source_t source, const cJSON *root, int wanted) {
  int found = strncmp(source.text, "PK\3\4", 4) == 0 ? FORMAT_WORKBOOK : 0;
  // A classic file's keys are its author's own names, but it has no version.
  bool may_be_ours = wanted != FORMAT_CLASSIC || cJSON_HasObjectItem(root, "version");
  for (int i = 0; may_be_ours && FORMATS[i].key; i++) {
    found |= cJSON_HasObjectItem(root, FORMATS[i].key) << i;
  }
  return !found || (found & wanted) ? NONE : __builtin_ctz((unsigned)found);
}

static void refuse(source_t source, int kind, int wanted, problems_t *problems) {
  problems_add(problems, source.name, WHOLE_FILE,
               cause_wrong_format(FORMATS[kind].name(),
                                  FORMATS[__builtin_ctz((unsigned)wanted)].name(),
                                  FORMATS[kind].opens()));
}

bool format_is(source_t source, format_t format) {
  cJSON *root = cJSON_Parse(source.text);
  bool has_key = cJSON_HasObjectItem(root, FORMATS[__builtin_ctz(format)].key);
  cJSON_Delete(root);
  return has_key;
}

bool format_check(source_t source, int wanted, problems_t *problems) {
  cJSON *root = cJSON_Parse(source.text);
  int kind = mistaken_kind(source, root, wanted);
  cJSON_Delete(root);
  if (kind != NONE) {
    refuse(source, kind, wanted, problems);
  }
  return kind == NONE;
}

json_t format_open(json_document_t *document, source_t source, int wanted, int newest_version,
                   arena_t *arena, problems_t *problems) {
  size_t earlier_length = problems->length;
  json_t root = json_open(document, source, newest_version, arena, problems);
  int kind = mistaken_kind(source, document->root, wanted);
  if (kind == NONE) {
    return root;
  }
  // Whatever has been said of its version or its encoding is beside the point.
  problems->count = document->earlier_problems;
  problems->length = earlier_length;
  refuse(source, kind, wanted, problems);
  return (json_t){.document = document};
}
