// Text that a language lacks, or that would be cut short.
#pragma once

#include "cli/check/checker.h"

// What follows a \u0000 would be dropped without a word.
void check_uncut(const checker_t *checker, source_t source);
void check_file_uncut(const checker_t *checker, const char *path);

void check_load_texts(checker_t *checker);

// That both languages have the text whose key is `prefix` and then `name`. Takes over `place`.
void check_text(const checker_t *checker, const char *file, place_t place, const char *prefix,
                const char *name);

// The texts that its cutscenes and its prompts name.
void check_lines(const checker_t *checker, const stage_t *stage);
void check_prompts(const checker_t *checker, const stage_t *stage);

// That each has every key of the other.
void check_languages_agree(const checker_t *checker);
