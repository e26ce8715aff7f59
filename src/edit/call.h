// One request from the page as it is being answered, and the tables of what can be asked.
#pragma once

#include "edit/editor.h"

typedef struct {
  editor_t *editor;
  const cJSON *request;
  cJSON *result;
} call_t;

enum {
  EDITS = 1 << 0,       // it is committed
  DURING_DRAG = 1 << 1, // any other ends a drag first
  DURING_PLAY = 1 << 2, // any other ends a playtest first
  ONLY_LOOKS = DURING_DRAG | DURING_PLAY,
  TYPES = 1 << 3, // it may come at each keystroke: see typing.h
};

typedef struct {
  const char *name;
  void (*run)(call_t *call); // or NULL, for no more than its traits bring about
  int traits;
} request_t;

// Each ends with an empty row.
extern const request_t DESK_REQUESTS[], EDIT_REQUESTS[], PACK_REQUESTS[], PLAY_REQUESTS[];

// The request's arguments. One that is absent is 0, "", false or the first of `names`.
int call_int(const call_t *call, const char *key);
const char *call_text(const call_t *call, const char *key);
bool call_flag(const call_t *call, const char *key);
int call_choice(const call_t *call, const char *key, const char *const *names);

// Takes over `text`, which may be NULL, as the result.
void call_give_text(call_t *call, char *text);
