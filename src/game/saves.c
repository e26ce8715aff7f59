#include "game/saves.h"

#include "game/journal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const STATE_NAMES[] = {"empty", "sound", "recovered", "damaged", "newer"};

static void find_save_to_continue(game_t *game) {
  int slot = slots_to_continue(&game->slots);
  game->save = slot == NONE ? NULL : game->slots.list[slot].text;
}

static void put(game_t *game, int slot, char *text, const char *why) {
  slots_put(&game->slots, slot, text, why);
  find_save_to_continue(game);
}

static void tell(game_t *game, const char *outcome, int slot) {
  game->saves_note = (saves_note_t){.slot = slot};
  snprintf(game->saves_note.outcome, sizeof game->saves_note.outcome, "%s", outcome);
  game->slots.serial++;
}

static void begin(game_t *game, int slot) {
  game->slots.played = slot;
  game->slots.is_open = true;
  game->slots.has_input = false;
  find_save_to_continue(game);
}

bool saves_offer(game_t *game, int slot, const char *text, const char *previous) {
  bool valid = slots_offer(&game->slots, slot, text, previous);
  find_save_to_continue(game);
  return valid;
}

void saves_offer_played(game_t *game, const char *slot) {
  int played = slots_named(slot);
  game->slots.played = played == NONE ? game->slots.played : played;
  game->slots.serial++;
  find_save_to_continue(game);
}

void saves_put(game_t *game, char *text) {
  put(game, game->slots.played, text, game->slots.has_input ? "played" : "idle");
}

void saves_join(game_t *game, const char *text) {
  progress_t other = {0};
  if (game->saving == SAVING_ON &&
      progress_parse(&other, source_of_text("save", text), &(problems_t){0})) {
    progress_add_finds(&game->progress, &other);
  }
  progress_free(&other);
}

bool saves_begin_new(game_t *game) {
  const slots_t *slots = &game->slots;
  int slot =
      slots->list[slots->played].state == SLOT_EMPTY ? slots->played : slots_first_empty(slots);
  if (slot == NONE) {
    saves_show(game);
    tell(game, "full", 0);
  } else {
    begin(game, slot);
  }
  return slot != NONE;
}

bool saves_begin_continuing(game_t *game) {
  if (game->save) {
    begin(game, slots_to_continue(&game->slots));
  }
  return game->save != NULL;
}

void saves_show(game_t *game) {
  if (game->screen == SCREEN_TITLE && game_finish_reading(game)) { // for the totals
    game->beneath = SCREEN_TITLE;
    game->screen = SCREEN_SAVES;
    tell(game, "", 0);
  }
}

static int chosen(const game_t *game, const char *name) {
  return game->screen == SCREEN_SAVES ? slots_named(name) : NONE;
}

void saves_play(game_t *game, const char *slot) {
  int from = chosen(game, slot);
  const slot_t *contents = from == NONE ? NULL : &game->slots.list[from];
  if (contents && (slot_is_playable(contents) || contents->state == SLOT_EMPTY)) {
    game->screen = SCREEN_TITLE;
    begin(game, from);
    (contents->text ? game_continue : game_new)(game);
  }
}

void saves_copy(game_t *game, const char *slot) {
  int from = chosen(game, slot);
  int to = slots_first_empty(&game->slots);
  if (from != NONE && slot_is_playable(&game->slots.list[from])) {
    if (to != NONE) {
      put(game, to, strdup(game->slots.list[from].text), "copied");
    }
    tell(game, to == NONE ? "full" : "", to);
  }
}

void saves_import(game_t *game, const char *json) {
  cJSON *file = cJSON_Parse(json);
  int to = chosen(game, cJSON_GetStringValue(cJSON_GetObjectItem(file, "slot")));
  const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(file, "name"));
  const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(file, "text"));
  if (to != NONE && name && text && game->slots.list[to].state == SLOT_EMPTY) {
    problems_t problems = {0};
    char *save = slots_rewrite(source_of_text(name, text), &problems);
    tell(game, save ? "" : "refused", to);
    if (save) {
      put(game, to, save, "imported");
    } else {
      game->saves_note.problems = problems;
    }
  }
  cJSON_Delete(file);
}

void saves_report(game_t *game, const char *json) {
  cJSON *words = cJSON_Parse(json);
  const char *outcome = json_text_at(words, 0);
  if (*outcome) {
    tell(game, outcome, slots_named(json_text_at(words, 1)));
  }
  cJSON_Delete(words);
}

static void add_progress(cJSON *json, const game_t *game, const char *text) {
  progress_t progress = {0};
  if (progress_parse(&progress, source_of_text("save", text), &(problems_t){0})) {
    int found = world_find_room(&game->world, progress.room);
    const world_room_t *room =
        &game->world
             .rooms[found == NONE ? world_find_room(&game->world, game->world.start) : found];
    cJSON *place = cJSON_AddObjectToObject(json, "progress");
    cJSON_AddStringToObject(place, "room", room->id);
    cJSON_AddStringToObject(place, "zone", room->zone->id);
    cJSON_AddNumberToObject(
        place, "seconds",
        int_scale(progress.statistics.values[STATISTIC_TICKS], 1, TICKS_PER_SECOND));
    cJSON_AddNumberToObject(place, "percent", journal_completion(game, &progress));
    cJSON_AddItemToObject(place, "abilities", json_of_choices(progress.abilities, ABILITY_NAMES));
  }
  progress_free(&progress);
}

static cJSON *describe_slot(const game_t *game, const slot_t *slot) {
  cJSON *json = cJSON_CreateObject();
  cJSON_AddStringToObject(json, "state", STATE_NAMES[slot->state]);
  cJSON_AddStringToObject(json, "text", slot->text ? slot->text : "");
  if (slot_is_playable(slot)) {
    add_progress(json, game, slot->text);
  }
  return json;
}

cJSON *saves_describe_stored(const game_t *game, const char *text, const char *previous) {
  slot_t slot = slot_of_stored(text, previous);
  cJSON *json = describe_slot(game, &slot);
  free(slot.text);
  return json;
}

cJSON *saves_describe(const game_t *game) {
  cJSON *json = cJSON_CreateObject();
  cJSON *list = cJSON_AddArrayToObject(json, "slots");
  for (int i = 0; i < SLOT_COUNT; i++) {
    cJSON *item = describe_slot(game, &game->slots.list[i]);
    cJSON_AddBoolToObject(item, "continues", i == slots_to_continue(&game->slots));
    cJSON_AddItemToArray(list, item);
  }
  if (*game->saves_note.outcome) {
    cJSON *note = cJSON_AddObjectToObject(json, "note");
    cJSON_AddStringToObject(note, "outcome", game->saves_note.outcome);
    cJSON_AddNumberToObject(note, "slot", game->saves_note.slot + 1);
    cJSON_AddItemToObject(note, "problems", problems_json(&game->saves_note.problems, 1));
  }
  return json;
}
