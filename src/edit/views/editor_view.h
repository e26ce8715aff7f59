// What the workshop's panels show, which goes with every answer.
#pragma once

#include "edit/views/shapes.h"

editor_view_t editor_view_of(const editor_t *editor);
