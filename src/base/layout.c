#include "base/layout.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_long_list(const cJSON *node) {
  return cJSON_IsArray(node) &&
         (cJSON_IsObject(node->child) || (node->string && strcmp(node->string, "grid") == 0));
}

static bool takes_lines(const cJSON *node) {
  bool holds_long_list = false;
  for (const cJSON *member = cJSON_IsObject(node) ? node->child : NULL; member;
       member = member->next) {
    holds_long_list = holds_long_list || is_long_list(member);
  }
  return holds_long_list || is_long_list(node);
}

static void print_plain(FILE *out, const cJSON *node) {
  char *text = cJSON_PrintUnformatted(node);
  fputs(text, out);
  free(text);
}

static void print(FILE *out, const cJSON *node, int indent) {
  if (!node->child) {
    print_plain(out, node);
    return;
  }
  bool lines = takes_lines(node);
  bool keyed = cJSON_IsObject(node);
  const char *padding = keyed ? " " : "";
  fputc(keyed ? '{' : '[', out);
  for (const cJSON *item = node->child; item; item = item->next) {
    fputs(item == node->child ? "" : ",", out);
    if (lines) {
      fprintf(out, "\n%*s", indent + 2, "");
    } else {
      fputs(item == node->child ? padding : " ", out);
    }
    if (keyed) {
      print_plain(out, &(cJSON){.type = cJSON_String, .valuestring = item->string});
      fputs(": ", out);
    }
    print(out, item, indent + 2);
  }
  if (lines) {
    fprintf(out, "\n%*s", indent, "");
  } else {
    fputs(padding, out);
  }
  fputc(keyed ? '}' : ']', out);
}

char *json_layout(cJSON *root) {
  char *text = NULL;
  size_t length = 0;
  FILE *out = open_memstream(&text, &length);
  print(out, root, 0);
  fputc('\n', out);
  fclose(out);
  cJSON_Delete(root);
  return text;
}
