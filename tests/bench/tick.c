// What the C costs by itself, in wasm: a tick, a frame's geometry, and loading a stage.

#include "../support/game.h"
#include "draw/scene.h"
#include "replay/proof.h"
#include "sim/physics/projectile.h"
#include "timing.h"
#include "workbook/plan.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 21, TICKS = 20000, FRAMES = 200, PATH_SIZE = 128 };

static game_t game;
static scene_t scene;
static problems_t problems;
static int vertices;

// The median microseconds for one of the units of work that `run` says it did.
static double median(int (*run)(const void *subject), const void *subject) {
  double times[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    double start = microseconds();
    int units = run(subject);
    times[round] = (microseconds() - start) / units;
  }
  return median_of(times, ROUNDS);
}

static int play_replay(const void *subject) {
  const replay_t *replay = subject;
  const stage_t *stage = SHOWN.stage;
  room_t *room = SHOWN.now;
  room_start_t start = conditions_resolve(&replay->conditions, stage);
  events_t events;
  int ticks = 0;
  for (; ticks < TICKS; ticks += replay->ticks) {
    room_start(room, stage, start);
    for (const input_run_t *run = replay->runs; run < replay->runs + replay->run_count; run++) {
      for (int i = 0; i < run->ticks; i++) {
        room_step(room, stage, &run->input, &events);
      }
    }
  }
  return ticks;
}

static void count_vertices(const batch_t *batch) { vertices += QUAD * batch->count; }

