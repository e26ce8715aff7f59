#include "stage/sorting.h"

static void lay_out_groups(stage_t *stage, const int counts[KIND_COUNT]) {
  stage->thing_count = 0;
  for (kind_group_t group = 0; group < GROUP_COUNT; group++) {
    int first = stage->thing_count;
    for (kind_t kind = 0; kind < KIND_COUNT; kind++) {
      if (kind_group(kind) == group) {
        stage->kinds[kind] = (range_t){stage->thing_count, counts[kind]};
        stage->thing_count += counts[kind];
      }
    }
    stage->groups[group] = (range_t){first, stage->thing_count - first};
  }
}

void sorting_lay_out(stage_t *stage, const int counts[KIND_COUNT]) {
  lay_out_groups(stage, counts);
  int *machines = ARENA_ARRAY(&stage->arena, int, stage->thing_count);
  stage->machines = machines;
  stage->machine_count = stage->kind_traits = stage->phases = 0;
  for (kind_t kind = 0; kind < KIND_COUNT; kind++) {
    EACH_OF_KIND (thing, stage, kind) {
      stage->kind_traits |= KINDS[kind].traits;
      stage->phases |= 1 << KINDS[kind].phase;
      if (kind_has(kind, IS_MACHINE)) {
        machines[stage->machine_count++] = thing;
      }
    }
  }
}
