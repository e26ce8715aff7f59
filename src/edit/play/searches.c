#include "edit/play/searches.h"

#include "edit/editor/editor.h"
#include "session/modes/author_run.h"

#include <stdlib.h>

static room_search_t search_in(const cJSON *room, cJSON *options) {
  char *text = cJSON_PrintUnformatted(room);
  room_search_t search =
      MAKE(room_search, .room = text_in(room, "id"), .text = text, .options = options);
  free(text);
  return search;
}

room_search_t search_of_room(const editor_t *editor) {
  return search_in(editor_room(editor), NULL);
}

static room_search_t search_from_here(const editor_t *editor, const session_t *session) {
  const room_session_t *shown = &session->room;
  const char *flags[STAGE_MAX_FLAGS];
  int entrance = stage_find_entrance(shown->stage, session->progress.entrance);
  int room = names_find(session->campaign->pack.ids, shown->stage->id);
  cJSON *options = cJSON_CreateObject();
  put_text(options, "--from", shown->stage->things[int_max(entrance, 0)].id);
  put_value(options, "--abilities", json_of_choices(shown->now->abilities, ABILITY_NAMES));
  put_value(options, "--flags",
            json_of_names(stage_flag_names(shown->stage, shown->now->flags, flags)));
  return search_in(cJSON_GetArrayItem(editor_rooms(editor), room), options);
}

room_search_t search_after(const editor_t *editor, const cJSON *inputs) {
  char *text = editor_write(editor, inputs);
  author_run_t *run = author_run_play(source_of_text("", text));
  free(text);
  bool has_entered = run && !run->is_over && run->session.room.now->tick == 0 &&
                     !run->session.room.was_turned_back;
  room_search_t search = has_entered ? search_from_here(editor, &run->session) : (room_search_t){0};
  author_run_free(run);
  return search;
}
