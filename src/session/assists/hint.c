#include "session/assists/hint.h"

const char *const HINT_PHASE_NAMES[] = {"none",      "line",      "looking", "step",
                                        "not-found", "no-solver", NULL};

bool hint_has_more(const hint_t *hint) {
  switch (hint->phase) {
  case HINT_LINE: return true;
  case HINT_STEP: return !demonstration_is_at_last(&hint->shown);
  case HINT_NOT_FOUND:
  case HINT_NO_SOLVER: return hint->plan.errand.run_count;
  default: return false;
  }
}

void hint_forget(hint_t *hint) {
  demonstration_end(&hint->shown);
  join_end(&hint->join);
  for (int i = 0; i < JOIN_MAX_RUNS; i++) {
    known_run_free(&hint->plan.rehearsed[i]);
  }
  solution_free(&hint->plan.sample);
  hint->plan = (hint_plan_t){0};
  hint->search = SEARCH_NOT_BEGUN;
  hint->is_from_start = false;
}
