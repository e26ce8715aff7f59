#include "edit/document/options.h"

#include <strings.h>

cJSON *option_find(const cJSON *commands, const char *name) {
  return find_by(commands, "choice", name);
}

static bool has_option(const cJSON *commands, const char *name) {
  return option_find(commands, name) || find_by(commands, "when", name);
}

const char *option_unused_name(const cJSON *commands, char name[NAME_SIZE]) {
  return unused_name(has_option, commands, NULL, "option", name);
}

void option_rename(cJSON *option, const char *name) {
  const char *old = text_in(option, "choice");
  for (cJSON *step = option->next; step && *old; step = step->next) {
    if (strcasecmp(text_in(step, "when"), old) == 0) {
      put_text(step, "when", name);
    }
    if (strcasecmp(text_in(step, "choice"), old) == 0) {
      break; // the steps after a namesake are its own
    }
  }
  put_text(option, "choice", name);
}
