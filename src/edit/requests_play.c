// Requests about playing the draft, and solving it.

#include "edit/call.h"
#include "edit/legs.h"
#include "edit/playtest.h"
#include "edit/preview.h"

enum { LEGS_A_ROOM = 3 }; // so that going round in circles comes to an end

static void play(call_t *call) {
  (call_flag(call, "fromStart") ? playtest_from_start : playtest_from_pointer)(call->editor);
}

// The inputs of the request's "replays", one after another. The caller deletes them.
static cJSON *inputs_so_far(const call_t *call) {
  cJSON *inputs = cJSON_CreateArray();
  EACH_IN (replay, cJSON_GetObjectItem(call->request, "replays")) {
    run_extend(inputs, cJSON_GetStringValue(replay.item));
  }
  return inputs;
}

// Gives nothing once there is no more to search, or if there is a problem to mend first.
static void next_leg(call_t *call) {
  editor_t *editor = call->editor;
  int legs = cJSON_GetArraySize(cJSON_GetObjectItem(call->request, "replays"));
  if (!call_flag(call, "ofPack")) {
    call->result = !legs && preview_check_room(editor) ? leg_of_room(editor) : NULL;
  } else if (legs < LEGS_A_ROOM * cJSON_GetArraySize(editor_rooms(editor)) &&
             preview_check_pack(editor)) {
    cJSON *inputs = inputs_so_far(call);
    call->result = leg_after(editor, inputs);
    cJSON_Delete(inputs);
  }
}

// What `counts` also becomes the run of a pack that has none.
static void show(call_t *call) {
  cJSON *inputs = inputs_so_far(call);
  if (!editor_proven_ticks(call->editor) && call_flag(call, "counts")) {
    editor_adopt_run(call->editor, inputs);
  }
  playtest_show(call->editor, inputs, call_flag(call, "ofPack"));
  cJSON_Delete(inputs);
}

static void stop(call_t *call) { playtest_end(call->editor); }
static void prove(call_t *call) { editor_proven_ticks(call->editor); }

const request_t PLAY_REQUESTS[] = {
    {"play", play},
    {"stop", stop},
    {"finish"},
    {"next-leg", next_leg},
    {"show", show},
    {"prove", prove, ONLY_LOOKS},
    {0},
};
