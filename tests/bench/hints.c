// How often a hint finds a way on, and how soon, in every puzzle room and off its solution.
// usage: bench-hints [STATES OF EACH KIND IN A ROOM] [search]

#include "../support/stray.h"
#include "cli/search/crew.h"
#include "session/assists/hint_search.h"
#include "timing.h"

#include <stdio.h>
#include <string.h>

enum { MOST_STATES = 4096, SEEDS_A_STATE = 8 };

#define FRAME_MS (1000.0 / 60)

static game_t game;

typedef struct {
  int states, joined, searched, within_a_second;
  double waits[MOST_STATES]; // in ms, of those that were found
} tally_t;

// What the page's worker does, but for its start, and on one core.
static void search(void) {
  char *job = hint_search_job(&game.own);
  cJSON *answer = cJSON_Parse(tool_run(job));
  free(job);
  if (cJSON_HasObjectItem(answer, "isOpen")) {
    while (crew_brief(1) && crew_work()) {
      crew_gather();
    }
    cJSON_Delete(answer);
    answer = cJSON_Parse(crew_finish());
  }
  bool found = cJSON_IsTrue(cJSON_GetObjectItem(answer, "found"));
  game_take_solution(&game, hint_search_ticket(&game.own),
                     found ? cJSON_GetStringValue(cJSON_GetObjectItem(answer, "solution")) : "");
  if (found != (SHOWN.hint.phase == HINT_STEP) || cJSON_GetObjectItem(answer, "problems")->child) {
    fprintf(stderr, "%s: the solver's answer was of no use\n", SHOWN.stage->id);
  }
  cJSON_Delete(answer);
}

// Joining does a slice of its work in each frame, so a wait is never less than those frames. Here
// the solver begins only when joining has given up, which is later than in the game.
static bool measure(tally_t *tally, bool searches) {
  double began = microseconds();
  double frames_ms = ask_for_step(&game) * FRAME_MS;
  double wait = (microseconds() - began) / 1000;
  wait = wait > frames_ms ? wait : frames_ms;
  bool is_joined = SHOWN.hint.phase == HINT_STEP;
  if (!is_joined && searches) {
    began = microseconds();
    search();
    wait += (microseconds() - began) / 1000;
  }
  tally->states++;
  if (SHOWN.hint.phase == HINT_STEP) {
    tally->waits[tally->joined + tally->searched] = wait;
    tally->joined += is_joined;
    tally->searched += !is_joined;
    tally->within_a_second += wait <= 1000;
  }
  return SHOWN.hint.phase == HINT_STEP;
}

static void measure_room(tally_t *tally, const char *id, stray_t how, int states, bool searches) {
  int lost = 0;
  int done = 0;
  for (int seed = 0; done < states && seed < SEEDS_A_STATE * states; seed++) {
    if (tally->states < MOST_STATES && stray(&game, id, how, (uint32_t)seed)) {
      lost += !measure(tally, searches);
      done++;
    }
  }
  if (lost) {
    fprintf(stderr, "no way on: %s, %s, %d of %d\n", id, STRAY_NAMES[how], lost, done);
  }
}

int main(int count, char **arguments) {
  static tally_t tally;
  int states = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 2;
  bool searches = count > 2 && strcmp(arguments[2], "search") == 0;
  game_start(&game, "build/assets");
  puts("\nA hint's first step, and the wait for those that were found (in ms)\n"
       "from        states  joined  searched  none  within 1 s  median    95%   worst");
  for (stray_t how = 0; how < STRAY_COUNT; how++) {
    tally = (tally_t){0};
    for (int i = 0; i < game.campaign.world.room_count; i++) {
      const char *id = game.campaign.world.rooms[i].id;
      if (puzzle_of(&game, id)) {
        measure_room(&tally, id, how, how == STRAY_NOWHERE ? 1 : states, searches);
      }
    }
    int found = tally.joined + tally.searched;
    double median = median_of(tally.waits, found);
    printf("%-10s %7d %7d %9d %5d %11d %7.0f %6.0f %7.0f\n", STRAY_NAMES[how], tally.states,
           tally.joined, tally.searched, tally.states - found, tally.within_a_second, median,
           tally.waits[found * 95 / 100], tally.waits[int_max(found - 1, 0)]);
  }
  game_free(&game);
}
