// What rewinding, seeking and choosing a hint cost, in wasm.

#include "game/assists.h"
#include "game/speedrun.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { PLAYED = 120 * TICKS_PER_SECOND, REWOUND = 30 * TICKS_PER_SECOND, SEEKS = 200 };
enum { COLUMNS = 40, ROWS = 60, DISPENSERS = 36 };

static game_t game;

typedef struct {
  double total, worst;
  int count;
} timing_t;

static double microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

#define TIME(timing, work)                                                                         \
  do {                                                                                             \
    double began = microseconds();                                                                 \
    work;                                                                                          \
    double took = microseconds() - began;                                                          \
    (timing).total += took;                                                                        \
    (timing).worst = took > (timing).worst ? took : (timing).worst;                                \
    (timing).count++;                                                                              \
  } while (0)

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

static void measure(void) {
  if (game.screen != SCREEN_PLAY) {
    fputs(game.problems.text, stderr);
    exit(1);
  }
  timing_t forward = {0};
  timing_t back = {0};
  timing_t seek = {0};
  for (int tick = 0; tick < PLAYED; tick++) {
    input_t input = {tick / 20 % 2 ? -1 : 1, tick / 30 % 2 ? INPUT_JUMP : 0, 0, 0};
    TIME(forward, game_tick(&game, input));
  }
  printf("%-15s %11d %9zu", game.visit.stage->id, game.visit.now->projectile_count,
         timeline_bytes(&game.visit.timeline) / 1024);
  game_set_rewinding(&game, true);
  for (int tick = 0; tick < REWOUND; tick++) {
    TIME(back, game_tick(&game, (input_t){0}));
  }
  game_set_rewinding(&game, false);
  game_pause(&game);
  game_show_trials(&game);
  game_watch_this_room(&game);
  for (int i = 0; i < SEEKS; i++) {
    TIME(seek, game_seek_replay(&game, i * 2053 % (PLAYED - REWOUND)));
  }
  printf(" %8.1f %8.1f %8.0f %8.0f %8.0f\n", forward.total / forward.count, back.total / back.count,
         back.worst, seek.total / seek.count, seek.worst);
}

int main(void) {
  game_start(&game, "build/assets");
  printf("\nTwo minutes of play, 30 s rewound, and seeks in the rest (µs)\n"
         "room            projectiles memory KB     tick   rewind    worst     seek    worst\n");
  game_practise(&game, "paper-01");
  measure();
  game_practise(&game, "sample-gels");
  measure();
  open_downpour();
  measure();

  timing_t hint = {0};
  for (int room = 0; room < game.world.room_count; room++) {
    game_practise(&game, game.world.rooms[room].id);
    TIME(hint, game_ask_hint(&game));
  }
  printf("choosing a hint, over every room: %.0f µs, worst %.0f\n", hint.total / hint.count,
         hint.worst);
  game_free(&game);
}
