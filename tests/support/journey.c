// Plays a new game to its end, and prints a line for each run: {to, replay}. The last line is the
// save. usage: journey [everything]

#include "playthrough.h"

#include <stdio.h>
#include <stdlib.h>

static game_t game;

static void print_run(const script_t *run) {
  char *json = replay_write(&SHOWN.replay);
  const stage_t *stage = SHOWN.stage;
  printf("{\"to\":\"%s\",\"replay\":%s}\n",
         KIND_NAMES[stage->things[stage_find_thing(stage, run->to)].kind], json);
  free(json);
}

int main(int count, char **arguments) {
  (void)arguments;
  game_start(&game, "build/assets");
  game_new(&game);
  bool finished = playthrough_go(&(playthrough_t){&game, .each_run = print_run}, NULL, count > 1);
  puts(save_to_continue(&game));
  fputs(game.problems.text, stderr);
  game_free(&game);
  return !finished;
}
