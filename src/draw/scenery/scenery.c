#include "draw/scenery/scenery.h"

#include "draw/scenery/ribbon.h"

#include <stdlib.h>
#include <string.h>

CAUSE(no_such_art, (const char *, zone), (const char *, name))
CAUSE(no_such_ink, (const char *, zone), (const char *, name))

enum { DIGIT_ADVANCE = 54, SCRAP_PATCH = 320 };

#define DEGREE (TURN / 360)

// The share of the eye's movement that each layer follows.
static const float DEPTHS[SCENERY_LAYERS] = {0.24F, 0.14F, 0.06F, 0, 0};

struct piece {
  const scenery_t *placed;
  const sprite_t *sprite;
  ink_t ink;
  ribbon_t ribbon;
  vec_t shift; // undoes the parallax of being far from the room's middle
};

static rect_t reach_of(const piece_t *piece) {
  const scenery_t *placed = piece->placed;
  if (piece->ribbon.count) {
    return piece->ribbon.bounds;
  }
  float radius = (float)(DIGIT_ADVANCE * (placed->digits ? (int)strlen(placed->digits) + 1 : 0));
  if (piece->sprite) {
    area_t frame = piece->sprite->frame;
    radius = hypotf(greater(-frame.left, frame.right), greater(-frame.top, frame.bottom));
  }
  int side = 2 * ((int)radius * placed->scale / 100 + 1);
  rect_t first = rect_around(placed->at, side, side);
  return rect_union(first, rect_moved(first, vec_scale(placed->step, placed->repeat - 1, 1)));
}

// A piece is where it was placed when the eye is in the middle of its district, so that in a very
// large room parallax does not carry it out of sight.
static vec_t district_shift(const stage_t *stage, rect_t reach, int layer) {
  enum { DISTRICT = 64 * CELL };
  vec_t centre = rect_centre(reach);
  rect_t district = {int_clamp(centre.x, 0, stage->bounds.w - 1) / DISTRICT * DISTRICT,
                     int_clamp(centre.y, 0, stage->bounds.h - 1) / DISTRICT * DISTRICT, DISTRICT,
                     DISTRICT};
  vec_t away =
      vec_sub(rect_centre(stage->bounds), rect_centre(rect_intersection(district, stage->bounds)));
  return point_floor(point_scale(point_of(away), DEPTHS[layer]));
}

static piece_t prepare_piece(const stage_t *stage, int index, const art_t *art, arena_t *arena,
                             problems_t *problems) {
  const scenery_t *placed = &stage->scenery[index];
  const ink_t *ink = placed->art ? &UNTINTED : &art->inks.deep;
  ink = placed->ribbon.count ? &art->inks.light : ink;
  piece_t piece = {placed, placed->art ? art_sprite_named(art, placed->art) : NULL};
  bool found_ink = !placed->ink;
  for (int slot = 0; slot < ATLAS_COUNT; slot++) {
    const ink_t *named = placed->ink ? atlas_ink(&art->atlases[slot], placed->ink) : NULL;
    ink = named ? named : ink;
    found_ink = found_ink || named;
  }
  if (!found_ink || (placed->art && !piece.sprite)) {

    problems_add(problems, stage->file, place_item(WHOLE_FILE, "scenery", index),
                 found_ink ? cause_no_such_art(stage->zone, placed->art)
                           : cause_no_such_ink(stage->zone, placed->ink));
  }
  piece.ink = ink_faded(*ink, (float)placed->opacity / 100);
  piece.ribbon = ribbon_prepare(arena, placed, piece.ink,
                                ink_faded(art->inks.blush, (float)placed->opacity / 100));
  piece.shift = district_shift(stage, reach_of(&piece), placed->layer);
  return piece;
}

bool backdrop_prepare(backdrop_t *backdrop, const stage_t *stage, const art_t *art,
                      problems_t *problems) {
  int earlier_problems = problems->count;
  int count = stage->scenery_count;
  arena_t *arena = &backdrop->arena;
  arena_free(arena);
  piece_t *pieces = ARENA_ARRAY(arena, piece_t, count);
  memset(backdrop->uses_sheet, 0, sizeof backdrop->uses_sheet);
  backdrop->uses_sheet[PLAY_SHEET] = true;
  for (int i = 0; i < count; i++) {
    pieces[i] = prepare_piece(stage, i, art, arena, problems);
    pieces[i].shift = backdrop->flat ? (vec_t){0} : pieces[i].shift;
    if (pieces[i].sprite) {
      backdrop->uses_sheet[pieces[i].sprite->sheet] = true;
    }
  }
  rect_t *boxes = ARENA_ARRAY(arena, rect_t, count);
  for (int layer = 0; layer < SCENERY_LAYERS; layer++) {
    for (int i = 0; i < count; i++) {
      boxes[i] = stage->scenery[i].layer == layer
                     ? rect_moved(reach_of(&pieces[i]), pieces[i].shift)
                     : (rect_t){0};
    }
    backdrop->layers[layer] = buckets_build(arena, stage->bounds, boxes, sizeof *boxes, count);
  }
  backdrop->openings = openings_find(arena, stage);
  backdrop->pieces = pieces;
  backdrop->found = ARENA_ARRAY(arena, int, count);
  return problems->count == earlier_problems;
}

