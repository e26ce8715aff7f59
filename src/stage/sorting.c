#include "stage/sorting.h"

static void note_present(stage_t *stage, kind_t kind) {
  kind_set_t bit = 1ULL << kind;
  stage->present |= bit;
  stage->machines |= kind_has(kind, IS_MACHINE) ? bit : 0;
  stage->phases |= 1 << KINDS[kind].phase;
  stage->kind_traits |= KINDS[kind].traits;
}

void sorting_lay_out(stage_t *stage, const int counts[KIND_COUNT]) {
  stage->thing_count = stage->kind_traits = stage->phases = 0;
  stage->present = stage->machines = 0;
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
  for (kind_t kind = 0; kind < KIND_COUNT; kind++) {
    if (counts[kind]) {
      note_present(stage, kind);
    }
  }
}
