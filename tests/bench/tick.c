// What the C costs by itself, in wasm: a tick, a frame's geometry, and loading a stage.

#include "draw/scene.h"
#include "replay/controller.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROUNDS = 21, TICKS = 20000, FRAMES = 200, PATH_SIZE = 128 };

static game_t game;
static scene_t scene;
static problems_t problems;
static int vertices;

static double microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// The median microseconds for one of the units of work that `run` says it did.
static double median(int (*run)(const void *subject), const void *subject) {
  double times[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    double start = microseconds();
    int units = run(subject);
    times[round] = (microseconds() - start) / units;
  }
  qsort(times, ROUNDS, sizeof *times, ascending);
  return times[ROUNDS / 2];
}

static int play_replay(const void *subject) {
  const replay_t *replay = subject;
  const stage_t *stage = game.visit.stage;
  room_t *room = game.visit.now;
  room_start_t start = conditions_resolve(&replay->conditions, stage);
  events_t events;
  int ticks = 0;
  for (; ticks < TICKS; ticks += replay->ticks) {
    room_start(room, stage, start);
    for (const input_run_t *run = replay->runs; run < replay->runs + replay->run_count; run++) {
      for (int i = 0; i < run->ticks; i++) {
        room_step(room, stage, run->input, &events);
      }
    }
  }
  return ticks;
}

static void count_vertices(const batch_t *batch) { vertices += batch->vertex_count; }

static int draw_frames(const void *subject) {
  const camera_wish_t *wish = subject;
  vertices = 0;
  for (int frame = 0; frame < FRAMES; frame++) {
    scene_draw(&scene, &game, 0.5F, wish->screen, &(point_t){900, 200});
  }
  return FRAMES;
}

static int load_stage(const void *subject) {
  stage_free(stage_parse(*(const source_t *)subject, &problems));
  return 1;
}

static source_t read_asset(arena_t *arena, const char *folder, const char *id) {
  char path[PATH_SIZE];
  snprintf(path, sizeof path, "assets/%s/%s.json", folder, id);
  source_t source = source_of_text(id, "");
  source_read(&source, path, arena, &problems);
  return source;
}

static void measure_room(const char *id) {
  static const camera_wish_t WISH = {{1280, 720}, false, false};
  arena_t arena = {0};
  solution_t solution;
  replay_t replay = {0};
  game_practise(&game, id);
  if (solution_parse(&solution, read_asset(&arena, "solutions", id), &problems) &&
      controller_prove(solution.scripts, game.visit.stage, &replay, &problems)) {
    double tick = median(play_replay, &replay);
    scene_prepare(&scene, &game, WISH); // at the solution's end, with its portals open
    double frame = median(draw_frames, &WISH);
    source_t source = read_asset(&arena, "stages", id);
    printf("%-12s %3d x %-3d %8.3f %12.1f %9d %10.0f\n", id, game.visit.stage->columns,
           game.visit.stage->rows, tick, frame, vertices / FRAMES, median(load_stage, &source));
  }
  replay_free(&replay);
  solution_free(&solution);
  arena_free(&arena);
}

// A checkerboard has the most strips and edges that a grid can.
static void measure_checkerboard(int side) {
  char *text = malloc((size_t)(side + 4) * side + PATH_SIZE);
  char *end = text + sprintf(text, "{\"version\":1,\"id\":\"b\",\"things\":[{\"kind\":\"start\","
                                   "\"id\":\"s\",\"at\":[1,1]}],\"grid\":[");
  for (int row = 0; row < side; row++) {
    *end++ = '"';
    for (int column = 0; column < side; column++) {
      *end++ = row > 1 && (row + column) % 2 ? '#' : '.';
    }
    end += sprintf(end, row + 1 < side ? "\"," : "\"]}");
  }
  source_t source = source_of_text("checkerboard", text);
  printf("%-12s %3d x %-3d %42.0f\n", source.name, side, side, median(load_stage, &source));
  free(text);
}

int main(void) {
  game_start(&game, "build/assets");
  scene.painter.submit = count_vertices;
  printf("room             cells  tick µs  geometry µs  vertices    load µs\n");
  for (int zone = 0; zone < game.world.zone_count; zone++) {
    for (int room = 0; room < game.world.zones[zone].rooms.count; room++) {
      measure_room(game.world.zones[zone].rooms.names[room]);
    }
  }
  measure_checkerboard(64);
  measure_checkerboard(STAGE_MAX_SIDE);
  printf("Target: a tick of a one-screen room in 0.4 µs (the classic game: 3.4).\n%s\n",
         problems.text);
  return problems.count > 0;
}
