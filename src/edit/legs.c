#include "edit/legs.h"

#include "session/modes/author_run.h"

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

static cJSON *leg_from_here(const editor_t *editor, const session_t *session) {
  const room_session_t *shown = &session->room;
  const char *flags[STAGE_MAX_FLAGS];
  int entrance = stage_find_entrance(shown->stage, session->progress.entrance);
  cJSON *leg = leg_in(cJSON_GetArrayItem(
      editor_rooms(editor), names_find(session->campaign->pack.ids, shown->stage->id)));
  cJSON *options = cJSON_AddObjectToObject(leg, "options");
  put_text(options, "--from", shown->stage->things[int_max(entrance, 0)].id);
  put_value(options, "--abilities", json_of_choices(shown->now->abilities, ABILITY_NAMES));
  put_value(options, "--flags",
            json_of_names(stage_flag_names(shown->stage, shown->now->flags, flags)));
  return leg;
}

cJSON *leg_after(const editor_t *editor, const cJSON *inputs) {
  char *text = editor_write(editor, inputs);
  author_run_t *run = author_run_play(source_of_text("", text));
  free(text);
  bool has_entered = run && !run->is_over && run->session.room.now->tick == 0 &&
                     !run->session.room.was_turned_back;
  cJSON *leg = has_entered ? leg_from_here(editor, &run->session) : NULL;
  author_run_free(run);
  return leg;
}
