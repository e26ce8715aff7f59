// Prints each run of a solution as a replay, one a line, for tests that play it in a browser.
// usage: record STAGE SOLUTION [practice], where practice leaves out the cutscenes, as #room= does.

#include "replay/controller.h"

#include <stdio.h>
#include <stdlib.h>

static void record(const stage_t *stage, script_t script, bool practice, problems_t *problems) {
  const char *names[STAGE_MAX_FLAGS];
  uint64_t flags = stage_flag_bits(stage, script.conditions.flags) |
                   (practice ? stage_cutscene_flags(stage) : 0);
  script.conditions.flags = stage_flag_names(stage, flags, names);
  replay_t replay;
  if (controller_prove(&script, stage, &replay, problems)) {
    char *json = replay_write(&replay);
    puts(json);
    free(json);
  }
  replay_free(&replay);
}

int main(int count, char **arguments) {
  static problems_t problems;
  arena_t arena = {0};
  source_t source;
  solution_t solution = {0};
  stage_t *stage = count > 2 ? stage_load(arguments[1], &problems) : NULL;
  if (stage && source_read(&source, arguments[2], &arena, &problems) &&
      solution_parse(&solution, source, &problems)) {
    for (int i = 0; i < solution.script_count; i++) {
      record(stage, solution.scripts[i], count > 3, &problems);
    }
  }
  fputs(problems.text, stderr);
  solution_free(&solution);
  arena_free(&arena);
  stage_free(stage);
  return !stage || problems.count > 0;
}
