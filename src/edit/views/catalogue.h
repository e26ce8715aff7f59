// What the designer can choose from, out of the game's own tables.
#pragma once

#include "edit/views/shapes.h"

// For the room's zone.
catalogue_t catalogue_of(const editor_t *editor);

campaign_rooms_t campaign_rooms_of(const editor_t *editor);
