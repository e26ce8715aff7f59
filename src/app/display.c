#include "app/display.h"

#include "app/output.h"
#include "app/page.h"
#include "base/fields.h"
#include "draw/output/sheets.h"

#include <SDL.h>

CAUSE(cannot_draw, (const char *, reason))

static SDL_Window *window;
static const output_t *output;
static bool is_ready, is_outdated;
static vec_t drawn_size;
static sheets_t sheets;

static void order_sheet(const sheet_order_t *order) {
  rect_t box = order->box;
  page_order_sheet(order->ticket, order->atlas, box.x, box.y, box.w, box.h, order->density);
}

static bool open_output(const output_t *chosen) {
  output = chosen;
  sheets.order = order_sheet;
  sheets.drop = output->drop_sheet;
  is_ready = is_outdated = output->open();
  return is_ready;
}

static bool refuse(problems_t *problems, const char *reason) {
  problems_add(problems, "SDL", WHOLE_FILE, cause_cannot_draw(reason));
  return false;
}

static void submit(const batch_t *batch) { output->draw(batch, point_floor(display_size())); }

bool display_open(painter_t *painter, problems_t *problems) {
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  SDL_SetHint(SDL_HINT_MOUSE_AUTO_CAPTURE, "0");
  if (SDL_VideoInit(NULL) == 0) {
    window = SDL_CreateWindow(NULL, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT,
                              SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  }
  if (!window) {
    return refuse(problems, SDL_GetError());
  }
  bool is_open = (page_has_gpu() && open_output(&WEBGL_OUTPUT)) || open_output(&CPU_OUTPUT);
  painter->submit = submit;
  painter->snaps_scenery = output->snaps_scenery;
  return is_open || refuse(problems, "getContext");
}

void display_lose(void) {
  is_ready = false;
  sheets_drop_all(&sheets);
}

bool display_restore(problems_t *problems) {
  return open_output(output) || refuse(problems, "getContext");
}

point_t display_size(void) {
  vec_t size = {0};
  SDL_GetWindowSizeInPixels(window, &size.x, &size.y);
  return point_of((vec_t){int_max(size.x, 1), int_max(size.y, 1)});
}

float display_css_pixel(void) {
  int css_width = 0;
  SDL_GetWindowSize(window, &css_width, NULL);
  return display_size().x / (float)int_max(css_width, 1);
}

point_t display_from_window(vec_t css_pixels) {
  vec_t css_size = {0};
  SDL_GetWindowSize(window, &css_size.x, &css_size.y);
  point_t size = display_size();
  return (point_t){((float)css_pixels.x + 0.5F) * size.x / (float)int_max(css_size.x, 1),
                   ((float)css_pixels.y + 0.5F) * size.y / (float)int_max(css_size.y, 1)};
}

bool display_has_art(const scene_t *scene, double now_ms) {
  return is_ready && sheets_follow(&sheets, scene->art.atlases, scene->backdrop.uses_sheet,
                                   camera_scale(display_size()), now_ms);
}

void display_wish_for(const sprite_t *sprite) {
  sheets.wished = sprite ? sprite->sheet : PLAY_SHEET;
}

bool display_awaits_sheet(int ticket) { return sheets_awaiting(&sheets, ticket) != NO_SHEET; }

void *display_open_sheet(int ticket, vec_t size) {
  return output->open_sheet(sheets_awaiting(&sheets, ticket), size);
}

void display_close_sheet(int ticket) {
  int sheet = sheets_awaiting(&sheets, ticket);
  output->close_sheet(sheet);
  is_outdated |= sheets_receive(&sheets, sheet);
}

void display_present(void) {
  output->present();
  is_outdated = false;
  drawn_size = point_floor(display_size());
}

void display_outdate(void) { is_outdated = true; }

void display_forget_canvas(void) {
  if (is_ready) {
    output->forget_canvas();
  }
}

bool display_is_outdated(void) {
  return is_outdated || !vec_equal(drawn_size, point_floor(display_size()));
}
