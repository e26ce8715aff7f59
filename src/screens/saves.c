#include "screens/saves.h"

#include "screens/menus.h"
#include "screens/opening.h"

#include <stdio.h>
#include <string.h>

void saves_report(game_t *game, const char *outcome, int slot) {
  game->problems = game_screen(game) == SCREEN_SAVES ? (problems_t){0} : game->problems;
  game->saves_note.slot = slot;
  snprintf(game->saves_note.outcome, sizeof game->saves_note.outcome, "%s", outcome);
  game->slots.serial++;
}

void game_new(game_t *game) {
  if (game_screen(game) != SCREEN_TITLE) {
    return;
  }
  const slots_t *slots = &game->slots;
  int slot =
      slots->list[slots->played].state == SLOT_EMPTY ? slots->played : slots_first_empty(slots);
  if (slot == NONE) {
    game_show_saves(game);
    saves_report(game, "full", 0);
  } else {
    game_play_slot(game, slot);
  }
}

void game_continue(game_t *game) {
  int slot = slots_to_continue(&game->slots);
  if (game_screen(game) == SCREEN_TITLE && slot != NONE) {
    game_play_slot(game, slot);
  }
}

static bool is_slot(int slot) { return slot >= 0 && slot < SLOT_COUNT; }

static const slot_t *chosen(const game_t *game, int slot) {
  return game_screen(game) == SCREEN_SAVES && is_slot(slot) ? &game->slots.list[slot] : NULL;
}

void saves_play(game_t *game, int slot) {
  const slot_t *contents = chosen(game, slot);
  if (contents && (slot_is_playable(contents) || contents->state == SLOT_EMPTY)) {
    game_play_slot(game, slot);
  }
}

void saves_copy(game_t *game, int slot) {
  const slot_t *from = chosen(game, slot);
  int to = slots_first_empty(&game->slots);
  if (from && slot_is_playable(from)) {
    if (to != NONE) {
      slots_put(&game->slots, to, strdup(from->text), "copied");
    }
    saves_report(game, to == NONE ? "full" : "", to);
  }
}

void saves_import(game_t *game, int slot, const char *name, const char *text) {
  const slot_t *to = chosen(game, slot);
  if (!to || to->state != SLOT_EMPTY) {
    return;
  }
  problems_t problems = {0};
  char *save = slots_rewrite(source_of_text(name, text), &problems);
  saves_report(game, save ? "" : "refused", slot);
  game->problems = problems;
  if (save) {
    slots_put(&game->slots, slot, save, "imported");
  }
}

void saves_note_played(game_t *game, int slot) {
  game->slots.played = is_slot(slot) ? slot : game->slots.played;
  game->slots.serial++;
}

void saves_join(game_t *game, const char *text) {
  progress_t other = {0};
  if (game->own.mode == MODE_STORY &&
      progress_parse(&other, source_of_text("save", text), &(problems_t){0})) {
    progress_add_finds(&game->own.progress, &other);
  }
  progress_free(&other);
}