static int draw_frames(const void *subject) {
  const camera_input_t *input = subject;
  vertices = 0;
  for (int frame = 0; frame < FRAMES; frame++) {
    scene_draw(&scene, (room_view_t[]){game_room_view(&game)}, 0.5F, input->screen,
               &(point_t){900, 200});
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

typedef struct {
  double tick, frame;
} cost_t;

// Plays the solution of `id` in the stage that `source` holds, and prints a row.
static cost_t measure(const char *id, source_t source) {
  static const camera_input_t CAMERA_INPUT = {{1280, 720}, false, false};
  arena_t arena = {0};
  solution_t solution = {0};
  proof_t proof = {0};
  cost_t cost = {0};
  stage_t *stage = stage_parse(source, &problems);
  if (stage) {
    room_session_begin(&SHOWN, stage, (room_start_t){0});
  }
  if (stage && solution_parse(&solution, read_asset(&arena, "solutions", id), &problems) &&
      proof_play(&proof, solution.scripts, stage, (extras_t){0}, &problems)) {
    cost.tick = median(play_replay, &proof.replay);
    room_copy(SHOWN.before, SHOWN.now, stage);
    game_prepare_scene(&game, &scene, CAMERA_INPUT); // at the solution's end, with its portals open
    cost.frame = median(draw_frames, &CAMERA_INPUT);
    printf("%-17s %3d x %-3d %8.3f %12.1f %9d %10.0f\n", id, stage->columns, stage->rows, cost.tick,
           cost.frame, vertices / FRAMES, median(load_stage, &source));
  }
  replay_free(&proof.replay);
  solution_free(&solution);
  arena_free(&arena);
  return cost;
}

static cost_t measure_room(const char *id) {
  arena_t arena = {0};
  cost_t cost = measure(id, read_asset(&arena, "stages", id));
  arena_free(&arena);
  return cost;
}

// The room in a corner of the largest grid, the rest of which repeats its terrain.
static void compare_with_largest(const char *id) {
  arena_t arena = {0};
  cJSON *json = cJSON_Parse(read_asset(&arena, "stages", id).text);
  const cJSON *small = cJSON_GetObjectItem(json, "grid");
  cJSON *large = cJSON_CreateArray();
  int rows = cJSON_GetArraySize(small);
  for (int row = 0; row < STAGE_MAX_SIDE; row++) {
    const char *pattern = cJSON_GetArrayItem(small, row % rows)->valuestring;
    int columns = (int)strlen(pattern);
    char text[STAGE_MAX_SIDE + 1] = "";
    for (int column = 0; column < STAGE_MAX_SIDE; column++) {
      char symbol = pattern[column % columns];
      bool copied = row >= rows || column >= columns;
      int plain = copied && (isalpha(symbol) || symbol == '/') ? '.' : symbol;
      text[column] = (char)(column == columns ? '#' : plain);
    }
    cJSON_AddItemToArray(large, cJSON_CreateString(text));
  }
  cJSON_ReplaceItemInObject(json, "grid", large);
  char *text = json_finish(json);
  cost_t one = measure_room(id);
  cost_t many = measure(id, source_of_text(id, text));
  printf("%-27s %7.2fx %11.2fx\n", "  largest against its own", many.tick / one.tick,
         many.frame / one.frame);
  free(text);
  arena_free(&arena);
}

// The player runs and jumps through a spray of bullets that is kept at one number.
static int dodge_bullets(const void *subject) {
  int count = *(const int *)subject;
  room_t *room = SHOWN.now;
  events_t events = {0};
  sim_t sim = {SHOWN.stage, room, &events};
  for (int tick = 0; tick < TICKS / 10; tick++) {
    for (int shot = tick; room->projectile_count < count; shot += 7) {
      projectile_fire_bullet(
          &sim, (vec_t){1300, 300},
          (vec_t){FIXED(0.4) * (shot % 37 - 18), FIXED(0.3) * (shot % 41 - 20) + 1});
    }
    room->players[0].invulnerable = INVULNERABLE_TICKS;
    room_step(room, sim.stage,
              &(input_t){tick / 60 % 2 ? -1 : 1, tick / 30 % 2 ? INPUT_JUMP : 0, 0, 0}, &events);
  }
  return TICKS / 10;
}

static void measure_bullets(void) {
  static const int COUNTS[] = {60, 250, 1000};
  printf("\nbullets  tick µs  ns a bullet  (in sample-enemies, with its three enemies)\n");
  for (int i = 0; i < COUNT_OF(COUNTS); i++) {
    game_practise(&game, "sample-enemies");
    SHOWN.now->players[0].body.box.x = 26 * CELL;
    double tick = median(dodge_bullets, &COUNTS[i]);
    printf("%7d %8.2f %12.1f\n", COUNTS[i], tick, 1000 * tick / COUNTS[i]);
  }
}

static int compile_stage(const void *subject) {
  arena_t arena = {0};
  plan_t plan;
  stage_t *stage = stage_parse(*(const source_t *)subject, &problems);
  plan_of_stage(&plan, stage, &arena);
  free(json_finish(plan_compile(&plan)));
  arena_free(&arena);
  stage_free(stage);
  return 1;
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
  printf("%-17s %3d x %-3d %8.0f %12.0f\n", source.name, side, side, median(load_stage, &source),
         median(compile_stage, &source));
  free(text);
}

int main(void) {
  game_start(&game, "build/assets");
  scene.painter.submit = count_vertices;
  printf("room                  cells  tick µs  geometry µs  vertices    load µs\n");
  for (int zone = 0; zone < game.campaign.world.zone_count; zone++) {
    for (int room = 0; room < game.campaign.world.zones[zone].rooms.count; room++) {
      measure_room(game.campaign.world.zones[zone].rooms.names[room]);
    }
  }
  for (int i = 0; i < game.campaign.world.samples.count; i++) {
    measure_room(game.campaign.world.samples.names[i]);
  }
  compare_with_largest("paper-05");
  compare_with_largest("sample-enemies");
  arena_t arena = {0};
  source_t screen = read_asset(&arena, "stages", "paper-05");
  printf("\nstage                 cells  load µs  and print µs\n%-17s  32 x 18  %8.0f %12.0f\n",
         "paper-05", median(load_stage, &screen), median(compile_stage, &screen));
  arena_free(&arena);
  measure_checkerboard(64);
  measure_checkerboard(128);
  measure_checkerboard(STAGE_MAX_SIDE);
  measure_bullets();
  printf("Targets: a tick in 0.4 µs in a one-screen room and 2.7 µs with 60 bullets; the largest "
         "room at most 1.5x.\n%s\n",
         problems.text);
  return problems.count > 0;
}
