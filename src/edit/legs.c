#include "edit/legs.h"

#include "game/shared.h"

#include <stdlib.h>

static cJSON *leg_in(const cJSON *room) {
  cJSON *leg = cJSON_CreateObject();
  char *text = cJSON_PrintUnformatted(room);
  put_text(leg, "room", text_in(room, "id"));
  put_text(leg, "text", text);
  free(text);
  return leg;
}

cJSON *leg_of_room(const editor_t *editor) { return leg_in(editor_room(editor)); }

static cJSON *leg_from_here(const editor_t *editor, const game_t *game) {
  const visit_t *visit = &game->visit;
  const char *flags[STAGE_MAX_FLAGS];
  int entrance = stage_find_entrance(visit->stage, game->progress.entrance);
  cJSON *leg = leg_in(
      cJSON_GetArrayItem(editor_rooms(editor), names_find(game->pack.ids, visit->stage->id)));
  cJSON *options = cJSON_AddObjectToObject(leg, "options");
  put_text(options, "--from", visit->stage->things[int_max(entrance, 0)].id);
  put_value(options, "--abilities", json_of_choices(visit->now->abilities, ABILITY_NAMES));
  put_value(options, "--flags",
            json_of_names(stage_flag_names(visit->stage, visit->now->flags, flags)));
  return leg;
}

cJSON *leg_after(const editor_t *editor, const cJSON *inputs) {
  arena_t scratch = {0};
  game_t *game = ARENA_ARRAY(&scratch, game_t, 1); // one without the designer's assists
  game_start(game, editor->game->assets);
  char *text = editor_write(editor, inputs);
  shared_play_run(game, source_of_text("", text));
  free(text);
  bool has_entered = game->screen == SCREEN_PLAY && game->visit.now->tick == 0 &&
                     game->pack.attempt.turned_back != game->visit.serial;
  cJSON *leg = has_entered ? leg_from_here(editor, game) : NULL;
  game_free(game);
  arena_free(&scratch);
  return leg;
}
