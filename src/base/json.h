// Walks a cJSON document while remembering the way in, so that a problem can name its place.
#pragma once

#include "base/source.h"

#include <cJSON.h>

typedef struct {
  const char *file;
  problems_t *problems;
  arena_t *arena; // where what is read will live
  cJSON *root;
  int earlier_problems;
} json_document_t;

typedef struct json json_t;
struct json {
  json_document_t *document;
  const cJSON *node;    // NULL where the value is absent
  const json_t *parent; // must outlive this value
  const char *key;      // NULL for an item of a list
  int index;
};

// Parses an object whose "version" is at most `newest_version`. On failure the node is NULL.
json_t json_open(json_document_t *document, source_t source, int newest_version, arena_t *arena,
                 problems_t *problems);

// True while nothing has been reported since json_open.
bool json_is_valid(const json_document_t *document);

// Frees the parsed text, and returns json_is_valid.
bool json_close(json_document_t *document);

// Keys match in any letter case.
json_t json_member(const json_t *object, const char *key);

// The length of a list. An absent list is empty; so is a non-list or a long one, with a problem.
int json_length(const json_t *list, int limit);

json_t json_first(const json_t *container);
json_t json_next(json_t item);

#define JSON_EACH(item, container)                                                                 \
  for (json_t item = json_first(container); (item).node; (item) = json_next(item))

SELDOM void json_report(const json_t *at, cause_t cause);

// "" if there is no text at that place in `list`.
const char *json_text_at(const cJSON *list, int index);

// A new, empty object at the end of `list`.
cJSON *json_append_object(cJSON *list);

// Prints `root` on one line and deletes it. The caller frees the text.
char *json_finish(cJSON *root);
