#include "base/problems.h"

#include <stdio.h>
#include <string.h>

enum { CAUSE_SIZE = 640 };

void problems_add_list(problems_t *problems, const char *file, const char *place, const char *cause,
                       va_list arguments) {
  char because[CAUSE_SIZE];
  vsnprintf(because, sizeof because, cause, arguments);
  size_t used = strlen(problems->text);
  size_t room = sizeof problems->text - used;
  int length = snprintf(problems->text + used, room, "%s: %s%s%s\n", file, place,
                        *place ? ": " : "", because);
  if ((size_t)length >= room) {
    problems->text[used] = '\0';
  }
  problems->count++;
}

void problems_add(problems_t *problems, const char *file, const char *place, const char *cause,
                  ...) {
  va_list arguments;
  va_start(arguments, cause);
  problems_add_list(problems, file, place, cause, arguments);
  va_end(arguments);
}
