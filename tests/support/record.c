// Prints each run of a solution as a replay, one a line, for tests that play it in a browser.
// usage: record STAGE SOLUTION [practice], where practice leaves out the cutscenes, as #room= does.

#include "replay/proof.h"

#include <stdio.h>
#include <stdlib.h>

static void record(const stage_t *stage, script_t script, bool practice, problems_t *problems) {
  extras_t extras = {practice ? stage->abilities : 0, practice ? stage_cutscene_flags(stage) : 0};
  proof_t proof;
  if (proof_play(&proof, &script, stage, extras, problems)) {
    char *json = replay_write(&proof.replay);
    puts(json);
    free(json);
  }
  replay_free(&proof.replay);
}

int main(int count, char **arguments) {
  static problems_t problems;

  solution_t solution = {0};
  stage_t *stage = count > 2 ? stage_load(arguments[1], &problems) : NULL;
  if (stage && solution_load(&solution, arguments[2], &problems)) {
    for (int i = 0; i < solution.script_count; i++) {
      record(stage, solution.scripts[i], count > 3, &problems);
    }
  }
  fputs(problems.text, stderr);
  solution_free(&solution);

  stage_free(stage);
  return !stage || problems.count > 0;
}
