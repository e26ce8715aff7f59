// What must pass before a draft is played, solved or shared.
#pragma once

#include "edit/state/state.h"

// Whether the game would play the edited room, or all of them. If not, the designer is taken to the
// first problem, with a notice.
bool checks_pass_room(editor_t *editor);
bool checks_pass_pack(editor_t *editor);
