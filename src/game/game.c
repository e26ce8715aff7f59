#include "game/game.h"

#include "game/assists.h"
#include "game/saves.h"
#include "game/speedrun.h"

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
  atlas_start(&game->atlas, &game->world);
  game_show_title(game);
}

void game_read_ahead(game_t *game) {
  if (game->world.start && game->screen != SCREEN_ERROR && !game->problems.count &&
      game->atlas.loaded < game->world.room_count) {
    atlas_load_next(&game->atlas, game->assets, &game->problems); // shown if the map is asked for
  }
}

bool game_finish_reading(game_t *game) {
  bool sound = atlas_load_rest(&game->atlas, game->assets, &game->problems);
  game->screen = sound ? game->screen : SCREEN_ERROR;
  return sound;
}

void game_free(game_t *game) {
  leave_game(game);
  speedrun_free(game);
  visit_end(&game->visit);
  progress_free(&game->progress);
  atlas_free(&game->atlas);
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
      progress_parse(&game->progress, source_of_text("save", game->save), &game->problems)) {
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
    problems_add(&game->problems, "world.json", "", "there is no room called \"%.63s\"", room);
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

void game_pause(game_t *game) {
  if (game->screen == SCREEN_PLAY) {
    game->screen = SCREEN_PAUSE;
    game_save(game);
  }
}

void game_resume(game_t *game) {
  if (game->screen == SCREEN_PAUSE) {
    game->screen = SCREEN_PLAY;
  } else if (game->screen == SCREEN_END) {
    game_enter_room(game);
  }
}

void game_restart_room(game_t *game) {
  if (game->screen == SCREEN_PLAY || game->screen == SCREEN_PAUSE) {
    memcpy(game->progress.checkpoint, game->progress.entrance, NAME_SIZE);
    if (game->pack.ids.count &&
        !*game->progress.room) { // in its first room, the clock restarts too
      progress_reset(&game->progress, "");
    }
    game_enter_room(game);
    game_save(game);
  }
}

static void look_at(game_t *game, screen_t screen) {
  if (game->screen == SCREEN_PLAY || game->screen == SCREEN_PAUSE) {
    game->beneath = game->screen;
    game_pause(game);
    game->screen = screen;
  }
}

void game_show_map(game_t *game) {
  if (game->visit.stage && !game->draft.text &&
      world_find_room(&game->world, game->progress.room) != NONE && game_finish_reading(game)) {
    look_at(game, SCREEN_MAP);
  }
}

void game_show_journal(game_t *game) {
  if (game_finish_reading(game)) {
    look_at(game, SCREEN_JOURNAL);
  }
}

void game_show_settings(game_t *game) {
  if (game->screen == SCREEN_TITLE) {
    game->beneath = SCREEN_TITLE;
    game->screen = SCREEN_SETTINGS;
  }
  look_at(game, SCREEN_SETTINGS);
}

void game_show_controls(game_t *game) {
  if (game->screen == SCREEN_SETTINGS || game->screen == SCREEN_PAUSE) {
    game->before_controls = game->screen;
    game->screen = SCREEN_CONTROLS;
  }
}

void game_go_back(game_t *game) {
  if (game->screen == SCREEN_CONTROLS) {
    game->screen = game->before_controls;
  } else if (game->screen == SCREEN_MAP || game->screen == SCREEN_JOURNAL ||
             game->screen == SCREEN_SETTINGS || game->screen == SCREEN_SAVES) {
    game->screen = game->beneath;
  }
}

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
    const stage_t *stage = game->atlas.rooms[world_find_room(&game->world, room)].stage;
    range_t benches = stage->kinds[KIND_BENCH];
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
