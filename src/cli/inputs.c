#include "cli/inputs.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

// Each is known by a key that no other has.
static const struct {
  const char *key, *name, *advice;
} FORMATS[] = {
    [FORMAT_STAGE] = {"grid", "a stage", ""},
    [FORMAT_SOLUTION] = {"runs", "a solution", "; prove takes it, with --solution"},
    [FORMAT_REPLAY] = {"inputs", "a replay", "; replay takes it"},
    [FORMAT_WORLD] = {"zones", "a world", "; check takes its folder"},
    [FORMAT_PACK] = {"rooms", "a pack of rooms", "; the workshop opens it"},
    [FORMAT_TEXT] = {"text", "a language's text", ""},
};

static format_t format_of(source_t source, format_t wanted) {
  cJSON *root = cJSON_Parse(source.text);
  format_t found = wanted;
  for (int i = 0; i < COUNT_OF(FORMATS) && !cJSON_HasObjectItem(root, FORMATS[wanted].key); i++) {
    found = cJSON_HasObjectItem(root, FORMATS[i].key) ? (format_t)i : found;
  }
  cJSON_Delete(root);
  return found;
}

// The first line that is not UTF-8, or 0.
static int foreign_line(const char *text) {
  setlocale(LC_CTYPE, "C.UTF-8");
  int line = 1;
  for (int length = 0; *text; text += length) {
    length = mblen(text, MB_CUR_MAX);
    if (length < 0) {
      return line;
    }
    line += *text == '\n';
  }
  return 0;
}

bool input_read(job_t *job, const char *path, format_t wanted, source_t *source) {
  if (!source_read(source, path, &job->arena, &job->problems)) {
    return false;
  }
  if (strncmp(source->text, "PK\3\4", 4) == 0) {
    problems_add(&job->problems, path, "", "is a workbook, not %s; import makes a stage of it",
                 FORMATS[wanted].name);
    return false;
  }
  int line = foreign_line(source->text);
  if (line) {
    problems_add(&job->problems, path, "", "is not UTF-8 text, on line %d; save it as UTF-8", line);
    return false;
  }
  format_t found = format_of(*source, wanted);
  if (found != wanted) {
    problems_add(&job->problems, path, "", "is %s, not %s%s", FORMATS[found].name,
                 FORMATS[wanted].name, FORMATS[found].advice);
  }
  return found == wanted;
}

stage_t *input_load_stage(job_t *job, const char *path) {
  source_t source;
  return input_read(job, path, FORMAT_STAGE, &source) ? stage_parse(source, &job->problems) : NULL;
}
