// What can be wrong with a world whose rooms are each valid.
#pragma once

#include "cli/world_folder.h"

// Reports all that is wrong with the world as a whole: exits that do not pair up, what cannot be
// reached, and a way into a dead end.
void check_graph(const world_folder_t *campaign, job_t *job);

// Runs the solver on each puzzle without what it is about, and on each lock without its key.
void check_shortcuts(const world_folder_t *campaign, job_t *job);
