#include "edit/requests.h"

#include "edit/call.h"
#include "edit/describe.h"
#include "edit/playtest.h"
#include "edit/tools.h"
#include "edit/typing.h"

#include <string.h>

static const request_t *find_request(const char *name) {
  const request_t *const tables[] = {DESK_REQUESTS, EDIT_REQUESTS, PACK_REQUESTS, PLAY_REQUESTS};
  for (int i = 0; i < COUNT_OF(tables); i++) {
    for (const request_t *request = tables[i]; request->name; request++) {
      if (strcmp(request->name, name) == 0) {
        return request;
      }
    }
  }
  return NULL;
}

static void carry_out(const request_t *request, call_t *call) {
  editor_t *editor = call->editor;
  if (!(request->traits & DURING_DRAG)) {
    tools_release(editor);
  }
  if (!(request->traits & DURING_PLAY) && editor->playtest.running) {
    playtest_end(editor);
  }
  if (request->traits & TYPES) {
    typing_enter(call, request->run);
    return;
  }
  if ((request->traits & ONLY_LOOKS) != ONLY_LOOKS) {
    typing_end(editor);
  }
  if (request->run) {
    request->run(call);
  }
  if (request->traits & EDITS) {
    editor_commit(editor);
  }
}

char *requests_answer(editor_t *editor, const char *request) {
  cJSON *parsed = cJSON_Parse(request);
  call_t call = {editor, parsed};
  editor->refusals.count = 0;
  editor->refusals.length = 0;
  const request_t *known = find_request(call_text(&call, "do"));
  if (known) {
    carry_out(known, &call);
  }
  cJSON *answer = cJSON_CreateObject();
  put_value(answer, "view", describe_view(editor));
  put_value(answer, "result", call.result);
  if (editor->refusals.count) {
    put_value(answer, "refusal", problems_json(&editor->refusals, ALL_PROBLEMS));
  }
  if (editor->notice) {
    put_text(answer, "notice", editor->notice);
    editor->notice = NULL;
  }
  cJSON_Delete(parsed);
  return json_finish(answer);
}
