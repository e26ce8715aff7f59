// Requests about the pack: opening it, its list of rooms, and writing it out.

#include "base/layout.h"
#include "edit/call.h"
#include "edit/describe.h"
#include "edit/preview.h"
#include "edit/rooms.h"

#include <stdio.h>
#include <stdlib.h>

static void set_title(call_t *call) {
  const char *title = call_text(call, "typed");
  put_value(call->editor->pack, "title", *title ? cJSON_CreateString(title) : NULL);
}

static void turn_to(call_t *call) { editor_turn_to(call->editor, call_int(call, "room")); }

static void shuffle_room(call_t *call) {
  editor_t *editor = call->editor;
  if (editor_has_several_rooms(editor)) {
    list_shuffle(editor_rooms(editor), editor->room, call_int(call, "by"));
    editor_turn_to(editor, editor->room + call_int(call, "by"));
  }
}

// From {name, text}, or {campaign}, or else a blank room.
static cJSON *read_document(const call_t *call) {
  editor_t *editor = call->editor;
  arena_t scratch = {0};
  source_t source = source_of_text(call_text(call, "name"), call_text(call, "text"));
  char *blank = NULL;
  bool found = true;
  if (*call_text(call, "campaign")) {
    asset_path_t path = asset_path(editor->game->assets, "stages/", call_text(call, "campaign"));
    found = source_read(&source, path.text, &scratch, &editor->refusals);
  } else if (!cJSON_HasObjectItem(call->request, "text")) {
    blank = json_finish(draft_blank());
    source = source_of_text("", blank);
  }
  cJSON *pack = found ? editor_read(editor, source) : NULL;
  free(blank);
  arena_free(&scratch);
  return pack;
}

static void open_document(call_t *call) {
  cJSON *pack = read_document(call);
  if (pack) {
    editor_open(call->editor, pack);
  }
}

static void join_document(call_t *call) {
  cJSON *pack = read_document(call);
  if (pack) {
    int first = cJSON_GetArraySize(editor_rooms(call->editor));
    rooms_join(call->editor, pack);
    editor_turn_to(call->editor, first);
  }
}

static void write_draft(call_t *call) {
  call_give_text(call, editor_write(call->editor, call->editor->run));
}

static void write_pack(call_t *call) {
  char *text = editor_write(call->editor, call->editor->run);
  call_give_text(call, json_layout(cJSON_Parse(text)));
  free(text);
}

static void write_room(call_t *call) {
  call_give_text(call, json_layout(cJSON_Duplicate(editor_room(call->editor), true)));
}

// The pack as a link carries it, with its run only if that arrives.
static void publish(call_t *call) {
  editor_t *editor = call->editor;
  if (preview_check_pack(editor)) {
    call_give_text(call, editor_write(editor, editor_proven_ticks(editor) ? editor->run : NULL));
  }
}

static void campaign(call_t *call) { call->result = describe_campaign(call->editor); }

const request_t PACK_REQUESTS[] = {
    {"title", set_title, TYPES},
    {"open", open_document},
    {"join", join_document, EDITS},
    {"turn-to", turn_to},
    {"shuffle-room", shuffle_room, EDITS},
    {"write-pack", write_pack, ONLY_LOOKS},
    {"write-draft", write_draft, ONLY_LOOKS},
    {"write-room", write_room},
    {"publish", publish},
    {"campaign", campaign, ONLY_LOOKS},
    {0},
};
