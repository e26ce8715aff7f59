// What a frame holds and what the C takes to draw it, all through each room's solution.
// usage: bench-draw [ROOM]...

#include "../support/game.h"
#include "draw/output/raster.h"
#include "draw/scene.h"
#include "replay/proof.h"
#include "timing.h"

#include <stdio.h>
#include <string.h>

enum { TICKS_APART = 7, MOST_FRAMES = 4096, MOST_ROOMS = 256 };
enum { QUADS, SCREENS, BUILD, RASTER, FIGURES };

static const camera_input_t INPUT = {{1280, 720}};

static game_t game;
static scene_t scene;
static raster_t raster;
static double frames[FIGURES][MOST_FRAMES], rooms[FIGURES][MOST_ROOMS];
static int frame_count, room_count;
static double outside_build;

// Of the part that is on the screen.
static double area_of_quad(const quad_t *quad) {
  double twice = 0;
  area_t whole = {0, 0, INPUT.screen.x, INPUT.screen.y};
  for (int i = 0; i < QUAD; i++) {
    point_t a = quad->corners[i].at;
    point_t b = quad->corners[(i + 1) % QUAD].at;
    twice += a.x * b.y - b.x * a.y;
  }
  area_t bounds = quad_bounds(quad);
  area_t shares = area_shares(bounds, area_intersection(bounds, whole));
  return twice != 0 ? fabs(twice) / 2 * (shares.right - shares.left) * (shares.bottom - shares.top)
                    : 0;
}

static void submit(const batch_t *batch) {
  double start = microseconds();
  raster_draw(&raster, batch);
  frames[RASTER][frame_count] += microseconds() - start;
  frames[QUADS][frame_count] += batch->count;
  for (int i = 0; i < batch->count; i++) {
    frames[SCREENS][frame_count] +=
        area_of_quad(&batch->quads[i]) / INPUT.screen.x / INPUT.screen.y;
  }
  outside_build += microseconds() - start;
}

// Inked all over, which is the slowest that a sheet can be.
static void make_sheets(void) {
  for (atlas_slot_t slot = 0; slot < ATLAS_COUNT; slot++) {
    const atlas_t *atlas = &scene.art.atlases[slot];
    for (int i = 0; i < (slot == ATLAS_PLAY ? 1 : atlas->sprite_count); i++) {
      rect_t box = atlas_sheet_box(atlas, &atlas->sprites[i]);
      int density = slot == ATLAS_PLAY ? 2 : 1;
      bitmap_t *sheet = &raster.sheets[atlas->sprites[i].sheet];
      raster_drop_sheet(&raster, atlas->sprites[i].sheet);
      *sheet = bitmap_make(density * box.w, density * box.h);
      memset(sheet->pixels, 128, sizeof(ink_t) * (size_t)(sheet->width * sheet->height));
    }
  }
}

static void draw_frame(const room_view_t *view) {
  for (int figure = 0; figure < FIGURES; figure++) {
    frames[figure][frame_count] = 0;
  }
  outside_build = 0;
  changes_forget(&raster.changes);
  double start = microseconds();
  scene_draw(&scene, view, 0.5F, INPUT.screen, &(point_t){900, 200});
  frames[BUILD][frame_count++] = microseconds() - start - outside_build;
}

static void play(const replay_t *replay) {
  room_start(SHOWN.now, SHOWN.stage, conditions_resolve(&replay->conditions, SHOWN.stage));
  game_prepare_scene(&game, &scene, INPUT);
  make_sheets();
  frame_count = 0;
  for (const input_run_t *run = replay->runs; run < replay->runs + replay->run_count; run++) {
    for (int i = 0; i < run->ticks && frame_count < MOST_FRAMES; i++) {
      room_copy(SHOWN.before, SHOWN.now, SHOWN.stage);
      room_step(SHOWN.now, SHOWN.stage, &run->input, &SHOWN.events);
      room_view_t view = game_room_view(&game);
      scene_step(&scene, &view, INPUT);
      if (SHOWN.now->tick % TICKS_APART == 0) {
        draw_frame(&view);
      }
    }
  }
}

static void print_row(const char *name, const double figures[FIGURES]) {
  printf("%-17s %7.0f %15.2f %10.1f %14.0f\n", name, figures[QUADS], figures[SCREENS],
         figures[BUILD], figures[RASTER]);
}

static void measure(const char *id) {
  arena_t arena = {0};
  source_t source;
  solution_t solution = {0};
  proof_t proof = {0};
  game_practise(&game, id);
  if (source_read(&source, asset_path("assets", "solutions/", id).text, &arena, &game.problems) &&
      solution_parse(&solution, source, &game.problems) &&
      proof_play(&proof, solution.scripts, SHOWN.stage, (extras_t){0}, &game.problems)) {
    play(&proof.replay);
    double medians[FIGURES];
    for (int figure = 0; figure < FIGURES; figure++) {
      rooms[figure][room_count] = medians[figure] = median_of(frames[figure], frame_count);
    }
    room_count++;
    print_row(id, medians);
  }
  replay_free(&proof.replay);
  solution_free(&solution);
  arena_free(&arena);
}

int main(int count, char **words) {
  game_start(&game, "build/assets");
  scene.painter.submit = submit;
  raster_resize(&raster, point_floor(INPUT.screen));
  puts("\nmedian frame        quads  screens filled  quads, µs  CPU, whole, µs");
  for (int i = 1; i < count; i++) {
    measure(words[i]);
  }
  const world_t *world = &game.campaign.world;
  for (int zone = 0; zone < world->zone_count && count == 1; zone++) {
    for (int room = 0; room < world->zones[zone].rooms.count; room++) {
      measure(world->zones[zone].rooms.names[room]);
    }
  }
  double medians[FIGURES];
  double worst[FIGURES];
  for (int figure = 0; figure < FIGURES && room_count; figure++) {
    medians[figure] = median_of(rooms[figure], room_count);
    worst[figure] = rooms[figure][room_count - 1];
  }
  if (room_count) {
    print_row("the median room", medians);
    print_row("the worst", worst);
  }
  printf("Target: 1.5 screens filled.\n%s\n", game.problems.text);
  return game.problems.count > 0;
}
