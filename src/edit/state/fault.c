#include "edit/state/fault.h"

#include <stdio.h>

fault_t fault_of(const cJSON *problem) {
  fault_t fault = {NONE, NONE, NONE};
  const cJSON *step = problem_first_step(problem);
  if (problem_is(step, "at_cell")) {
    fault.box = cell_rect((vec_t){problem_argument(step, "column")->valueint,
                                  problem_argument(step, "row")->valueint});
  }
  for (int list = 0; list < LIST_COUNT && fault.list == NONE; list++) {
    int index = problem_take_item(&step, LIST_NAMES[list]);
    if (index != NONE && index < STAGE_MAX_SCENERY) {
      fault.list = list;
      fault.index = index;
    }
  }
  fault.step = problem_take_item(&step, "commands");
  snprintf(fault.key, sizeof fault.key, "%s", cJSON_IsString(step) ? step->valuestring : "");
  return fault;
}
