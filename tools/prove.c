// Plays a room's solution, or a replay, without a screen.
//   prove STAGE SOLUTION              exits 0 if every run crosses the room
//   prove STAGE SOLUTION --replays    also prints each run as a replay, one a line
//   prove STAGE SOLUTION --practice   the same, as #room= would play it: without cutscenes
//   prove STAGE REPLAY --verify       exits 0 if the replay plays out as it was recorded

#include "replay/controller.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void prove(const stage_t *stage, source_t source, const char *mode, problems_t *problems) {
  solution_t solution;
  if (!solution_parse(&solution, source, problems)) {
    return;
  }
  for (int i = 0; i < solution.script_count; i++) {
    script_t script = solution.scripts[i];
    const char *seen[STAGE_MAX_FLAGS];
    if (strcmp(mode, "--practice") == 0) {
      uint64_t flags = stage_flag_bits(stage, script.conditions.flags);
      script.conditions.flags = stage_flag_names(stage, flags | stage_cutscene_flags(stage), seen);
    }
    replay_t replay;
    bool crossed = controller_prove(&script, stage, &replay, problems);
    if (*mode) {
      char *json = replay_write(&replay);
      puts(json);
      free(json);
    } else if (crossed) {
      printf("%s: %s to %s in %d ticks\n", stage->id, replay.conditions.from, script.to,
             replay.ticks);
    }
    replay_free(&replay);
  }
  solution_free(&solution);
}

static void verify(const stage_t *stage, source_t source, problems_t *problems) {
  static const char *const VERDICTS[] = {[REPLAY_OTHER_RULES] = "was made under other rules",
                                         [REPLAY_OTHER_STAGE] = "was made in another stage",
                                         [REPLAY_DIVERGED] = "has diverged"};
  replay_t replay;
  if (replay_parse(&replay, source, problems)) {
    replay_result_t result = replay_verify(&replay, stage);
    if (result.verdict == REPLAY_VERIFIED) {
      printf("%s: verified over %d ticks\n", source.name, result.tick);
    } else {
      problems_add(problems, source.name, "", "%s, by tick %d", VERDICTS[result.verdict],
                   result.tick);
    }
    replay_free(&replay);
  }
}

int main(int count, char **arguments) {
  const char *mode = count == 4 ? arguments[3] : "";
  bool verifies = strcmp(mode, "--verify") == 0;
  if (count != 3 && !verifies && strcmp(mode, "--replays") != 0 &&
      strcmp(mode, "--practice") != 0) {
    fputs("usage: prove STAGE SOLUTION [--replays | --practice], or prove STAGE REPLAY --verify\n",
          stderr);
    return 2;
  }
  static problems_t problems;
  arena_t arena = {0};
  source_t source;
  stage_t *stage = stage_load(arguments[1], &problems);
  if (stage && source_read(&source, arguments[2], &arena, &problems)) {
    if (verifies) {
      verify(stage, source, &problems);
    } else {
      prove(stage, source, mode, &problems);
    }
  }
  stage_free(stage);
  arena_free(&arena);
  fputs(problems.text, stderr);
  return problems.count > 0;
}
