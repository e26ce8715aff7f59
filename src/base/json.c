#include "base/json.h"

#include <string.h>

CAUSE(at_line, (int, line), (int, column))
CAUSE(json_ends_early)
CAUSE(not_json, (int, depth))
CAUSE(bad_version, (int, newest))
CAUSE(newer_version, (int, version), (int, newest))
CAUSE(not_utf8)
CAUSE(not_a_json_object)
CAUSE(not_a_list)
CAUSE(too_many_entries, (int, count), (int, limit))

static void report_syntax(source_t source, const char *stop, problems_t *problems) {
  int line = 1;
  int column = 1;
  for (const char *c = source.text; c < stop; c++) {
    bool continues_character = (*c & 0xC0) == 0x80;
    column = *c == '\n' ? 1 : column + !continues_character;
    line += *c == '\n';
  }
  bool ends = stop >= source.text + source.length;
  problems_add(problems, source.name, place_named(WHOLE_FILE, cause_at_line(line, column)),
               ends ? cause_json_ends_early() : cause_not_json(CJSON_NESTING_LIMIT));
}

static void check_version(const json_t *root, int newest) {
  json_t version = json_member(root, "version");
  if (!version.node || !cJSON_IsNumber(version.node) || version.node->valueint < 1 ||
      version.node->valuedouble != version.node->valueint) {
    json_report(&version, cause_bad_version(newest));
  } else if (version.node->valueint > newest) {
    json_report(&version, cause_newer_version(version.node->valueint, newest));
  }
}

json_t json_open(json_document_t *document, source_t source, int newest_version, arena_t *arena,
                 problems_t *problems) {
  *document = (json_document_t){source.name, problems, arena, NULL, problems->count};
  json_t root = {.document = document};
  if (!source_check_size(source.name, source.length, problems)) {
    return root;
  }
  if (strlen(source.text) != source.length) {
    json_report(&root, cause_not_utf8());
    return root;
  }
  const char *stop = source.text;
  root.node = document->root =
      cJSON_ParseWithLengthOpts(source.text, source.length + 1, &stop, true);
  if (!root.node) {
    report_syntax(source, stop, problems);
  } else if (!cJSON_IsObject(root.node)) {
    json_report(&root, cause_not_a_json_object());
  } else {
    check_version(&root, newest_version);
  }
  return json_is_valid(document) ? root : (json_t){.document = document};
}

bool json_is_valid(const json_document_t *document) {
  return document->problems->count == document->earlier_problems;
}

bool json_close(json_document_t *document) {
  cJSON_Delete(document->root);
  document->root = NULL;
  return json_is_valid(document);
}

json_t json_member(const json_t *object, const char *key) {
  const cJSON *node = cJSON_IsObject(object->node) ? cJSON_GetObjectItem(object->node, key) : NULL;
  return (json_t){object->document, node, object, key, 0};
}

int json_length(const json_t *list, int limit) {
  int length = cJSON_GetArraySize(list->node);
  if (list->node && !cJSON_IsArray(list->node)) {
    json_report(list, cause_not_a_list());
    return 0;
  }
  if (length > limit) {
    json_report(list, cause_too_many_entries(length, limit));
    return 0;
  }
  return length;
}

json_t json_first(const json_t *container) {
  const cJSON *node = container->node ? container->node->child : NULL;
  return (json_t){container->document, node, container, node ? node->string : NULL, 0};
}

json_t json_next(json_t item) {
  item.node = item.node->next;
  item.key = item.node ? item.node->string : NULL;
  item.index++;
  return item;
}

static place_t place_of(const json_t *at) {
  if (!at->parent) {
    return WHOLE_FILE;
  }
  place_t within = place_of(at->parent);
  return at->key ? place_key(within, at->key) : place_index(within, at->index);
}

void json_report(const json_t *at, cause_t cause) {
  problems_add(at->document->problems, at->document->file, place_of(at), cause);
}

const char *json_text_at(const cJSON *list, int index) {
  const char *text = cJSON_GetStringValue(cJSON_GetArrayItem(list, index));
  return text ? text : "";
}

cJSON *json_append_object(cJSON *list) {
  cJSON *object = cJSON_CreateObject();
  cJSON_AddItemToArray(list, object);
  return object;
}

char *json_finish(cJSON *root) {
  char *text = cJSON_PrintUnformatted(root);
  cJSON_Delete(root);
  return text;
}
