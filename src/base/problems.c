#include "base/problems.h"

#include <stdio.h>

enum { CAUSE_SIZE = 640 };

void problems_add_list(problems_t *problems, const char *file, const char *place, const char *cause,
                       va_list arguments) {
  problems->count++;
  if (problems->length + 2 * CAUSE_SIZE > sizeof problems->text) {
    return;
  }
  char because[CAUSE_SIZE];
  vsnprintf(because, sizeof because, cause, arguments);
  size_t used = problems->length;
  size_t room = sizeof problems->text - used;
  int length = snprintf(problems->text + used, room, "%s: %s%s%s\n", file, place,
                        *place ? ": " : "", because);
  problems->length += (size_t)length < room ? (size_t)length : 0;
  problems->text[problems->length] = '\0';
}

void problems_add(problems_t *problems, const char *file, const char *place, const char *cause,
                  ...) {
  va_list arguments;
  va_start(arguments, cause);
  problems_add_list(problems, file, place, cause, arguments);
  va_end(arguments);
}
