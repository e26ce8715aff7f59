#include "app/display.h"

#include "app/page.h"
#include "base/fields.h"
#include "draw/paint/camera.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

CAUSE(cannot_draw, (const char *, reason))

enum { LARGEST_SIDE = 6144, RESIZE_SETTLES_MS = 200 };

typedef struct {
  SDL_Texture *shown, *arriving;
  char name[NAME_SIZE]; // of the last one asked for
  vec_t size;
  float share; // of `shown`, from the top, that has been filled
} texture_t;

static SDL_Window *window;
static SDL_Renderer *renderer;
static bool is_ready;
static bool has_webgl; // without it SDL draws in software, which has no premultiplied alpha
static int largest_side;
static texture_t textures[ATLAS_COUNT];
static float last_scale;
static double rescaled_at;

void display_lose(void) { is_ready = false; }

bool display_reset(problems_t *problems) {
  is_ready = false;
  if (renderer) {
    SDL_DestroyRenderer(renderer); // and its textures
  }
  memset(textures, 0, sizeof textures);
  // Without PRESENTVSYNC, SDL would turn the main loop into setTimeout(0).
  renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
  SDL_RendererInfo info;
  if (!renderer || SDL_GetRendererInfo(renderer, &info) != 0) {
    problems_add(problems, "SDL", WHOLE_FILE, cause_cannot_draw(SDL_GetError()));
    return false;
  }
  has_webgl = info.flags & SDL_RENDERER_ACCELERATED;
  largest_side =
      info.max_texture_width ? int_min(info.max_texture_width, LARGEST_SIDE) : LARGEST_SIDE;
  is_ready = true;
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

static void request(atlas_slot_t slot, const atlas_t *atlas, vec_t size, float share) {
  texture_t *texture = &textures[slot];
  if (texture->arriving) {
    SDL_DestroyTexture(texture->arriving);
  }
  if (texture->shown && strcmp(texture->name, atlas->name) != 0) {
    SDL_DestroyTexture(texture->shown);
    texture->shown = NULL;
  }
  texture->arriving =
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_STATIC, size.x, size.y);
  SDL_BlendMode over = SDL_ComposeCustomBlendMode(
      SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
      SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
  SDL_SetTextureBlendMode(texture->arriving, has_webgl ? over : SDL_BLENDMODE_BLEND);
  snprintf(texture->name, sizeof texture->name, "%s", atlas->name);
  texture->size = size;
  page_rasterise((int)slot, atlas->name, size.x, size.y, share);
}

bool display_has_atlases(const atlas_t atlases[ATLAS_COUNT], float zone_share, double now_ms) {
  if (!is_ready) {
    return false;
  }
  float scale = camera_scale(display_size());
  rescaled_at = scale == last_scale ? rescaled_at : now_ms;
  last_scale = scale;
  bool ready = true;
  for (atlas_slot_t slot = 0; slot < ATLAS_COUNT; slot++) {
    const atlas_t *atlas = &atlases[slot];
    float fineness = slot == ATLAS_PLAY ? (float)PLAY_FINENESS : (float)ZONE_FINENESS;
    float most = (float)largest_side / (float)int_max(atlas->size.x, atlas->size.y);
    vec_t size =
        point_floor(point_scale(point_of(atlas->size), clamp(scale * fineness, 0.25F, most)));
    float share = slot == ATLAS_ZONE ? zone_share : 1;
    bool blurred =
        !vec_equal(size, textures[slot].size) && now_ms - rescaled_at > RESIZE_SETTLES_MS;
    if (blurred || strcmp(textures[slot].name, atlas->name) != 0) {
      request(slot, atlas, size, blurred && textures[slot].shown ? 1 : share);
    }
    ready = ready && textures[slot].shown && textures[slot].share >= share;
  }
  return ready;
}

// NULL if the context has been lost since it was asked for.
static SDL_Texture *being_filled(atlas_slot_t slot) {
  return textures[slot].arriving ? textures[slot].arriving : textures[slot].shown;
}

bool display_bind_atlas(atlas_slot_t slot) {
  return SDL_GL_BindTexture(being_filled(slot), NULL, NULL) == 0;
}

void display_fill_atlas(atlas_slot_t slot, rect_t part, const ink_t *pixels) {
  SDL_UpdateTexture(being_filled(slot), &(SDL_Rect){part.x, part.y, part.w, part.h}, pixels,
                    part.w * (int)sizeof *pixels);
}

void display_show_atlas(atlas_slot_t slot, float share) {
  texture_t *texture = &textures[slot];
  if (texture->shown && texture->arriving) {
    SDL_DestroyTexture(texture->shown);
  }
  texture->shown = being_filled(slot);
  texture->share = share;
  texture->arriving = NULL;
}

// As the textures are, so that smooth scaling leaves no dark rim round a sprite.
static SDL_Color premultiplied(ink_t ink) {
  int alpha = (has_webgl ? ink.a : UINT8_MAX) + 1;
  return (SDL_Color){(Uint8)(ink.r * alpha >> 8), (Uint8)(ink.g * alpha >> 8),
                     (Uint8)(ink.b * alpha >> 8), ink.a};
}

void display_submit(const batch_t *batch) {
  static SDL_Color colours[BATCH_VERTICES];
  const vertex_t *first = batch->vertices;
  for (int i = 0; i < batch->vertex_count; i++) {
    colours[i] = premultiplied(first[i].ink);
  }
  SDL_RenderGeometryRaw(renderer, textures[batch->slot].shown, &first->at.x, sizeof *first, colours,
                        sizeof *colours, &first->texture.x, sizeof *first, batch->vertex_count,
                        batch->indices, batch->index_count, sizeof *batch->indices);
}

void display_present(void) { SDL_RenderPresent(renderer); }
