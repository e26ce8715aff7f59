#include "base/json.h"

#include <stdio.h>
#include <string.h>

enum { PLACE_SIZE = 160 };

static void report_syntax(source_t source, const char *stop, problems_t *problems) {
  int line = 1;
  int column = 1;
  for (const char *c = source.text; c < stop; c++) {
    bool continues_character = (*c & 0xC0) == 0x80;
    column = *c == '\n' ? 1 : column + !continues_character;
    line += *c == '\n';
  }
  char place[PLACE_SIZE];
  snprintf(place, sizeof place, "line %d, column %d", line, column);
  if (stop >= source.text + source.length) {
    problems_add(problems, source.name, place,
                 "the file ends before its JSON does, or has a comma before its last bracket");
  } else {
    problems_add(problems, source.name, place,
                 "not valid JSON (look for a missing or extra comma, quote or bracket, a comment, "
                 "or nesting deeper than %d)",
                 CJSON_NESTING_LIMIT);
  }
}

static void check_version(const json_t *root, int newest) {
  json_t version = json_member(root, "version");
  if (!version.node || !cJSON_IsNumber(version.node) || version.node->valueint < 1 ||
      version.node->valuedouble != version.node->valueint) {
    json_report(&version, "must be a whole number, without quotes; this release writes %d", newest);
  } else if (version.node->valueint > newest) {
    json_report(&version, "is %d, from a newer release; this one reads up to %d",
                version.node->valueint, newest);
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
    json_report(&root, "is not UTF-8 text; save it as UTF-8");
    return root;
  }
  const char *stop = source.text;
  root.node = document->root =
      cJSON_ParseWithLengthOpts(source.text, source.length + 1, &stop, true);
  if (!root.node) {
    report_syntax(source, stop, problems);
  } else if (!cJSON_IsObject(root.node)) {
    json_report(&root, "must be a JSON object, in { }");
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
    json_report(list, "must be a list, in [ ]");
    return 0;
  }
  if (length > limit) {
    json_report(list, "has %d entries; the limit is %d", length, limit);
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

static void write_place(const json_t *at, char place[PLACE_SIZE]) {
  if (!at->parent) {
    return;
  }
  write_place(at->parent, place);
  size_t used = strlen(place);
  if (at->key) {
    snprintf(place + used, PLACE_SIZE - used, "%s%.40s", used ? "." : "", at->key);
  } else {
    snprintf(place + used, PLACE_SIZE - used, "[%d]", at->index);
  }
}

void json_report(const json_t *at, const char *cause, ...) {
  char place[PLACE_SIZE] = "";
  write_place(at, place);
  va_list arguments;
  va_start(arguments, cause);
  problems_add_list(at->document->problems, at->document->file, place, cause, arguments);
  va_end(arguments);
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
