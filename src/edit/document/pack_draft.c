#include "edit/document/pack_draft.h"

#include "base/format.h"
#include "session/pack.h"

#include <stdlib.h>
#include <string.h>

CAUSE(past_workshop_limit, (int, limit), (int, depth))

// What is left of a file's limit is for the run.
enum { PACK_MAX_BYTES = SOURCE_MAX_BYTES - (1 << 20) };

cJSON *pack_draft_of_room(cJSON *room) {
  cJSON *pack = cJSON_CreateObject();
  put_value(pack, "version", cJSON_CreateNumber(PACK_VERSION));
  cJSON_AddItemToArray(list_in(pack, "rooms"), room);
  return pack;
}

static int depth_of(const cJSON *node) {
  int deepest = 0;
  EACH_IN (child, node) {
    deepest = int_max(deepest, depth_of(child.item));
  }
  return deepest + 1;
}

bool pack_draft_is_workable(const char *name, const cJSON *pack, size_t length,
                            problems_t *refusals) {
  arena_t scratch = {0};
  json_document_t document = {name, refusals, &scratch, NULL, refusals->count};
  json_t root = {&document, pack};
  json_t rooms = json_member(&root, "rooms");
  const char *title = NULL;
  if (length > PACK_MAX_BYTES || depth_of(pack) > CJSON_NESTING_LIMIT) {
    json_report(&root, cause_past_workshop_limit(PACK_MAX_BYTES >> 20, CJSON_NESTING_LIMIT));
  } else if (pack_read_cover(&root, &title)) {
    JSON_EACH (room, &rooms) {
      draft_check_shape(rooms.node->child->next ? &room : &(json_t){&document, room.node});
    }
  }
  arena_free(&scratch);
  return json_is_valid(&document);
}

// The loader is shown only the version, since a pack may have many rooms.
static bool has_known_version(const char *name, const cJSON *room, problems_t *refusals) {
  cJSON *heading = cJSON_CreateObject();
  put_value(heading, "version", cJSON_Duplicate(cJSON_GetObjectItem(room, "version"), true));
  char *text = json_finish(heading);
  json_document_t document;
  json_open(&document, source_of_text(name, text), STAGE_VERSION, NULL, refusals);
  free(text);
  return json_close(&document);
}

cJSON *pack_draft_read(source_t source, problems_t *refusals) {
  json_document_t document;
  if (!format_open(&document, source, FORMAT_STAGE | FORMAT_PACK,
                   int_max(PACK_VERSION, STAGE_VERSION), NULL, refusals)
           .node) {
    json_close(&document);
    return NULL;
  }
  cJSON *pack = cJSON_HasObjectItem(document.root, "rooms") ? document.root
                                                            : pack_draft_of_room(document.root);
  cJSON *run = cJSON_DetachItemFromObject(pack, "run");
  char *text = cJSON_PrintUnformatted(pack);
  bool valid = pack_draft_is_workable(source.name, pack, strlen(text), refusals);
  free(text);
  EACH_IN (room, cJSON_GetObjectItem(pack, "rooms")) {
    valid = valid && has_known_version(source.name, room.item, refusals);
  }
  put_value(pack, "run", run);
  if (!valid) {
    cJSON_Delete(pack);
  }
  return valid ? pack : NULL;
}
