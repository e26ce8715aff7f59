// What can be told of a stage's cutscenes without playing it.
#pragma once

#include "stage/stage.h"

bool scenes_can_end(const cutscene_t *cutscene);

// On entry, by a trigger or by a boss.
bool scenes_is_queued(const stage_t *stage, int cutscene);
