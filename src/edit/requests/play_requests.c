#include "edit/requests/play_requests.h"

#include "edit/editor/checks.h"
#include "edit/play/playtest.h"
#include "edit/play/proof.h"
#include "edit/play/searches.h"

enum { SEARCHES_A_ROOM = 3 }; // so that going round in circles comes to an end

void request_play(editor_t *editor, bool from_start) {
  (from_start ? playtest_from_start : playtest_from_pointer)(editor);
}

// One after another. The caller deletes them.
static cJSON *inputs_of(const cJSON *replays) {
  cJSON *inputs = cJSON_CreateArray();
  EACH_IN (replay, replays) {
    run_extend(inputs, cJSON_GetStringValue(replay.item));
  }
  return inputs;
}

room_search_t request_next_search(editor_t *editor, const cJSON *replays, bool of_pack) {
  int done = cJSON_GetArraySize(replays);
  room_search_t search = {0};
  if (!of_pack && !done && checks_pass_room(editor)) {
    search = search_of_room(editor);
  } else if (of_pack && done < SEARCHES_A_ROOM * cJSON_GetArraySize(editor_rooms(editor)) &&
             checks_pass_pack(editor)) {
    cJSON *inputs = inputs_of(replays);
    search = search_after(editor, inputs);
    cJSON_Delete(inputs);
  }
  return search;
}

void request_show(editor_t *editor, const cJSON *replays, bool of_pack, bool counts) {
  cJSON *inputs = inputs_of(replays);
  if (!editor_proven_ticks(editor) && counts) {
    editor_adopt_run(editor, inputs);
  }
  playtest_show(editor, inputs, of_pack);
  cJSON_Delete(inputs);
}
