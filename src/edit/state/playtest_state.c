#include "edit/state/playtest_state.h"

#include <stdlib.h>

void playtest_free(playtest_t *playtest) {
  free(playtest->trail.points);
  cJSON_Delete(playtest->inputs);
  arena_free(&playtest->arena);
  *playtest = (playtest_t){0};
}
