#include "game/game.h"

#include "game/assists.h"
#include "game/saves.h"
#include "game/speedrun.h"
#include "game/talk.h"

#include <ctype.h>
#include <string.h>

static stage_t *load_stage(game_t *game, const char *folder, const char *name) {

  game->problems = (problems_t){0};
  stage_t *stage = game->draft.text
                       ? stage_parse(pack_room(&game->pack, name, game->draft), &game->problems)
                       : stage_load(asset_path(game->assets, folder, name).text, &game->problems);
  game->screen = stage ? game->screen : SCREEN_ERROR;
  return stage;
}

void game_save(game_t *game) {
  if (game->saving == SAVING_ON) {
    saves_put(game, progress_write(&game->progress));
  }
}

void game_enter_room(game_t *game) {
  if (speedrun_enters_room(game)) {
    return;
  }
  progress_t *progress = &game->progress;
  stage_t *stage = load_stage(game, "stages/", progress->room);
  if (!stage) {
    return;
  }
  room_start_t start = {stage_find_entrance(stage, progress->checkpoint), progress->abilities,
                        stage_flag_bits(stage, progress->flags), game_assists(game)};
  if (start.entrance == NONE) { // the room has been redesigned since this was saved
    start.entrance = stage_find_entrance(stage, NULL);
  }
  start.flags &= ~talk_missed_flags(progress, stage);
  if (game->saving == SAVING_NEVER) {
    start.abilities |= stage->abilities;
    start.flags |= game_is_practice(game) ? stage_cutscene_flags(stage) : 0;
  }
  visit_begin(&game->visit, stage, start);
  game->hurried = NULL;
  game->leaving = 0;
  game->screen = SCREEN_PLAY;
}

static void leave_game(game_t *game) {
  speedrun_leave(game);
  arena_free(&game->draft_arena);
  game->draft = (source_t){0};
  pack_free(&game->pack);
  game->notices.count = 0;
  game->slots.is_open = false;
}

void game_show_title(game_t *game) {
  leave_game(game);
  stage_t *stage = game->world.start ? load_stage(game, "", "title") : NULL;
  if (stage) {
    visit_begin(&game->visit, stage, (room_start_t){stage_find_entrance(stage, NULL), 0, 0});
    game->leaving = 0;
    game->screen = SCREEN_TITLE;
  }
}

void game_start(game_t *game, const char *assets) {
  *game = (game_t){.assets = assets, .screen = SCREEN_ERROR, .settings = settings_default()};
  if (!world_load(&game->world, asset_path(assets, "", "world").text, &game->problems) ||
      !achievements_load(&game->achievements, asset_path(assets, "", "achievements").text,
                         &game->problems)) {
    game->world.start = NULL;
  }
  world_graph_start(&game->world_graph, &game->world);
  game_show_title(game);
}

void game_read_ahead(game_t *game) {
  if (game->world.start && game->screen != SCREEN_ERROR && !game->problems.count &&
      game->world_graph.loaded < game->world.room_count) {
    world_graph_load_next(&game->world_graph, game->assets,
                          &game->problems); // shown if the map is asked for
  }
}

bool game_finish_reading(game_t *game) {
  bool valid = world_graph_load_rest(&game->world_graph, game->assets, &game->problems);
  game->screen = valid ? game->screen : SCREEN_ERROR;
  return valid;
}

void game_free(game_t *game) {
  leave_game(game);
  speedrun_free(game);
  visit_end(&game->visit);
  progress_free(&game->progress);
  world_graph_free(&game->world_graph);
  achievements_free(&game->achievements);
  world_free(&game->world);
  slots_free(&game->slots);
}

void game_new(game_t *game) {
  if (game->screen == SCREEN_TITLE && saves_begin_new(game)) {
    progress_reset(&game->progress, game->world.start);
    game->saving = SAVING_ON;
    game_enter_room(game);
    game_save(game);
  }
}

void game_continue(game_t *game) {
  if (game->screen == SCREEN_TITLE && saves_begin_continuing(game) &&
      progress_parse(&game->progress, source_of_text("", game->save), &game->problems)) {
    if (world_find_room(&game->world, game->progress.room) == NONE) {
      progress_move(&game->progress, game->world.start, "");
    }
    game->saving = SAVING_ON;
    game_enter_room(game);
  }
}

void game_practise(game_t *game, const char *room) {
  if (!game->world.start) {
    return;
  }
  game_pause(game); // which saves a game in progress
  leave_game(game);
  if (!world_has_stage(&game->world, room)) {
    game->problems = (problems_t){0};
    problems_add(&game->problems, "world.json", WHOLE_FILE,
                 cause_no_such_room(brief("%.63s", room).text));
    game->screen = SCREEN_ERROR;
    return;
  }
  progress_reset(&game->progress, room);
  for (char *c = game->progress.room; *c; c++) {
    *c = (char)tolower((unsigned char)*c);
  }
  game->saving = SAVING_NEVER;
  game_enter_room(game);
}

void game_open_stage(game_t *game, source_t source) {
  game_pause(game);
  leave_game(game);
  game->draft = source_of_text(arena_copy_text(&game->draft_arena, source.name),
                               arena_copy_text(&game->draft_arena, source.text));
  progress_reset(&game->progress, "");
  game->saving = SAVING_NEVER;
  game_enter_room(game);
}

void game_restart_room(game_t *game) {
  if (game->screen == SCREEN_PLAY || game->screen == SCREEN_PAUSE) {
    game_log_unheard(game);
    memcpy(game->progress.checkpoint, game->progress.entrance, NAME_SIZE);
    if (game->pack.ids.count &&
        !*game->progress.room) { // in its first room, the clock restarts too
      progress_reset(&game->progress, "");
    }
    game_enter_room(game);
    game_save(game);
  }
}
