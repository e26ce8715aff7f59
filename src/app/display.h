// The SDL window and renderer, and the textures that the page rasterises for them.
#pragma once

#include "draw/paint/painter.h"

// False, with a problem, if the browser gives no way to draw.
bool display_open(problems_t *problems);

// Nothing can be drawn from when the WebGL context is lost until the display is reset.
void display_lose(void);
// Makes the renderer and its textures again, after the WebGL context has been lost and restored.
bool display_reset(problems_t *problems);

// In the screen's own pixels.
point_t display_size(void);
point_t display_from_window(vec_t css_pixels);

// Asks the page for any atlas that is missing, or blurred at this size. True when all can be drawn.
// Of the zone's atlas, the top `zone_share` of its height is enough.
bool display_has_atlases(const atlas_t atlases[ATLAS_COUNT], float zone_share, double now_ms);

// The page fills the texture with BGRA, and then shows it. It binds it and uploads premultiplied
// pixels itself or, without WebGL, passes plain ones.
bool display_bind_atlas(atlas_slot_t slot);
void display_fill_atlas(atlas_slot_t slot, rect_t part, const ink_t *pixels);
void display_show_atlas(atlas_slot_t slot, float share); // the rest may follow

void display_submit(const batch_t *batch);
void display_present(void);
