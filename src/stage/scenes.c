#include "stage/scenes.h"

bool scenes_can_end(const cutscene_t *cutscene) {
  bool ends = false;
  for (int i = 0; i < cutscene->command_count; i++) {
    ends = ends || cutscene->commands[i].kind == COMMAND_END;
  }
  return ends;
}

bool scenes_is_queued(const stage_t *stage, int cutscene) {
  bool is_queued = stage->cutscenes[cutscene].on_entry;
  EACH_OF_KIND (trigger, stage, KIND_TRIGGER) {
    is_queued = is_queued || stage->things[trigger].cutscene == cutscene;
  }
  EACH_OF_KIND (boss, stage, KIND_BOSS) {
    for (int cue = 0; cue < CUE_COUNT; cue++) {
      is_queued = is_queued || stage->things[boss].cues[cue] == cutscene;
    }
  }
  return is_queued;
}
