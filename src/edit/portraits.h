// Pictures for the page to copy off the canvas, drawn by the game: the palette's, and thumbnails.
// Each gives NULL during play, and until the zone's art has arrived.
#pragma once

#include "edit/editor.h"

// Draws the whole room, and gives the part of the screen that it covers: [x, y, width, height].
cJSON *portrait_of_room(editor_t *editor);

// Draws every tile and kind side by side in the room's zone, and gives such a part for each, by
// keys like "tile.wall" and "kind.cube".
cJSON *portraits_of_palette(editor_t *editor);

// Draws the desk again once a picture has been copied, since the next frame may be long in coming.
void portraits_put_away(const editor_t *editor);
