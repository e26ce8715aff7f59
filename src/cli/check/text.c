#include "cli/check/text.h"

#include "cli/inputs.h"

#include <stdio.h>

CAUSE(cut_short, (int, line))
CAUSE(no_such_text, (const char *, key), (const char *, language))

static const char *const LANGUAGES[LANGUAGE_COUNT] = {"en", "zh"};

void check_uncut(const checker_t *checker, source_t source) {
  int line = review_cut_line(source.text);
  if (line) {
    problems_add(&checker->job->problems, source.name, WHOLE_FILE, cause_cut_short(line));
  }
}

void check_file_uncut(const checker_t *checker, const char *path) {
  static problems_t ignored;
  arena_t scratch = {0};
  source_t source;
  if (source_read(&source, path, &scratch, &ignored)) {
    check_uncut(checker, source);
  }
  arena_free(&scratch);
}

void check_load_texts(checker_t *checker) {
  job_t *job = checker->job;
  for (int i = 0; i < LANGUAGE_COUNT; i++) {
    checker->text_files[i] =
        job_path(job, job_path(job, checker->assets, "text", ""), LANGUAGES[i], ".json");
    source_t source;
    json_document_t document = {0};
    if (input_read(job, checker->text_files[i], FORMAT_TEXT, &source)) {
      json_open(&document, source, 1, &job->arena, &job->problems);
      check_uncut(checker, source);
    }
    checker->texts[i] = document.root;
  }
}

static const cJSON *text_table(const checker_t *checker, int language) {
  const cJSON *table = cJSON_GetObjectItem(checker->texts[language], "text");
  return cJSON_IsObject(table) ? table : NULL;
}

void check_text(const checker_t *checker, const char *file, place_t place, const char *prefix,
                const char *name) {
  char key[2 * NAME_SIZE];
  snprintf(key, sizeof key, "%s%s", prefix, name);
  for (int i = 0; i < LANGUAGE_COUNT && *name; i++) {
    const char *text =
        cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(text_table(checker, i), key));
    if (checker->texts[i] && (!text || !*text)) {
      problems_add(&checker->job->problems, file, (place_t){cJSON_Duplicate(place.path, true)},
                   cause_no_such_text(key, LANGUAGES[i]));
    }
  }
  cJSON_Delete(place.path);
}

void check_lines(const checker_t *checker, const stage_t *stage) {
  for (int i = 0; i < stage->cutscene_count; i++) {
    for (int step = 0; step < stage->cutscenes[i].command_count; step++) {
      const command_t *command = &stage->cutscenes[i].commands[step];
      if ((command->kind == COMMAND_DIALOG || command->kind == COMMAND_CHOICE) &&
          !command->literal) {
        check_text(checker, stage->file, place_of_command(i, step), "", command->line);
        check_text(checker, stage->file, place_of_command(i, step), "speaker.", command->speaker);
      }
    }
  }
}

void check_prompts(const checker_t *checker, const stage_t *stage) {
  EACH_OF_KIND (i, stage, KIND_PROMPT) {
    const thing_t *prompt = &stage->things[i];
    if (prompt->box.w) { // or else loading has reported it
      check_text(checker, stage->file, place_of_thing(prompt), "", prompt->text);
    }
  }
}

void check_languages_agree(const checker_t *checker) {
  for (int i = 0; i < LANGUAGE_COUNT; i++) {
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, text_table(checker, i)) {
      check_text(checker, checker->text_files[i], WHOLE_FILE, "", entry->string);
    }
  }
}
