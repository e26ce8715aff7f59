// Pictures for the page to copy off the canvas, drawn by the game: the room's, and the palette's.
// Each gives nothing during play, and until the zone's art has arrived.
#pragma once

#include "edit/views/shapes.h"

// Draws the whole room, and gives the part of the screen that it covers.
thumbnail_t thumbnail_of_room(editor_t *editor);

// Draws every tile and kind side by side in the room's zone, and gives such a part for each.
palette_thumbnails_t thumbnails_of_palette(editor_t *editor);

// Draws the usual picture again once one has been copied, since the next frame may be long in
// coming.
void thumbnails_put_away(const editor_t *editor);
