// What was wrong with someone's input, one line each: "file: place: cause".
#pragma once

#include <stdarg.h>
#include <stddef.h>

enum { PROBLEMS_TEXT_SIZE = 1 << 15 };

typedef struct {
  int count; // goes on counting when `text` is full
  size_t length;
  char text[PROBLEMS_TEXT_SIZE];
} problems_t;

// `place` may be empty, for a problem with the whole file.
__attribute__((format(printf, 4, 5))) void problems_add(problems_t *problems, const char *file,
                                                        const char *place, const char *cause, ...);
__attribute__((format(printf, 4, 0))) void problems_add_list(problems_t *problems, const char *file,
                                                             const char *place, const char *cause,
                                                             va_list arguments);
