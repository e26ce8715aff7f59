#include "app/display.h"

#include "app/page.h"
#include "base/fields.h"
#include "draw/camera.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

enum { BAND_PIXELS = 1 << 18, LARGEST_SIDE = 6144, RESIZE_SETTLES_MS = 200 };

// Small moving sprites are drawn finer than the screen, so that they stay smooth when turned.
static const float FINENESS[SHEET_COUNT] = {[SHEET_PLAY] = 2, [SHEET_ZONE] = 1};

typedef struct {
  SDL_Texture *shown, *arriving;
  char name[NAME_SIZE]; // of the last one asked for
  vec_t size;
} plate_t;

static SDL_Window *window;
static SDL_Renderer *renderer;
static int largest_side;
static plate_t plates[SHEET_COUNT];
static ink_t band[BAND_PIXELS];
static float last_scale;
static double rescaled_at;

bool display_reset(problems_t *problems) {
  if (renderer) {
    SDL_DestroyRenderer(renderer); // and its textures
  }
  memset(plates, 0, sizeof plates);
  // Without PRESENTVSYNC, SDL would turn the main loop into setTimeout(0).
  renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
  SDL_RendererInfo info;
  if (!renderer || SDL_GetRendererInfo(renderer, &info) != 0) {
    problems_add(problems, "SDL", "", "cannot draw in this browser: %s", SDL_GetError());
    return false;
  }
  largest_side =
      info.max_texture_width ? int_min(info.max_texture_width, LARGEST_SIDE) : LARGEST_SIDE;
  return true;
}

bool display_open(problems_t *problems) {
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  SDL_SetHint(SDL_HINT_MOUSE_AUTO_CAPTURE, "0");
  if (SDL_VideoInit(NULL) == 0) {
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window = SDL_CreateWindow(NULL, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT,
                              SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  }
  return display_reset(problems);
}

point_t display_size(void) {
  vec_t size = {0};
  SDL_GetWindowSizeInPixels(window, &size.x, &size.y);
  return point_of((vec_t){int_max(size.x, 1), int_max(size.y, 1)});
}

point_t display_from_window(vec_t css_pixels) {
  vec_t css_size = {0};
  SDL_GetWindowSize(window, &css_size.x, &css_size.y);
  point_t size = display_size();
  return (point_t){((float)css_pixels.x + 0.5F) * size.x / (float)int_max(css_size.x, 1),
                   ((float)css_pixels.y + 0.5F) * size.y / (float)int_max(css_size.y, 1)};
}

static void request(sheet_slot_t slot, const sheet_t *sheet, vec_t size) {
  plate_t *plate = &plates[slot];
  if (plate->shown && strcmp(plate->name, sheet->name) != 0) {
    SDL_DestroyTexture(plate->shown);
    plate->shown = NULL;
  }
  if (plate->arriving) {
    SDL_DestroyTexture(plate->arriving);
  }
  plate->arriving =
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, size.x, size.y);
  SDL_SetTextureBlendMode(plate->arriving, SDL_BLENDMODE_BLEND);
  snprintf(plate->name, sizeof plate->name, "%s", sheet->name);
  plate->size = size;
  page_rasterise((int)slot, sheet->name, size.x, size.y);
}

bool display_has_sheets(const sheet_t sheets[SHEET_COUNT], double now_ms) {
  float scale = camera_scale(display_size());
  rescaled_at = scale == last_scale ? rescaled_at : now_ms;
  last_scale = scale;
  bool ready = true;
  for (sheet_slot_t slot = 0; slot < SHEET_COUNT; slot++) {
    const sheet_t *sheet = &sheets[slot];
    float most = (float)largest_side / (float)int_max(sheet->size.x, sheet->size.y);
    vec_t size =
        point_floor(point_scale(point_of(sheet->size), clamp(scale * FINENESS[slot], 0.25F, most)));
    bool blurred = !vec_equal(size, plates[slot].size) && now_ms - rescaled_at > RESIZE_SETTLES_MS;
    if (blurred || strcmp(plates[slot].name, sheet->name) != 0) {
      request(slot, sheet, size);
    }
    ready = ready && plates[slot].shown;
  }
  return ready;
}

ink_t *display_band(void) { return band; }
int display_band_rows(int width) { return BAND_PIXELS / width; }

void display_take_band(sheet_slot_t slot, int top, int rows) {
  plate_t *plate = &plates[slot];
  if (!plate->arriving) {
    return;
  }
  sheet_bleed(band, plate->size.x, rows);
  SDL_UpdateTexture(plate->arriving, &(SDL_Rect){0, top, plate->size.x, rows}, band,
                    plate->size.x * (int)sizeof(ink_t));
  if (top + rows == plate->size.y) {
    if (plate->shown) {
      SDL_DestroyTexture(plate->shown);
    }
    plate->shown = plate->arriving;
    plate->arriving = NULL;
  }
}

void display_submit(const batch_t *batch) {
  const vertex_t *first = batch->vertices;
  SDL_RenderGeometryRaw(renderer, plates[batch->slot].shown, &first->at.x, sizeof *first,
                        (const SDL_Color *)&first->ink, sizeof *first, &first->texture.x,
                        sizeof *first, batch->vertex_count, batch->indices, batch->index_count,
                        sizeof *batch->indices);
}

void display_present(void) { SDL_RenderPresent(renderer); }
