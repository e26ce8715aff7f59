// What rewinding and seeking cost, in wasm.

#include "../support/game.h"
#include "timing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLAYED = 120 * TICKS_PER_SECOND, REWOUND = 30 * TICKS_PER_SECOND, SEEKS = 50 };
enum { ROUNDS = 3, COLUMNS = 40, ROWS = 60, DISPENSERS = 36 };

static game_t game;

// Each piece of work is done in every round, and its quickest time is kept.
typedef struct {
  double times[PLAYED];
  int count;
} timing_t;

static void note(timing_t *timing, int index, double began) {
  double took = microseconds() - began;
  timing->times[index] = index < timing->count ? fmin(timing->times[index], took) : took;
  timing->count = int_max(timing->count, index + 1);
}

static void report(timing_t *timing) {
  double total = 0;
  double worst = 0;
  for (int i = 0; i < timing->count; i++) {
    total += timing->times[i];
    worst = fmax(worst, timing->times[i]);
  }
  printf(" %8.1f %7.0f", total / timing->count, worst);
  timing->count = 0;
}

// A tall room in which it rains about a thousand blobs of water.
static void open_downpour(void) {
  cJSON *stage = cJSON_Parse("{\"version\":1,\"id\":\"downpour\",\"grid\":[],"
                             "\"things\":[{\"kind\":\"start\",\"id\":\"s\",\"at\":[2,58]}]}");
  for (int row = 0; row < ROWS; row++) {
    char cells[COLUMNS + 1] = {0};
    memset(cells, row % (ROWS - 1) ? '.' : '#', COLUMNS);
    cells[0] = cells[COLUMNS - 1] = '#';
    cJSON_AddItemToArray(cJSON_GetObjectItem(stage, "grid"), cJSON_CreateString(cells));
  }
  for (int i = 0; i < DISPENSERS; i++) {
    cJSON *thing = cJSON_Parse("{\"kind\":\"gel-dispenser\",\"gel\":\"water\",\"every\":4}");
    cJSON_AddItemToObject(thing, "at", cJSON_CreateIntArray((int[]){2 + i, 1}, 2));
    cJSON_AddItemToArray(cJSON_GetObjectItem(stage, "things"), thing);
  }
  char *text = json_finish(stage);
  game_open_stage(&game, source_of_text("downpour", text));
  free(text);
}

static timing_t forward, back, seek;

// Returns the bytes that rewinding was holding.
static size_t play_rewind_and_seek(void) {
  if (game_screen(&game) != SCREEN_PLAY) {
    fputs(game.problems.text, stderr);
    exit(1);
  }
  for (int tick = 0; tick < PLAYED; tick++) {
    double began = microseconds();
    game_tick(&game, (input_t){tick / 20 % 2 ? -1 : 1, tick / 30 % 2 ? INPUT_JUMP : 0, 0, 0});
    note(&forward, tick, began);
  }
  size_t bytes = timeline_bytes(&SHOWN.timeline);
  assists_set_rewinding(game_session(&game), true);
  for (int tick = 0; tick < REWOUND; tick++) {
    double began = microseconds();
    game_tick(&game, (input_t){0});
    note(&back, tick, began);
  }
  assists_set_rewinding(game_session(&game), false);
  game_pause(&game);
  game_show_trials(&game);
  game_watch_this_room(&game);
  for (int i = 0; i < SEEKS; i++) {
    double began = microseconds();
    game_seek_replay(&game, i * 2053 % (PLAYED - REWOUND));
    note(&seek, i, began);
  }
  return bytes;
}

// A room of the world, or else the downpour.
static void measure(const char *room) {
  size_t bytes = 0;
  for (int round = 0; round < ROUNDS; round++) {
    if (room) {
      game_practise(&game, room);
    } else {
      open_downpour();
    }
    bytes = play_rewind_and_seek();
  }
  printf("%-12s %11d %6zu", SHOWN.stage->id, game.own.room.now->projectile_count, bytes / 1024);
  report(&forward);
  report(&back);
  report(&seek);
  puts("");
}

int main(void) {
  game_start(&game, "build/assets");
  puts("\nTwo minutes of play, 30 s rewound, and seeks in the rest (mean and worst, in µs)\n"
       "room         projectiles     KB     tick   worst   rewind   worst     seek   worst");
  measure("paper-01");
  measure("sample-gels");
  measure(NULL);
  game_free(&game);
}
