#include "edit/call.h"

#include <stdlib.h>

int call_int(const call_t *call, const char *key) { return (int)number_in(call->request, key, 0); }
const char *call_text(const call_t *call, const char *key) { return text_in(call->request, key); }

bool call_flag(const call_t *call, const char *key) {
  return cJSON_IsTrue(cJSON_GetObjectItem(call->request, key));
}

int call_choice(const call_t *call, const char *key, const char *const *names) {
  return int_max(find_name(names, call_text(call, key)), 0);
}

void call_give_text(call_t *call, char *text) {
  call->result = text ? cJSON_CreateString(text) : NULL;
  free(text);
}
