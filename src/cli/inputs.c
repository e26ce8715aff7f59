#include "cli/inputs.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

CAUSE(not_utf8_on_line, (int, line))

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
  const char *given = job_text(job, "text");
  if (given && strcmp(path, job_text(job, "file")) == 0) {
    *source = source_of_text(path, given);
  } else if (!source_read(source, path, &job->arena, &job->problems)) {
    return false;
  }
  if (!format_check(*source, (int)wanted, &job->problems)) {
    return false;
  }
  int line = foreign_line(source->text);
  if (line) {
    problems_add(&job->problems, path, WHOLE_FILE, cause_not_utf8_on_line(line));
  }
  return !line;
}

stage_t *input_load_stage(job_t *job, const char *path) {
  source_t source;
  if (!input_read(job, path, FORMAT_STAGE, &source)) {
    return NULL;
  }
  job->text = source.text;
  return stage_parse(source, &job->problems);
}

// For a file that the command reads itself, "as" a stage, a workbook or a classic one.
void tool_identify(job_t *job) {
  const char *as = job_text(job, "as");
  int unless_stage = strcmp(as, "workbook") == 0 ? FORMAT_WORKBOOK : FORMAT_CLASSIC;
  source_t source;
  if (source_read(&source, job_text(job, "file"), &job->arena,
                  ARENA_ARRAY(&job->arena, problems_t, 1))) {
    format_check(source, strcmp(as, "stage") == 0 ? FORMAT_STAGE : unless_stage, &job->problems);
  }
}
