// Going from bench to bench.

#include "game/game.h"

static bool is_at_bench(const visit_t *visit) {
  EACH_OF_KIND (bench, visit->stage, KIND_BENCH) {
    if (rect_overlaps(visit->stage->things[bench].box, visit->now->player.body.box)) {
      return true;
    }
  }
  return false;
}

bool game_can_travel(const game_t *game, const char *room) {
  names_t benches = game->progress.benches;
  int place = names_find(benches, room);
  return place != NONE && !game->draft.text && world_find_room(&game->world, room) != NONE &&
         (place == benches.count - 1 || is_at_bench(&game->visit));
}

void game_travel(game_t *game, const char *room) {
  bool playing =
      game->screen == SCREEN_PLAY || game->screen == SCREEN_PAUSE || game->screen == SCREEN_MAP;
  if (playing && game_can_travel(game, room) && game_finish_reading(game)) {
    const stage_t *stage = game->world_graph.rooms[world_find_room(&game->world, room)].stage;
    range_t benches = stage->kinds[KIND_BENCH];
    game_log_unheard(game);
    progress_move(&game->progress, room, benches.count ? stage->things[benches.first].id : "");
    game_enter_room(game);
    game_save(game);
  }
}

void game_return_to_bench(game_t *game) {
  names_t benches = game->progress.benches;
  if (benches.count) {
    game_travel(game, benches.names[benches.count - 1]);
  }
}
