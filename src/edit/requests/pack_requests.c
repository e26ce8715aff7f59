#include "edit/requests/pack_requests.h"

#include "base/layout.h"
#include "edit/document/rooms.h"
#include "edit/editor/checks.h"
#include "edit/editor/editor.h"
#include "edit/editor/typing.h"
#include "edit/play/proof.h"

#include <stdlib.h>

void request_title(editor_t *editor, const char *typed, bool typing) {
  entry_t entry = typing_begin_entry(editor, false, NONE, ""); // no other field is without a key
  put_value(editor->pack, "title", *typed ? cJSON_CreateString(typed) : NULL);
  typing_commit_entry(editor, &entry, typing);
}

static cJSON *read_pack(editor_t *editor, const char *name, const char *text,
                        const char *campaign) {
  arena_t scratch = {0};
  char *blank = campaign || text ? NULL : json_finish(draft_blank());
  source_t source;
  bool found = true;
  if (campaign) {
    asset_path_t path = asset_path(editor->game->assets, "stages/", campaign);
    found = source_read(&source, path.text, &scratch, &editor->refusals);
  } else {
    source = source_of_text(name ? name : "", text ? text : blank);
  }
  cJSON *pack = found ? editor_read(editor, source) : NULL;
  free(blank);
  arena_free(&scratch);
  return pack;
}

void request_open(editor_t *editor, const char *name, const char *text, const char *campaign) {
  cJSON *pack = read_pack(editor, name, text, campaign);
  if (pack) {
    editor_open(editor, pack);
  }
}

void request_join(editor_t *editor, const char *name, const char *text, const char *campaign) {
  cJSON *pack = read_pack(editor, name, text, campaign);
  if (pack) {
    int first = cJSON_GetArraySize(editor_rooms(editor));
    rooms_join(editor_rooms(editor), pack);
    editor_switch_room(editor, first);
  }
}

void request_shuffle_room(editor_t *editor, int by) {
  if (editor_has_several_rooms(editor)) {
    list_shuffle(editor_rooms(editor), editor->room, by);
    editor_switch_room(editor, editor->room + by);
  }
}

char *request_write_draft(const editor_t *editor) { return editor_write(editor, editor->run); }

char *request_write_pack(const editor_t *editor) {
  char *compact = request_write_draft(editor);
  cJSON *pack = cJSON_Parse(compact);
  free(compact);
  return json_layout(pack);
}

char *request_write_room(const editor_t *editor) {
  return json_layout(cJSON_Duplicate(editor_room(editor), true));
}

char *request_publish(editor_t *editor) {
  if (!checks_pass_pack(editor)) {
    return NULL;
  }
  return editor_write(editor, editor_proven_ticks(editor) ? editor->run : NULL);
}
