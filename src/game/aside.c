#include "game/aside.h"

#include <stdlib.h>

struct aside {
  visit_t visit;
  progress_t progress;
  notices_t notices;
  saving_t saving;
  source_t draft;
  int leaving;
};

const progress_t *aside_progress(const game_t *game) {
  return game->speedrun.aside ? &game->speedrun.aside->progress : &game->progress;
}

const visit_t *aside_visit(const game_t *game) {
  return game->speedrun.aside ? &game->speedrun.aside->visit : &game->visit;
}

source_t aside_draft(const game_t *game) {
  return game->speedrun.aside ? game->speedrun.aside->draft : game->draft;
}

static void set_aside(game_t *game) {
  aside_t *aside = game->speedrun.aside = memory_take(sizeof *aside);
  *aside = (aside_t){game->visit,  game->progress, game->notices,
                     game->saving, game->draft,    game->leaving};
  game->visit = (visit_t){.serial = game->visit.serial};
  game->progress = (progress_t){0};
  game->notices.count = 0;
  game->saving = SAVING_NEVER;
  game->draft = (source_t){0};
  game->leaving = 0;
}

void aside_begin_visit(game_t *game, stage_t *stage, room_start_t start) {
  if (!game->speedrun.aside) {
    set_aside(game);
  }
  progress_reset(&game->progress, stage->id);
  progress_move(&game->progress, stage->id, stage->things[start.entrance].id);
  visit_begin(&game->visit, stage, start);
  game->visit.uncovered = true;
  game->visit.flow = FLOW_STILL;
}

void aside_take_back(game_t *game) {
  aside_t *aside = game->speedrun.aside;
  if (!aside) {
    return;
  }
  visit_end(&game->visit);
  progress_free(&game->progress);
  aside->visit.serial = game->visit.serial;
  game->visit = aside->visit;
  game->progress = aside->progress;
  game->notices = aside->notices;
  game->saving = aside->saving;
  game->draft = aside->draft;
  game->leaving = aside->leaving;
  free(aside);
  game->speedrun.aside = NULL;
}

void aside_drop(game_t *game) {
  aside_t *aside = game->speedrun.aside;
  if (aside) {
    visit_end(&aside->visit);
    progress_free(&aside->progress);
    free(aside);
    game->speedrun.aside = NULL;
  }
}
