#include "screens/opening.h"

#include "session/modes/author_run.h"

#include <ctype.h>

static void enter(game_t *game) {
  bool has_room = session_enter_room(&game->own, &game->problems);
  screens_reset(&game->screens, has_room ? SCREEN_PLAY : SCREEN_ERROR, &game->own);
}

void game_play_slot(game_t *game, int slot) {
  const char *save = game->slots.list[slot].text;
  progress_t *progress = &game->own.progress;
  game_begin(game, MODE_STORY, NULL);
  game->slots.played = slot;
  game->slots.has_input = false;
  session_start_over(&game->own);
  if (save && !progress_parse(progress, source_of_text("", save), &game->problems)) {
    game_fail(game);
    return;
  }
  if (world_find_room(&game->campaign.world, progress->room) == NONE) {
    progress_move(progress, campaign_first_room(&game->campaign), "");
  }
  enter(game);
  if (!save) {
    game_save(game);
  }
}

void game_practise(game_t *game, const char *room) {
  if (!game->campaign.folder) {
    return;
  }
  if (!campaign_has_stage(&game->campaign, room)) {
    game->problems = (problems_t){0};
    problems_add(&game->problems, "world.json", WHOLE_FILE,
                 cause_no_such_room(brief("%.63s", room).text));
    game_fail(game);
    return;
  }
  game_interrupt(game);
  game_begin(game, MODE_PRACTICE, NULL);
  progress_reset(&game->own.progress, room);
  for (char *c = game->own.progress.room; *c; c++) {
    *c = (char)tolower((unsigned char)*c);
  }
  enter(game);
}

static void play_pack(game_t *game, session_mode_t mode, pack_t pack) {
  game_interrupt(game);
  game_begin(game, mode, &pack);
  session_start_over(&game->own);
  enter(game);
}

void game_open_link(game_t *game, const char *json) {
  source_t source = source_of_text("", json);
  game->problems = (problems_t){0};
  pack_t pack;
  if (!pack_parse(&pack, source, &game->problems)) {
    game_fail(game);
    return;
  }
  play_pack(game, MODE_LINK, pack);
  if (pack.run.count) {
    author_run_lend(source, &game->own);
  }
}

void game_refuse_link(game_t *game, const char *code) {
  game->problems = (problems_t){0};
  problems_add(&game->problems, "", WHOLE_FILE, cause_named(code));
  game_fail(game);
}

void game_open_stage(game_t *game, source_t source) {
  game->problems = (problems_t){0};
  pack_t pack;
  if (pack_of_stage(&pack, source, &game->problems)) {
    play_pack(game, MODE_STAGE, pack);
  } else {
    game_fail(game);
  }
}

void game_playtest(game_t *game, pack_t pack) {
  play_pack(game, MODE_PLAYTEST, pack);
  game->own.room.is_uncovered = true;
}

void game_preview(game_t *game, stage_t *stage, room_start_t start) {
  game_begin(game, MODE_PREVIEW, NULL);
  room_session_begin(&game->own.room, stage, start);
  screens_reset(&game->screens, SCREEN_WORKSHOP, &game->own);
}
