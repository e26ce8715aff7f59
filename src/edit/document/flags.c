#include "edit/document/flags.h"

#include <stdio.h>
#include <strings.h>

bool key_sets_flag(const char *key) {
  return strcasecmp(key, "sets") == 0 || strcasecmp(key, "set") == 0;
}

static bool key_names_flag(const char *key) {
  return key_sets_flag(key) || strcasecmp(key, "open_if") == 0 || strcasecmp(key, "if") == 0 ||
         strcasecmp(key, "unless") == 0;
}

static bool is_mention(const cJSON *node, bool (*is_key)(const char *key), const char *flag) {
  return node->string && cJSON_IsString(node) && strcasecmp(node->valuestring, flag) == 0 &&
         is_key(node->string);
}

static int count_mentions(const cJSON *part, bool (*is_key)(const char *key), const char *flag) {
  int count = 0;
  EACH_IN (each, part) {
    count += is_mention(each.item, is_key, flag) + count_mentions(each.item, is_key, flag);
  }
  return count;
}

static void replace_mentions(cJSON *part, const char *old, const char *name) {
  EACH_IN (each, part) {
    if (is_mention(each.item, key_names_flag, old)) {
      cJSON_SetValuestring(each.item, name);
    }
    replace_mentions(each.item, old, name);
  }
}

void flags_rename(cJSON *part, const char *old, const char *name) {
  char was[NAME_SIZE]; // since `old` may be among what is replaced
  snprintf(was, sizeof was, "%s", old);
  replace_mentions(part, was, name);
}

static bool has_flag(const cJSON *part, const char *flag) {
  return count_mentions(part, key_names_flag, flag);
}

const char *flags_unused(const cJSON *part, const cJSON *other, const char *stem,
                         char name[NAME_SIZE]) {
  return unused_name(has_flag, part, other, stem, name);
}

static void separate_within(const cJSON *part, cJSON *copy, const cJSON *rooms) {
  EACH_IN (each, part) {
    const char *flag = cJSON_GetStringValue(each.item);
    if (flag && is_mention(each.item, key_sets_flag, flag) &&
        count_mentions(rooms, key_sets_flag, flag)) {
      char name[NAME_SIZE];
      flags_rename(copy, flag, flags_unused(rooms, copy, flag, name));
    }
    separate_within(each.item, copy, rooms);
  }
}

void flags_separate(cJSON *copy, const cJSON *rooms) { separate_within(copy, copy, rooms); }

void flags_follow(cJSON *rooms, const char *old, const char *name) {
  if (*old && *name && count_mentions(rooms, key_sets_flag, old) == 1 && !has_flag(rooms, name)) {
    flags_rename(rooms, old, name);
  }
}