static void draw_piece(const frame_t *frame, const piece_t *piece) {
  const scenery_t *placed = piece->placed;
  if (piece->ribbon.count) {
    draw_ribbon(frame, &piece->ribbon);
    return;
  }
  float scale = (float)placed->scale / 100;
  point_t stretch = {placed->flip ? -scale : scale, scale};
  float turn = (float)placed->turn + (float)placed->spin * frame->idle_time / TICKS_PER_SECOND;
  for (int copy = 0; copy < placed->repeat; copy++) {
    vec_t at = vec_add(placed->at, vec_scale(placed->step, copy, 1));
    float sway =
        placed->sway ? (float)placed->sway * sinf(frame->idle_time / 45 + TURN * scatter(at.x)) : 0;
    transform_t pose = transform_pose(point_of(at), (turn + sway) * DEGREE, stretch);
    if (piece->sprite) {
      paint_posed(frame->painter, piece->sprite, pose, piece->ink);
    }
    for (const char *digit = placed->digits; digit && *digit; digit++) {
      paint_posed(frame->painter, NTH_SPRITE(frame, digit, *digit - '0'), pose, piece->ink);
      pose.shift = transform_apply(&pose, (point_t){DIGIT_ADVANCE, 0});
    }
  }
}

static int by_index(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static void draw_layer(const frame_t *frame, const backdrop_t *backdrop, int layer) {
  point_t shift = point_scale(frame->parallax, backdrop->flat ? 0 : DEPTHS[layer]);
  rect_t visible = rect_moved(frame->visible, point_floor(point_scale(shift, -1)));
  // Without parallax a piece is where it was placed, which may be far from where it is indexed.
  vec_t slack =
      frame->reduced_motion
          ? point_floor(point_scale(point_of(rect_centre(frame->stage->bounds)), DEPTHS[layer]))
          : (vec_t){0};
  int count = 0;
  bool in_order = true;
  BUCKETS_EACH (near, &backdrop->layers[layer], rect_grown(visible, slack.x, slack.y)) {
    in_order = in_order && (!count || backdrop->found[count - 1] < near.item);
    backdrop->found[count++] = near.item;
  }
  if (!in_order) {
    qsort(backdrop->found, (size_t)count, sizeof(int), by_index);
  }
  frame_t shifted = *frame;
  for (int i = 0; i < count; i++) {
    const piece_t *piece = &backdrop->pieces[backdrop->found[i]];
    vec_t own = frame->reduced_motion ? (vec_t){0} : piece->shift;
    draw_state_t saved = painter_transform(
        frame->painter, transform_pose(point_add(shift, point_of(own)), 0, (point_t){1, 1}));
    shifted.visible = rect_moved(visible, vec_scale(own, -1, 1));
    draw_piece(&shifted, piece);
    frame->painter->state = saved;
  }
}

// Each patch of the room has a scrap of its own, a function of time alone.
static void draw_scraps(const frame_t *frame) {
  rect_t view = frame->visible;
  for (int row = floor_div(view.y, SCRAP_PATCH); row * SCRAP_PATCH < rect_bottom(view); row++) {
    for (int column = floor_div(view.x, SCRAP_PATCH); column * SCRAP_PATCH < rect_right(view);
         column++) {
      int seed = row * 131 + column * 7;
      float life = frame->time / (500 + 400 * scatter(seed)) + scatter(seed + 1);
      float fallen = life - floorf(life);
      float flutter = sinf(life * 23);
      point_t at = {((float)column + scatter(seed + 2 + (int)life)) * SCRAP_PATCH + 16 * flutter,
                    ((float)row + fallen) * SCRAP_PATCH};
      paint_posed(frame->painter, SPRITE(frame, scrap),
                  transform_pose(at, flutter, (point_t){0.8F, 0.8F * cosf(life * 31)}),
                  ink_faded(frame->inks->light, 4 * lesser(fallen, 1 - fallen)));
    }
  }
}

static void draw_sky(const frame_t *frame) {
  area_t view = area_of(frame->visible);
  float height = (float)frame->stage->bounds.h;
  view.top = clamp(view.top, 0, height);
  view.bottom = clamp(view.bottom, 0, height);
  const palette_t *inks = frame->inks;
  paint_gradient(frame->painter, view, ink_mix(inks->sky, inks->haze, view.top / height),
                 ink_mix(inks->sky, inks->haze, view.bottom / height));
}

static void draw_layers(const frame_t *frame, const backdrop_t *backdrop, int first, int last) {
  draw_sky(frame);
  for (int layer = first; layer <= last && !frame->high_contrast; layer++) {
    draw_layer(frame, backdrop, layer);
  }
}

void draw_landmarks(const frame_t *frame, const backdrop_t *backdrop) {
  draw_layers(frame, backdrop, 1, 2);
}

bool draw_backdrop(const frame_t *frame, const backdrop_t *backdrop) {
  painter_t *painter = frame->painter;
  windows_t windows;
  bool is_on_mass = openings_in_view(&backdrop->openings, frame, &windows);
  painter->batch.ground = frame->inks->mass;
  painter->state.windows = is_on_mass ? &windows : NULL;
  draw_layers(frame, backdrop, 0, SIGN_LAYER - 1);
  if (frame->detailed && !frame->reduced_motion && !frame->high_contrast) {
    draw_scraps(frame);
  }
  painter->state.windows = NULL;
  return is_on_mass;
}

void draw_signs(const frame_t *frame, const backdrop_t *backdrop) {
  draw_layer(frame, backdrop, SIGN_LAYER);
}
