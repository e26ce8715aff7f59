#include "edit/requests/requests.h"

#include "edit/editor/editor.h"
#include "edit/editor/faults.h"
#include "edit/editor/typing.h"
#include "edit/picture/thumbnails.h"
#include "edit/play/playtest.h"
#include "edit/play/proof.h"
#include "edit/requests/pack_requests.h"
#include "edit/requests/play_requests.h"
#include "edit/requests/pointer_requests.h"
#include "edit/requests/room_requests.h"
#include "edit/selection/selection.h"
#include "edit/tools/tools.h"
#include "edit/views/catalogue.h"
#include "edit/views/editor_view.h"

#include <stdlib.h>
#include <string.h>

// A request's traits.
enum {
  PLAIN = 0,
  EDITS = 1 << 0,       // it is committed
  DURING_DRAG = 1 << 1, // any other ends a drag first
  DURING_PLAY = 1 << 2, // any other ends a playtest first
  ONLY_LOOKS = DURING_DRAG | DURING_PLAY,
  TYPES = 1 << 3, // it may come at each keystroke, and commits itself: see editor/typing.h
};

static void interrupt(editor_t *editor, int traits) {
  if (!(traits & DURING_DRAG)) {
    tools_release(editor);
  }
  if (!(traits & DURING_PLAY) && editor->playtest.running) {
    playtest_end(editor);
  }
  if (!(traits & TYPES) && (traits & ONLY_LOOKS) != ONLY_LOOKS) {
    typing_end(editor);
  }
}

static point_t place_in(const cJSON *request, const char *x, const char *y, point_t screen) {
  return (point_t){(float)number_in(request, x, 0) * screen.x,
                   (float)number_in(request, y, 0) * screen.y};
}

// Takes over `text`, which may be NULL.
static cJSON *text_result(char *text) {
  cJSON *json = text ? cJSON_CreateString(text) : NULL;
  free(text);
  return json;
}

#define EDITOR editor
#define TEXT_IN(key) text_in(request, key)
#define TEXT_LIST_IN(key) cJSON_GetObjectItem(request, key)
#define NUMBER_IN(key) number_in(request, key, 0)
#define INTEGER_IN(key) (int)number_in(request, key, 0)
#define BOOLEAN_IN(key) cJSON_IsTrue(cJSON_GetObjectItem(request, key))
#define CHOICE_IN(key, names) int_max(find_name(names, text_in(request, key)), 0)
#define PLACE_IN(x, y) place_in(request, x, y, editor->camera.screen)
#define MAYBE_TEXT_IN(key) cJSON_GetStringValue(cJSON_GetObjectItem(request, key))
#define MAYBE_INTEGER_IN(key) (int)number_in(request, key, NONE)
#define MAYBE_BOOLEAN_IN BOOLEAN_IN
#define MAYBE_PLACE_IN(x, y) (cJSON_HasObjectItem(request, x) ? (point_t[]){PLACE_IN(x, y)} : NULL)
#define NOTHING_MORE (void) // than its traits bring about

#define WHEN(key, traits, statement)                                                               \
  if (strcmp(name, key) == 0) {                                                                    \
    interrupt(editor, traits);                                                                     \
    statement;                                                                                     \
    return traits;                                                                                 \
  }
#define REQUEST(key, traits, function, ...) WHEN(key, traits, function(__VA_ARGS__))
#define TEXT_QUERY(key, traits, function, ...)                                                     \
  WHEN(key, traits, *result = text_result(function(__VA_ARGS__)))
#define QUERY(key, traits, shape, function, ...)                                                   \
  WHEN(key, traits, shape##_t made = function(__VA_ARGS__); *result = made.json)

// Gives the request's traits, or NONE if it is unknown.
// NOLINTNEXTLINE(readability-function-cognitive-complexity, readability-function-size): a table
static int carry_out(editor_t *editor, const cJSON *request, cJSON **result) {
  const char *name = text_in(request, "do");
#include "edit/requests/request_list.h"
  return NONE;
}

char *requests_answer(editor_t *editor, const char *request) {
  cJSON *parsed = cJSON_Parse(request);
  cJSON *result = NULL;
  problems_t *refusals = &editor->refusals;
  refusals->count = 0;
  refusals->length = 0;
  int traits = carry_out(editor, parsed, &result);
  cJSON_Delete(parsed);
  if (traits == NONE) {
    return json_finish(cJSON_CreateNull());
  }
  if (traits & EDITS) {
    editor_commit(editor);
  }
  answer_t answer = MAKE(answer, .view = editor_view_of(editor), .result = result,
                         .refusal = refusals->count ? problems_json(refusals, ALL_PROBLEMS) : NULL,
                         .notice = editor->notice);
  editor->notice = NULL;
  return json_finish(answer.json);
}
