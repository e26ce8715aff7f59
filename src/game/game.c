#include "game/game.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_SIZE = 512 };

static stage_t *load_stage(game_t *game, const char *folder, const char *name) {
  char path[PATH_SIZE];
  snprintf(path, sizeof path, "%s/%s%s.json", game->assets, folder, name);
  game->problems = (problems_t){0};
  stage_t *stage = game->draft.text ? stage_parse(game->draft, &game->problems)
                                    : stage_load(path, &game->problems);
  game->screen = stage ? game->screen : SCREEN_ERROR;
  return stage;
}

static void save(game_t *game) {
  if (game->saving == SAVING_ON) {
    free(game->save);
    game->save = progress_write(&game->progress);
    game->save_serial++;
  }
}

// Starts the room that the progress names, at its checkpoint.
static void enter_room(game_t *game) {
  progress_t *progress = &game->progress;
  stage_t *stage = load_stage(game, "stages/", progress->room);
  if (!stage) {
    return;
  }
  room_start_t start = {stage_find_entrance(stage, progress->checkpoint), progress->abilities,
                        stage_flag_bits(stage, progress->flags)};
  if (start.entrance == NONE) { // the room has been redesigned since this was saved
    start.entrance = stage_find_entrance(stage, NULL);
  }
  if (game->saving == SAVING_NEVER) {
    start.abilities |= stage->abilities;
    start.flags |= game_is_practice(game) ? stage_cutscene_flags(stage) : 0;
  }
  visit_begin(&game->visit, stage, start);
  game->leaving = 0;
  game->screen = SCREEN_PLAY;
}

static void drop_draft(game_t *game) {
  arena_free(&game->draft_arena);
  game->draft = (source_t){0};
}

void game_show_title(game_t *game) {
  drop_draft(game);
  stage_t *stage = game->world.start ? load_stage(game, "", "title") : NULL;
  if (stage) {
    visit_begin(&game->visit, stage, (room_start_t){stage_find_entrance(stage, NULL), 0, 0});
    game->leaving = 0;
    game->screen = SCREEN_TITLE;
  }
}

void game_start(game_t *game, const char *assets) {
  *game = (game_t){.assets = assets, .screen = SCREEN_ERROR};
  char path[PATH_SIZE];
  snprintf(path, sizeof path, "%s/world.json", assets);
  if (!world_load(&game->world, path, &game->problems)) {
    game->world.start = NULL;
  }
  game_show_title(game);
}

void game_free(game_t *game) {
  drop_draft(game);
  visit_end(&game->visit);
  progress_free(&game->progress);
  world_free(&game->world);
  free(game->save);
}

bool game_offer_save(game_t *game, const char *text) {
  progress_t trial = {0};
  bool sound = progress_parse(&trial, source_of_text("save", text), &(problems_t){0});
  if (sound) {
    free(game->save);
    game->save = progress_write(&trial);
  }
  progress_free(&trial);
  return sound;
}

void game_new(game_t *game) {
  if (game->screen == SCREEN_TITLE) {
    progress_reset(&game->progress, game->world.start);
    game->saving = game->save ? SAVING_LATER : SAVING_ON;
    enter_room(game);
    save(game);
  }
}

void game_continue(game_t *game) {
  if (game->screen == SCREEN_TITLE && game->save &&
      progress_parse(&game->progress, source_of_text("save", game->save), &game->problems)) {
    if (!world_room_number(&game->world, game->progress.room)) {
      progress_move(&game->progress, game->world.start, "");
    }
    game->saving = SAVING_ON;
    enter_room(game);
  }
}

void game_practise(game_t *game, const char *room) {
  if (!game->world.start) {
    return;
  }
  game_pause(game); // which saves a game in progress
  drop_draft(game);
  if (!world_room_number(&game->world, room) && !world_has_sample(&game->world, room)) {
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
  enter_room(game);
}

void game_open_stage(game_t *game, source_t source) {
  game_pause(game);
  drop_draft(game);
  game->draft = source_of_text(arena_copy_text(&game->draft_arena, source.name),
                               arena_copy_text(&game->draft_arena, source.text));
  progress_reset(&game->progress, "");
  game->saving = SAVING_NEVER;
  enter_room(game);
}

void game_pause(game_t *game) {
  if (game->screen == SCREEN_PLAY) {
    game->screen = SCREEN_PAUSE;
    save(game);
  }
}

void game_resume(game_t *game) {
  if (game->screen == SCREEN_PAUSE) {
    game->screen = SCREEN_PLAY;
  } else if (game->screen == SCREEN_END) {
    enter_room(game);
  }
}

void game_restart_room(game_t *game) {
  if (game->screen == SCREEN_PLAY || game->screen == SCREEN_PAUSE) {
    memcpy(game->progress.checkpoint, game->progress.entrance, NAME_SIZE);
    enter_room(game);
    save(game);
  }
}

static bool leads_on(const game_t *game, const thing_t *exit) {
  return exit->text && !game->draft.text;
}

// The progress moves on at once; the picture follows when the room has been covered.
static void take_exit(game_t *game, const thing_t *exit) {
  if (leads_on(game, exit)) {
    progress_move(&game->progress, exit->to_room, exit->to_entrance);
  } else {
    progress_move(&game->progress, game->visit.stage->id, exit->id);
  }
  game->saving = game->saving == SAVING_LATER ? SAVING_ON : game->saving;
}

static void play(game_t *game, input_t input) {
  visit_t *visit = &game->visit;
  if (game_is_practice(game) && visit->now->cutscenes.count) {
    input.buttons |= INPUT_SKIP;
  }
  visit_step(visit, input);
  progress_count(&game->progress, &visit->events);

  const room_t *now = visit->now;
  const room_t *before = visit->before;
  bool left = now->exit != before->exit;
  if (left || now->abilities != before->abilities || now->flags != before->flags ||
      now->checkpoint != before->checkpoint) {
    progress_absorb(&game->progress, visit->stage, now);
    if (left) {
      take_exit(game, &visit->stage->things[now->exit]);
    }
    save(game);
  }
  if (now->exit != NONE && ++game->leaving >= ROOM_CHANGE_TICKS) {
    if (leads_on(game, &visit->stage->things[now->exit])) {
      enter_room(game);
    } else {
      game->screen = SCREEN_END;
    }
  }
}

void game_tick(game_t *game, input_t input) {
  if (game->screen == SCREEN_TITLE) {
    visit_step(&game->visit, (input_t){0});
  } else if (game->screen == SCREEN_PLAY) {
    play(game, input);
  }
}
