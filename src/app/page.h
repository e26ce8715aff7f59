// The calls between C and the page. web/page/bridge.ts is the other side. What they carry is in
// command_list.h and screens/views/shape_list.h.
#pragma once

#include "base/geometry.h"

// From C to the page.

void page_show(const char *view_json);
void page_show_bindings(const char *json);
void page_rumble(float strength, int milliseconds);

// The game in this slot is being played, until the slot is closed.
void page_open_slot(int slot);
void page_close_slot(void);

// `why` is "copied" or "imported"; or, for the game being played, "played" if there has been input
// since its last save and "idle" if not.
void page_store(int slot, const char *save_json, const char *why);

// Changes what is stored apart from the saves, such as the settings. See progress/stored.h.
void page_keep(const char *key, const char *change);

void page_clock(int ticks, int places);

// Has the solver do a hint's job, in place of any that it was doing; a ticket of 0 only stops that.
// The page answers with the command "searched" or "search-failed".
void page_search(int ticket, const char *job_json);

// False where WebGL is missing, or is itself drawn in software.
bool page_has_gpu(void);
// Without one, the page takes the canvas, and is given each frame as RGBA.
bool page_open_canvas(void);
void page_put_pixels(const void *pixels, int width, int height, const rect_t *changed, int count);

// Asks for a part of an atlas, with `density` texels to each of its units.
void page_order_sheet(int ticket, const char *atlas, int x, int y, int width, int height,
                      float density);

// A part of the room to name, or to keep names clear of: `role` is "pointed", "named" or "bare".
// Places are in CSS pixels of the canvas. Each list of them ends with page_show_tags, which gives
// the space to use.
void page_add_tag(const char *name, const char *role, int x, int y, int width, int height);
void page_show_tags(int x, int y, int width, int height);

void page_playable(void);
void page_sound(const char *name, int value, float pan, float nearness);

// From the page to C.

// One of command_list.h, with "" for an argument that it does not take. False if it is unknown.
bool app_command(const char *name, const char *first, const char *second, const char *third);
bool app_offer_save(int slot, bool is_empty, const char *text, const char *previous);

// These give text that lasts until the next of them is called.
const char *app_query(const char *name); // "keys", "replay" or "state"
const char *app_describe_save(const char *text, const char *previous);
const char *app_revise(const char *key, const char *stored, const char *change);
const char *app_join_saves(const char *stored, const char *base, const char *mine);

// Only in the workshop's build: a request and its answer, as src/edit/requests/requests.h has them.
const char *app_workshop(const char *request);

// The answer to page_order_sheet. If it is still awaited, the page opens it, fills it and closes
// it. With WebGL it uploads premultiplied pixels, at once, to the texture that is then bound.
// Otherwise it writes plain RGBA where it is told, for as long as the sheet is still awaited.
bool app_awaits_sheet(int ticket);
void *app_open_sheet(int ticket, int width, int height);
void app_close_sheet(int ticket);
