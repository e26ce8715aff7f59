// The SDL window, the output that draws in it, and the sheets of art that the page prints for that.
#pragma once

#include "draw/scene.h"

// False, with a problem, if the browser gives no way to draw.
bool display_open(painter_t *painter, problems_t *problems);

// Nothing can be drawn from when the canvas loses its context until it is restored.
void display_lose(void);
bool display_restore(problems_t *problems);

// In the screen's own pixels.
point_t display_size(void);
float display_css_pixel(void);
point_t display_from_window(vec_t css_pixels);

// Asks the page for the art that the scene lacks. True when the scene can be drawn.
bool display_has_art(const scene_t *scene, double now_ms);
// Asks for this too, though nothing waits for it.
void display_wish_for(const sprite_t *sprite);

// The answer to page_order_sheet, as page.h has it.
bool display_awaits_sheet(int ticket);
void *display_open_sheet(int ticket, vec_t size);
void display_close_sheet(int ticket);

void display_present(void);

// The canvas keeps its picture, so nothing need be drawn until that is out of date.
void display_outdate(void);
void display_forget_canvas(void); // when the browser has cleared it
bool display_is_outdated(void);
